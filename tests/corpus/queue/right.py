n = int(input())
a = sorted(map(int, input().split()), reverse=True)
print(sum(x * (i + 1) for i, x in enumerate(a)))
