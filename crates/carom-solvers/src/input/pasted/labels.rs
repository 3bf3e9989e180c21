//! The words and arrows that head an input or an answer.

use super::numbers::{self, is_numeric, is_space};
use crate::input::format::Format;

/// How far an attached answer is believed, where an input has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// Labelled as someone's wrong output.
    None,
    Unlabelled,
    Output,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Input,
    Output(Trust),
    /// Names an example, so a number after it is the example's.
    Title,
    Filler,
}

/// Longer words come before those that they start with.
const VOCABULARY: [(Word, &str); 6] = [
    (
        Word::Output(Trust::None),
        "wrong actual yours your mine my got 오답 틀린 내 제",
    ),
    (
        Word::Output(Trust::Answer),
        "answers answer ans expected correct 정답 답 기댓값 기대 예상 올바른",
    ),
    (
        Word::Output(Trust::Output),
        "outputs output out stdout result 출력 결과",
    ),
    (Word::Input, "inputs input stdin in 입력"),
    (
        Word::Title,
        "counterexample example sample test case tc 예제 예시 반례 테스트 케이스 테케",
    ),
    (
        Word::Filler,
        "the is copy data code 복사 번째 번 값 코드 은 는",
    ),
];

const ARROWS: [&str; 9] = ["==>", "-->", "=>", "->", ">>", "→", "⇒", "=", "："];

pub(super) enum Label<'a> {
    /// With the first row, if that shares the line.
    Input {
        row: &'a str,
    },
    Answer(Answer),
}

#[derive(Debug)]
pub(super) struct Answer {
    /// Empty where the answer is on the lines below.
    pub values: Vec<i64>,
    pub trust: Trust,
    /// As in `Output 2`, where the number may only count the examples.
    pub maybe_ordinal: bool,
    /// As in `Example 2 >> 20`, which comes before its input.
    pub titled: bool,
}

impl Answer {
    pub(super) fn new(values: Vec<i64>, trust: Trust) -> Self {
        Self {
            values,
            trust,
            maybe_ordinal: false,
            titled: false,
        }
    }
}

pub(super) fn read(body: &str) -> Option<Label<'_>> {
    let (head, arrow, tail) = split(body);
    if arrow.is_empty() {
        return read_plain(body);
    }
    let words = vocabulary(head)?;
    let values = leading_values(tail);
    let answer = |trust| Answer::new(values.clone(), trust);
    match trust(&words) {
        _ if head.trim_matches(is_space).is_empty() && values.is_empty() => read_plain(tail),
        Some(trust) if !values.is_empty() || tail.is_empty() => Some(Label::Answer(answer(trust))),
        Some(_) => None,
        None if words.contains(&Word::Input) => Some(Label::Input { row: tail }),
        None if values.is_empty() => None,
        None if words.contains(&Word::Title) && arrow != ":" => Some(Label::Answer(Answer {
            titled: true,
            ..answer(Trust::Answer)
        })),
        None => head
            .trim_matches(is_space)
            .is_empty()
            .then(|| Label::Answer(answer(Trust::Answer))),
    }
}

/// `#1 12` or `Case #1: 12`, as other judges number their answers.
pub(super) fn numbered_answer(line: &str, format: &Format) -> Option<Answer> {
    let (before, after) = line.rsplit_once('#')?;
    let (ordinal, value) = after
        .trim_end_matches(|it| "*/".contains(it) || is_space(it))
        .split_once(is_space)?;
    let words = vocabulary(before).filter(|_| !before.contains(numbers::is_digit))?;
    let is_numbered = ordinal.trim_end_matches(':').parse::<u32>().is_ok();
    // Where a row has two numbers, `#3 5` is one that is commented out.
    let could_be_a_row = format.row.len() == 2 && words.is_empty() && !ordinal.ends_with(':');
    let (value, _) = numbers::value(value.trim()).ok()?;
    let trust = trust(&words).unwrap_or(Trust::Output);
    let is_an_answer = is_numbered && !could_be_a_row && !words.contains(&Word::Input);
    is_an_answer.then(|| Answer::new(vec![value], trust))
}

