package carom;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Searches for a small edit under which a Java program passes some tests.
 *
 * <p>Its arguments are the copy of the source that was built, and the class to start. A request comes on standard input and
 * a reply goes to standard output, as JSON. fix.rs has their fields. Several of these run at once, each on a share of the edits.
 */
public final class Repair {
    /** Many edits never end, so each gets only so many times the steps that the program itself took, within these bounds. */
    private static final long PATIENCE = 10;
    private static final long LEAST_STEPS = 300_000;
    private static final long MOST_STEPS = 30_000_000;

    private final Map<?, ?> request;
    private final List<List<?>> tests = new ArrayList<>();
    private final Map<String, Long> allowedSteps = new HashMap<>();
    private final Parsed parsed;
    private final List<Change> guards;
    private final Runner runner;
    private final Map<String, byte[]> original;
    /** The search that succeeds leaves its rank here, so that the others can stop once they are past it. */
    private final Path notice;

    private Repair(Map<?, ?> request, Path copy, String entry) throws IOException {
        this.request = request;
        for (Object test : (List<?>) request.get("tests")) {
            tests.add((List<?>) test);
        }
        parsed = new Parsed(copy, (String) request.get("source"));
        guards = Guards.of(parsed);
        runner = new Runner(copy, entry);
        original = parsed.compile(Change.apply(parsed.text, guards));
        notice = copy.resolveSibling("found-" + ((List<?>) request.get("rejected")).size());
    }

    public static void main(String[] words) throws IOException {
        PrintStream replies = System.out;
        Map<?, ?> request = (Map<?, ?>) Json.read(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
        Repair repair = new Repair(request, Paths.get(words[0]), words[1]);
        Safety.Reach reach = Safety.firstReach(repair.parsed);
        replies.println(reach == null
                ? repair.search()
                : Json.object("outcome", "refused", "line", reach.line, "name", reach.name));
    }

    private String search() throws IOException {
        long deadline = System.nanoTime() + (long) (1e9 * (Double) request.get("seconds"));
        List<Change> edits = Edits.of(parsed);
        int tried = 0;
        for (int rank = whole("share"); rank < edits.size(); rank += whole("shares")) {
            if (System.nanoTime() > deadline || isOvertaken(rank)) {
                return Json.object("outcome", "nothing", "tried", tried, "is_cut_short", true);
            }
            Change edit = edits.get(rank);
            Map<String, byte[]> classes = parsed.compile(Change.apply(parsed.text, edit.among(guards)));
            String text = parsed.usersTextWith(edit);
            tried += classes == null ? 0 : 1;
            if (classes != null && !((List<?>) request.get("rejected")).contains(text) && passes(classes)) {
                Files.writeString(notice, Integer.toString(rank));
                return Json.object("outcome", "found", "rank", rank, "text", text);
            }
        }
        return Json.object("outcome", "nothing", "tried", tried, "is_cut_short", false);
    }

    private int whole(String key) {
        return ((Double) request.get(key)).intValue();
    }

    private boolean isOvertaken(int rank) throws IOException {
        String found = Files.exists(notice) ? Files.readString(notice) : "";
        return !found.isEmpty() && Integer.parseInt(found) < rank;
    }

    /** A test that refutes one edit is likely to refute the next, so it moves up. The tiniest stays first. */
    private boolean passes(Map<String, byte[]> classes) {
        for (int index = 0; index < tests.size(); index++) {
            String input = (String) tests.get(index).get(0);
            String output = runner.run(classes, input, allowedSteps.computeIfAbsent(input, this::stepsFor));
            if (output == null || !isSame((String) tests.get(index).get(1), output)) {
                tests.add(Math.min(index, 1), tests.remove(index));
                return false;
            }
        }
        return true;
    }

    private long stepsFor(String input) {
        // One that crashes early says nothing of how long a right one would take.
        boolean hasEnded = runner.run(original, input, MOST_STEPS) != null;
        return Math.min(MOST_STEPS, hasEnded ? LEAST_STEPS + PATIENCE * Guard.steps : PATIENCE * LEAST_STEPS);
    }

    /** As far as a search need tell. What survives is judged in earnest. */
    private static boolean isSame(String expected, String output) {
        return loose(expected).equals(loose(output));
    }

    private static String loose(String answer) {
        return answer.strip().replaceAll("\\s+", " ").replaceAll("(\\.\\d{5})\\d+", "$1").replaceAll("\\.0+\\b", "");
    }
}
