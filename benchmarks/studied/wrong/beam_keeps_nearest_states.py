# Slip: each level keeps only the 24 states whose red marble is nearest the hole.
def main():
    rows, cols = map(int, input().split())
    flat = "".join(input() for _ in range(rows))
    hole = flat.index("O")

    def stop(p, step):
        while p != hole and flat[p + step] != "#":
            p += step
        return p

    def distance(state):
        return abs(state[0] // cols - hole // cols) + abs(state[0] % cols - hole % cols)

    frontier = [(flat.index("R"), flat.index("B"))]
    known = set(frontier)
    for count in range(1, 11):
        fresh = []
        for red, blue in frontier:
            for step in (-1, 1, -cols, cols):
                r, b = stop(red, step), stop(blue, step)
                if b == hole:
                    continue
                if r == hole:
                    return count
                if r == b:
                    if (blue - red) * step > 0:
                        r -= step
                    else:
                        b -= step
                if (r, b) not in known:
                    known.add((r, b))
                    fresh.append((r, b))
        frontier = sorted(fresh, key=distance)[:24]
    return -1


if __name__ == "__main__":
    print(main())
