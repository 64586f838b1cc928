from collections import deque

N, M = map(int, input().split())
graph = []
for _ in range(N):
    graph.append(list(input()))

red_r, red_c, blue_r, blue_c = 0, 0, 0, 0
for r in range(N):
    for c in range(M):
        if graph[r][c] == "R":
            red_r = r
            red_c = c
            graph[r][c] = "."
        elif graph[r][c] == "B":
            blue_r = r
            blue_c = c
            graph[r][c] = "."

dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]

queue = deque([(red_r, red_c, blue_r, blue_c)])
seen = [(red_r, red_c, blue_r, blue_c)]
count = 0
success = False

while queue and count < 10:
    count += 1
    for _ in range(len(queue)):
        rr, rc, br, bc = queue.popleft()

        for k in range(4):
            # roll the red one
            next_rr = rr
            next_rc = rc
            red_step = 0
            while True:
                next_rr += dr[k]
                next_rc += dc[k]
                if graph[next_rr][next_rc] == "#":
                    next_rr -= dr[k]
                    next_rc -= dc[k]
                    break
                red_step += 1
                if graph[next_rr][next_rc] == "O":
                    break

            # roll the blue one
            next_br = br
            next_bc = bc
            blue_step = 0
            while True:
                next_br += dr[k]
                next_bc += dc[k]
                if graph[next_br][next_bc] == "#":
                    next_br -= dr[k]
                    next_bc -= dc[k]
                    break
                blue_step += 1
                if graph[next_br][next_bc] == "O":
                    break

            if graph[next_br][next_bc] == "O":
                break

            if graph[next_rr][next_rc] == "O":
                success = True
                break

            if next_rr == next_br and next_rc == next_bc:
                if red_step > blue_step:
                    next_rr -= dr[k]
                    next_rc -= dc[k]
                else:
                    next_br -= dr[k]
                    next_bc -= dc[k]

            if (next_rr, next_rc, next_br, next_bc) not in seen:
                seen.append((next_rr, next_rc, next_br, next_bc))
                queue.append((next_rr, next_rc, next_br, next_bc))

        if success:
            break
    if success:
        break

if success:
    print(count)
else:
    print(-1)
