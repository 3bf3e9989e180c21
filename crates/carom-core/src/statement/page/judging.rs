//! What a page says about how a program is judged.

use std::time::Duration;

use super::{Page, Section};
use crate::host::{Language, Limits};
use crate::problem::Answers;
use crate::regex::regex;
use crate::statement::prose::plain_notation;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Judging {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub tolerance: Option<f64>,
    pub answers: Option<Answers>,
}

impl Judging {
    pub(in crate::statement) fn of(page: &Page) -> Self {
        let everything = page.text_of(&[Section::Story, Section::Limits, Section::Other]);
        let output = page.text_of(&[Section::Output, Section::Limits, Section::Story]);
        let output = plain_notation(&output);
        let tolerance = tolerance(&output);
        let (time, megabytes) = baekjoon_row(&everything).unzip();
        Self {
            time: time
                .or_else(|| time_by_language(&everything))
                .or_else(|| time_limit(&everything)),
            megabytes: megabytes.or_else(|| memory_limit(&everything)),
            answers: answers(&output, tolerance.is_some()),
            tolerance,
        }
    }
}

fn seconds(number: &str, unit: &str) -> Option<Duration> {
    let scale = if unit.starts_with('m') { 0.001 } else { 1.0 };
    let seconds = number.replace(',', "").parse::<f64>().ok()? * scale;
    (0.001..=1000.0)
        .contains(&seconds)
        .then(|| Duration::from_secs_f64(seconds))
}

fn megabytes(number: &str) -> Option<u64> {
    number.parse().ok().filter(|it| (1..=1 << 20).contains(it))
}

/// Baekjoon has a table, whose headings come before all of its values.
fn baekjoon_row(text: &str) -> Option<(Duration, u64)> {
    let row = regex!(r"시간 제한[\s|]*메모리 제한[^\d]*([\d.]+) ?초[^\d]{0,60}(\d+) ?MB")
        .captures(text)?;
    seconds(&row[1], "s").zip(megabytes(&row[2]))
}

/// SWEA gives each language a time of its own. This is the least that leaves each of them that
/// much, once its allowance is added.
fn time_by_language(text: &str) -> Option<Duration> {
    let each = regex!(r"(C\+\+|Java|Python) ?의 경우 ([\d.]+) ?초").captures_iter(text);
    let base = |found: regex_lite::Captures| {
        let allowed = |time| {
            let limits = Limits { time, megabytes: 0 };
            Some(Language::named(&found[1])?.allow(limits).time.as_secs_f64())
        };
        let added = allowed(Duration::ZERO)?;
        let factor = allowed(Duration::from_secs(1))? - added;
        let stated = seconds(&found[2], "s")?.as_secs_f64();
        Duration::try_from_secs_f64((stated - added) / factor).ok()
    };
    each.filter_map(base).max().filter(|time| !time.is_zero())
}

fn time_limit(text: &str) -> Option<Duration> {
    let found = regex!(
        r"(?i)(?:time limit(?: per test)?|시간 ?제한|제한 ?시간)[\s:]*([\d.,]+) ?(ms|milli|초|s)"
    )
    .captures(text)?;
    seconds(&found[1], &found[2].to_lowercase())
}

fn memory_limit(text: &str) -> Option<u64> {
    let found = regex!(
        r"(?i)(?:memory limit(?: per test)?|메모리 ?제한|메모리 합쳐서)[\s:]*(\d+) ?(?:MB|MiB|megabytes)"
    )
    .captures(text)?;
    megabytes(&found[1])
}

fn tolerance(text: &str) -> Option<f64> {
    let about_errors = regex!(r"(?i)오차|\berror\b|\bwithin\b|정답과의 차이|precision");
    // A pasted page has lost the raised exponent, but nothing else is written `10-6`.
    let power = regex!(r"\b10 ?\^?\(? ?- ?(\d{1,2})\b|\b1e-0?(\d{1,2})\b|\b(0\.0*1)\b");
    let mut lines = text.lines().filter(|line| about_errors.is_match(line));
    let found = lines.find_map(|line| power.captures(line))?;
    match found.get(1).or(found.get(2)) {
        Some(exponent) => format!("1e-{}", exponent.as_str()).parse().ok(),
        None => found[3].parse().ok(),
    }
}

fn answers(text: &str, has_tolerance: bool) -> Option<Answers> {
    let any = regex!(
        r"(?i)아무 ?(거나|것이나|[가-힣]{1,3}(이나|나))[^.\n]{0,12}(출력|반환|return)|(중|가운데)(에서)? (어느 |임의의 )?하나(만|를)? 출력",
        r"|(print|output|return) any\b|any (one )?of (them|these|those)[^.\n]{0,20}(\.|accepted)|any (valid|correct|such|one) [^.\n]*(accepted|will do)",
        r"|(also|is also an?) (a )?(valid|accepted)",
    );
    if any.is_match(text) {
        Some(Answers::Several)
    } else if regex!(r"(?i)(return|print|output|answer)[^.\n]*in any order|순서는 상관 ?없")
        .is_match(text)
    {
        Some(Answers::AnyOrder)
    } else if regex!(r"(?i)in any case|case-insensitive").is_match(text) {
        Some(Answers::AnyCase)
    } else {
        (text.contains("스페셜 저지") && !has_tolerance).then_some(Answers::Several)
    }
}
