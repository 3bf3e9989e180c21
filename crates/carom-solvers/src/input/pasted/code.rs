//! Takes the code out of a source file, and leaves the tests in its comments and docstrings.

use super::labels;
use super::lines::{self, Line};
use crate::input::format::Format;
use crate::input::note::Normalizations;
use crate::input::tokenizer;

/// What opens and what closes a comment or a string of several lines.
const BLOCKS: [(&str, &str); 4] = [
    ("/*", "*/"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("`", "`"),
];
const DIRECTIVES: [&str; 4] = ["#include", "#define", "#pragma", "#["];
/// With fewer lines that can only be code, a text is taken for prose.
const FEWEST_STATEMENTS: usize = 2;

/// The text with its code blanked, so that every place stays as it was. `None` if it is no source.
pub(super) fn remove(format: &Format, text: &str) -> Option<String> {
    let mut closer = None;
    let mut statements = 0;
    let mut kept = String::new();
    // The lines since the last code.
    let mut stretch = String::new();
    for line in tokenizer::lines(text.as_bytes()).map(String::from_utf8_lossy) {
        let (comment, code) = split(&line, &mut closer);
        stretch += &comment;
        stretch.push('\n');
        statements += usize::from(is_a_statement(code));
        if !code.is_empty() && closer.is_none() {
            kept += &mark_shared_cells(format, std::mem::take(&mut stretch));
        }
    }
    (statements >= FEWEST_STATEMENTS).then(|| kept + &mark_shared_cells(format, stretch))
}

/// A line's comment, in its place, and its code. `closer` ends the block that is open.
fn split<'a>(line: &'a str, closer: &mut Option<&'static str>) -> (String, &'a str) {
    if let Some(mark) = *closer {
        let Some(at) = line.find(mark) else {
            return (line.to_owned(), "");
        };
        *closer = None;
        let (comment, code) = line.split_at(at + mark.len());
        return (comment.to_owned(), code.trim());
    }
    let body = line.trim();
    let is_a_directive = DIRECTIVES.iter().any(|word| body.starts_with(word));
    if !is_a_directive && ["//", "#", "```"].iter().any(|mark| body.starts_with(mark)) {
        return (line.to_owned(), "");
    }
    let before_any_note = line.split("//").next().unwrap_or(line);
    let opened = BLOCKS
        .iter()
        .filter_map(|&(open, close)| Some((before_any_note.find(open)?, open, close)));
    if let Some((at, open, close)) = opened.min()
        && !line[at + open.len()..].contains(close)
    {
        *closer = Some(close);
        let (code, comment) = line.split_at(at);
        return (" ".repeat(code.chars().count()) + comment, code.trim());
    }
    if is_code(body) {
        (String::new(), body)
    } else {
        (line.to_owned(), "")
    }
}

/// A post may have rows and labels outside any comment, and those stay.
fn is_code(body: &str) -> bool {
    let is_a_label = !body.contains(['=', ';']) && labels::read(body).is_some();
    let is_a_row = body.starts_with(|first: char| first.is_ascii_digit() || "->*".contains(first));
    let has_syntax = body.contains(|it: char| it.is_ascii_alphabetic() || "{}[]".contains(it));
    has_syntax && !is_a_label && !is_a_row && !body.starts_with("/*")
}

fn is_a_statement(code: &str) -> bool {
    let is_a_call = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1] == b'(';
    code.ends_with([';', '{'])
        || code.starts_with("import ")
        || code.as_bytes().windows(2).any(is_a_call)
}

/// Blanks a stretch that holds no test. Comments are full of numbers, such as tables of directions.
fn mark_shared_cells(format: &Format, stretch: String) -> String {
    let lines = lines::classify(format, &stretch, &mut Normalizations::default());
    let rows: Vec<_> = lines.iter().filter(|line| line.is_row()).collect();
    let widths: Vec<_> = rows.iter().map(|line| line.width()).collect();
    let row = format.row.len();
    let header = format.header.len();
    let is_whole = widths.windows(2).any(|pair| pair == [header, row]);
    // Outside any function, a test with a slip in it must stay, to be reported.
    let is_outermost = stretch
        .lines()
        .any(|line| line.starts_with(|it: char| !it.is_whitespace()));
    let is_damaged = widths
        .windows(2)
        .any(|pair| pair[1] == row || pair[0] == header && pair[1] > header);
    let is_empty_board = |line: &&Line| {
        line.row()
            .is_ok_and(|it| it.numbers.len() == header && it.numbers[format.count].0 == 0)
    };
    let is_a_lone_header = widths.len() <= 2 && rows.first().is_some_and(is_empty_board);
    if is_whole || is_outermost && (is_damaged || is_a_lone_header) {
        stretch
    } else {
        "\n".repeat(stretch.matches('\n').count())
    }
}
