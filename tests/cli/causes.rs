//! Each kind of cause, and the sentences that must not be said.

use serde_json::Value;

use crate::*;

/// The cause that is given for a source, on a problem of the corpus.
#[track_caller]
fn cause(problem: &str, name: &str, source: &str, flags: &str) -> Value {
    let scratch = Scratch::new();
    let path = scratch.write(name, source);
    let found = report(format!(
        "judge tests/corpus/{problem} '{path}' --explain-time 20 {flags}"
    ));
    assert_ne!(found["verdict"], "accepted");
    found["explanation"]["cause"].clone()
}

fn in_corpus(path: &str) -> String {
    text_of(format!("tests/corpus/{path}"))
}

#[track_caller]
fn assert_cause(cause: &Value, kind: &str, lines: &[u64], words: &[&str]) {
    assert_eq!(
        (&cause["kind"], &cause["lines"]),
        (&kind.into(), &lines.into()),
        "{cause}"
    );
    assert_has(cause["text"].as_str().unwrap(), words);
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn overflow() {
    let in_cpp = cause("queue", "a.cpp", &in_corpus("queue/overflow.cpp"), "");
    assert_eq!(in_cpp["kind"], "overflow", "{in_cpp}");
    let java = "public class Main { public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int[] a = new int[in.nextInt()];
        for (int i = 0; i < a.length; i++) a[i] = in.nextInt();
        java.util.Arrays.sort(a);
        int total = 0;
        for (int i = 0; i < a.length; i++)
            total += a[i] * (a.length - i);
        System.out.println(total); } }";
    assert_cause(
        &cause("queue", "Main.java", java, "--time-limit 5"),
        "overflow",
        &[8],
        &["`int`"],
    );
}

#[test]
#[ignore = "needs python3"]
fn depth() {
    let found = cause("depth", "a.py", &in_corpus("depth/recursive.py"), "");
    assert_eq!(found["kind"], "depth", "{found}");
    assert_has(
        found["text"].as_str().unwrap(),
        &["gives the right answer here"],
    );
}

#[test]
#[ignore = "needs python3"]
fn bounds() {
    let source = in_corpus("rising/reference.py") + "best = [0] * 7\nbest[len(tails)] += 1\n";
    assert_cause(
        &cause("rising", "a.py", &source, ""),
        "bounds",
        &[9],
        &["`best[len(tails)]` the index is 7"],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_pattern_or_with_the_flag_a_repair() {
    let source = altered(
        "tests/corpus/rising/reference.py",
        "bisect_left(tails, x)",
        "sum(t <= x for t in tails)",
    );
    assert_cause(
        &cause("rising", "a.py", &source, "--fix"),
        "repair",
        &[5],
        &["Changing line 5"],
    );
    let source = altered(
        "tests/corpus/maze/reference.py",
        "m - 1), -1)",
        "m - 1), 0)",
    );
    assert_cause(
        &cause("maze", "a.py", &source, ""),
        "pattern",
        &[],
        &["have the answer -1; 0 of"],
    );
}

const RISING_IN_JAVA: &str = "import java.util.*;
public class Main { // 가장 긴 증가하는 부분 수열
    public static void main(String[] words) throws Exception {
        Scanner in = new Scanner(System.in);
        int[] tails = new int[in.nextInt()];
        int length = 0;
        while (in.hasNextInt()) {
            int x = in.nextInt(), low = 0, high = length;
            while (low < high) {
                int middle = (low + high) / 2;
                if (tails[middle] <= x) low = middle + 1; else high = middle;
            }
            tails[low] = x;
            length = Math.max(length, low + 1);
        }
        System.out.println(length);
        if (tails.length == 2) System.exit(0);
    }
}
";
const PATIENT_FIX: &str = "--fix --fix-time 120 --time-limit 20";

#[test]
#[ignore = "needs python3 and a JDK"]
fn a_java_program_is_repaired_past_edits_that_never_end() {
    let source = RISING_IN_JAVA.replace('\n', "\r\n");
    let found = cause("rising", "Main.java", &source, PATIENT_FIX);
    assert_cause(&found, "repair", &[11], &["Changing line 11"]);
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn a_java_program_that_writes_a_file_is_not_changed() {
    let scratch = Scratch::new();
    let writing = "new java.io.PrintWriter(\"log.txt\").close();";
    let path = scratch.write(
        "Main.java",
        RISING_IN_JAVA.replace("System.exit(0);", writing),
    );
    let found = report(format!("judge tests/corpus/rising '{path}' {PATIENT_FIX}"));
    let said = found["explanation"]["no_fix"].as_str().unwrap();
    assert_has(said, &["Line 17 uses `PrintWriter`"]);
}

#[test]
#[ignore = "needs python3"]
fn a_repair_that_leaves_it_slow_is_still_offered() {
    let slow = "n, m = map(int, input().split())\na = list(map(int, input().split()))\n\
        for _ in range(m):\n    x, y = map(int, input().split())\n    print(sum(a[i] for i in range(x, y)))\n";
    assert_cause(
        &cause("ranges", "a.py", slow, "--fix --time-limit 1"),
        "repair",
        &[5],
        &["still too slow"],
    );
}

#[test]
fn state_is_named_and_a_missing_line_break_is_not() {
    let program = |before: &str, inside: &str, print: &str| {
        format!(
            "fn main() {{ let lines = std::io::stdin().lines().map(Result::unwrap).skip(2).step_by(2);
             {before} for line in lines {{ {inside}
             for word in line.split(' ') {{ best = best.max(word.parse::<i64>().unwrap()); }}
             {print}!(\"{{best}}\"); }} }}"
        )
    };
    let reset = "let mut best = 0;";
    let scratch = Scratch::new();
    scratch.write("right.rs", program("", reset, "println"));
    scratch.write(
        "problem.toml",
        "version = 1\nreferences = ['right.rs']\nstated = true\ninput = '''\nt\ncases t:\n  n\n  a[n]\n'''\n\
         [values]\nt = '1..9'\nn = '1..9'\na = '1..99'\n",
    );
    let kind = |source: String| {
        scratch.write("mine.rs", source);
        let found = scratch.report("judge . mine.rs --explain-time 60");
        found["explanation"]["cause"]["kind"].clone()
    };
    assert_eq!(kind(program(reset, "", "println")), "state");
    assert_ne!(kind(program("", reset, "print")), "state");
}
