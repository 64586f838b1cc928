import sys
from collections import deque

di = [0, 0, 1, -1]
dj = [1, -1, 0, 0]


def find(ch):
    for i in range(n):
        for j in range(m):
            if board[i][j] == ch:
                board[i][j] = '.'
                return i, j


def go(i, j, k):
    step = 0
    while True:
        if board[i][j] == 'O':
            break
        if board[i + di[k]][j + dj[k]] == '#':
            break
        i += di[k]
        j += dj[k]
        step += 1
    return i, j, step


def main():
    ri, rj = find('R')
    bi, bj = find('B')
    queue = deque()
    queue.append([ri, rj, bi, bj])
    check = set()
    check.add((ri, rj, bi, bj))
    time = 0
    while queue and time < 10:
        time += 1
        for _ in range(len(queue)):
            ri, rj, bi, bj = queue.popleft()
            for k in range(4):
                ri2, rj2, rs = go(ri, rj, k)
                bi2, bj2, bs = go(bi, bj, k)
                if board[bi2][bj2] == 'O':  # 실패
                    return -1
                if board[ri2][rj2] == 'O':  # 성공
                    return time
                if (ri2, rj2) == (bi2, bj2):
                    if rs < bs:
                        bi2 -= di[k]
                        bj2 -= dj[k]
                    else:
                        ri2 -= di[k]
                        rj2 -= dj[k]
                if (ri2, rj2, bi2, bj2) not in check:
                    check.add((ri2, rj2, bi2, bj2))
                    queue.append([ri2, rj2, bi2, bj2])
    return -1


n, m = map(int, sys.stdin.readline().split())
board = [list(sys.stdin.readline().strip()) for _ in range(n)]
print(main())
