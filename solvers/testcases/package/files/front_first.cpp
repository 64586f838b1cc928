// Breadth-first search. The marble in front rolls first, and then is a wall for the other.
#include <iostream>
#include <queue>
#include <string>

const int PROBLEM = 13460;
const int MOST_ROWS = 10, MOST_COLUMNS = 10;
const unsigned MOST_TILTS = 10;
const int FALLEN = 0;  // a corner, so never a marble's cell

struct State {
    int red, blue;
    std::string plan;
};

std::string cells;
bool seen[MOST_ROWS * MOST_COLUMNS][MOST_ROWS * MOST_COLUMNS];

int roll(int cell, int step, int other) {
    while (cells[cell + step] != '#' && cell + step != other) {
        cell += step;
        if (cells[cell] == 'O') return FALLEN;
    }
    return cell;
}

// Empty if there is none.
std::string shortest_plan(int width) {
    const int steps[] = {width, -width, 1, -1};
    std::queue<State> queue;
    queue.push({int(cells.find('R')), int(cells.find('B')), ""});
    for (; !queue.empty(); queue.pop()) {
        if (PROBLEM != 15653 && queue.front().plan.size() == MOST_TILTS) break;
        for (int tilt = 0; tilt < 4; tilt++) {
            State next = queue.front();
            next.plan += "DURL"[tilt];
            int step = steps[tilt];
            bool red_leads = next.red * step > next.blue * step;
            int &front = red_leads ? next.red : next.blue, &back = red_leads ? next.blue : next.red;
            front = roll(front, step, back);
            back = roll(back, step, front);
            if (next.blue == FALLEN) continue;
            if (next.red == FALLEN) return next.plan;
            if (!seen[next.red][next.blue]) queue.push(next);
            seen[next.red][next.blue] = true;
        }
    }
    return "";
}

int main() {
    int height, width;
    std::cin >> height >> width;
    for (std::string row; height-- > 0 && std::cin >> row;) cells += row;
    std::string plan = shortest_plan(width);
    if (PROBLEM == 13459) {
        std::cout << (plan.empty() ? 0 : 1) << "\n";
    } else if (plan.empty()) {
        std::cout << "-1\n";
    } else {
        std::cout << plan.size() << "\n";
        if (PROBLEM == 15644) std::cout << plan << "\n";
    }
}
