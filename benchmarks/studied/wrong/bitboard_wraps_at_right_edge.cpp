// Slip: the 8x8 bitboard has no mask for its right edge, so a marble there rolls on into the next row.
#include <bits/stdc++.h>
using namespace std;
using U = unsigned long long;
U open_, hole;
U shift(U p, int d) {
    if (d == 0) return p >> 8;
    if (d == 1) return p << 8;
    if (d == 2) return (p & ~0x0101010101010101ULL) >> 1;
    return p << 1;
}
U roll(U p, U other, int d) {
    while (U n = shift(p, d) & open_ & ~other) p = n & ~hole;
    return p;
}
int main() {
    int n, m;
    U red = 0, blue = 0;
    cin >> n >> m;
    for (int i = 0; i < n * m; i++) {
        char c;
        cin >> c;
        if (c == '#') continue;
        U bit = 1ULL << ((i / m - 1) * 8 + i % m - 1);
        open_ |= bit;
        if (c == 'O') hole = bit;
        if (c == 'R') red = bit;
        if (c == 'B') blue = bit;
    }
    set<pair<U, U>> now{{red, blue}};
    for (int t = 1; t <= 10; t++) {
        set<pair<U, U>> next;
        for (auto &s : now)
            for (int d = 0; d < 4; d++) {
                U r = roll(s.first, s.second, d), b = roll(s.second, r, d);
                r = roll(r, b, d);
                if (b && !r) return cout << t, 0;
                if (b) next.insert({r, b});
            }
        now.swap(next);
    }
    cout << -1;
}
