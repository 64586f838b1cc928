"""A right solution that tries every sequence of ten tilts, and prunes nothing. checking.py times its run."""

height, width = map(int, input().split())
grid = "".join(input() for _ in range(height))


def roll(cell, step, other):
    while grid[cell] != "O" and grid[cell + step] != "#":
        if cell + step == other and grid[other] != "O":
            break
        cell += step
    return cell


def wins(red, blue, tilts):
    for step in (-1, 1, -width, width):
        new_red = roll(red, step, blue)
        new_blue = roll(blue, step, new_red)
        new_red = roll(new_red, step, new_blue)
        if grid[new_blue] == "O":
            continue
        if grid[new_red] == "O":
            yield tilts
        elif tilts < 10:
            yield from wins(new_red, new_blue, tilts + 1)


print(min(wins(grid.index("R"), grid.index("B"), 1), default=-1))
