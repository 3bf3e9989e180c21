//! Whatever is generated or shrunk reads back, and is legal.

use std::sync::Arc;

use proptest::prelude::*;

use super::{Pattern, SHAPES, Style};
use crate::problem::{Pass, Reach, Rng};
use crate::shrink;
use crate::spec::tests::{described, unfolded};
use crate::spec::{Format, ParsedInput};

const EDGES: &str = "n / repeat n-1: / >x y";
const GRAPH: &str = "n m / repeat m: / >x y";
const VERTICES: &str = "n=2..3000; x=1..n; y=1..n";
const WORDS: &str = "n=1..500; s=1..8 letters a-c; t=1..8 letters a-c";

/// A layout, its values, and its rules. The first field must reach its limit at full size.
const FORMATS: &[(&str, &str, &[&str])] = &[
    ("n / a[n]", "n=1..5000; a=1..n", &["distinct a"]),
    ("n / a[n]", "n=1..3000; a=-10^18..10^18", &["a[i] < a[i+1]"]),
    ("n / a[n]", "n=1..3000; a=1..10^9", &["sum(a) <= 10^9"]),
    (
        "n m / a[n]",
        "n=1..3000; m=1..10^5; a=0..10^5",
        &["sum(a) == m"],
    ),
    (
        "n / a[n] / m",
        "n=1..3000; a=1..99; m=1..10^9",
        &["sum(a) >= m"],
    ),
    (
        "n / a[n]",
        "n=1..300; a=2..10^9",
        &["prime a", "distinct a"],
    ),
    (
        "n / a[n]",
        "n=1..4096; a=0..50",
        &["power-of-two n", "abs(a[i] - a[i+1]) <= 1"],
    ),
    ("n / p[n]", "n=1..3000; p=-1..n-1", &["parents p"]),
    ("n / p[n-1]", "n=2..3000; p=1..n", &["p[i] <= i"]),
    (
        "n k / repeat n: / >x w",
        "n=1..3000; k=2..50; x=1..k; w=1..k",
        &["x + w <= k"],
    ),
    (
        "t / cases t: / >n / >a[n]",
        "t=1..500; n=1..3000; a=1..n",
        &["sum(n) <= 3000", "distinct a"],
    ),
    (
        "t / cases t: / >n m / >repeat n: / >>c{m}",
        "t=1..50; n=1..900; m=1..900; c=letters .#",
        &["sum(n*m) <= 900"],
    ),
    (
        "cases 10: / >n / >a[n]",
        "n=4..300; a=0..255",
        &["a[1] == 0", "a[n] == 0"],
    ),
    (EDGES, VERTICES, &["tree x y"]),
    (EDGES, VERTICES, &["connected x y", "x < y"]),
    (EDGES, VERTICES, &["rooted-tree x y 1"]),
    (
        GRAPH,
        "n=2..40; m=n-1..n*(n-1)/2; x=1..n; y=1..n",
        &["connected x y", "x != y", "distinct-unordered x y"],
    ),
    (
        GRAPH,
        "n=2..900; m=1..2000; x=1..n; y=1..n",
        &["acyclic x y"],
    ),
    (
        "m / repeat m: / >x y",
        "m=1..4950; x=1..100; y=1..100",
        &["x < y", "distinct x y"],
    ),
    (GRAPH, "n=2..900; m=0..n-1; x=1..n; y=1..n", &["forest x y"]),
    (
        "n m / repeat n: / >c{m}",
        "n=4..60; m=4..60; c=letters .#SE",
        &["count c S 1", "count c E 1", "border c #"],
    ),
    (
        "n m / repeat n: / >c[n]",
        "n=3..20; m=1..n; c=0..m",
        &["once c 1..m"],
    ),
    (
        "n / repeat n: / >c[n]",
        "n=1..50; c=0..9",
        &["symmetric c", "diagonal c 0"],
    ),
    (
        "n m / repeat n: / >c[n] / repeat m: / >p q r s",
        "n=2..20; m=1..n*n; c=0..1; p=1..n; q=1..n; r=1..n; s=1..n",
        &[
            "distinct p q",
            "c[p][q] == 0",
            "c[r][s] == 0",
            "(p, q) != (r, s)",
        ],
    ),
    (
        "n / repeat n: / >s / repeat n: / >t",
        WORDS,
        &["distinct s", "among t s"],
    ),
    (
        "n / repeat n: / >s t",
        WORDS,
        &["differ s t", "sum(len(s)) <= 900"],
    ),
    ("n / s{n}", "n=2..3000; s=letters ()[]", &["balanced s"]),
    (
        "n / repeat n: / >s",
        "n=1..50; s=0..30 characters a-c space",
        &[],
    ),
    (
        "n / repeat n: / >s",
        "n=1..50; s=1..30 characters a space",
        &["single-spaced s"],
    ),
    (
        "n / repeat n: / >h:m-a[2 by ,]",
        "n=1..500; h=0..23 width 2; m=0..59 width 2; a=-5..5",
        &[],
    ),
    (
        "n / repeat n: / >switch op: / >>add x / >>list k a[k] / >>pop",
        "n=1..500; x=1..9; k=1..3; a=1..9",
        &[],
    ),
    (
        "n / repeat n: / >x y",
        "n=1..20; x=0..10^100; y=7..2*10^30",
        &[],
    ),
];

