# Finds collisions by comparing every pair.
import sys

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
        flown = [((r + STEPS[d][0] * s) % side, (c + STEPS[d][1] * s) % side, m, s, d) for r, c, m, s, d in balls]
        balls = []
        for ball in flown:
            together = [other for other in flown if other[0] == ball[0] and other[1] == ball[1]]
            if len(together) == 1:
                balls.append(ball)
            elif together[0] is ball:
                balls += split(ball[0], ball[1], together)
    print(sum(ball[2] for ball in balls))


main()
