//! Finds a page's sections by their headings, which a pasted page does not mark in any way.

use super::{Line, Section};
use crate::regex::regex;

/// Each heading's letters, in lower case.
const HEADINGS: [(Section, &str); 8] = [
    (
        Section::Story,
        "문제 문제설명 문제내용 problem problemstatement statement description problemdescription",
    ),
    (
        Section::Input,
        "입력 입력형식 입력조건 입력설명 input inputs inputformat inputspecification",
    ),
    (
        Section::Output,
        "출력 출력형식 출력조건 출력설명 output outputs outputformat outputspecification",
    ),
    (
        Section::Limits,
        "제한 제한사항 제한조건 제약 제약사항 제약조건 입력제한 효율성테스트제한사항 효율성테스트케이스제한사항 \
         constraints constraint limits",
    ),
    (
        Section::Examples,
        "예제 예시 입출력예 입출력예제 입출력예시 예제입출력 example examples sample samples",
    ),
    (
        Section::SampleInput,
        "예제입력 입력예제 입력예시 입력예 sampleinput exampleinput",
    ),
    (
        Section::SampleOutput,
        "예제출력 출력예제 출력예시 출력예 sampleoutput exampleoutput",
    ),
    (
        Section::Other,
        "힌트 노트 서브태스크 출처 분류 알고리즘분류 성능요약 제출일자 구분 채점결과 메모 채점및기타정보 \
         입출력예설명 입출력예에대한설명 예제설명 비슷한문제 테스트케이스구성안내 \
         정확성테스트제한사항 정확성테스트케이스제한사항 note notes hint hints explanation scoring",
    ),
];

fn section_named(text: &str) -> Option<Section> {
    const LONGEST: usize = 60;
    let is_plain = |it: char| it.is_alphanumeric() || " \t#:.[]()<>【】▶■□◆※".contains(it);
    // LeetCode's `Output: 3` is a whole line of an example.
    let has_a_value = regex!(r":\s*[\w\[]").is_match(text);
    if text.len() > LONGEST || !text.chars().all(is_plain) || has_a_value {
        return None;
    }
    let letters: String = text.chars().filter(|it| it.is_alphabetic()).collect();
    let letters = letters.to_lowercase();
    let letters = letters.trim_end_matches("복사").trim_end_matches("copy");
    let found = HEADINGS
        .iter()
        .find(|(_, all)| all.split_whitespace().any(|it| it == letters));
    found.map(|&(section, _)| section)
}

pub(super) fn is_known(text: &str) -> bool {
    section_named(text).is_some()
}

pub(super) fn split(lines: Vec<Line>) -> Vec<(Section, Vec<Line>)> {
    let mut parts = vec![(Section::Story, Vec::new())];
    let mut seen = Seen::default();
    for (index, line) in lines.iter().enumerate() {
        let current = parts[parts.len() - 1].0;
        let next = lines[index + 1..]
            .iter()
            .take(3)
            .find(|it| !it.text.trim().is_empty());
        match seen.section_started_by(line, next, current) {
            Some(section) => parts.push((section, Vec::new())),
            None if regex!(r"^\s*(Copy|복사)\s*$").is_match(&line.text) => {}
            None => parts
                .last_mut()
                .into_iter()
                .for_each(|it| it.1.push(line.clone())),
        }
    }
    parts
}

/// The same word heads the input's description, and later a sample.
#[derive(Default)]
struct Seen {
    input: bool,
    output: bool,
    samples: bool,
}

impl Seen {
    fn section_started_by(
        &mut self,
        line: &Line,
        next: Option<&Line>,
        current: Section,
    ) -> Option<Section> {
        let is_in_a_sample = matches!(current, Section::SampleInput | Section::SampleOutput);
        let Some(named) = section_named(&line.text).filter(|_| !line.is_code) else {
            // A row of a map can start with `# ` too.
            let is_titled = line.is_heading && line.text.chars().any(char::is_alphabetic);
            let ends_a_section = is_titled && (self.output || self.samples);
            let is_an_aside =
                regex!(r"^\s*(Follow[- ]?up|Note: This question|> ?출처|출처 ?:|※ 공지)")
                    .is_match(&line.text);
            return (ends_a_section || is_an_aside).then_some(Section::Other);
        };
        // Codeforces names its streams above the story.
        let is_a_stream = next.is_some_and(|it| {
            regex!(r"^\s*(standard (in|out)put|std(in|out)|(in|out)put\.txt)\s*$")
                .is_match(&it.text)
        });
        let section = match named {
            Section::Input | Section::Output if is_a_stream => return None,
            Section::Input if self.samples || self.input && self.output => Section::SampleInput,
            Section::Output if current == Section::SampleInput => Section::SampleOutput,
            // The site's own menu has these words too, and so may a sample.
            Section::Story if self.input => Section::Other,
            Section::Other if current == Section::Story && !line.is_heading => return None,
            Section::Examples if !is_in_a_sample && !self.input && !line.is_heading => {
                let is_numbered = line
                    .text
                    .contains(|it: char| it.is_ascii_digit() || it == '입');
                is_numbered.then_some(Section::Examples)?
            }
            section => section,
        };
        self.input |= section == Section::Input;
        self.output |= section == Section::Output;
        self.samples |= matches!(section, Section::Examples | Section::SampleInput);
        Some(section)
    }
}
