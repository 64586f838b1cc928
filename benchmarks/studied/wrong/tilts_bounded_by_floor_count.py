# Slip: the depth is also bounded by the number of empty cells, as if each tilt had to use up a new one.
n, m = map(int, input().split())
start = list("".join(input().strip() for _ in range(n)))
limit = min(10, start.count(".") + 1)
best = limit + 1
reached = {}


def slide(grid, cell, step):
    while grid[cell] != "O" and grid[cell + step] != "#":
        cell += step
    return cell


def dfs(grid, used):
    global best
    key = "".join(grid)
    if used + 1 >= best or reached.get(key, 99) <= used:
        return
    reached[key] = used
    red, blue = key.index("R"), key.index("B")
    for step in (-1, 1, -m, m):
        new_red, new_blue = slide(grid, red, step), slide(grid, blue, step)
        if grid[new_blue] == "O":
            continue
        if grid[new_red] == "O":
            best = used + 1
            return
        if new_red == new_blue:
            if red * step < blue * step:
                new_red -= step
            else:
                new_blue -= step
        copy = grid[:]
        copy[red] = copy[blue] = "."
        copy[new_red] = "R"
        copy[new_blue] = "B"
        dfs(copy, used + 1)


dfs(start, 0)
print(best if best <= limit else -1)
