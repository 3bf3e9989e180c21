n = int(input())
free = {(r, c) for r in range(1, n + 1) for c, x in enumerate(input().split(), 1) if x == "0"}
start, goal = [tuple(map(int, input().split())) for _ in range(2)]
seen, stack = {start}, [start]
while stack:
    r, c = stack.pop()
    for p in ({(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & free) - seen:
        seen.add(p)
        stack.append(p)
print("YES" if goal in seen else "NO")
