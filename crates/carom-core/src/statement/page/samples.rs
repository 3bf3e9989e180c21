//! The samples of a problem that reads standard input.

use super::{Line, Page, Section};
use crate::custom::Sample;
use crate::regex::regex;

impl Page {
    /// Each is named for the page, with its number.
    pub(in crate::statement) fn samples(&self, name: &str) -> Vec<Sample> {
        // SWEA shows only the start of its samples, with remarks among the values.
        let is_whole = |(input, _): &(Vec<&str>, _)| {
            let is_cut = |line: &&str| regex!(r"^\s*(…+|\.\s\.\s\.)\s*$|\s// ").is_match(line);
            let ends_in_dots = input.last().is_some_and(|it| it.trim() == "...")
                && input
                    .iter()
                    .rev()
                    .nth(1)
                    .is_none_or(|it| it.trim().len() != 3);
            !input.is_empty() && !input.iter().any(is_cut) && !ends_in_dots
        };
        let text = |lines: Vec<&str>| lines.join("\n") + "\n";
        let sample = |((input, answer), number): ((_, _), usize)| Sample {
            name: format!("{name}#{number}"),
            input: text(input),
            answer: Some((name.to_owned(), text(answer))),
        };
        let pairs = self.parts.windows(2).filter_map(pair).filter(is_whole);
        pairs.zip(1..).map(sample).collect()
    }
}

/// An input and its answer, if these two parts are those.
fn pair(parts: &[(Section, Vec<Line>)]) -> Option<(Vec<&str>, Vec<&str>)> {
    match parts {
        [
            (Section::SampleInput, input),
            (Section::SampleOutput, answer),
        ] => Some((block(input), without_remarks(block(answer)))),
        _ => None,
    }
}

/// The first block of code or, with none, all of the lines. No line is blank at either end.
fn block(lines: &[Line]) -> Vec<&str> {
    let has_code = lines.iter().any(|line| line.is_code);
    let kept = lines
        .iter()
        .skip_while(|line| has_code && !line.is_code || line.raw.trim().is_empty())
        .take_while(|line| line.is_code == has_code);
    let mut texts: Vec<_> = kept.map(|line| &*line.raw).collect();
    let is_extra = |line: &mut &str| {
        regex!(r"^\s*(|input\.txt|output\.txt|sample_\w+\.txt|다운로드)\s*$").is_match(line)
    };
    while texts.pop_if(is_extra).is_some() {}
    texts
}

/// On a pasted page, nothing marks where an answer ends and the remarks on it begin.
fn without_remarks(mut lines: Vec<&str>) -> Vec<&str> {
    let is_prose = |line: &str| {
        regex!(r"[A-Za-z]{2}\S*( \S+)* [a-z]{2,}( \S*)+|[가-힣]+ [가-힣]|^[A-Z][a-z]+( [a-z]+)* $")
            .is_match(line)
    };
    let ends_a_comment = |line: &str| regex!(r#"^\s*(\*/|"""|''')\s*$"#).is_match(line);
    let answer_is_prose = lines.first().is_some_and(|first| is_prose(first));
    let is_remark = |line: &&str| ends_a_comment(line) || !answer_is_prose && is_prose(line);
    lines.truncate(lines.iter().position(is_remark).unwrap_or(lines.len()));
    while lines.pop_if(|line| line.trim().is_empty()).is_some() {}
    lines
}
