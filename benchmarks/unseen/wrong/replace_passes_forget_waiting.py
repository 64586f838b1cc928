# Slip: seven replace passes cover the longest roll, but not the pass blue loses waiting behind red.
n, m = map(int, input().split())
start = tuple(input().strip() for _ in range(n))


def squeeze(row):
    if "R" not in row and "B" not in row:
        return row
    for _ in range(7):
        row = row.replace("OR", "O.").replace("OB", "O.")
        row = row.replace(".B", "B.").replace(".R", "R.")
    return row


def left(board):
    return tuple(squeeze(row) for row in board)


def right(board):
    return tuple(squeeze(row[::-1])[::-1] for row in board)


def flip(board):
    return tuple("".join(column) for column in zip(*board, strict=True))


def solve():
    seen = {start}
    boards = [start]
    for count in range(1, 11):
        fresh = []
        for board in boards:
            turned = flip(board)
            for after in (left(board), right(board), flip(left(turned)), flip(right(turned))):
                text = "".join(after)
                if "B" not in text or after in seen:
                    continue
                if "R" not in text:
                    return count
                seen.add(after)
                fresh.append(after)
        boards = fresh
    return -1


print(solve())