fn pattern_of(layout: &str, values: &str, rules: &[&str]) -> Arc<Pattern> {
    let values: Vec<_> = values
        .split("; ")
        .filter_map(|it| it.split_once('='))
        .collect();
    Arc::new(Pattern::new(
        Format::new(&described(layout, &values, rules)).unwrap(),
        &[],
    ))
}

fn pattern(index: usize) -> Arc<Pattern> {
    let (layout, values, rules) = FORMATS[index];
    pattern_of(layout, values, rules)
}

#[track_caller]
fn assert_reads_back(format: &Format, made: &ParsedInput) {
    let context = || format!("{:?}\n{:.300}", format.description, made.text);
    let read = format
        .read(&made.text)
        .unwrap_or_else(|it| panic!("{it:?} {}", context()));
    assert!(
        format.admits(&read) && read.text == made.text,
        "{}",
        context()
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(600))]

    #[test]
    fn small_inputs_and_what_they_shrink_to_are_legal(
        which in 0..FORMATS.len(), shape in 0..SHAPES.len(), size in 1..=10i64, seed: u64,
    ) {
        let pattern = pattern(which);
        let made = pattern.generate(SHAPES[shape].make, size, &mut Rng::new(seed, 0));
        let made = made.unwrap_or_else(|| panic!("{:?}", FORMATS[which]));
        assert_reads_back(&pattern.format, &made);
        for pass in Pass::ALL {
            for smaller in shrink::smaller(pattern.clone(), pass, made.clone()).take(8) {
                assert_reads_back(&pattern.format, &smaller);
            }
        }
    }
}

#[test]
fn full_size_inputs_are_legal_and_reach_the_limit() {
    for pattern in (0..FORMATS.len()).map(pattern) {
        let format = &pattern.format;
        let mut peak = 0;
        for shape in SHAPES
            .iter()
            .filter(|it| it.reach != Reach::Small && it.make.suits(format))
        {
            let made = pattern.generate(shape.make, format.highest_count(), &mut Rng::new(1, 0));
            let made = made.unwrap_or_else(|| panic!("{} {:?}", shape.name, format.description));
            assert_reads_back(format, &made);
            peak = peak.max(made.cells[0].value);
            for smaller in shrink::smaller(pattern.clone(), Pass::DropBodies, made).take(1) {
                assert_reads_back(format, &smaller);
            }
        }
        assert_eq!(peak, format.highest()[0], "{:?}", format.description);
    }
}

#[test]
fn a_large_graph_keeps_its_size_where_its_rules_leave_few_values() {
    let graph = ["connected x y", "x != y", "distinct-unordered x y"];
    for (extra_rule, edges) in [
        ("ascending x", 20_000),
        ("ascending y", 20_000),
        ("descending x", 10_000),
        ("distinct w", 10_000),
    ] {
        let pattern = pattern_of(
            "n m / repeat m: / >x y w",
            &format!("n=1..10000; m=1..{edges}; x=1..n; y=1..n; w=1..10000"),
            &[&graph[..], &[extra_rule]].concat(),
        );
        for style in [Style::Highest, Style::Sorted, Style::Random] {
            let made = pattern.generate(style, edges, &mut Rng::new(1, 0)).unwrap();
            assert_reads_back(&pattern.format, &made);
            let sizes = [0, 1].map(|cell| made.cells[cell].value);
            assert_eq!(sizes, [10_000, edges], "{style:?} with {extra_rule}");
        }
    }
}

