//! Formats, inference, generating and shrinking, with no program run.

use proptest::prelude::*;

use super::definition::Definition;
use super::inputs::Inputs;
use super::samples::{Sample, as_saved, single_spaced};
use super::setup;
use crate::infer::{self, Guesses, Hints};
use crate::problem::{Domain, Legality, Pass, Reach, Recipe};
use crate::spec::Format;
use crate::spec::tests::unfolded;

/// Samples, with ` / ` for a line break, and the layout that they should give, with `>` for an
/// indent.
const LAYOUTS: &[(&[&str], &str)] = &[
    (&["5 17"], "n m"),
    (&["3 / 7 1 2", "1 / 4"], "n / a[n]"),
    (&["4 3 / 1 2 / 2 3 / 4 1"], "n m / repeat m: / >x y"),
    (&["4 / 1 2 / 2 3 / 4 1"], "n / repeat n-1: / >x y"),
    (&["4 2 / 0 1 0 0 / 1 1 0 2"], "n m / repeat m: / >cell[n]"),
    (&["3 / S.# / ..# / #.E"], "n / repeat n: / >cell{n}"),
    (&["2 4 / 0110 / 1000"], "n m / repeat n: / >cell{m}"),
    (
        &["5 2 / 5 1 3 2 9 / 1 3 / 2 5"],
        "n m / a[n] / repeat m: / >x y",
    ),
    (
        &["2 / 3 / 5 1 2 / 4 / 7 7 1 2"],
        "t / cases t: / >n / >a[n]",
    ),
    (
        &["2 / 3 / 5 1 2 /  / 1 / 7"],
        "t / cases t: / >n / >a[n] / >blank",
    ),
    (
        &["3 / 5 1 2 / 4 / 7 7 1 2 / 1 / 9"],
        "cases t until end: / >n / >a[n]",
    ),
    (
        &["1 3 / #.. / 2 4 / .#.. / ###. / 0 0"],
        "cases t until 0 0: / >n m / >repeat n: / >>cell{m}",
    ),
    (
        &["4 / push 7 / pop / push 2 / size"],
        "n / repeat n: / >x y(x=push)",
    ),
    (&["3 / 2 7 8 / 1 4 / 4 1 5 6 9"], "n / repeat n: / >x a[x]"),
    (
        &["6 / I 16 / I -5 / D -1 / D 1 / I 9 / D 1"],
        "n / repeat n: / >x y(x=D) z(x=I)",
    ),
    (&["1 2 2 4 0"], "a[n until 0]"),
    (
        &["ab ba c / ab", "abc / b c"],
        "a[n until end] / b[m until end]",
    ),
    (&["3 / 7 / 3 8 / 8 1 0"], "n / repeat n as i1: / >cell[i1]"),
    (
        &["3 / kim 170 / lee 165 / park 181"],
        "n / repeat n: / >x y",
    ),
    (
        &["2 / 0.5 -1.25 / 3.0 2.5", "1 / 1.5 2.0"],
        "n / repeat n: / >x y",
    ),
    (&["01101 / 10000 / 00111 / 11111"], "repeat 4: / >cell{5}"),
    (
        &["4 / 0 3 5 2 / 3 0 1 8 / 5 1 0 4 / 2 8 4 0"],
        "n / repeat n: / >cell[n]",
    ),
    (
        &["4 5 / ##### / #S..# / #.#E# / #####"],
        "n m / repeat n: / >cell{m}",
    ),
];

fn inputs_from(samples: &[&str]) -> Inputs {
    let sample = |text: &&str| Sample {
        name: String::new(),
        input: unfolded(text),
        answer: None,
    };
    let definition = Definition {
        samples: samples.iter().map(sample).collect(),
        ..Definition::unnamed()
    };
    setup::inputs(&definition, None, None, &|_| Ok(0)).unwrap()
}

fn strict(inputs: &Inputs) -> &Format {
    &inputs.guessed.as_ref().unwrap().guesses.strict
}

#[test]
fn the_usual_layouts_are_inferred() {
    for &(samples, layout) in LAYOUTS {
        let inputs = inputs_from(samples);
        let format = strict(&inputs);
        assert_eq!(format.description.layout, unfolded(layout));
        for sample in samples {
            assert_eq!(inputs.breaches(&unfolded(sample)), [""; 0], "{layout}");
        }
    }
}

