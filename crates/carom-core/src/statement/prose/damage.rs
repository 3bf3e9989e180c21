//! Undoes what copying does to a formula: it comes twice, or in pieces on several lines.

use super::notation::{plain_notation, replace};
use crate::regex::regex;
use crate::statement::page::Line;

/// No formula that is worth undoubling has more characters than this.
const LONGEST_FORMULA: usize = 120;

/// Drops the drawn copy that MathJax puts right before a formula's source: `N≤105$N \le 10^5$`.
pub(super) fn without_drawn_copies(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(found) = regex!(r"\$[^$]{1,200}\$").find(rest) {
        kept += &rest[..found.start()];
        let drawn = flattened(found.as_str());
        let starts = kept
            .char_indices()
            .rev()
            .take(2 * drawn.chars().count() + 1);
        let mut starts = starts.map(|(at, _)| at).filter(|&at| {
            let is_mid_word = kept[..at].ends_with(|it: char| it.is_ascii_alphanumeric());
            !is_mid_word && !kept[at..].starts_with(' ') && !kept[at..].contains('$')
        });
        if let Some(start) = starts.find(|&at| flattened(&kept[at..]) == drawn) {
            kept.truncate(start);
        }
        kept += found.as_str();
        rest = &rest[found.end()..];
    }
    kept + rest
}

/// Whether KaTeX's formulas have come three times: as drawn, as their source, and as drawn again.
pub(super) fn is_tripled(text: &str) -> bool {
    regex!(r"≤.*\\leq?\b.*≤").is_match(text)
}

