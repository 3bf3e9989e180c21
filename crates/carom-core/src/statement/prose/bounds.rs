//! Bounds in words: "1 이상 100 이하의 자연수", "no more than 10^5".

use std::ops::Range;

use regex_lite::Regex;

use super::fact::{Fact, Measure};
use super::skeleton::Skeleton;
use super::subject::Context;
use super::term::Term;
use crate::regex::regex;
use crate::spec::Relation::{self, Above, AtLeast, AtMost, Below, Equal};

/// A value with its unit, if it has one.
const VALUE: &str = r"[#@](?: ?(?:개|명|자리|글자|자|번|회|편|장|마리|원|초|분|점|칸|동|줄|일|그루|대|문제|곡|권|종류|가지|층|시간|년|페이지|[가-힣]{0,2}미터|[가-힣]{0,2}그램|리터|kg|cm|km|m\b))?";
/// The rest of a Korean word, whatever its ending.
const ENDING: &str = "[가-힣]*";

struct Bound {
    span: Range<usize>,
    ends: Vec<(Relation, Term)>,
    is_implied: bool,
}

/// Each phrase, with how the subject stands to each of its values. The longer phrases come first.
fn phrases() -> [(&'static Regex, &'static [Relation]); 6] {
    [
        (
            regex!(
                r"#(?: ?[번개명동원])? ?(?:부터|에서|[과와]) ?",
                VALUE,
                r" ?(?:까지|사이)",
                ENDING,
                r"|#(?: ?(?:글자|자|개))? ?(?:~|\.\.\.?) ?",
                VALUE,
                r"(?:까지|사이)?[의인이]?",
                r"|between [#@] and [#@]|from # (?:to|through) [#@]|range (?:of )?[\[(]?#(?:, ?| to )[#@]\]?|# to [#@]",
            ),
            &[AtLeast, AtMost],
        ),
        (
            regex!(
                VALUE,
                r" ?(?:이하|이내|보다는? (?:[작짧적낮]거나 ?같|같거나 작|[크길많높]지 않)",
                r"|[을를] ?(?:넘|넘기|넘어가|넘어서|초과하)(?:지 ?않|는 경우는 없))",
                ENDING,
                r"|(?:최대|많아야) ?(?:(?:길이|크기)[는가]? ?)?",
                VALUE,
                ENDING,
                r"|(?:at most|(?:not?|never) (?:be )?(?:more|greater|larger|longer|bigger) than|(?:not|n't|never) exceed\w*",
                r"|up to|(?:less|smaller) than or equal to|maximum of) [#@]|[#@] or (?:less|fewer)",
            ),
            &[AtMost],
        ),
        (
            regex!(
                VALUE,
                r" ?(?:이상|보다는? (?:[크길많높]거나 ?같|같거나 크|[작짧적낮]지 않))",
                ENDING,
                r"|(?:최소한?|적어도) ?(?:(?:길이|크기)[는가]? ?)?",
                VALUE,
                "(?: 이상)?",
                ENDING,
                r"|(?:at least|not? (?:be )?(?:less|smaller|fewer) than|(?:greater|larger) than or equal to) [#@]|[#@] or more",
            ),
            &[AtLeast],
        ),
        (
            regex!(
                VALUE,
                r" ?(?:미만|보다 ?[작적짧낮])",
                ENDING,
                r"|(?:less|smaller|fewer|shorter) than [#@]"
            ),
            &[Below],
        ),
        (
            regex!(
                VALUE,
                r" ?(?:초과|보다 ?[크큰큽길깁많높])",
                ENDING,
                r"|(?:greater|larger|more|longer) than [#@]"
            ),
            &[Above],
        ),
        (
            regex!(
                r"길이[는가]? ?[#@] ?(?:인|이다|입니다|이고|이며)|#글자의|of length [#@]",
                r"|합은 (?:항상 )?[#@] ?(?:이다|입니다|이고|이며)",
            ),
            &[Equal],
        ),
    ]
}

