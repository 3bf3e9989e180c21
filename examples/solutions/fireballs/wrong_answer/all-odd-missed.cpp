// Forgets that all odd is alike too.
#include <cstdio>
#include <vector>

struct Ball {
    int row, column, mass, speed, direction;
};

const int DOWN[] = {-1, -1, 0, 1, 1, 1, 0, -1}, ACROSS[] = {0, 1, 1, 1, 0, -1, -1, -1};

// The remainder of a negative number is negative in C++, so the side is added back.
int wrap(int place, int side) { return (place % side + side) % side; }

void split(const std::vector<Ball>& together, std::vector<Ball>& balls) {
    int mass = 0, speed = 0, odd = 0;
    const int count = together.size();
    for (const Ball& ball : together) {
        mass += ball.mass;
        speed += ball.speed;
        odd += ball.direction % 2;
    }
    if (mass / 5 == 0) return;
    const bool alike = odd == 0;
    for (int direction = alike ? 0 : 1; direction < 8; direction += 2) {
        balls.push_back({together[0].row, together[0].column, mass / 5, speed / count, direction});
    }
}

int main() {
    int side, count, commands;
    if (scanf("%d %d %d", &side, &count, &commands) != 3) return 1;
    std::vector<Ball> balls(count);
    for (Ball& ball : balls) {
        if (scanf("%d %d %d %d %d", &ball.row, &ball.column, &ball.mass, &ball.speed, &ball.direction) != 5) return 1;
        --ball.row, --ball.column;
    }

    std::vector<std::vector<Ball>> cells(side * side);
    while (commands--) {
        for (Ball ball : balls) {
            ball.row = wrap(ball.row + DOWN[ball.direction] * ball.speed, side);
            ball.column = wrap(ball.column + ACROSS[ball.direction] * ball.speed, side);
            cells[ball.row * side + ball.column].push_back(ball);
        }
        balls.clear();
        for (std::vector<Ball>& together : cells) {
            if (together.size() == 1) balls.push_back(together[0]);
            if (together.size() >= 2) split(together, balls);
            together.clear();
        }
    }

    int total = 0;
    for (const Ball& ball : balls) total += ball.mass;
    printf("%d\n", total);
}
