from itertools import accumulate
input()
print(sum(accumulate(sorted(map(int, input().split())))))
