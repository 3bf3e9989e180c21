// Along an axis of n cells a shark goes round a lap of 2(n-1), so a move of any length is one addition.
#include <cstdio>
#include <vector>

enum { UP = 1, DOWN, RIGHT, LEFT };

// A size of 0 is an empty cell.
struct Shark {
    int speed = 0, direction = 0, size = 0;
};
using Board = std::vector<std::vector<Shark>>;

// Moves `place`, counted from 0, and returns whether the shark now heads for the higher numbers.
bool swim(int& place, bool forward, int speed, int cells) {
    const int lap = 2 * (cells - 1);
    const int phase = ((forward ? place : lap - place) + speed) % lap;
    place = phase < cells ? phase : lap - phase;
    return phase < cells - 1;
}

int main() {
    int rows, columns, count;
    if (scanf("%d %d %d", &rows, &columns, &count) != 3) return 1;
    const Board empty(rows, std::vector<Shark>(columns));
    Board board = empty;
    while (count--) {
        int row, column;
        Shark shark;
        if (scanf("%d %d %d %d %d", &row, &column, &shark.speed, &shark.direction, &shark.size) != 5) return 1;
        board[row - 1][column - 1] = shark;
    }

    int total = 0;
    for (int angler = 0; angler < columns; ++angler) {
        for (int row = 0; row < rows; ++row) {
            if (board[row][angler].size == 0) continue;
            total += board[row][angler].size;
            board[row][angler] = Shark();
            break;
        }

        // A new board, because all the sharks move at once.
        Board moved = empty;
        for (int from_row = 0; from_row < rows; ++from_row) {
            for (int from_column = 0; from_column < columns; ++from_column) {
                Shark shark = board[from_row][from_column];
                if (shark.size == 0) continue;
                int row = from_row, column = from_column;
                if (shark.direction <= DOWN) {
                    shark.direction = swim(row, shark.direction == DOWN, shark.speed, rows) ? DOWN : UP;
                } else {
                    shark.direction = swim(column, shark.direction == RIGHT, shark.speed, columns) ? RIGHT : LEFT;
                }
                if (moved[row][column].size < shark.size) moved[row][column] = shark;
            }
        }
        board.swap(moved);
    }
    printf("%d\n", total);
}
