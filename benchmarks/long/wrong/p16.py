import sys

sys.setrecursionlimit(10000)

row, col = map(int, input().split())
maps = [input() for _ in range(row)]
best = 999
record = {}

for a in range(row):
    for b in range(col):
        if maps[a][b] == "R":
            start_red = [a, b]
        elif maps[a][b] == "B":
            start_blue = [a, b]


def one_tilt(red, blue, da, db):
    ra, rb = red
    ba, bb = blue
    red_in = False
    blue_in = False
    while True:
        red_stop = False
        blue_stop = False

        if red_in or maps[ra + da][rb + db] == "#":
            red_stop = True
        if maps[ba + da][bb + db] == "#":
            blue_stop = True
        if blue_stop and ra + da == ba and rb + db == bb:
            red_stop = True
        if red_stop and not red_in and ba + da == ra and bb + db == rb:
            blue_stop = True

        if red_stop and blue_stop:
            break

        if not red_stop:
            ra += da
            rb += db
        if not blue_stop:
            ba += da
            bb += db

        if maps[ba][bb] == "O":
            blue_in = True
            break
        if maps[ra][rb] == "O":
            red_in = True
            break

    return [ra, rb], [ba, bb], red_in, blue_in


def search(red, blue, times):
    global best
    if times == 10:
        return

    name = (red[0], red[1], blue[0], blue[1])
    if name in record and record[name] <= times:
        return
    record[name] = times

    r1, b1, red_in, blue_in = one_tilt(red, blue, -1, 0)
    if red_in and not blue_in:
        best = min(best, times + 1)
    elif not blue_in:
        search(r1, b1, times + 1)

    r2, b2, red_in, blue_in = one_tilt(red, blue, 1, 0)
    if red_in and not blue_in:
        best = min(best, times + 1)
    elif not blue_in:
        search(r2, b2, times + 1)

    r3, b3, red_in, blue_in = one_tilt(red, blue, 0, -1)
    if red_in and not blue_in:
        best = min(best, times + 1)
    elif not blue_in:
        search(r3, b3, times + 1)

    r4, b4, red_in, blue_in = one_tilt(red, blue, 0, 1)
    if red_in and not blue_in:
        best = times + 1
    elif not blue_in:
        search(r4, b4, times + 1)


search(start_red, start_blue, 0)

if best == 999:
    print(-1)
else:
    print(best)
