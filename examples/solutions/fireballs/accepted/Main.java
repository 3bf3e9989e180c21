// Keep a list of the fireballs, and at each command file them under the cells that they land in.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1}, ACROSS = {0, 1, 1, 1, 0, -1, -1, -1};
    static final StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static class Ball {
        int row, column;
        final int mass, speed, direction;

        Ball(int row, int column, int mass, int speed, int direction) {
            this.row = row;
            this.column = column;
            this.mass = mass;
            this.speed = speed;
            this.direction = direction;
        }
    }

    static void split(List<Ball> together, List<Ball> balls) {
        int mass = 0, speed = 0, odd = 0;
        for (Ball ball : together) {
            mass += ball.mass;
            speed += ball.speed;
            odd += ball.direction % 2;
        }
        if (mass / 5 == 0) return;
        boolean alike = odd == 0 || odd == together.size();
        Ball first = together.get(0);
        for (int direction = alike ? 0 : 1; direction < 8; direction += 2) {
            balls.add(new Ball(first.row, first.column, mass / 5, speed / together.size(), direction));
        }
    }

    public static void main(String[] args) throws IOException {
        int side = nextInt(), count = nextInt(), commands = nextInt();
        List<Ball> balls = new ArrayList<>();
        while (count-- > 0) balls.add(new Ball(nextInt() - 1, nextInt() - 1, nextInt(), nextInt(), nextInt()));

        List<List<Ball>> cells = new ArrayList<>();
        while (cells.size() < side * side) cells.add(new ArrayList<>());
        while (commands-- > 0) {
            for (Ball ball : balls) {
                ball.row = Math.floorMod(ball.row + DOWN[ball.direction] * ball.speed, side);
                ball.column = Math.floorMod(ball.column + ACROSS[ball.direction] * ball.speed, side);
                cells.get(ball.row * side + ball.column).add(ball);
            }
            balls.clear();
            for (List<Ball> together : cells) {
                if (together.size() == 1) balls.add(together.get(0));
                if (together.size() >= 2) split(together, balls);
                together.clear();
            }
        }

        int total = 0;
        for (Ball ball : balls) total += ball.mass;
        System.out.println(total);
    }
}
