n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    x, y = map(int, input().split())
    near[x].append(y)
    near[y].append(x)
level, depth = [(1, 0)], -1
while level:
    level = [(w, v) for v, parent in level for w in near[v] if w != parent]
    depth += 1
print(depth)
