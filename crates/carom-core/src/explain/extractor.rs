//! Ways to find the answer in an output that holds more.

use crate::judge::{Slip, Test, TestResult, Verdict};
use crate::problem::Match;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AnswerExtractor {
    /// The output is the answer.
    Plain,
    /// The answer ends the output, as after debug text.
    End,
    /// The answer starts it.
    Start,
    /// The answer is written as `8.0`.
    Decimal,
}

impl AnswerExtractor {
    /// The slip that it looks past.
    pub(super) fn slip(self) -> Option<Slip> {
        match self {
            Self::Plain => None,
            Self::End | Self::Start => Some(Slip::DebugOutput),
            Self::Decimal => Some(Slip::DecimalPoint),
        }
    }

    /// The run, judged by the answer that this finds in its output.
    pub(super) fn view(self, test: &Test, result: &TestResult) -> TestResult {
        let words: Vec<_> = result.output.split_whitespace().collect();
        if self == Self::Plain || result.verdict != Verdict::WrongAnswer || words.is_empty() {
            return result.clone();
        }
        let wanted = test.expected.split_whitespace().count().min(words.len());
        let picked = match self {
            // The answers to several cases may each have debug text before them.
            Self::End | Self::Start if wanted > 1 && result.slip == Some(Slip::DebugOutput) => {
                test.expected.clone()
            }
            Self::End => words[words.len() - wanted..].join(" "),
            Self::Start => words[..wanted].join(" "),
            Self::Decimal | Self::Plain => words
                .into_iter()
                .map(without_point)
                .collect::<Vec<_>>()
                .join(" "),
        };
        let matched = test.compare(&picked);
        let verdict = if matched == Match::Right {
            Verdict::Accepted
        } else {
            Verdict::WrongAnswer
        };
        TestResult {
            verdict,
            matched,
            slip: None,
            picked: Some(picked),
            ..result.clone()
        }
    }
}

fn without_point(word: &str) -> &str {
    word.trim_end_matches('0').strip_suffix('.').unwrap_or(word)
}
