// Right: a static object solves in its constructor and prints in its destructor; main is empty.
#include <iostream>
#include <iterator>
#include <set>
#include <string>
using namespace std;
struct Solver {
    int answer = -1;
    Solver() {
        ios::sync_with_stdio(false);
        cin.tie(nullptr);
        int h, w;
        cin >> h >> w;
        string g{istream_iterator<char>(cin), istream_iterator<char>()};
        auto roll = [&](int p, int d) {
            while (g[p] != 'O' && g[p + d] != '#') p += d;
            return p;
        };
        set<pair<int, int>> now, next;
        now.emplace(g.find('R'), g.find('B'));
        try {
            for (int t = 1; t <= 10; t++, now.swap(next), next.clear())
                for (auto s : now)
                    for (int d : {1, -1, w, -w}) {
                        int r = roll(s.first, d), b = roll(s.second, d);
                        if (g[b] == 'O') continue;
                        if (g[r] == 'O') throw t;
                        if (r == b) (s.first * d < s.second * d ? r : b) -= d;
                        next.emplace(r, b);
                    }
        } catch (int t) {
            answer = t;
        }
    }
    ~Solver() { cout << answer << flush; }
} solver;
int main() {}