/// The words that are bounds by themselves, with the least value of each.
fn kinds_of_number() -> [(&'static Regex, i64); 2] {
    [
        (
            regex!(
                r"(?:자연수 또는 #|# 또는 자연수|음이 아닌)",
                ENDING,
                r"|non-?negative"
            ),
            0,
        ),
        (
            regex!(
                r"(?:자연수|양의 정수|양의 실수)",
                ENDING,
                r"|\bpositive\b|non-?empty"
            ),
            1,
        ),
    ]
}

pub(super) fn read(skeleton: &mut Skeleton, context: &Context) -> Vec<Fact> {
    let mut bounds = find(skeleton);
    bounds.sort_by_key(|bound| bound.span.start);
    let mut groups: Vec<Bound> = Vec::new();
    for bound in bounds {
        match groups
            .last_mut()
            .filter(|last| last.goes_on_in(&bound, &skeleton.whole))
        {
            Some(last) => last.join(bound),
            None => groups.push(bound),
        }
    }
    let fact = |(index, group): (usize, &Bound)| {
        let start = index.checked_sub(1).map_or(0, |it| groups[it].span.end);
        let end = groups
            .get(index + 1)
            .map_or(skeleton.whole.len(), |it| it.span.start);
        let mut subject = context.subject(skeleton, start..end, group.span.clone());
        let by_unit = measure_by_unit(&skeleton.whole[group.span.start..end], group.span.len());
        // "경기 결과는 9개 이하" counts something in the input.
        let counts_results = by_unit == Measure::Amount
            && subject.measure == Measure::Answer
            && subject.stems.iter().any(|it| it == "결과");
        if subject.measure == Measure::Value || counts_results {
            subject.measure = by_unit;
        }
        Fact::Range {
            subject,
            ends: group.ends.clone(),
            is_implied: group.is_implied,
        }
    };
    // "답이 10^9보다 크면 -1을 출력한다" is a case, and no bound.
    let is_a_bound = |(_, group): &(usize, &Bound)| {
        let (before, after) = skeleton.whole.split_at(group.span.end);
        !regex!(r"면$|\b(?:[Ii]f|[Ww]hen) ").is_match(before)
            && !regex!("^ ?(?:경우|때|수도? 있)").is_match(after)
    };
    groups
        .iter()
        .enumerate()
        .filter(is_a_bound)
        .map(fact)
        .collect()
}

fn find(skeleton: &mut Skeleton) -> Vec<Bound> {
    let mut bounds = Vec::new();
    for span in skeleton.take(regex!(
        r"(?:항상 )?int(?:형| 타입)? ?범위",
        ENDING,
        r"(?: (?:넘지|벗어나지) 않[가-힣]*(?: 주어[가-힣]*)?)?",
        r"|#[- ]?(?:bit (?:signed )?integer|비트 (?:부호 ?있는 )?정수)",
        ENDING
    )) {
        let bits = skeleton
            .terms_in(span.clone())
            .next()
            .and_then(|(_, term)| match term {
                Term::Number(bits) => bits.parse::<u8>().ok(),
                _ => None,
            });
        let limit =
            Term::number(2).applied('^', Term::number(bits.unwrap_or(32).saturating_sub(1)));
        let least = Term::number(0).applied('-', limit.clone());
        bounds.push(Bound {
            span,
            ends: vec![(AtLeast, least), (Below, limit)],
            is_implied: false,
        });
    }
    for (pattern, relations) in phrases() {
        for span in skeleton.take(pattern) {
            let values = skeleton
                .terms_in(span.clone())
                .map(|(_, term)| term.clone());
            bounds.push(Bound {
                ends: relations.iter().copied().zip(values).collect(),
                span,
                is_implied: false,
            });
        }
    }
    for (pattern, least) in kinds_of_number() {
        bounds.extend(skeleton.take(pattern).into_iter().map(|span| Bound {
            span,
            ends: vec![(AtLeast, Term::number(least))],
            is_implied: true,
        }));
    }
    bounds
}

/// `text` starts with a group of bounds, which is `length` bytes long.
fn measure_by_unit(text: &str, length: usize) -> Measure {
    let (bounds, after) = text.split_at(length);
    let letters = regex!(
        r"^[\x01 ]*(?:알파벳|영[문어]|[소대]문자|문자[로가]|(?:\w+ ){0,2}(?:characters|letters|digits))"
    );
    if regex!("[#@] ?(?:자리|글자|자)").is_match(bounds) || letters.is_match(after) {
        Measure::WordLength
    } else if bounds.starts_with("합은") {
        Measure::Sum
    } else if regex!("길이|length|empty").is_match(bounds) {
        Measure::Length
    } else if regex!("[#@] ?(?:개|명|편|장|마리|줄|그루|대|문제|곡|권|종류)").is_match(bounds)
        || regex!(r"^ (?:\w+ )?[a-z]+[^s]s\b").is_match(after)
            && !regex!("^ (?:integers|numbers)").is_match(after)
    {
        Measure::Amount
    } else {
        Measure::Value
    }
}

impl Bound {
    fn has(&self, sides: [Relation; 2]) -> bool {
        self.ends
            .iter()
            .any(|(relation, _)| sides.contains(relation))
    }

    /// Whether the next bound is on the same thing, as in "1 이상이고 9 이하".
    fn goes_on_in(&self, next: &Self, text: &str) -> bool {
        let link = regex!(
            r"^[\s,]*(?:and|but|그리고|길이|정수[이가-힣]*|(?:integers?|numbers?)(?: \w+){0,2})?[\s,]*$"
        );
        let is_repeated = |sides| self.has(sides) && next.has(sides);
        let is_new = self.is_implied
            || next.is_implied
            || !is_repeated([AtLeast, Above]) && !is_repeated([AtMost, Below]);
        is_new && link.is_match(&text[self.span.end..next.span.start])
    }

    /// A stated least value replaces the one that "positive" implies.
    fn join(&mut self, next: Self) {
        let lower = [AtLeast, Above];
        if self.is_implied && next.has(lower) {
            self.ends.clear();
        }
        if !(next.is_implied && self.has(lower)) {
            self.ends.extend(next.ends);
        }
        self.is_implied &= next.is_implied;
        self.span.end = next.span.end;
    }
}
