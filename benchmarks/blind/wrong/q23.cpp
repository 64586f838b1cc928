#include <iostream>
#include <vector>
using namespace std;

int n, m;
int arr[100]; // 0 빈칸, 1 벽, 2 구멍
bool seen[100][100];

class Status {
public:
    int red;
    int blue;
    int level;
    Status(int r, int b, int l) : red(r), blue(b), level(l) {}
};

int destination(int from, int offset) {
    int p = from;
    while (arr[p + offset] != 1) {
        p += offset;
    }
    return p;
}

int solve(int red, int blue) {
    int offsets[4] = {-10, 10, -1, 1};
    vector<Status> list;
    list.push_back(Status(red, blue, 0));
    seen[red][blue] = true;
    for (size_t head = 0; head < list.size(); head++) {
        Status s = list[head];
        if (s.level > 9) break;
        for (int o : offsets) {
            int r = destination(s.red, o);
            int b = destination(s.blue, o);
            if (arr[b] == 2) continue;
            if (arr[r] == 2) return s.level + 1;
            if (r == b) {
                if ((r - s.red) / o > (b - s.blue) / o) r -= o;
                else b -= o;
            }
            if (!seen[r][b]) {
                seen[r][b] = true;
                list.push_back(Status(r, b, s.level + 1));
            }
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    int red = 0, blue = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            char c;
            cin >> c;
            if (c == '#') arr[i * 10 + j] = 1;
            else if (c == 'O') arr[i * 10 + j] = 2;
            else if (c == 'R') red = i * 10 + j;
            else if (c == 'B') blue = i * 10 + j;
        }
    }
    cout << solve(red, blue) << endl;
    return 0;
}
