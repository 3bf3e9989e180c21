use super::{described, unfolded};
use crate::generate::{Replay, Structure, build};
use crate::problem::Rng;
use crate::spec::{Format, Part};

#[test]
fn a_count_or_a_connection_fails_for_the_lack_of_rows() {
    let values = [("n", "1..3"), ("m", "0..3"), ("x", "1..n"), ("y", "1..n")];
    for (rule, holds_for_one_vertex) in [("connected x y", true), ("count x 1 1..", false)] {
        let format = Format::new(&described("n m / repeat m: / >x y", &values, &[rule])).unwrap();
        let admits = |text| format.admits(&format.read(text).unwrap());
        assert_eq!(
            (admits("3 0"), admits("1 0")),
            (false, holds_for_one_vertex),
            "{rule}"
        );
    }
}

#[test]
fn each_fault_of_a_description_is_placed() {
    let n = ("n", "1..5");
    for (description, part, reason) in [
        (
            described("n / repeat m: / >x", &[n], &[]),
            Part::Layout(1),
            "`m`",
        ),
        (
            described("n / repeat n / >x", &[n], &[]),
            Part::Layout(1),
            "repeat COUNT:",
        ),
        (described("n / >x", &[n], &[]), Part::Layout(1), "indented"),
        (described("n / a[n", &[n], &[]), Part::Layout(1), "no field"),
        (described("n / n", &[n], &[]), Part::Layout(1), "two fields"),
        (
            described("n / a[n]", &[n], &[]),
            Part::Layout(1),
            "no values",
        ),
        (
            described("n k", &[("n", "1..k"), ("k", "1")], &[]),
            Part::Values(0),
            "`k`",
        ),
        (
            described("n / a[n]", &[("a", "1"), ("n", "words a b")], &[]),
            Part::Values(1),
            "count",
        ),
        (
            described("n", &[("n", "1..2n")], &[]),
            Part::Values(0),
            "10^9",
        ),
        (
            described("n", &[("n", "1..9 step 0")], &[]),
            Part::Values(0),
            "1 or more",
        ),
        (
            described(
                "n / a[n]",
                &[n, ("a", "1..3 letters a-z")],
                &["ascending a"],
            ),
            Part::Rule(0),
            "words",
        ),
        (
            described("n", &[n], &["distinct n"]),
            Part::Rule(0),
            "only one",
        ),
        (described("n", &[n], &["n <= m"]), Part::Rule(0), "`m`"),
        (
            described("n", &[n], &["sorted n"]),
            Part::Rule(0),
            "ascending",
        ),
        (
            described("n", &[n], &["symmetric n"]),
            Part::Rule(0),
            "grid",
        ),
        (
            described("n / a[n]", &[n, ("a", "1")], &["differ n a"]),
            Part::Rule(0),
            "same rows",
        ),
    ] {
        let fault = Format::new(&description).unwrap_err();
        assert!(
            fault.part == part && fault.error.reason.contains(reason),
            "{fault:?}"
        );
    }
}

#[test]
fn each_rule_tells_a_keeper_from_a_breaker() {
    let grid = "n / repeat n: / >c[n]";
    let rows = "n / repeat n: / >c d";
    for (layout, rule, keeper, breaker) in [
        (rows, "distinct c", "2 / 1 1 / -1 1", "2 / 1 1 / 1 2"),
        (rows, "distinct c d", "2 / 1 2 / 2 1", "2 / 1 2 / 1 2"),
        (
            rows,
            "distinct-unsigned c",
            "2 / 1 1 / -2 1",
            "2 / 1 1 / -1 1",
        ),
        (
            rows,
            "distinct-unordered c d",
            "2 / 1 2 / 2 2",
            "2 / 1 2 / 2 1",
        ),
        (rows, "ascending c", "2 / 1 2 / 1 1", "2 / 2 1 / 1 2"),
        (rows, "descending c", "2 / 2 1 / 1 2", "2 / 1 2 / 2 1"),
        (rows, "differ c d", "1 / 1 2", "1 / 2 2"),
        (
            rows,
            "connected c d",
            "4 / -2 2 / 0 1 / 2 0 / -1 1",
            "4 / -2 2 / 0 1 / 1 -1 / -1 0",
        ),
        (
            "n / c[n] / d[n]",
            "differ c d",
            "2 / 1 2 / 2 1",
            "2 / 1 2 / 0 2",
        ),
        (
            "n / c[n] / d[n]",
            "distinct c d",
            "2 / 1 1 / 2 1",
            "2 / 1 1 / 2 2",
        ),
        ("n / c / d", "distinct c d", "1 / 1 / 2", "1 / 2 / 2"),
        (grid, "distinct-on-line c", "2 / 1 2 / 1 2", "2 / 1 1 / 2 0"),
        (grid, "count c 1 2..", "2 / 1 1 / 1 0", "2 / 1 0 / 0 0"),
        (grid, "count c 1 n-1", "2 / 1 0 / 0 0", "2 / 1 0 / 0 1"),
        (grid, "once c 1..n", "2 / 2 0 / 0 1", "2 / 2 1 / 0 1"),
        (grid, "first c 1", "2 / 1 0 / 0 0", "2 / 0 1 / 1 1"),
        (grid, "last c 1", "2 / 0 0 / 0 1", "2 / 1 1 / 1 0"),
        (
            grid,
            "border c 0",
            "3 / 0 0 0 / 0 1 0 / 0 0 0",
            "3 / 0 0 0 / 0 0 1 / 0 0 0",
        ),
        (grid, "diagonal c 0", "2 / 0 1 / 1 0", "2 / 0 0 / 0 1"),
        (grid, "symmetric c", "2 / 1 2 / 2 0", "2 / 0 2 / 1 0"),
    ] {
        let values = [("n", "1..4"), ("c", "-2..2"), ("d", "-2..2")];
        let values = &values[..if layout == grid { 2 } else { 3 }];
        let format = Format::new(&described(layout, values, &[rule])).unwrap();
        let parsed = |text| format.read(&unfolded(text)).unwrap();
        assert!(
            format.admits(&parsed(keeper)) && !format.admits(&parsed(breaker)),
            "{rule}"
        );
        let mended = |seed| {
            build(
                &format,
                &mut Replay(&parsed(breaker)),
                Structure::Random,
                &mut Rng::new(seed, 0),
            )
        };
        assert!((0..20).any(|seed| mended(seed).is_ok()), "{rule}");
    }
}

#[test]
fn a_count_that_the_text_does_not_bear_out_is_refused_at_once() {
    let format = Format::bare(&unfolded("n m / repeat n: / >a[m]")).unwrap();
    for (text, reason) in [
        ("999999999999 0", "over"),
        ("999999999999 1 / 1", "ends before"),
    ] {
        assert!(
            format
                .read(&unfolded(text))
                .unwrap_err()
                .reason
                .contains(reason)
        );
    }
}
