//! A problem's samples, and the user's own tests, as text.

use carom_words::decode;

const INPUT_HEADINGS: [&str; 6] = [
    "예제입력",
    "입력예제",
    "입력예시",
    "sampleinput",
    "입력",
    "input",
];
const ANSWER_HEADINGS: [&str; 12] = [
    "예제출력",
    "출력예제",
    "출력예시",
    "sampleoutput",
    "expectedoutput",
    "출력",
    "정답",
    "답",
    "output",
    "answer",
    "expected",
    "ans",
];

#[derive(Clone)]
pub struct Sample {
    /// Safe to print.
    pub name: String,
    pub input: String,
    /// The file that has its answer: its name and the answer.
    pub answer: Option<(String, String)>,
}

impl Sample {
    /// With no answer of its own.
    pub fn new(name: &str, input: &str) -> Self {
        Self {
            name: name.to_owned(),
            input: input.to_owned(),
            answer: None,
        }
    }
}

/// A file's text with Unix line ends, and without the invisible marks that copying adds.
pub fn as_saved(bytes: &[u8]) -> String {
    let text = decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let mut text = text
        .replace(['\u{200b}', '\u{feff}'], "")
        .replace(['\u{a0}', '\u{3000}'], " ");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// The text as inference sees it: with single spaces, and no blank line at either end.
pub(super) fn single_spaced(text: &str) -> String {
    let line = |line: &str| carom_words::single_spaced(line) + "\n";
    text.trim().lines().map(line).collect()
}

/// What follows the heading on its line, if the line is one such as `예제 출력 1` or `answer: 7`.
fn after_heading<'a>(line: &'a str, headings: &[&str]) -> Option<&'a str> {
    const LONGEST: usize = 60;
    let (head, rest) = line.split_once(':').unwrap_or((line, ""));
    let letters = head
        .chars()
        .take(LONGEST)
        .filter(|it| it.is_alphabetic())
        .collect::<String>()
        .to_lowercase();
    let letters = letters.trim_end_matches("복사").trim_end_matches("copy");
    // A bare English word in lower case may be a command in the input itself.
    let is_marked =
        line.contains(':') || !line.trim().starts_with(|it: char| it.is_ascii_lowercase());
    (headings.contains(&letters) && is_marked && head.len() < LONGEST).then_some(rest.trim())
}

/// The inputs and answers of a file that has them under headings, or else the file as one input.
pub fn split_at_headings(name: &str, text: String) -> Vec<Sample> {
    let mut pairs = vec![(String::new(), None::<String>)];
    for line in text.split_inclusive('\n') {
        let last = pairs.len() - 1;
        let line = if let Some(rest) = after_heading(line, &INPUT_HEADINGS) {
            pairs.push((String::new(), None));
            &format!("{rest}\n")
        } else if let Some(rest) =
            after_heading(line, &ANSWER_HEADINGS).filter(|_| pairs[last].1.is_none())
        {
            pairs[last].1 = Some(String::new());
            &format!("{rest}\n")
        } else {
            line
        };
        if let Some((input, answer)) = pairs.last_mut() {
            *answer.as_mut().unwrap_or(input) += line;
        }
    }
    if pairs.len() > 1 && pairs[0].1.is_none() && pairs[0].0.trim().is_empty() {
        pairs.remove(0);
    }
    if pairs
        .iter()
        .any(|(input, answer)| answer.is_none() || input.trim().is_empty())
    {
        return vec![Sample {
            name: name.to_owned(),
            input: text,
            answer: None,
        }];
    }
    let trimmed = |text: &str| text.trim_matches('\n').to_owned() + "\n";
    let has_several = pairs.len() > 1;
    let sample = |((input, answer), number): ((String, Option<String>), usize)| Sample {
        name: if has_several {
            format!("{name}#{number}")
        } else {
            name.to_owned()
        },
        input: trimmed(&input),
        answer: answer.map(|answer| (name.to_owned(), trimmed(&answer))),
    };
    pairs.into_iter().zip(1..).map(sample).collect()
}

#[test]
fn an_answer_under_a_heading_is_not_input() {
    let split = |text: &str| -> Vec<_> {
        let samples = split_at_headings("", text.to_owned()).into_iter();
        samples
            .map(|it| (it.input, it.answer.map(|(_, answer)| answer)))
            .collect()
    };
    let pair = |input: &str, answer: &str| (input.to_owned(), Some(answer.to_owned()));
    assert_eq!(
        split("예제 입력 1 복사\n1 2\n\n예제 출력 1\n3\nInput\n 4\nanswer: 4\n"),
        [pair("1 2\n", "3\n"), pair(" 4\n", "4\n")]
    );
    assert_eq!(
        split("2\npush 1\noutput\n"),
        [("2\npush 1\noutput\n".to_owned(), None)]
    );
}
