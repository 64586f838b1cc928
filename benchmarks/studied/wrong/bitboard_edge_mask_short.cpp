// Slip: the left-edge mask of the 8x8 bitboard lacks its top byte, so marbles wrap round from the eighth row.
#include <cstdint>
#include <iostream>
#include <set>
#include <utility>
using namespace std;
using Bits = uint64_t;

const Bits LEFT_EDGE = 0x01010101010101ULL;
const Bits RIGHT_EDGE = 0x8080808080808080ULL;
Bits openCells, hole;

Bits shifted(Bits b, int d) {
    switch (d) {
        case 0: return (b & ~LEFT_EDGE) >> 1;
        case 1: return (b & ~RIGHT_EDGE) << 1;
        case 2: return b >> 8;
        default: return b << 8;
    }
}

// Moves a marble by one cell; a marble that has fallen is 0.
bool advanceOne(Bits &me, Bits other, int d) {
    Bits to = shifted(me, d) & openCells & ~other;
    if (!to) return false;
    me = to & ~hole;
    return true;
}

int main() {
    int n, m;
    cin >> n >> m;
    Bits red = 0, blue = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            char c;
            cin >> c;
            if (c == '#') continue;
            Bits bit = 1ULL << ((i - 1) * 8 + j - 1);
            openCells |= bit;
            if (c == 'R') red = bit;
            if (c == 'B') blue = bit;
            if (c == 'O') hole = bit;
        }
    set<pair<Bits, Bits>> now{{red, blue}};
    for (int turn = 1; turn <= 10; turn++) {
        set<pair<Bits, Bits>> after;
        for (auto state : now)
            for (int d = 0; d < 4; d++) {
                Bits r = state.first, b = state.second;
                while (advanceOne(r, b, d) || advanceOne(b, r, d)) {}
                if (!b) continue;
                if (!r) {
                    cout << turn << endl;
                    return 0;
                }
                after.insert({r, b});
            }
        now.swap(after);
    }
    cout << -1 << endl;
}