/// Keeps only the source of each, which alone shows what is raised or lowered.
pub(super) fn untripled(text: &str) -> String {
    let text = text.replace(r"\\", r"\");
    let mut kept = String::new();
    let mut rest = &*text;
    while let Some(first) = rest.chars().next() {
        let is_mid_word = kept.ends_with(|it: char| it.is_ascii_alphanumeric());
        match tripled_formula(rest).filter(|_| !is_mid_word) {
            Some((source, length)) => {
                kept += &format!("${source}$");
                rest = &rest[length..];
            }
            None => {
                kept.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
    }
    kept
}

/// The source of the longest such formula at the start of a text, and the length of all three.
fn tripled_formula(text: &str) -> Option<(&str, usize)> {
    let letters = text.char_indices().take(LONGEST_FORMULA);
    let ends = letters
        .take_while(|(_, it)| !it.is_whitespace())
        .map(|(at, it)| at + it.len_utf8());
    let formula = |end: usize| {
        let (drawn, rest) = text.split_at(end);
        let mut copies = rest
            .match_indices(drawn)
            .take_while(|(at, _)| *at <= 8 * end);
        let is_its_end = |&(at, _): &(usize, &str)| {
            !rest[at + end..].starts_with(|it: char| it.is_ascii_alphanumeric())
                && flattened(&rest[..at]) == flattened(drawn)
        };
        copies
            .find(|it| it.0 > 0 && is_its_end(it))
            .map(|(at, _)| (&rest[..at], at + 2 * end))
    };
    ends.filter_map(formula).last()
}

/// A formula's characters as a browser copies them, with nothing raised or lowered.
fn flattened(formula: &str) -> String {
    plain_notation(formula).replace([' ', '^', '_', '[', ']', ','], "")
}

/// Whether the page has every formula twice over: `nn (1≤n≤51≤n≤5)`.
pub(super) fn is_doubled(text: &str) -> bool {
    let mut formulas = regex!(r"[^\s()]*≤[^\s()]*").find_iter(text);
    formulas.any(|found| half(found.as_str().trim_end_matches([',', '.', ';'])).is_some())
}

pub(super) fn undoubled(text: &str) -> String {
    let word = regex!(r"[\w≤≥<>≠=*^|+/]([\w≤≥<>≠=*^|+/,.-]*[\w|])?|-[\w≤<*,|-]*\w");
    replace(text, word, |found| {
        let (word, ending) = found[0].split_at(found[0].trim_end_matches("-th").len());
        half(word).unwrap_or(word).to_owned() + ending
    })
}

fn half(word: &str) -> Option<&str> {
    let (first, second) = word.split_at_checked(word.len() / 2)?;
    (first == second && !first.is_empty() && word.len() <= 2 * LONGEST_FORMULA).then_some(first)
}

/// Joins the lines of a sentence that a browser or an editor has broken.
pub(super) fn joined(lines: &[Line], without_copies: fn(&str) -> String) -> Vec<Line> {
    let texts: Vec<_> = lines
        .iter()
        .map(|line| plain_notation(&without_copies(&line.text)))
        .collect();
    let is_piece =
        |index: usize| texts.get(index).is_some_and(|it| is_one_token(it)) && !lines[index].is_code;
    // KaTeX puts each token of a formula on a line of its own.
    let is_in_pieces = (0..texts.len()).any(|index| is_piece(index) && is_relation(&texts[index]))
        || (2..texts.len()).any(|index| (index - 2..=index).all(is_piece) && texts[index] == "i");
    let mut joined: Vec<Line> = Vec::new();
    for (index, (line, text)) in lines.iter().zip(&texts).enumerate() {
        let previous = index.checked_sub(1).map_or("", |it| &texts[it]);
        let next = texts.get(index + 1).map_or("", String::as_str);
        let last = joined.last().map_or("", |it| &it.text);
        let glue = match () {
            _ if line.bullet.is_some() || line.is_code || line.is_heading => None,
            _ if text.trim().is_empty() || previous.trim().is_empty() && !is_in_pieces => None,
            _ if is_in_pieces && is_piece(index) && is_one_token(previous) => {
                glue_between_pieces(last, previous, text, next)
            }
            _ if is_in_pieces && is_piece(index) => (!ends_a_sentence(last)).then_some(" "),
            _ => continues(last, text).then_some(" "),
        };
        match (glue, joined.last_mut()) {
            _ if text.trim().is_empty() => {}
            (Some(glue), Some(last)) => {
                last.text = format!("{}{glue}{}", last.text.trim_end(), text.trim())
            }
            _ => joined.push(Line {
                text: text.clone(),
                ..line.clone()
            }),
        }
    }
    joined
}

fn is_one_token(text: &str) -> bool {
    regex!(r"^([A-Za-z]|\d+|[≤≥<>≠=*+|(),/-]|\.\.\.)$").is_match(text.trim())
}

fn is_relation(text: &str) -> bool {
    regex!(r"^\s*[≤≥<>≠=]\s*$").is_match(text)
}

/// Two values in a row are a power, a subscript, or the end of one formula and the start of another.
fn glue_between_pieces(
    formula: &str,
    previous: &str,
    piece: &str,
    next: &str,
) -> Option<&'static str> {
    let is_value = |text: &str| text.trim().chars().all(|it| it.is_ascii_alphanumeric());
    if !is_value(previous) || !is_value(piece) {
        return Some(" ");
    }
    let is_raised_already = regex!(r"[\^_]\w+$").is_match(formula.trim_end());
    let is_index = matches!(piece.trim(), "i" | "j");
    let is_complete = formula.contains(['≤', '<', '≥', '>', '≠', '=']);
    let starts_another = is_complete && is_relation(next) && !is_index;
    match previous.trim() {
        _ if is_raised_already || starts_another => None,
        "10" | "2" if piece.trim().len() <= 2 => Some("^"),
        letter if letter.starts_with(char::is_alphabetic) => Some("_"),
        _ => None,
    }
}

fn ends_a_sentence(text: &str) -> bool {
    regex!(r"([.:!?]|[다요오])\s*$").is_match(text)
}

fn continues(last: &str, text: &str) -> bool {
    let starts_mid_sentence = regex!(r"^\s*([),.]|-th\b|[≤<])").is_match(text);
    let starts_with_a_word = regex!(r"^( \S|\s*([a-z]{2,} |[가-힣(]))").is_match(text);
    let is_prose = regex!(r"[a-z]{2} [a-z]{2}|[가-힣] |[(,]\s*$").is_match(last);
    let is_an_item = regex!(r"^\s*\S+ ?[≤<].*[\w)]\s*$").is_match(last) && !text.starts_with(' ');
    starts_mid_sentence
        || starts_with_a_word
            && (is_prose || text.starts_with(' '))
            && !is_an_item
            && !ends_a_sentence(last)
}
