import sys

count, length, *ants = map(int, sys.stdin.read().split())
in_order = sorted(range(count), key=lambda index: abs(ants[index]))
# As many fall on the left as start out facing it, and they are the leftmost.
left = [-ant for ant in ants if ant < 0]
last_left = max(left, default=0)
last_right = max((length - ant for ant in ants if ant > 0), default=0)
assert last_left != last_right, "no two ants fall last together"
if last_left > last_right:
    print(in_order[len(left) - 1] + 1, last_left)
else:
    print(in_order[len(left)] + 1, last_right)
