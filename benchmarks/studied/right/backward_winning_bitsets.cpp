// Grows, over every placement of the marbles, the set from which k tilts are enough to win.
#include <bitset>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    const std::string g(std::istream_iterator<char>(std::cin), {});
    const int cells = n * m, hole = g.find('O');

    struct Edge { int from, to; };
    std::vector<Edge> edges;
    const int won = 10000;
    for (int s : {1, -1, m, -m})
        for (int r = 0; r < cells; r++)
            for (int b = 0; b < cells; b++) {
                if (r == b || r == hole || b == hole || g[r] == '#' || g[b] == '#') continue;
                // A marble advances by the number of vacant cells between it and the wall.
                auto land = [&](int me, int other) {
                    int vacant = 0;
                    for (int p = me + s; g[p] != '#'; p += s) {
                        if (p == hole) return -1;
                        vacant += p != other;
                    }
                    return me + vacant * s;
                };
                int nr = land(r, b), nb = land(b, r);
                if (nb >= 0) edges.push_back({r * 100 + b, nr < 0 ? won : nr * 100 + nb});
            }

    std::bitset<won + 1> winning;
    winning.set(won);
    int answer = -1;
    for (int k = 1; k <= 10 && answer < 0; k++) {
        const auto before = winning;
        for (Edge e : edges)
            if (before[e.to]) winning.set(e.from);
        if (winning[g.find('R') * 100 + g.find('B')]) answer = k;
    }
    std::cout << answer << '\n';
}
