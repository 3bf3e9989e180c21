# The larger shark takes over only the size.
R, C, M = map(int, input().split())
dr, dc = [0, -1, 1, 0, 0], [0, 0, 0, 1, -1]
back = [0, 2, 1, 4, 3]
sea = [[None] * C for _ in range(R)]
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    sea[r - 1][c - 1] = [s, d, z]


def go(r, c, s, d):
    n = R if d <= 2 else C
    for _ in range(s % ((n - 1) * 2)):
        if not (0 <= r + dr[d] < R and 0 <= c + dc[d] < C):
            d = back[d]
        r, c = r + dr[d], c + dc[d]
    return r, c, d


answer = 0
for king in range(C):
    for r in range(R):
        if sea[r][king]:
            answer += sea[r][king][2]
            sea[r][king] = None
            break
    new = [[None] * C for _ in range(R)]
    for r in range(R):
        for c in range(C):
            if sea[r][c]:
                s, d, z = sea[r][c]
                nr, nc, d = go(r, c, s, d)
                if new[nr][nc] is None:
                    new[nr][nc] = [s, d, z]
                elif new[nr][nc][2] < z:
                    new[nr][nc][2] = z
    sea = new
print(answer)
