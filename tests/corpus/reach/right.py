n = int(input())
free = {(r, c) for r in range(1, n + 1) for c, x in enumerate(input().split(), 1) if x == "0"}
start, goal = [tuple(map(int, input().split())) for _ in range(2)]
free.remove(start)
front = {start}
while front and goal not in front:
    front = {(r + i, c + j) for r, c in front for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0))} & free
    free -= front
print("YES" if front else "NO")
