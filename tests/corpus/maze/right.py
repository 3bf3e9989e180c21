n, m = map(int, input().split())
grid = [input() for _ in range(n)]
free = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == "."} - {(0, 0)}
front, steps = {(0, 0)}, 1
while front and (n - 1, m - 1) not in front:
    front = {p for r, c in front for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))} & free
    free -= front
    steps += 1
print(steps if front else -1)
