from itertools import product

n, m = map(int, input().split())
cells = ''
for _ in range(n):
    cells += input().strip()

delta = [-m, m, -1, 1]
hole = cells.index('O')
red0 = cells.index('R')
blue0 = cells.index('B')


def is_useful(case):
    # 가로 세로를 번갈아 기울이는 경우만 본다
    for i in range(9):
        if case[i] // 2 == case[i + 1] // 2:
            return False
    return True


def rolling(p, other, d):
    while True:
        if cells[p + d] == '#':
            return p
        if p + d == hole:
            return hole
        if p + d == other:
            return p
        p += d


def play(case):
    red = red0
    blue = blue0
    for idx, c in enumerate(case):
        d = delta[c]
        if red * d > blue * d:
            red = rolling(red, blue, d)
            blue = rolling(blue, red, d)
        else:
            blue = rolling(blue, red, d)
            red = rolling(red, blue, d)
        if blue == hole:
            return -1
        if red == hole:
            return idx + 1
    return -1


answer = -1
for case in product(range(4), repeat=10):
    if not is_useful(case):
        continue
    res = play(case)
    if res != -1:
        answer = res
        break

print(answer)
