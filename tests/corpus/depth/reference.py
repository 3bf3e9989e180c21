n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    x, y = map(int, input().split())
    near[x].append(y)
    near[y].append(x)
depth = {1: 0}
order = [1]
for v in order:
    for w in near[v]:
        if w not in depth:
            depth[w] = depth[v] + 1
            order.append(w)
print(max(depth.values()))
