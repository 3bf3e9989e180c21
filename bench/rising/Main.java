import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.TreeSet;

public class Main {
    public static void main(String[] words) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        TreeSet<Long> tails = new TreeSet<>();
        for (String word : in.readLine().split(" ")) {
            long x = Long.parseLong(word);
            Long next = tails.ceiling(x);
            if (next != null) {
                tails.remove(next);
            }
            tails.add(x);
        }
        System.out.println(tails.size());
    }
}
