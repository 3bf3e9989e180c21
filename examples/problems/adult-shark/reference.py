import sys

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}

numbers = map(int, sys.stdin.read().split())
side, count, lasting = next(numbers), next(numbers), next(numbers)
grid = {(row, column): next(numbers) for row in range(side) for column in range(side)}
sharks = range(1, count + 1)
place = {shark: cell for cell, shark in grid.items() if shark}
facing = {shark: next(numbers) for shark in sharks}
preference = {(shark, way): [next(numbers) for _ in STEPS] for shark in sharks for way in STEPS}


def neighbours(shark):
    row, column = place[shark]
    ways = preference[shark, facing[shark]]
    cells = [(way, (row + STEPS[way][0], column + STEPS[way][1])) for way in ways]
    return [(way, cell) for way, cell in cells if cell in grid]


def seconds_until_alone():
    global place
    # For each cell: whose scent it has, and the last second in which that counts.
    scent = {cell: (shark, lasting if shark else 0) for cell, shark in grid.items()}
    for second in range(1, 1001):
        arrivals = {}
        for shark in sorted(place):
            free = [move for move in neighbours(shark) if scent[move[1]][1] < second]
            own = [move for move in neighbours(shark) if scent[move[1]][0] == shark]
            facing[shark], cell = (free or own)[0]
            arrivals.setdefault(cell, shark)
        place = {shark: cell for cell, shark in arrivals.items()}
        scent.update({cell: (shark, second + lasting) for cell, shark in arrivals.items()})
        if len(place) == 1:
            return second
    return -1


assert all(any(not grid[cell] for _, cell in neighbours(shark)) for shark in sharks)
print(seconds_until_alone())