#[test]
fn cautious_limits_and_rules_are_inferred() {
    for (samples, expected) in [
        (
            &["5 3 / 4 -9 8 8 -2", "4 4 / 0 1 1 3"][..],
            &["-9 ≤ a ≤ 8"][..],
        ),
        (
            &["5 / 3 1 5 2 4"],
            &["1 ≤ a ≤ min(n, 5)", "no two a are equal"],
        ),
        (&["6 / 10 20 20 35 70 91"], &["a never goes down"]),
        (
            &["5 / 1 2 / 4 2 / 2 3 / 3 5"],
            &["1 ≤ y ≤ n", "x ≠ y", "the edges (x, y) join every vertex"],
        ),
        (
            &["3 4 / S..# / .#.. / ..#E"],
            &["the count of S in cell is 1", "cell is of the letters .#ES"],
        ),
        (
            &["3 2 / 0 0 2 / 0 0 0 / 1 0 0", "3 3 / 3 0 0 / 0 1 0 / 0 2 0"],
            &["cell has each of 1..m once"],
        ),
        (
            &["3 / 0 3 5 / 3 0 1 / 5 1 0", "2 / 0 7 / 7 0"],
            &["cell is 0 on the diagonal", "cell is symmetric"],
        ),
    ] {
        let stated = strict(&inputs_from(samples)).stated();
        for limit in expected {
            assert!(stated.iter().any(|it| it == limit), "{limit}: {stated:?}");
        }
    }
}

/// The conditions that would rule an input out.
fn givens(sample: &str, text: &str) -> Vec<String> {
    let inputs = inputs_from(&[sample]);
    let doubts = inputs.doubts(&inputs.input(unfolded(text)));
    doubts.into_iter().filter_map(|doubt| doubt.given).collect()
}

#[test]
fn each_broken_pattern_is_named_with_the_condition_that_rules_it_out() {
    for (sample, text, expected) in [
        ("3 / 40 7 95", "2 / 7 40", &[][..]),
        ("3 / 40 7 95", "2 / 7 7", &["distinct a"]),
        ("3 / 40 7 95", "1 / 0", &["n >= 2", "a >= 1"]),
        ("4 / 10 20 35 70", "2 / 20 10", &["ascending a"]),
        (
            "3 / 10 50 / 30 40 / 20 60",
            "2 / 30 40 / 20 20",
            &["y >= 40", "y > x"],
        ),
    ] {
        assert_eq!(givens(sample, text), expected, "{text}");
    }
}

#[test]
fn a_given_condition_is_never_broken_and_a_given_bound_is_no_doubt() {
    let sample = Sample {
        name: String::new(),
        input: unfolded("3 / 40 7 95"),
        answer: None,
    };
    let definition = Definition {
        samples: vec![sample],
        givens: vec!["distinct a".into(), "1 <= a <= 5,000".into()],
        ..Definition::unnamed()
    };
    let inputs = setup::inputs(&definition, None, None, &|_| Ok(0)).unwrap();
    let input = |text| inputs.input(unfolded(text));
    assert!(!inputs.is_legal(&input("2 / 7 7")) && !inputs.is_legal(&input("2 / 0 7")));
    assert_eq!(input("2 / 1 5000").legality, Legality::Guessed(0));
}

#[test]
fn the_structure_of_the_samples_is_never_broken() {
    for (sample, broken) in [
        ("5 / 1 2 / 4 2 / 2 3 / 3 5", "3 / 1 2 / 2 1"),
        ("4 3 / 1 2 / 2 3 / 4 1", "2 2 / 1 2 / 2 3"),
        (
            "4 5 / ##### / #S..# / #.#E# / #####",
            "3 4 / #### / #SE. / ####",
        ),
        ("3 4 / S..# / .#.. / ..#E", "2 2 / SS / .E"),
        ("5 / -1 0 0 1 1", "3 / -1 2 1"),
    ] {
        let inputs = inputs_from(&[sample]);
        assert!(
            !inputs.is_legal(&inputs.input(unfolded(broken))),
            "{broken}"
        );
    }
}