/// The answer in a note at the end of a row, as in `# 23`, `-> 23` or `// answer: 23`.
pub(super) fn trailing_answer(note: &str) -> Option<Answer> {
    let inside = note.trim_start_matches(|it| "#/*(".contains(it) || is_space(it));
    let inside = inside.trim_end_matches(|it| "*/)".contains(it) || is_space(it));
    match read(inside) {
        Some(Label::Answer(answer)) if !answer.values.is_empty() && !answer.titled => Some(answer),
        _ => (!inside.is_empty() && numbers::words(inside, true).all(is_numeric))
            .then(|| Answer::new(leading_values(inside), Trust::Unlabelled)),
    }
}

/// A label with no colon or arrow.
fn read_plain(body: &str) -> Option<Label<'_>> {
    if let (head, ":" | "=", tail) = split(body) {
        return Some(Label::Answer(Answer::new(
            leading_values(tail),
            trust(&vocabulary(head)?)?,
        )));
    }
    let words = vocabulary(body)?;
    let tail = body.trim_start_matches(|it: char| it.is_alphabetic() || is_space(it));
    let values = if numbers::words(tail, true).all(is_numeric) {
        leading_values(tail)
    } else {
        Vec::new()
    };
    match trust(&words) {
        Some(trust) if words.contains(&Word::Title) => {
            Some(Label::Answer(Answer::new(Vec::new(), trust)))
        }
        Some(trust) => Some(Label::Answer(Answer {
            maybe_ordinal: values.len() == 1,
            ..Answer::new(values, trust)
        })),
        None => words.contains(&Word::Input).then_some(Label::Input {
            row: if values.len() > 1 { tail } else { "" },
        }),
    }
}

/// The text before the first colon or arrow, that mark, and the text after it.
fn split(body: &str) -> (&str, &'static str, &str) {
    let mark_at = |(at, _)| {
        Some((
            at,
            *ARROWS
                .iter()
                .chain(&[":"])
                .find(|mark| body[at..].starts_with(**mark))?,
        ))
    };
    // A label is short, so a long line is not searched to its end.
    match body.char_indices().take(60).find_map(mark_at) {
        Some((at, mark)) => (
            &body[..at],
            mark,
            body[at + mark.len()..].trim_matches(|it| is_space(it) || it == '*'),
        ),
        None => (body, "", ""),
    }
}

/// The meaning of each word, if all are known. Korean runs words together, so none needs a space
/// after it.
fn vocabulary(text: &str) -> Option<Vec<Word>> {
    let text = text.to_lowercase();
    let mut rest = text.as_str();
    let mut found = Vec::new();
    loop {
        rest = rest.trim_start_matches(|it: char| !it.is_alphabetic());
        if rest.is_empty() {
            return Some(found);
        }
        let mut known = VOCABULARY
            .iter()
            .flat_map(|(word, spellings)| spellings.split(' ').map(move |it| (*word, it)));
        let (word, spelling) = known.find(|(_, spelling)| rest.starts_with(spelling))?;
        found.push(word);
        rest = &rest[spelling.len()..];
    }
}

/// `None` unless the words label an output. "My answer" is someone's output, however it is called.
fn trust(words: &[Word]) -> Option<Trust> {
    let trusts = || {
        words.iter().filter_map(|word| {
            if let Word::Output(trust) = word {
                Some(*trust)
            } else {
                None
            }
        })
    };
    let about_an_input = words.contains(&Word::Input);
    trusts()
        .find(|&trust| trust == Trust::None)
        .or(trusts().max())
        .filter(|_| !about_an_input)
}

fn leading_values(text: &str) -> Vec<i64> {
    let mut values = Vec::new();
    for word in numbers::words(numbers::split_note(text).0, false)
        .map(|word| word.trim_matches([',', '.', '`', '*']))
    {
        match numbers::value(word) {
            Ok((value, _)) => values.push(value),
            Err(_) => match word
                .split(',')
                .map(str::parse::<i64>)
                .collect::<Result<Vec<_>, _>>()
            {
                Ok(several) => values.extend(several),
                Err(_) => break,
            },
        }
    }
    values
}
