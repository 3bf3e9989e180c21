# Takes an ant exactly on an end to have fallen.
import sys
from collections import Counter

words = iter(sys.stdin.read().split())
for case in range(1, int(next(words)) + 1):
    length, time, count = int(next(words)), int(next(words)), int(next(words))
    ants = [(int(next(words)), next(words)) for _ in range(count)]
    ghosts = sorted((at + (time if facing == "R" else -time), facing) for at, facing in ants)
    crowd = Counter(at for at, _ in ghosts)
    end_of = dict(zip(sorted(ants), ghosts))
    print(f"Case #{case}:")
    for ant in ants:
        at, facing = end_of[ant]
        if 0 < at < length:
            print(at, facing if crowd[at] == 1 else "Turning")
        else:
            print("Fell off")
    print()
