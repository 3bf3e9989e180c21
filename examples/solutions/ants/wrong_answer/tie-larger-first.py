# Gives a tie to the larger id.
import sys


def kth_to_fall(length, k, positions, ids):
    left_times = [position for position, ant in zip(positions, ids) if ant < 0]
    right_times = [length - position for position, ant in zip(positions, ids) if ant > 0]
    falls = sorted(zip(left_times + right_times, ids), key=lambda fall: (fall[0], -fall[1]))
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
