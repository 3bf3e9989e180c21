package carom;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Puts a text in the place of the characters from {@code start} up to {@code end}. */
final class Change {
    final int start;
    final int end;
    final String text;

    Change(int start, int end, String text) {
        this.start = start;
        this.end = end;
        this.text = text;
    }

    /** This change, and those of the others that it does not write over. */
    List<Change> among(List<Change> others) {
        List<Change> all = new ArrayList<>(others);
        all.removeIf(other -> other.start < end && other.end > start);
        all.add(this);
        return all;
    }

    static String apply(String text, List<Change> changes) {
        List<Change> sorted = new ArrayList<>(changes);
        sorted.sort(Comparator.<Change>comparingInt(change -> change.start).thenComparingInt(change -> change.end));
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Change change : sorted) {
            result.append(text, done, change.start).append(change.text);
            done = change.end;
        }
        return result + text.substring(done);
    }
}
