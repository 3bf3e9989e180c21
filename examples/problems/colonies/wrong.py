# Merges colonies two at a time, so a sum can outweigh a third colony that is really the largest.
dr = [0, -1, 1, 0, 0]
dc = [0, 0, 0, -1, 1]
for tc in range(1, int(input()) + 1):
    n, m, k = map(int, input().split())
    board = {}
    for _ in range(k):
        r, c, cnt, d = map(int, input().split())
        board[r, c] = (cnt, d)
    for _ in range(m):
        moved = {}
        for (r, c), (cnt, d) in board.items():
            r, c = r + dr[d], c + dc[d]
            if r == 0 or c == 0 or r == n - 1 or c == n - 1:
                cnt //= 2
                d = d + 1 if d % 2 else d - 1
            if (r, c) in moved:
                other, od = moved[r, c]
                moved[r, c] = (cnt + other, d if cnt > other else od)
            elif cnt:
                moved[r, c] = (cnt, d)
        board = moved
    print(f"#{tc}", sum(cnt for cnt, _ in board.values()))
