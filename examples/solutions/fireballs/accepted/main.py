# Keep a list of the fireballs, and look only at the cells that they land in.
import sys
from collections import defaultdict

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def split(row, column, together):
    mass = sum(ball[2] for ball in together) // 5
    speed = sum(ball[3] for ball in together) // len(together)
    odd = sum(ball[4] % 2 for ball in together)
    directions = (0, 2, 4, 6) if odd in (0, len(together)) else (1, 3, 5, 7)
    if mass == 0:
        return []
    return [(row, column, mass, speed, direction) for direction in directions]


def main():
    side, count, commands = map(int, sys.stdin.readline().split())
    balls = []
    for _ in range(count):
        row, column, mass, speed, direction = map(int, sys.stdin.readline().split())
        balls.append((row - 1, column - 1, mass, speed, direction))

    for _ in range(commands):
        cells = defaultdict(list)
        for row, column, mass, speed, direction in balls:
            down, across = STEPS[direction]
            row, column = (row + down * speed) % side, (column + across * speed) % side
            cells[row, column].append((row, column, mass, speed, direction))
        balls = []
        for (row, column), together in cells.items():
            balls += together if len(together) == 1 else split(row, column, together)
    print(sum(ball[2] for ball in balls))


main()
