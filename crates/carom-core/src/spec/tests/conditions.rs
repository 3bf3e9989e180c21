use proptest::prelude::*;

use super::{described, unfolded};
use crate::spec::Format;

const LIST: &str = "n m / a[n]";
const ROWS: &str = "n m / repeat n as i: / >a b";
const GRID: &str = "n / repeat n: / >a[n] / b m";
const CASES: &str = "m / cases m: / >n / >a[n]";

/// Every field that the layout has may be from -9 to 99.
fn format(layout: &str, rules: &[&str]) -> Result<Format, crate::spec::format::Fault> {
    let names = ["n", "m", "a", "b"].into_iter();
    let names = names.filter(|name| {
        layout
            .split(|it: char| !it.is_alphabetic())
            .any(|it| it == *name)
    });
    let values: Vec<_> = names.map(|name| (name, "-9..99")).collect();
    Format::new(&described(layout, &values, rules))
}

#[track_caller]
fn assert_tells_apart(format: &Format, keeper: &str, breaker: &str) {
    let admits = |text| {
        format
            .read(&unfolded(text))
            .is_ok_and(|it| format.admits(&it))
    };
    assert_eq!(
        (admits(keeper), admits(breaker)),
        (true, false),
        "{:?}",
        format.description
    );
}

#[test]
fn each_condition_tells_a_keeper_from_a_breaker() {
    for (layout, rule, keeper, breaker) in [
        (LIST, "sum(a) >= m", "2 5 / 2 3", "2 5 / 2 2"),
        (LIST, "m <= max(a) - min(a)", "2 5 / 7 2", "2 5 / 7 3"),
        (LIST, "max(a) < m", "2 5 / 4 4", "2 5 / 4 5"),
        (LIST, "a[i] <= a[i+1]", "3 0 / 1 1 2", "3 0 / 1 2 1"),
        (LIST, "a[k-1] > a[k]", "2 0 / 2 1", "2 0 / 1 1"),
        (
            LIST,
            "abs(a[i] - a[i+1]) <= m",
            "3 1 / 1 2 1",
            "3 1 / 1 2 0",
        ),
        (LIST, "a[i] < i", "2 0 / 0 1", "2 0 / 0 2"),
        (
            LIST,
            "a[1] == 0 and a[n] == 0",
            "3 0 / 0 5 0",
            "3 0 / 0 0 5",
        ),
        (LIST, "a[m] == 0", "2 2 / 1 0", "2 3 / 0 0"),
        (LIST, "1 <= n, m <= 2e0", "1 2 / 0", "1 3 / 0"),
        (LIST, "n * m <= 1,000 / 100", "2 5 / 0 0", "2 6 / 0 0"),
        (LIST, "a == 0 or a >= m", "2 5 / 0 5", "2 5 / 0 4"),
        (LIST, "a % 3 == 1", "2 0 / -2 7", "2 0 / 1 3"),
        (LIST, "even m", "1 -2 / 1", "1 3 / 1"),
        (LIST, "odd(n + m)", "1 2 / 1", "1 3 / 1"),
        (LIST, "prime a", "2 0 / 2 97", "2 0 / 2 1"),
        (LIST, "power-of-two m", "1 64 / 0", "1 0 / 0"),
        (ROWS, "a + b <= m", "2 5 / 2 3 / 4 1", "2 5 / 2 3 / 4 2"),
        (ROWS, "(a, b) != (n, m)", "1 5 / 1 4", "1 5 / 1 5"),
        (ROWS, "b <= i", "2 0 / 9 1 / 9 2", "2 0 / 9 2 / 9 2"),
        (ROWS, "b[i] < a[i+1]", "2 0 / 0 1 / 2 0", "2 0 / 0 2 / 2 0"),
        (
            ROWS,
            "sum(a * b) == m",
            "2 7 / 1 3 / 2 2",
            "2 7 / 1 3 / 2 3",
        ),
        (
            GRID,
            "a[b][m] == 0",
            "2 / 1 0 / 1 1 / 1 2",
            "2 / 1 0 / 1 1 / 2 1",
        ),
        (
            GRID,
            "a[i][j] <= a[i+1][j]",
            "2 / 1 0 / 1 1 / 0 0",
            "2 / 1 2 / 1 1 / 0 0",
        ),
        (
            CASES,
            "sum(n) <= 3",
            "2 / 1 / 9 / 2 / 9 9",
            "2 / 2 / 9 9 / 2 / 9 9",
        ),
        (
            CASES,
            "sum(a) <= 9",
            "2 / 1 / 9 / 2 / 4 5",
            "2 / 1 / 9 / 2 / 5 5",
        ),
        (
            CASES,
            "total(a) <= 9",
            "2 / 1 / 4 / 1 / 5",
            "2 / 1 / 5 / 1 / 5",
        ),
    ] {
        assert_tells_apart(&format(layout, &[rule]).unwrap(), keeper, breaker);
    }
}

