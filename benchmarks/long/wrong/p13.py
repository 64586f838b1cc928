# BOJ 13460 Marble Escape 2
def slide(line):
    # push every marble of one line towards index 0
    line = list(line)
    fallen = []
    for i in range(1, len(line) - 1):
        if line[i] == "R" or line[i] == "B":
            marble = line[i]
            line[i] = "."
            p = i
            while line[p - 1] == ".":
                p -= 1
            if line[p - 1] == "O":
                fallen.append(marble)
            else:
                line[p] = marble
    return "".join(line), fallen


def flip(b):
    res = []
    for j in range(len(b[0])):
        s = ""
        for i in range(len(b)):
            s += b[i][j]
        res.append(s)
    return res


def left(b):
    res = []
    gone = []
    for line in b:
        new, fallen = slide(line)
        res.append(new)
        gone += fallen
    return res, gone


def right(b):
    res = []
    gone = []
    for line in b:
        new, fallen = slide(line[::-1])
        res.append(new[::-1])
        gone += fallen
    return res, gone


def up(b):
    res = []
    gone = []
    for line in flip(b):
        new, fallen = slide(line)
        res.append(new)
        gone += fallen
    return flip(res), gone


def down(b):
    res = []
    gone = []
    for line in flip(b):
        new, fallen = slide(line[::-1])
        res.append(new[::-1])
        gone += fallen
    return flip(res), gone


def solution(start):
    boards = [start]
    memo = {"".join(start)}
    for step in range(1, 10):
        next_boards = []
        for b in boards:
            for func in (left, right, up, down):
                moved, gone = func(b)
                if gone == ["R"]:
                    return step
                if len(gone) > 0:
                    continue
                text = "".join(moved)
                if text not in memo:
                    memo.add(text)
                    next_boards.append(moved)
        boards = next_boards
    return -1


N, M = map(int, input().split())
table = []
for _ in range(N):
    table.append(input().strip())
print(solution(table))
