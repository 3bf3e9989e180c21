//! Finds what a bound in words is about: some names, or else a description.

use std::ops::Range;

use super::fact::{Measure, Subject};
use super::skeleton::Skeleton;
use super::term::Term;
use crate::regex::regex;

/// Names with commas or "and" between them.
const LIST: &str = r"@(?:(?: ?,? and | ?, ?| ?[와과],? ?)(?:[가-힣]+ )?@)*";
/// Stems that say nothing of which value is meant.
const COMMON_STEMS: &str = "주어 입력 첫째 둘째 셋째 넷째 번째 다음 줄에 줄부 각각 모든 모두 공백 구분 \
    정수 자연 있는 있다 있습 되어 이루 나타 의미 개수 길이 크기 이며 이고 이다 입니 합니 차례 순서 \
    배열 담긴 담은 매개 원소 대한 하나 항상 그리 the each are and this these that will line inte numb give \
    cont firs next seco inpu foll with for all ther valu";

/// What each open item of a list is about, and the sentence before.
#[derive(Default)]
pub(super) struct Topics {
    items: Vec<(usize, Vec<Term>)>,
    latest: Vec<Term>,
}

/// What is known of a sentence's subjects before it is read.
pub(super) struct Context {
    topic: Vec<Term>,
    /// What the sentence before was about.
    latest: Vec<Term>,
}

impl Topics {
    pub(super) fn next(
        &mut self,
        skeleton: &Skeleton,
        bullet: Option<usize>,
        starts_a_line: bool,
    ) -> Context {
        let first = regex!(
            LIST,
            r"(?: ?배열)?(?: ?(?:은|는|에는|의|:)| (?:is|are|consists?|contains?)\b)"
        )
        .find(&skeleton.whole);
        let own = first.map_or_else(Vec::new, |it| names_in(skeleton, it.range()));
        if starts_a_line {
            self.items
                .retain(|(indent, _)| bullet.is_some_and(|own| *indent < own));
            let any = || names_in(skeleton, 0..skeleton.whole.len());
            self.items.extend(
                bullet.map(|indent| (indent, if own.is_empty() { any() } else { own.clone() })),
            );
        }
        let inherited = self.items.iter().rev().find(|(_, names)| !names.is_empty());
        let topic = match inherited {
            Some((_, names)) if own.is_empty() => names.clone(),
            _ => own,
        };
        let latest = std::mem::replace(&mut self.latest, topic.clone());
        Context { topic, latest }
    }
}

fn names_in(skeleton: &Skeleton, span: Range<usize>) -> Vec<Term> {
    let is_named = |term: &&Term| term.names().iter().any(|name| !name.is_an_index());
    let terms = skeleton.terms_in(span).map(|(_, term)| term);
    terms.filter(is_named).cloned().collect()
}

/// The start of each word, which is enough to tell that two phrases speak of one thing.
pub(in crate::statement) fn stems(text: &str) -> Vec<String> {
    let stem = |word: &str| -> String {
        let word = regex!("(?:들?[은는이가을를의에와과]|에는|에서|으로)$").replace(word, "");
        let length = if word.is_ascii() { 4 } else { 2 };
        word.to_lowercase().chars().take(length).collect()
    };
    let words = regex!("[가-힣]+|[A-Za-z]{3,}").find_iter(text);
    let stems = words.map(|word| stem(word.as_str()));
    let is_telling = |stem: &String| {
        !stem.is_empty()
            && !"이 그 각 수 값 줄 첫 한 두 세 네 단 또 및 개 중".contains(&**stem)
            && !COMMON_STEMS.split_whitespace().any(|it| it == stem)
    };
    stems.filter(is_telling).collect()
}

