n = int(input())
bookings = sorted((tuple(map(int, input().split())) for _ in range(n)), reverse=True)
free, count = 10**10, 0
for s, e in bookings:
    if e <= free:
        free, count = s, count + 1
print(count)
