# A shark that reaches a wall stops there for the second, and the slower of two that meet stays.
STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}

rows, columns, count = map(int, input().split())
sharks = {}
for _ in range(count):
    row, column, speed, direction, size = map(int, input().split())
    sharks[row, column] = (speed, direction, size)

total = 0
for angler in range(1, columns + 1):
    for row in range(1, rows + 1):
        if (row, angler) in sharks:
            total += sharks.pop((row, angler))[2]
            break

    moved = {}
    for (row, column), (speed, direction, size) in sharks.items():
        down, across = STEPS[direction]
        row, column = row + down * speed, column + across * speed
        if not (1 <= row <= rows and 1 <= column <= columns):
            row, column = min(max(row, 1), rows), min(max(column, 1), columns)
            direction = OPPOSITE[direction]
        shark = (speed, direction, size)
        moved[row, column] = min(shark, moved.get((row, column), shark))
    sharks = moved
print(total)
