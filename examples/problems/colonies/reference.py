import sys

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}


def total_after(side, hours, colonies):
    for _ in range(hours):
        cells = {}
        for row, column, count, direction in colonies:
            row += STEPS[direction][0]
            column += STEPS[direction][1]
            if row in (0, side - 1) or column in (0, side - 1):
                count //= 2
                direction = OPPOSITE[direction]
            if count:
                cells.setdefault((row, column), []).append((count, direction))
        colonies = []
        for (row, column), crowd in cells.items():
            counts = [count for count, _ in crowd]
            assert len(set(counts)) == len(counts), "equal colonies never meet"
            colonies.append((row, column, sum(counts), max(crowd)[1]))
    return sum(colony[2] for colony in colonies)


numbers = map(int, sys.stdin.read().split())
for case in range(1, next(numbers) + 1):
    side, hours, count = next(numbers), next(numbers), next(numbers)
    colonies = [[next(numbers) for _ in range(4)] for _ in range(count)]
    print(f"#{case} {total_after(side, hours, colonies)}")
