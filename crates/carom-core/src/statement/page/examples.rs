//! The examples of a problem about a function: Programmers' table, or LeetCode's `Input:` lines.

use serde_json::Value;

use super::{Line, Page, Section};
use crate::custom::Sample;
use crate::function::arguments;
use crate::regex::regex;

/// The parameters' names, and each example's arguments followed by its answer.
type Table = (Vec<String>, Vec<Vec<Value>>);

type Rows = Vec<Vec<String>>;

/// The second heading of a table that has a row for each parameter.
const DOWNWARDS: &str = "값";

impl Page {
    /// The parameters' names, and the examples with one JSON value to a line.
    pub(in crate::statement) fn function_examples(
        &self,
        name: &str,
    ) -> Option<(Vec<String>, Vec<Sample>)> {
        let (parameters, rows) = self.table().or_else(|| self.labelled_calls())?;
        let sample = |(mut row, number): (Vec<Value>, usize)| {
            let answer = row.pop().map(|it| (name.to_owned(), format!("{it}\n")));
            Sample {
                name: format!("{name}#{number}"),
                input: row.iter().map(|value| format!("{value}\n")).collect(),
                answer,
            }
        };
        Some((parameters, rows.into_iter().zip(1..).map(sample).collect()))
    }

    fn table(&self) -> Option<Table> {
        let is_rule = |line: &&Line| !regex!(r"^[\s|:-]+$").is_match(&line.raw);
        let mut rows = self.lines_of(Section::Examples).filter(is_rule).map(cells);
        let is_a_header = |row: &Vec<String>| {
            row.get(1).is_some_and(|it| it == DOWNWARDS)
                || parameters_in(&without_remarks(row.clone(), Vec::new()).0).is_some()
        };
        let header = rows.find(is_a_header)?;
        let rows: Vec<_> = rows.take_while(|row| row.len() == header.len()).collect();
        let (mut header, rows) = match &*header[1] {
            DOWNWARDS => transposed(&header, &rows)?,
            _ => without_remarks(header, rows),
        };
        let width = header.len();
        header = parameters_in(&header)?;
        let mut values: Vec<Vec<_>> = rows
            .iter()
            .map(|row| {
                row.iter()
                    .map(|cell| json(cell).unwrap_or_else(|| cell.as_str().into()))
                    .collect()
            })
            .collect();
        // Older tables leave the quotes off their strings.
        for column in 0..width {
            if values.iter().any(|row| row[column].is_string()) {
                for (row, texts) in values.iter_mut().zip(&rows) {
                    if row[column].is_number() {
                        row[column] = texts[column].as_str().into();
                    }
                }
            }
        }
        (!values.is_empty()).then_some((header, values))
    }

    fn labelled_calls(&self) -> Option<Table> {
        let text: String = self.lines().map(|line| line.text.clone() + "\n").collect();
        let call = regex!(
            r"(?ms)^\s*(?:Input|입력) ?:\s*(\w+ ?=.*?|[\[{].*?)\n\s*(?:Output|출력) ?:\s*(.*?)$"
        );
        let mut parameters = Vec::new();
        let mut rows = Vec::new();
        for found in call.captures_iter(&text) {
            let (names, mut row): (Vec<_>, Vec<_>) = arguments(&found[1])?.into_iter().unzip();
            let start = found.get(2)?.start();
            let answer = json(&found[2]).or_else(|| first_value(&text[start..]));
            row.push(answer?);
            if rows.is_empty() {
                parameters = names;
            }
            rows.extend((row.len() == parameters.len() + 1).then_some(row));
        }
        (!rows.is_empty()).then_some((parameters, rows))
    }
}

/// The names in all cells but the answer's. One may be in brackets, after its meaning.
fn parameters_in(header: &[String]) -> Option<Vec<String>> {
    let name = |cell: &String| {
        let found = regex!(r"^(?:[가-힣 ]+\()?([A-Za-z]\w*)\)?$").captures(cell)?;
        Some(found[1].to_owned())
    };
    let (_, parameters) = header.split_last().filter(|_| header.len() > 1)?;
    parameters.iter().map(name).collect()
}

/// Without the columns that number the examples or explain them.
fn without_remarks(header: Vec<String>, rows: Rows) -> (Vec<String>, Rows) {
    let is_a_label = |cell: &String| regex!(r"^(?:예[제시]?|#) ?#?\d+$").is_match(cell);
    let is_a_remark = |column: usize| {
        let first = rows.first().and_then(|row| row.get(column));
        matches!(&*header[column], "예제" | "번호" | "설명" | "비고")
            || first.is_some_and(is_a_label)
    };
    let kept = |row: &Vec<String>| {
        let cells = row.iter().take(header.len()).enumerate();
        let cells = cells.filter(|(column, _)| !is_a_remark(*column));
        cells.map(|(_, cell)| cell.clone()).collect()
    };
    (kept(&header), rows.iter().map(kept).collect())
}

/// `rows` has a table for each example, with `heading` between them.
fn transposed(heading: &[String], rows: &[Vec<String>]) -> Option<(Vec<String>, Rows)> {
    let column = |table: &[Vec<String>], index: usize| -> Option<Vec<_>> {
        table.iter().map(|row| row.get(index).cloned()).collect()
    };
    let tables = || rows.split(|row| row == heading);
    let names = column(tables().next()?, 0)?;
    let is_alike = |table: &&[Vec<String>]| column(table, 0).as_ref() == Some(&names);
    let examples = tables().filter(is_alike).map(|table| column(table, 1));
    let examples = examples.collect::<Option<_>>()?;
    Some((names, examples))
}

fn cells(line: &Line) -> Vec<String> {
    // Markdown's marks are not taken out of a string.
    let text = line.raw.trim();
    let separator = if text.contains('\t') { '\t' } else { '|' };
    let cells = text.trim_matches(separator).split(separator);
    cells
        .map(|cell| cell.trim().trim_matches('`').trim().to_owned())
        .collect()
}

/// As people write JSON in a statement, with any kind of quotes.
fn json(text: &str) -> Option<Value> {
    let straight = text.replace(['“', '”'], "\"");
    let double = straight.replace(['\'', '‘', '’'], "\"");
    let truth = regex!(r"^(True|False|TRUE|FALSE)$")
        .is_match(text)
        .then(|| text.to_lowercase());
    let spellings = [straight, double].into_iter().chain(truth);
    spellings
        .filter_map(|it| serde_json::from_str(&it).ok())
        .next()
}

/// The JSON value that a text starts with.
fn first_value(text: &str) -> Option<Value> {
    serde_json::Deserializer::from_str(text)
        .into_iter()
        .next()?
        .ok()
}
