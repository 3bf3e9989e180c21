// Never compares sizes.
import java.io.*;

public class Main {
    static final int DOWN = 2, RIGHT = 3;
    static final StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static class Shark {
        boolean upright;
        // Its place on its lap, counted from the first cell on the way out.
        int phase, speed, size;

        // Returns the cell that it lands on, counted from 0.
        int swim(int cells) {
            int lap = 2 * (cells - 1);
            phase = (phase + speed) % lap;
            return Math.min(phase, lap - phase);
        }
    }

    public static void main(String[] args) throws IOException {
        int rows = nextInt(), columns = nextInt();
        Shark[][] board = new Shark[rows][columns];
        for (int count = nextInt(); count > 0; count--) {
            int row = nextInt() - 1, column = nextInt() - 1, speed = nextInt(), direction = nextInt();
            Shark shark = board[row][column] = new Shark();
            shark.upright = direction <= DOWN;
            int place = shark.upright ? row : column, lap = 2 * ((shark.upright ? rows : columns) - 1);
            shark.phase = direction == DOWN || direction == RIGHT ? place : lap - place;
            shark.speed = speed;
            shark.size = nextInt();
        }

        int total = 0;
        for (int angler = 0; angler < columns; angler++) {
            for (int row = 0; row < rows; row++) {
                if (board[row][angler] == null) continue;
                total += board[row][angler].size;
                board[row][angler] = null;
                break;
            }

            // A new board, because all the sharks move at once.
            Shark[][] moved = new Shark[rows][columns];
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    Shark shark = board[row][column];
                    if (shark == null) continue;
                    int toRow = shark.upright ? shark.swim(rows) : row;
                    int toColumn = shark.upright ? column : shark.swim(columns);
                    Shark rival = moved[toRow][toColumn];
                    if (rival == null) moved[toRow][toColumn] = shark;
                }
            }
            board = moved;
        }
        System.out.println(total);
    }
}