#[test]
fn samples_that_no_layout_fits_are_lost_at_a_line() {
    let error = infer::layouts(
        &[
            &unfolded("2 / 5 6 / 1 2 3"),
            &unfolded("3 / 5 6 7 / 1 2 3 4 5 6 7 8 9 10 11"),
        ],
        infer::Breadth::FOR_A_TRIAL,
    )
    .unwrap_err();
    assert_eq!((error.line, &*error.layout), (3, "n\na[n]\n"));
    for compound in [
        "[4,5]",
        "[2, 4]",
        "[\"a\"]",
        "1e-5 2",
        "-99999999999999999999",
    ] {
        assert_eq!(
            infer::layouts(&[&format!("2\n{compound}")], infer::Breadth::FOR_A_TRIAL)
                .unwrap_err()
                .line,
            2
        );
    }
}

#[test]
fn a_cut_keeps_counts_true_and_renumbers_what_follows() {
    for (sample, smaller) in [
        (
            "6 / 1 2 3 4 5 6 / 7 8 9 1 2 3 / 4 5 6 7 8 9 / 9 8 7 6 5 4 / 3 2 1 9 8 7 / 6 5 4 3 2 1",
            "5 / 1 2 4 5 6 / 4 5 7 8 9 / 9 8 6 5 4 / 3 2 9 8 7 / 6 5 3 2 1",
        ),
        ("5 / 1 2 / 4 2 / 2 3 / 3 5", "4 / 1 2 / 2 3 / 3 4"),
        ("5 / 3 1 5 2 4", "4 / 2 4 1 3"),
    ] {
        let inputs = inputs_from(&[sample]);
        let input = inputs.input(unfolded(sample));
        let mut cuts = inputs.smaller(Pass::DropBodies, &input);
        assert!(cuts.any(|it| it.text == unfolded(smaller)), "{smaller}");
    }
}

#[test]
fn a_sample_keeps_its_spacing_however_it_was_saved() {
    let utf16: Vec<_> = "\u{feff}2  3\r\n\r\n#.\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for saved in [
        "2\u{a0} 3\r\n\r\n#.".as_bytes(),
        b"\xef\xbb\xbf2  3\r\r#.\r",
        &utf16,
    ] {
        assert_eq!(as_saved(saved), "2  3\n\n#.\n");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn what_is_made_is_legal_and_what_is_cut_still_reads(
        which in 0..LAYOUTS.len(), shape: prop::sample::Index, size in 1..7i64, seed: u64,
    ) {
        let inputs = inputs_from(LAYOUTS[which].0);
        let recipe = Recipe { shape: *shape.get(&inputs.shapes()), size, seed };
        let is_a_challenge = recipe.shape.reach == Reach::Beyond;
        let made = inputs.make(&recipe).unwrap();
        prop_assume!(made.is_some() || !is_a_challenge);
        let input = made.unwrap();
        prop_assert_eq!(input.legality > Legality::Guessed(0), is_a_challenge, "{}", &input.text);
        prop_assert!(inputs.is_legal(&input), "{}", input.text);
        for pass in Pass::ALL {
            for smaller in inputs.smaller(pass, &input).take(30) {
                let read = strict(&inputs).read(&smaller.text);
                prop_assert_eq!(read.unwrap().text, smaller.text);
            }
        }
    }

    #[test]
    fn whatever_is_inferred_admits_its_samples(
        lines in prop::collection::vec(prop::collection::vec(prop::sample::select(&[
            "0", "1", "1", "2", "2", "3", "3", "-1", "01", "a", "#.", "a-c", "0.5", "end", "words",
            "9223372036854775807", "-9223372036854775808",
        ][..]), 0..4), 1..7),
    ) {
        let lines: Vec<_> = lines.iter().map(|line| line.join(" ")).collect();
        let sample = single_spaced(&lines.join("\n"));
        for (layout, _) in infer::layouts(&[&sample], infer::Breadth::FOR_A_TRIAL).unwrap_or_default() {
            // A layout is dropped if one of its counts turns out to be a word.
            let Some(guesses) = Guesses::infer(&layout, &[&sample], Hints { expects_huge_values: true }) else { continue };
            for format in [guesses.strict.clone(), guesses.format(|_| true).unwrap()] {
                let parsed = format.read(&sample).unwrap();
                prop_assert!(format.admits(&parsed), "{:?}\n{}", format.description, sample);
            }
        }
    }
}
