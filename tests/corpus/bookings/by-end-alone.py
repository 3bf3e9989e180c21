n = int(input())
free = count = 0
for s, e in sorted((tuple(map(int, input().split())) for _ in range(n)), key=lambda b: b[1]):
    if s >= free:
        free, count = e, count + 1
print(count)
