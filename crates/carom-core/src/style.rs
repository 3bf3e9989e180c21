//! Colour, and columns that stay aligned under Korean text. Colour only ever repeats what the words
//! say.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARY: Style = AnsiColor::Yellow.on_default().bold();
pub const ACCENT: Style = AnsiColor::Cyan.on_default().bold();

/// A bracket that stays open for longer than this holds no cell.
const LONGEST_CELL: usize = 12;
/// Stands for a space at which no line may break.
const HELD_SPACE: char = '\u{2007}';

/// The streams take the colour out again where it is not wanted.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns of a terminal that `text` takes up.
pub fn width(text: &str) -> usize {
    match text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        true => text.len(),
        false => anstream::adapter::strip_str(text)
            .map(UnicodeWidthStr::width)
            .sum(),
    }
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks `text` at spaces to fit `columns`. The first line starts with `lead`, and the rest line
/// up under it.
pub fn wrap(text: &str, lead: &str, columns: usize) -> String {
    // A cell, as in `(2, 3)`, stays on one line, and so does an inequality.
    let mut held = 0usize;
    let hold = |character| {
        held = match character {
            '(' => LONGEST_CELL,
            ')' => 0,
            _ => held.saturating_sub(1),
        };
        if character == ' ' && held > 0 {
            HELD_SPACE
        } else {
            character
        }
    };
    let text: String = text
        .replace(" ≤ ", &format!("{HELD_SPACE}≤{HELD_SPACE}"))
        .chars()
        .map(hold)
        .collect();
    let indent = " ".repeat(width(lead));
    let options = textwrap::Options::new(columns)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&text, options).replace(HELD_SPACE, " ") + "\n"
}

/// Rows of cells as lines, each with `indent` before it and a line end after it.
pub fn table(indent: &str, rows: &[Vec<String>]) -> String {
    let column_width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| width(cell))
            .max()
    };
    let widths: Vec<_> = (0..).map_while(column_width).collect();
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row
            .iter()
            .zip(&widths)
            .map(|(cell, &columns)| pad(cell, columns))
            .collect();
        format!("{indent}{}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

#[test]
fn columns_line_up_whatever_the_script_or_colour() {
    let rows = [
        vec!["속력".to_owned(), "1".to_owned()],
        vec![paint(BAD, "s"), "2".to_owned()],
    ];
    assert_eq!(
        anstream::adapter::strip_str(&table("", &rows)).to_string(),
        "속력  1\ns     2\n"
    );
}
