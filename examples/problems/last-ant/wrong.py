# Numbers the ants from the left, and not in the order of the input.
n, length = map(int, input().split())
ants = [int(input()) for _ in range(n)]
left = [-a for a in ants if a < 0]
right = [length - a for a in ants if a > 0]
if max(left, default=0) > max(right, default=0):
    print(len(left), max(left))
else:
    print(len(left) + 1, max(right))
