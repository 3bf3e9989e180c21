# Gives each ghost its own id.
import sys


def kth_to_fall(length, k, positions, ids):
    falls = sorted((position if ant < 0 else length - position, ant) for position, ant in zip(positions, ids))
    return falls[k - 1][1]


def main():
    read = sys.stdin.readline
    for _ in range(int(read())):
        count, length, k = map(int, read().split())
        positions, ids = [], []
        for _ in range(count):
            position, ant = map(int, read().split())
            positions.append(position)
            ids.append(ant)
        print(kth_to_fall(length, k, positions, ids))


main()
