# Walks the ants a second at a time.
for _ in range(int(input())):
    n, length, k = map(int, input().split())
    ants = []
    for _ in range(n):
        place, name = map(int, input().split())
        ants.append([place, 1 if name > 0 else -1, name])
    fallen = []
    while len(fallen) < k:
        spots = {}
        for ant in ants:
            ant[0] += ant[1]
            spots.setdefault(ant[0], []).append(ant)
        for together in spots.values():
            if len(together) == 2:
                for ant in together:
                    ant[1] = -ant[1]
        fallen += sorted(ant[2] for ant in ants if ant[0] in (0, length))
        ants = [ant for ant in ants if 0 < ant[0] < length]
    print(fallen[k - 1])
