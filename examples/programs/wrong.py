"""A wrong solution of problem 13460 that passes the judge's samples. `tiltproof check` finds the slip."""

size = [int(word) for word in input().split()]
cells = "".join(input() for _ in range(size[0]))
hole = cells.index("O")


def slide(cell, step, other):
    while cell != hole and cells[cell + step] != "#" and (cell + step != other or other == hole):
        cell += step
    return cell


def fewest():
    queue = [(cells.index("R"), cells.index("B"), 0)]
    visited = {queue[0][:2]}
    for red, blue, count in queue:
        for step in (-size[1], size[1], -1, 1):
            new_red = slide(red, step, blue)
            new_blue = slide(blue, step, new_red)
            new_red = slide(new_red, step, new_blue)
            if new_blue != hole and new_red == hole:
                return count + 1
            if new_blue != hole and (new_red, new_blue) not in visited:
                visited.add((new_red, new_blue))
                queue.append((new_red, new_blue, count + 1))
        if count >= 10:
            break
    return -1


print(fewest())
