// Keeps walls and marbles in bitsets and takes the minimum over plans that alternate axes.
#include <algorithm>
#include <bitset>
#include <iostream>
using Bits = std::bitset<100>;

Bits wall, hole;
int width;

Bits nudge(const Bits &me, const Bits &other, int by) {
    Bits to = by > 0 ? me << by : me >> -by;
    return (to & (wall | other)).any() ? me : to & ~hole;
}

int fewest(const Bits &red, const Bits &blue, int used, int stride) {
    if (blue.none()) return 11;
    if (red.none()) return used;
    if (used == 10) return 11;
    int best = 11;
    for (int by : {stride, -stride}) {
        Bits r = red, b = blue;
        for (int tick = 0; tick < 10; tick++) {
            r = nudge(r, b, by);
            b = nudge(b, r, by);
        }
        if (r != red || b != blue) best = std::min(best, fewest(r, b, used + 1, width + 1 - stride));
    }
    return best;
}

int main() {
    int height;
    std::cin >> height >> width;
    Bits red, blue;
    for (int i = 0; i < height * width; i++) {
        char c;
        std::cin >> c;
        wall[i] = c == '#';
        hole[i] = c == 'O';
        red[i] = c == 'R';
        blue[i] = c == 'B';
    }
    int best = std::min(fewest(red, blue, 0, 1), fewest(red, blue, 0, width));
    std::cout << (best > 10 ? -1 : best) << '\n';
    return 0;
}
