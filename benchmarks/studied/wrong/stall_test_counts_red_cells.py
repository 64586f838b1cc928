# Slip: the search stops as stalled when two successive layers list the same red cells, whatever blue does.
import sys


def main():
    _, width, *rows = sys.stdin.read().split()
    width = int(width)
    text = "".join(rows)
    hole = text.index("O")

    def roll(cell, step, blocker):
        while cell != hole and text[cell + step] != "#" and cell + step != blocker:
            cell += step
        return cell

    def tilt(red, blue, step):
        if (red - blue) * step > 0:
            red = roll(red, step, -1)
            return red, roll(blue, step, -1 if red == hole else red)
        blue = roll(blue, step, -1)
        return roll(red, step, blue), blue

    layer = {(text.index("R"), text.index("B"))}
    seen = set(layer)
    for moves in range(1, 11):
        following = set()
        for red, blue in layer:
            for step in (1, -1, width, -width):
                r, b = tilt(red, blue, step)
                if b == hole:
                    continue
                if r == hole:
                    return moves
                following.add((r, b))
        following -= seen
        if sorted(r for r, _ in following) == sorted(r for r, _ in layer):
            break
        seen |= following
        layer = following
    return -1


print(main())
