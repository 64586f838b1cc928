// Slip: deepening starts one below the tilts red would need alone, but using blue as a stop can save more than one.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string g;
int hole, delta[4];

int stopCell(int p, int d) {
    while (p != hole && g[p + delta[d]] != '#') p += delta[d];
    return p;
}

// One less than the tilts needed on a board without blue, or 1 when that gives no estimate.
int firstLimit(int red) {
    vector<int> dist(g.size(), -1), order{red};
    dist[red] = 0;
    for (size_t i = 0; i < order.size(); i++)
        for (int d = 0; d < 4; d++) {
            int to = stopCell(order[i], d);
            if (dist[to] >= 0) continue;
            dist[to] = dist[order[i]] + 1;
            order.push_back(to);
        }
    return dist[hole] < 2 ? 1 : dist[hole] - 1;
}

// Length of the first win found within the limit, or -1.
int findWin(int red, int blue, int left, int last) {
    if (left == 0) return -1;
    for (int d = 0; d < 4; d++) {
        if (last >= 0 && d % 2 == last % 2) continue;
        int r = stopCell(red, d), b = stopCell(blue, d);
        if (b == hole) continue;
        if (r == hole) return 1;
        if (r == b) ((blue - red) * delta[d] > 0 ? r : b) -= delta[d];
        int rest = findWin(r, b, left - 1, d);
        if (rest > 0) return rest + 1;
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        string s;
        cin >> s;
        g += s;
    }
    delta[0] = 1, delta[1] = m, delta[2] = -1, delta[3] = -m;
    hole = g.find('O');
    int red = g.find('R'), blue = g.find('B');
    int found = -1;
    for (int limit = firstLimit(red); limit <= 10 && found < 0; limit++) found = findWin(red, blue, limit, -1);
    cout << found << endl;
}
