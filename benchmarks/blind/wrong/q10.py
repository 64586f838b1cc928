from collections import deque

DR = [1, -1, 0, 0]
DC = [0, 0, 1, -1]


def read_input():
    n, m = map(int, input().split())
    grid = [list(input().strip()) for _ in range(n)]
    state = [0, 0, 0, 0]
    for r in range(n):
        for c in range(m):
            if grid[r][c] == 'R':
                state[0], state[1] = r, c
            if grid[r][c] == 'B':
                state[2], state[3] = r, c
    return grid, tuple(state)


def next_state(grid, state, d):
    red_r, red_c, blue_r, blue_c = state
    red_move = 0
    blue_move = 0
    while grid[red_r][red_c] != 'O' and grid[red_r + DR[d]][red_c + DC[d]] != '#':
        red_r += DR[d]
        red_c += DC[d]
        red_move += 1
    while grid[blue_r][blue_c] != 'O' and grid[blue_r + DR[d]][blue_c + DC[d]] != '#':
        blue_r += DR[d]
        blue_c += DC[d]
        blue_move += 1
    if red_r == blue_r and red_c == blue_c:
        if red_move > blue_move:
            red_r -= DR[d]
            red_c -= DC[d]
        else:
            blue_r -= DR[d]
            blue_c -= DC[d]
    return red_r, red_c, blue_r, blue_c


def search(grid, start):
    cost = {start: 0}
    waiting = deque([start])
    while waiting:
        cur = waiting.popleft()
        if grid[cur[2]][cur[3]] == 'O':
            continue
        if grid[cur[0]][cur[1]] == 'O':
            return cost[cur]
        if cost[cur] < 10:
            for d in range(4):
                nxt = next_state(grid, cur, d)
                if nxt not in cost:
                    cost[nxt] = cost[cur] + 1
                    waiting.append(nxt)
    return -1


if __name__ == '__main__':
    g, s = read_input()
    print(search(g, s))
