import sys
import collections

row, col = map(int, input().split())
maps = [list(input()) for _ in range(row)]
pos = {}
for i in range(row):
    for j in range(col):
        if maps[i][j] in ('R', 'B', 'O'):
            pos[maps[i][j]] = (i, j)

moves = {'up': (-1, 0), 'down': (1, 0), 'left': (0, -1), 'right': (0, 1)}


def get_end(p, name):
    x, y = p
    mx, my = moves[name]
    while maps[x + mx][y + my] != '#':
        x += mx
        y += my
        if (x, y) == pos['O']:
            break
    return (x, y)


todo = collections.deque()
todo.append((pos['R'], pos['B'], 0))
done = collections.defaultdict(bool)

while todo:
    r, b, num = todo.popleft()
    if num > 10:
        print(-1)
        sys.exit(0)
    if r == pos['O']:
        print(num)
        sys.exit(0)
    if done[(r, b)]:
        continue
    done[(r, b)] = True

    for name in moves:
        nr = get_end(r, name)
        nb = get_end(b, name)
        if nb == pos['O']:
            continue
        if nr == nb:
            back = (nr[0] - moves[name][0], nr[1] - moves[name][1])
            if name == 'up' or name == 'left':
                if r < b:
                    nb = back
                else:
                    nr = back
            else:
                if r > b:
                    nb = back
                else:
                    nr = back
        if not done[(nr, nb)]:
            todo.append((nr, nb, num + 1))
