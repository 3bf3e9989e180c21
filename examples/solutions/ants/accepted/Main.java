// Ants that passed through each other would fall at the same times and ends. Real ants never change order,
// so each fall on the left takes the leftmost ant left, and each fall on the right the rightmost.
import java.io.*;

public class Main {
    static final StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static int kthToFall(int count, int length, int k) throws IOException {
        // The times of the left falls go at the front, and those of the right falls at the back.
        int[] ids = new int[count], times = new int[count], rightTimes = new int[count];
        int lefts = 0, rights = 0;
        for (int i = 0; i < count; i++) {
            int position = nextInt();
            ids[i] = nextInt();
            if (ids[i] < 0) times[lefts++] = position;
            else rightTimes[rights++] = length - position;
        }
        System.arraycopy(rightTimes, 0, times, lefts, rights);

        int leftmost = 0, rightmost = count - 1, fallen = 0;
        for (int fall = 0; fall < k; fall++) {
            boolean onTheLeft;
            if (leftmost == lefts) onTheLeft = false;
            else if (rightmost < lefts) onTheLeft = true;
            else if (times[leftmost] != times[rightmost]) onTheLeft = times[leftmost] < times[rightmost];
            else onTheLeft = ids[leftmost] < ids[rightmost];
            fallen = onTheLeft ? ids[leftmost++] : ids[rightmost--];
        }
        return fallen;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder answers = new StringBuilder();
        for (int cases = nextInt(); cases > 0; cases--) {
            answers.append(kthToFall(nextInt(), nextInt(), nextInt())).append('\n');
        }
        System.out.print(answers);
    }
}
