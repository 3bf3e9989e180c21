n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    x, y = map(int, input().split())
    near[x].append(y)
    near[y].append(x)
def depth(v, parent):
    return max([1 + depth(w, v) for w in near[v] if w != parent], default=0)
print(depth(1, 0))
