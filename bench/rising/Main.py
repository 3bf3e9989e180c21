from bisect import bisect_left

input()
tails: list[int] = []
for x in map(int, input().split()):
    i = bisect_left(tails, x)
    tails[i : i + 1] = [x]
print(len(tails))
