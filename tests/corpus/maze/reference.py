from collections import deque
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
steps = {(0, 0): 1}
queue = deque(steps)
while queue:
    r, c = queue.popleft()
    for p in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= p[0] < n and 0 <= p[1] < m and grid[p[0]][p[1]] == "." and p not in steps:
            steps[p] = steps[r, c] + 1
            queue.append(p)
print(steps.get((n - 1, m - 1), -1))
