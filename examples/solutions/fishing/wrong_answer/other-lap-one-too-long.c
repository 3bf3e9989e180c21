// Takes the lap for 2n-1.
#include <stdio.h>
#include <string.h>

typedef struct { int speed, direction, size; } Shark;

static const int DOWN[] = {0, -1, 1, 0, 0}, ACROSS[] = {0, 0, 0, 1, -1}, BACK[] = {0, 2, 1, 4, 3};
static Shark board[102][102], moved[102][102];
static int R, C;

static void swim(int r, int c) {
    Shark shark = board[r][c];
    int cells = shark.direction <= 2 ? R : C;
    for (int left = shark.speed % (2 * cells - 1); left > 0; left--) {
        int nr = r + DOWN[shark.direction], nc = c + ACROSS[shark.direction];
        if (nr < 1 || nr > R || nc < 1 || nc > C) shark.direction = BACK[shark.direction];
        r += DOWN[shark.direction];
        c += ACROSS[shark.direction];
    }
    if (moved[r][c].size < shark.size) moved[r][c] = shark;
}

int main(void) {
    int count, total = 0;
    if (scanf("%d %d %d", &R, &C, &count) != 3) return 1;
    while (count--) {
        int r, c;
        Shark shark;
        if (scanf("%d %d %d %d %d", &r, &c, &shark.speed, &shark.direction, &shark.size) != 5) return 1;
        board[r][c] = shark;
    }
    for (int angler = 1; angler <= C; angler++) {
        for (int r = 1; r <= R; r++) {
            if (!board[r][angler].size) continue;
            total += board[r][angler].size;
            board[r][angler].size = 0;
            break;
        }
        memset(moved, 0, sizeof moved);
        for (int r = 1; r <= R; r++)
            for (int c = 1; c <= C; c++)
                if (board[r][c].size) swim(r, c);
        memcpy(board, moved, sizeof board);
    }
    printf("%d\n", total);
    return 0;
}
