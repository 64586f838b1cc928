# Slip: a state with blue wedged between red and the hole is given up, though a sideways tilt can part them.
n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]


def locate(ch):
    return divmod("".join(maze).index(ch), m)


def run(r, c, dr, dc):
    while maze[r + dr][c + dc] != "#":
        r, c = r + dr, c + dc
        if maze[r][c] == "O":
            return None
    return r, c


def behind(a, b, dr, dc):
    """Whether a trails b on the same line when tilting towards (dr, dc)."""
    return any((a[0] + dr * k, a[1] + dc * k) == b for k in range(1, 10))


def shielded(red, blue):
    """Whether red, blue and the hole are three cells in a row, in that order."""
    dr, dc = blue[0] - red[0], blue[1] - red[1]
    return abs(dr) + abs(dc) == 1 and maze[blue[0] + dr][blue[1] + dc] == "O"


def solve():
    todo = [(locate("R"), locate("B"), 0)]
    known = {todo[0][:2]}
    for red, blue, count in todo:
        if count == 10:
            break
        if shielded(red, blue):
            continue
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            new_red, new_blue = run(*red, dr, dc), run(*blue, dr, dc)
            if new_blue is None:
                continue
            if new_red is None:
                return count + 1
            if new_red == new_blue:
                back = (new_red[0] - dr, new_red[1] - dc)
                if behind(blue, red, dr, dc):
                    new_blue = back
                else:
                    new_red = back
            if (new_red, new_blue) not in known:
                known.add((new_red, new_blue))
                todo.append((new_red, new_blue, count + 1))
    return -1


print(solve())