#[test]
fn each_kind_of_graph_tells_a_keeper_from_a_breaker() {
    let values = [("n", "1..9"), ("m", "0..9"), ("a", "1..n"), ("b", "1..n")];
    for (rule, keeper, breaker) in [
        ("tree a b", "3 2 / 2 1 / 3 1", "3 3 / 2 1 / 3 1 / 2 3"),
        ("forest a b", "4 2 / 1 2 / 3 4", "4 2 / 1 2 / 2 1"),
        (
            "acyclic a b",
            "3 3 / 1 2 / 2 3 / 1 3",
            "3 3 / 1 2 / 2 3 / 3 1",
        ),
        ("rooted-tree a b", "3 2 / 2 1 / 2 3", "3 2 / 1 2 / 3 2"),
        ("rooted-tree b a", "3 2 / 1 2 / 3 2", "3 2 / 2 1 / 2 3"),
        ("rooted-tree a b 1", "3 2 / 1 2 / 2 3", "3 2 / 2 1 / 2 3"),
    ] {
        let format = Format::new(&described("n m / repeat m: / >a b", &values, &[rule])).unwrap();
        assert_tells_apart(&format, keeper, breaker);
    }
}

#[test]
fn each_kind_of_text_tells_a_keeper_from_a_breaker() {
    let word = "1..4 letters a-z";
    let longest = format!("1{}", "0".repeat(30));
    let too_long = format!("1{}1", "0".repeat(29));
    for (layout, values, rules, keeper, breaker) in [
        (
            "h:m",
            &[("h", "0..23 width 2"), ("m", "0..59")][..],
            &[][..],
            "09:30",
            "09 30",
        ),
        (
            "(x,y)",
            &[("x", "-5..5"), ("y", "-5..5")],
            &[],
            "(-1,-2)",
            "(-1,-2",
        ),
        ("a[3 by ,]", &[("a", "1..9")], &[], "1,2,3", "1 2 3"),
        (
            "s",
            &[("s", "1..9 characters a-z space")],
            &[],
            " a  b",
            "a\tb",
        ),
        (
            "s",
            &[("s", "1..9 characters a space")],
            &["single-spaced s"],
            "a a",
            "a  a",
        ),
        (
            "s",
            &[("s", "1..9 letters ()[]")],
            &["balanced s"],
            "([])",
            "([)]",
        ),
        (
            "s",
            &[("s", word)],
            &["s[1] != 'x'", "len(s) > 1"],
            "ax",
            "xa",
        ),
        (
            "s{2} / r",
            &[("s", "letters .#"), ("r", "1..2")],
            &["s[r] == ."],
            "#. / 2",
            "#. / 1",
        ),
        (
            "s{2} / r",
            &[("s", "letters 01"), ("r", "1..2")],
            &["s[r] == 0"],
            "10 / 2",
            "10 / 1",
        ),
        (
            "p[2]",
            &[("p", "0.00..1.00")],
            &["sum(p) == 1"],
            "0.25 0.75",
            "0.25 0.70",
        ),
        (
            "s[2] / t",
            &[("s", word), ("t", word)],
            &["among t s"],
            "ab c / ab",
            "ab c / a",
        ),
        ("n", &[("n", "1..10^30")], &[], &longest, &too_long),
        ("n", &[("n", "5..10^30")], &[], "10", "4"),
        (
            "switch op: / >add x / >pop",
            &[("x", "1..9")],
            &[],
            "add 3",
            "pop 3",
        ),
    ] {
        let format = Format::new(&described(layout, values, rules)).unwrap();
        assert_tells_apart(&format, keeper, breaker);
        assert_eq!(
            format.read(&unfolded(keeper)).unwrap().text,
            unfolded(keeper)
        );
    }
}