impl Context {
    /// The subject of the phrase at `span`. `reach` runs from the phrase before it to the one after.
    pub(super) fn subject(
        &self,
        skeleton: &Skeleton,
        reach: Range<usize>,
        span: Range<usize>,
    ) -> Subject {
        let text = &skeleton.whole;
        let clause = last_clause(text, reach.start..span.start);
        let words = &text[clause.clone()];
        let after = &text[span.end..reach.end];

        let is_subject = regex!(
            LIST,
            r"(?: ?배열)?(?:\([^)]*\))?(?: ?(?:[은는이가도의를을:]|에는|에 |들|모두)| (?:is|are|will|must|does|do|has|have|consists?|contains?|which|that|where|over|in)\b|[, ]*$)"
        );
        let before = is_subject.find_iter(words).last();
        let before = before.map(|it| clause.start + it.start()..clause.start + it.end());
        let named_after = regex!(
            r"^[ 의인]*(?:[두세네] )?(?:정수|실수|수|문자열|integers?|numbers?|string)? ?(",
            LIST,
            r")(?: ?[이가은는을를(,.]| |$)"
        );
        let after_names = named_after.captures(after).and_then(|it| it.get(1));
        let after_names = after_names.map(|it| span.end + it.start()..span.end + it.end());
        let is_attributive = !regex!("(?:다|고|며)$").is_match(&text[span.clone()]);
        let place = after_names.filter(|_| is_attributive).or(before.clone());
        let mut names = place.map_or_else(Vec::new, |it| names_in(skeleton, it));

        let described = regex!(r"^[ 의인]*(?:[가-힣]+ ?){0,2}|^(?: \w+){0,2}")
            .find(after)
            .filter(|_| is_attributive);
        let mut stems = stems(&format!(
            "{words} {}",
            described.map_or("", |it| it.as_str())
        ));
        // What follows the names says what about them is bounded: "S는 길이가 9 이하".
        let measured = before
            .filter(|_| !names.is_empty())
            .map_or(words, |it| &text[it.start..clause.end]);
        let is_the_answer = names
            .iter()
            .flat_map(Term::names)
            .any(|it| matches!(&*it.base, "answer" | "result"));
        let described_measure = measure(words);
        let measure = match described_measure {
            _ if is_the_answer => Measure::Answer,
            whole @ (Measure::Sum | Measure::Absolute) => whole,
            _ => measure(measured),
        };
        let is_bare = regex!(r"^[\s,]*(?:또한?|그리고|단|각기|It is)?[\s,]*$").is_match(words);
        if is_bare && regex!("^ ?(?:존재|있|주어)").is_match(after) {
            // "집은 9개 이하이며, 적어도 1개는 존재한다"
            stems = self::stems(
                regex!("^.*?[은는] ")
                    .find(text)
                    .map_or("", |it| it.as_str()),
            );
        } else if names.is_empty()
            && is_bare
            && described.is_none_or(|it| self::stems(it.as_str()).is_empty())
        {
            let is_first = reach.start == 0 && clause.start == 0;
            names.clone_from(if is_first { &self.latest } else { &self.topic });
        }
        Subject {
            names,
            described_measure,
            topic: if self.topic.is_empty() && stems.is_empty() { &self.latest } else { &self.topic }.clone(),
            stems,
            measure,
            is_general: regex!(r"(?i)모든|모두|입력(?:으로|되는)|이 (?:값|수)|두 수|각각|\b(?:all|these|both|every)\b").is_match(words),
            is_an_index: regex!("번호|[#@] ?[번동][부까]|[Ll]ines? |numbered|index|identifier|label").is_match(&text[clause.start..reach.end]),
            at: span.start,
        }
    }
}

/// The end of `span`, from where its last clause starts.
fn last_clause(text: &str, span: Range<usize>) -> Range<usize> {
    let ends = regex!(r"(?:[이되지있하없같]고|[며데]|지만),? |; |, (?:and|where|but) ")
        .find_iter(&text[span.clone()]);
    span.start + ends.last().map_or(0, |it| it.end())..span.end
}

fn measure(words: &str) -> Measure {
    let cues = [
        (
            regex!(r"(?i)정답|(?:^| )답[은이]|결과|\banswer\b|return"),
            Measure::Answer,
        ),
        (
            regex!(r"(?i)(?:^| |총)합[은이도 ]|합친|\bsum of\b|\btotal\b"),
            Measure::Sum,
        ),
        (regex!(r"(?i)절[댓대]값|absolute value"), Measure::Absolute),
        (
            regex!(
                r"(?:문자열|단어|이름|문자)[가-힣]* (?:길이|개수)|(?:^| )수의 길이|자릿수|글자 ?수"
            ),
            Measure::WordLength,
        ),
        (regex!(r"(?i)길이|개수|갯수|\blength\b"), Measure::Length),
        (
            regex!(r"(?i)의 수[는가 ]|크기|\bnumber of\b|\bsize\b"),
            Measure::Amount,
        ),
    ];
    let found = cues.into_iter().find(|(cue, _)| cue.is_match(words));
    found.map_or(Measure::Value, |(_, measure)| measure)
}
