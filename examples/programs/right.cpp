// A right solution of problem 13460: one level of a breadth-first search for each tilt.
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

string cells;
int hole;

int slide(int cell, int step, int other) {
    while (cell != hole && cells[cell + step] != '#' && (cell + step != other || other == hole)) cell += step;
    return cell;
}

int main() {
    int height, width;
    cin >> height >> width;
    for (string row; height-- && cin >> row;) cells += row;
    hole = cells.find('O');
    vector<pair<int, int>> level = {{(int)cells.find('R'), (int)cells.find('B')}};
    set<pair<int, int>> seen(level.begin(), level.end());
    for (int tilts = 1; tilts <= 10; tilts++) {
        vector<pair<int, int>> next;
        for (auto state : level)
            for (int step : {-1, 1, -width, width}) {
                int red = slide(state.first, step, state.second);
                int blue = slide(state.second, step, red);
                red = slide(red, step, blue);
                if (blue == hole) continue;
                if (red == hole) {
                    cout << tilts << "\n";
                    return 0;
                }
                if (seen.insert({red, blue}).second) next.push_back({red, blue});
            }
        level = next;
    }
    cout << "-1\n";
}