#[test]
fn a_faulty_condition_is_marked_at_its_place() {
    for (layout, rule, marked, reason) in [
        (LIST, "a[i] <= q + 1", "q", "no field"),
        (LIST, "n + <= m", "<", "cannot be read"),
        (LIST, "1,000 <= avg(a)", "avg(a)", "functions"),
        (LIST, "1 <= n <= 9, 1 <= m", "9", "`and`"),
        (LIST, "sum(n) <= 9", "n", "several values"),
        (LIST, "m <= 2.5", "2.5", "same kind"),
        (GRID, "a[b] == 0", "a[b]", "subscripts"),
    ] {
        let error = format(layout, &[rule]).unwrap_err().error;
        assert_eq!(&rule[error.span.clone().unwrap()], marked, "{error:?}");
        assert!(error.reason.contains(reason), "{error:?}");
    }
}

#[test]
fn a_condition_on_the_answer_is_about_each_of_its_words() {
    for (rule, keeper, breaker) in [
        (
            "answer <= 10^9",
            "Case 1: 1000000000",
            "1 99999999999999999999999999999999999999999",
        ),
        ("answer != -1", "1 -11", "0 -1"),
        ("answer != IMPOSSIBLE", "POSSIBLE", "IMPOSSIBLE"),
    ] {
        let format = format(LIST, &[rule]).unwrap();
        let condition = format.answer_conditions().next().unwrap();
        assert!(
            condition.admits_answer(keeper) && !condition.admits_answer(breaker),
            "{rule}"
        );
    }
}

fn any_condition() -> impl Strategy<Value = String> {
    let words = [
        "n", "m", "a", "b", "i", "j", "answer", "0", "1", "-1", "10^40", "2.5", "'x'",
    ];
    let term = prop::sample::select(words.to_vec())
        .prop_map(String::from)
        .prop_recursive(3, 8, 2, |inner| {
            let forms = [
                "L+R", "L-R", "L*R", "L/R", "L%R", "L^R", "a[L]", "a[L][R]", "b[L]", "sum(L)",
                "total(L)", "max(L)", "min(L,R)", "len(L)", "(L,R)",
            ];
            (prop::sample::select(forms.to_vec()), inner.clone(), inner)
                .prop_map(|(form, left, right)| form.replace('L', &left).replace('R', &right))
        });
    let forms = [
        "L <= R",
        "L == R",
        "L != R",
        "L > R",
        "prime L",
        "even L",
        "L < R or R == 1",
    ];
    (prop::sample::select(forms.to_vec()), term.clone(), term)
        .prop_map(|(form, left, right)| form.replace('L', &left).replace('R', &right))
}

proptest! {
    #![proptest_config(crate::testing::seeded(3000))]

    #[test]
    fn any_condition_is_refused_or_can_be_built_with(
        layout in prop::sample::select(vec![LIST, ROWS, GRID, CASES]), rule in any_condition(),
    ) {
        if let Ok(format) = format(layout, &[&rule]) {
            let pattern = crate::generate::Pattern::new(format, &[]);
            let made = pattern.generate(crate::generate::Style::Random, 3, &mut crate::problem::Rng::new(1, 0));
            if let Some(made) = made {
                prop_assert!(pattern.format.admits(&pattern.format.read(&made.text).unwrap()), "{}", made.text);
            }
        }
    }
}
