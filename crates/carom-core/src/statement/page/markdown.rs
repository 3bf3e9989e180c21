//! Splits a page into lines. Most pages are pasted and are not Markdown at all, so each line keeps
//! its own text too: a Markdown parser would take a sample's `#` and `*` for marks.

use super::Line;
use crate::regex::regex;

/// What starts each line of a page that was pasted into a source's comment.
const COMMENT_MARKS: [&str; 3] = ["#", "//", "*"];

pub(super) fn lines(text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut is_code = false;
    for raw in uncommented(text) {
        if let Some(fence) = regex!(r"^\s*(?:```|~~~)([\w+]*)\s*$").captures(raw) {
            is_code = !is_code;
            // Some sites label a sample's fence, and give it no heading.
            let label = regex!(r"^(in|out)put\d+$").is_match(&fence[1]);
            lines.extend(label.then(|| prose(&format!("# sample {}", &fence[1]))));
            // This ends the block before it, if there is no text between the two.
            lines.push(Line::default());
        } else if is_code {
            lines.push(Line {
                raw: raw.to_owned(),
                text: raw.to_owned(),
                is_code,
                ..Line::default()
            });
        } else {
            lines.push(prose(raw));
        }
    }
    lines
}

/// If the headings are in line comments, then only the comments' text.
fn uncommented(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text.lines().collect();
    let comment = |line: &'_ str, mark: &str| {
        let rest = line.trim_start().strip_prefix(mark);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    let is_in_use = |mark: &&str| {
        let mut runs = lines.split(|line| !comment(line, mark) && !line.trim().is_empty());
        runs.any(|run| {
            let texts = run
                .iter()
                .filter_map(|line| line.trim_start().get(mark.len()..));
            let headings = texts
                .clone()
                .filter(|it| super::headings::is_known(it))
                .count();
            headings >= 2 && texts.count() >= 2 * headings
        })
    };
    let Some(mark) = COMMENT_MARKS.into_iter().find(is_in_use) else {
        return lines;
    };
    let kept = lines.into_iter().filter(|line| comment(line, mark));
    kept.map(|line| line.trim_start().get(mark.len() + 1..).unwrap_or(""))
        .collect()
}

fn prose(raw: &str) -> Line {
    let start = regex!(r"^(?:> ?)*(?:(#{1,6}) +|(\s*)(?:[-*+•·◦▪]|\d{1,2}\.)\s+)?");
    let marks = start.captures(raw);
    let mark = |group| marks.as_ref().and_then(|it| it.get(group));
    let text = start.replace(raw, "");
    let text = regex!(r"!?\[([^\]]*)\]\((?:https?:|/|\./)[^)]*\)").replace_all(&text, "$1");
    let text = regex!(r"\*\*([^*\d][^*]*)\*\*").replace_all(&text, "$1");
    // A mark in code is a symbol of the input. Other code is a name or a formula.
    let code = regex!(r#"['"‘“]?`([^\w`])`['"’”]?|`([^`]*)`"#);
    let text = code.replace_all(&text, |found: &regex_lite::Captures| match found.get(1) {
        Some(mark) => format!("'{}'", mark.as_str()),
        None => found[2].to_owned(),
    });
    let text = regex!(r"\\([_*\[\]<>#.~-])").replace_all(&text, "$1");
    Line {
        raw: raw.to_owned(),
        text: text.replace('`', ""),
        is_code: false,
        is_heading: mark(1).is_some(),
        bullet: mark(2).map(|indent| indent.len()),
    }
}