#[test]
fn a_large_connected_graph_has_no_more_vertices_than_its_edges_can_join() {
    let pattern = pattern_of(
        GRAPH,
        "n=1..9000; m=1..3000; x=1..n; y=1..n",
        &["connected x y"],
    );
    assert!(made(&pattern, Style::Random, 3000).starts_with("3000 3000\n"));
}

fn made(pattern: &Pattern, style: Style, size: i64) -> String {
    pattern
        .generate(style, size, &mut Rng::new(1, 0))
        .unwrap()
        .text
}

#[test]
fn each_shape_is_what_its_name_says() {
    let list = pattern_of("n / a[n]", "n=4; a=1..4", &[]);
    let tree = pattern_of(EDGES, "n=4; x=1..n; y=1..n", &["tree x y"]);
    let grid = pattern_of("repeat 5: / >c{3}", "c=letters .#", &[]);
    for (pattern, style, expected) in [
        (&list, Style::Sorted, "4 / 1 2 3 4"),
        (&list, Style::Reversed, "4 / 4 3 2 1"),
        (&list, Style::Highest, "4 / 4 4 4 4"),
        (&tree, Style::Chain, "4 / 1 2 / 2 3 / 3 4"),
        (&tree, Style::Star, "4 / 1 2 / 1 3 / 1 4"),
        (&grid, Style::Open, "... / ... / ... / ... / ..."),
        (
            &grid,
            Style::Winding { is_inverted: false },
            "... / ##. / ... / .## / ...",
        ),
    ] {
        assert_eq!(made(pattern, style, 20), unfolded(expected), "{style:?}");
    }
}

#[test]
fn sizes_follow_a_bound_on_their_product_or_their_sum() {
    let grid = pattern_of(
        "n m / repeat n: / >c{m}",
        "n=1..900; m=1..900; c=letters .",
        &["n*m <= 900"],
    );
    let cases = pattern_of(
        "t / cases t: / >n / >a[n]",
        "t=1..30; n=1..900; a=1",
        &["sum(n) <= 900"],
    );
    for (pattern, style, start) in [
        (&grid, Style::Random, "30 30\n"),
        (&grid, Style::Largest, "900 1\n"),
        (&grid, Style::Widest, "1 900\n"),
        (&cases, Style::Largest, "1\n900\n"),
        (&cases, Style::MostCases, "30\n30\n"),
    ] {
        let text = made(pattern, style, 900);
        assert!(text.starts_with(start), "{style:?} {text:.20}");
    }
}

#[test]
fn conditions_that_nothing_satisfies_are_named() {
    for (values, rules, named) in [
        ("n=5..9; a=1..4", &["distinct a"][..], "distinct a"),
        ("n=3..9; a=5..9", &["sum(a) < 15"], "sum(a) < 15"),
        ("n=1..9; a=24..28", &["prime a"], "prime a"),
        ("n=1..9; a=1..9", &["n > 9"], "n > 9"),
    ] {
        let obstacle = pattern_of("n / a[n]", values, rules).obstacle().unwrap();
        assert!(obstacle.contains(named), "{obstacle}");
    }
    assert!((0..FORMATS.len()).all(|index| pattern(index).obstacle().is_none()));
}

#[test]
fn an_end_marker_never_comes_in_the_middle_and_a_long_number_has_no_leading_zero() {
    let count = ("k", "3..9");
    for (layout, values, forbidden) in [
        ("a[k until 0]", &[count, ("a", "0..1")][..], "0 "),
        (
            "repeat k until 0 0: / >x y",
            &[count, ("x", "0..1"), ("y", "0..1")],
            "0 0\n",
        ),
        (
            "repeat k until b: / >s",
            &[count, ("s", "1 letters ab")],
            "b\n",
        ),
        ("k / repeat k: / >s", &[count, ("s", "25 digits")], "\n0"),
    ] {
        let pattern = Pattern::new(Format::new(&described(layout, values, &[])).unwrap(), &[]);
        for seed in 0..50 {
            let text = pattern
                .generate(Style::Random, 9, &mut Rng::new(seed, 0))
                .unwrap()
                .text;
            assert!(!text.trim_end().contains(forbidden), "{text}");
        }
    }
}
