# Assumes that there is a shark.
import sys

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4


def swim(place, forward, speed, cells):
    """Returns the new place, counted from 0, and whether the shark now heads for the higher numbers."""
    lap = 2 * (cells - 1)
    phase = ((place if forward else lap - place) + speed) % lap
    return (phase, True) if phase < cells - 1 else (lap - phase, False)


def main():
    rows, columns, count = map(int, sys.stdin.readline().split())
    sharks = {}
    for _ in range(count):
        row, column, speed, direction, size = map(int, sys.stdin.readline().split())
        sharks[row - 1, column - 1] = (size, speed, direction)

    total = 0
    print("largest", max(sharks.values()), file=sys.stderr)
    for angler in range(columns):
        for row in range(rows):
            if (row, angler) in sharks:
                total += sharks.pop((row, angler))[0]
                break

        # A new board, because all the sharks move at once.
        moved = {}
        for (row, column), (size, speed, direction) in sharks.items():
            if direction in (UP, DOWN):
                row, forward = swim(row, direction == DOWN, speed, rows)
                direction = DOWN if forward else UP
            else:
                column, forward = swim(column, direction == RIGHT, speed, columns)
                direction = RIGHT if forward else LEFT
            if (row, column) not in moved or moved[row, column][0] < size:
                moved[row, column] = (size, speed, direction)
        sharks = moved
    print(total)


main()
