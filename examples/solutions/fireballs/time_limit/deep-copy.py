# Deep-copies a whole grid, twice, at each command.
import sys
from copy import deepcopy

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

    empty = [[[] for _ in range(side)] for _ in range(side)]
    for _ in range(commands):
        landed, after = deepcopy(empty), deepcopy(empty)
        for r, c, m, s, d in balls:
            r, c = (r + STEPS[d][0] * s) % side, (c + STEPS[d][1] * s) % side
            landed[r][c].append((r, c, m, s, d))
        for r in range(side):
            for c in range(side):
                after[r][c] = split(r, c, landed[r][c]) if len(landed[r][c]) > 1 else landed[r][c]
        balls = [ball for row in deepcopy(after) for cell in row for ball in cell]
    print(sum(ball[2] for ball in balls))


main()
