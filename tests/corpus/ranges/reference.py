import sys
from itertools import accumulate
read = sys.stdin.readline
n, m = map(int, read().split())
a = list(map(int, read().split()))
sums = [0, *accumulate(a)]
for _ in range(m):
    x, y = map(int, read().split())
    print(sums[y] - sums[x - 1])
