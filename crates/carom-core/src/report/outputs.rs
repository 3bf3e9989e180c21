//! The right output beside the program's.

use carom_words::clipped;

use super::messages as say;
use crate::judge::{Test, TestResult};
use crate::problem::{Match, same_words};
use crate::style::{ACCENT, FAINT, paint, table};

const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 50;
/// How much is shown before a difference.
const LINES_BEFORE: usize = 2;
const WORDS_BEFORE: usize = 3;

/// From just before the first line that differs.
pub(super) fn side_by_side(test: &Test, result: &TestResult, is_in_doubt: bool) -> String {
    let output = result.answer();
    let right: Vec<_> = test.expected.trim_end().lines().collect();
    let given: Vec<_> = output.trim_end().lines().collect();
    let length = right.len().max(given.len());
    let has_the_same_words = same_words(&test.expected, output);
    let pair =
        |line: usize| [&right, &given].map(|lines| lines.get(line).copied().unwrap_or_default());
    let differs = |line| match pair(line) {
        [right, given] if has_the_same_words => right.trim_end() != given.trim_end(),
        [right, given] if test.checker.goes_by_lines() => {
            test.checker.compare("", right, given) != Match::Right
        }
        [right, given] => !same_words(right, given),
    };
    let first_wrong = (0..length).find(|&line| differs(line)).unwrap_or(0);
    let first = if length <= MOST_LINES {
        0
    } else {
        first_wrong.saturating_sub(LINES_BEFORE)
    };

    let mut rows = vec![vec![
        paint(
            ACCENT,
            if is_in_doubt {
                say::reference()
            } else {
                say::expected()
            },
        ),
        paint(ACCENT, say::yours()),
    ]];
    for line in (first..length.max(1)).take(MOST_LINES) {
        let mut row = Vec::from(around_the_difference(pair(line)));
        for (cell, lines) in row.iter_mut().zip([&right, &given]) {
            if lines.is_empty() && line == 0 {
                *cell = paint(FAINT, say::nothing());
            }
        }
        if !test.has_answer && line == 0 {
            row[0] = paint(FAINT, say::unknown_answer());
        }
        if length > 1 && test.has_answer && differs(line) {
            row.push(say::line_differs(line + 1));
        }
        rows.push(row);
    }
    if first + MOST_LINES < length {
        rows.push(vec!["…".to_owned()]);
    }
    table("", &rows)
}

/// Both lines, cut to length. If that would hide where they part, they start later.
fn around_the_difference(lines: [&str; 2]) -> [String; 2] {
    let [right, given] = lines.map(str::split_whitespace);
    let shared: Vec<_> = right
        .zip(given)
        .take_while(|(right, given)| right == given)
        .collect();
    let shared_length = shared
        .iter()
        .map(|(word, _)| word.chars().count() + 1)
        .sum::<usize>();
    let is_hidden = shared_length > LONGEST_LINE * 3 / 4 && !same_words(lines[0], lines[1]);
    let skipped = shared.len().saturating_sub(WORDS_BEFORE);
    lines.map(|line| {
        if !is_hidden || skipped == 0 {
            return clipped(line.trim_end(), LONGEST_LINE);
        }
        let rest: Vec<_> = line
            .split_whitespace()
            .skip(skipped)
            .take(LONGEST_LINE)
            .collect();
        clipped(&format!("… {}", rest.join(" ")), LONGEST_LINE)
    })
}

#[test]
fn a_long_line_is_shown_where_it_goes_wrong() {
    let start = "10 ".repeat(40);
    let lines = [format!("{start}1 2 3 4"), format!("{start}1 2 3 5")];
    assert_eq!(
        around_the_difference([&lines[0], &lines[1]]),
        ["… 1 2 3 4", "… 1 2 3 5"]
    );
}
