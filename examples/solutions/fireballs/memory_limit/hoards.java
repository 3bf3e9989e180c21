// Takes memory until the heap is full.
public class Main {
    public static void main(String[] args) {
        System.out.println(new long[400_000_000].length);
    }
}
