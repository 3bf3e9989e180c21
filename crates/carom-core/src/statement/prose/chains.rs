//! Formulas such as `1 ≤ K, M ≤ N ≤ 10^5`.

use super::fact::Fact;
use super::skeleton::Skeleton;
use super::term::Term;
use crate::regex::regex;
use crate::spec::Relation;

/// The terms between two signs.
type Side = Vec<Term>;

pub(super) fn read(skeleton: &mut Skeleton) -> Vec<Fact> {
    let formula = regex!(r"[#@](?: ?, ?[#@])*(?: ?[≤<≥>≠=] ?[#@](?: ?, ?[#@])*)+");
    let mut facts = equalities(skeleton);
    facts.extend(multiples(skeleton));
    for span in skeleton.take(formula) {
        let text = &skeleton.whole;
        let is_a_case = regex!(r"^\)? ?(?:인 경우|일 때|일 경우|이?면|이?라면)")
            .is_match(&text[span.end..])
            || regex!(r"(?:\b[Ii]f|\b[Ww]hen|만약) ?$").is_match(&text[..span.start]);
        // "큐라면 A = 0" defines a code.
        let is_a_definition = text[span.clone()].contains('=')
            && regex!("(?:면|경우에?는?) ?$").is_match(&text[..span.start]);
        if is_a_case || is_a_definition {
            continue;
        }
        let mut sides = vec![Side::new()];
        let mut relations = Vec::new();
        let mut terms = skeleton
            .terms_in(span.clone())
            .map(|(_, term)| term.clone());
        for mark in text[span].chars() {
            match (relation(mark), sides.last_mut()) {
                (Some(relation), _) => {
                    relations.push(relation);
                    sides.push(Side::new());
                }
                (None, Some(side)) if "#@".contains(mark) => side.extend(terms.next()),
                _ => {}
            }
        }
        facts.extend(links(sides, &relations));
    }
    facts
}

/// Codetree puts words where a name would be: `1 ≤ 각 칸의 높이 ≤ 100`. They are read as a sentence.
pub(super) fn in_words(sentence: &str) -> String {
    let chain = regex!(
        r"^\(?([^≤<가-힣]+?) ?([≤<]) ?\{?([^≤<{}]*[가-힣][^≤<{}]*?)\}? ?([≤<]) ?([^≤<가-힣()]+)\)?$"
    );
    // "T (≤ 10)" and "개수(< 100)" bound what comes just before.
    let sentence =
        regex!(r"(\b[A-Za-z]\w*) ?\( ?([≤<][^()]*)\)").replace_all(sentence, "$1 ($1 $2)");
    let sentence = regex!(r"([가-힣]) ?\( ?≤ ?([^()]*)\)").replace_all(&sentence, "$1($2 이하)");
    let sentence = regex!(r"([가-힣]) ?\( ?< ?([^()]*)\)").replace_all(&sentence, "$1($2 미만)");
    super::notation::replace(&sentence, chain, |found| {
        let lower = if &found[2] == "≤" {
            "이상"
        } else {
            "초과"
        };
        let upper = if &found[4] == "≤" {
            "이하"
        } else {
            "미만"
        };
        format!(
            "{}는 {} {lower} {} {upper}이다.",
            &found[3], &found[1], &found[5]
        )
    })
}

/// "a의 길이는 b의 길이와 같습니다", "…보다 1 작습니다"
fn equalities(skeleton: &mut Skeleton) -> Vec<Fact> {
    let equality = regex!(
        r"^@(?:의 값)?[은는] (?:항상 )?(?:[#@][와과] 같[습다][가-힣]*|# ?(?:입니다|이다)|@보다 # [작적크큽][가-힣]*)"
    );
    let fact = |span: std::ops::Range<usize>| {
        let mut terms = skeleton
            .terms_in(span.clone())
            .map(|(_, term)| term.clone());
        let (left, right) = (terms.next()?, terms.next()?);
        let sign = if regex!("[작적]").is_match(&skeleton.whole[span]) {
            '-'
        } else {
            '+'
        };
        Some(Fact::Comparison(
            left,
            Relation::Equal,
            terms.fold(right, |right, it| right.applied(sign, it)),
        ))
    };
    let found = equality.find(&skeleton.unread).map(|it| it.range());
    let facts = found.clone().and_then(fact).into_iter().collect();
    found.into_iter().for_each(|span| skeleton.mark_read(span));
    facts
}

/// "N은 6의 배수이다"
fn multiples(skeleton: &mut Skeleton) -> Vec<Fact> {
    let spans = skeleton.take(regex!(
        r"@[은는] (?:항상 )?#의 배수(?:이[다고며]|입니다)|@ is (?:a multiple of|divisible by) #"
    ));
    let fact = |span| {
        let mut terms = skeleton.terms_in(span).map(|(_, term)| term.clone());
        let remainder = terms.next()?.applied('%', terms.next()?);
        Some(Fact::Comparison(
            remainder,
            Relation::Equal,
            Term::number(0),
        ))
    };
    spans.into_iter().filter_map(fact).collect()
}

fn relation(sign: char) -> Option<Relation> {
    Some(match sign {
        '≤' => Relation::AtMost,
        '<' => Relation::Below,
        '≥' => Relation::AtLeast,
        '>' => Relation::Above,
        '≠' => Relation::Unequal,
        '=' => Relation::Equal,
        _ => return None,
    })
}

/// A comma may join names, as in `1 ≤ a, b ≤ n`, or part two formulas, as in `a ≤ b, c ≤ d`.
fn links(sides: Vec<Side>, relations: &[Relation]) -> Vec<Fact> {
    let is_all_names = |side: &[Term]| !side.iter().any(Term::is_constant);
    let mut facts = Vec::new();
    let mut left = sides[0].clone();
    if !is_all_names(&left) {
        left.drain(..left.len() - 1);
    }
    // What bounds the names of `1 ≤ a ≠ b ≤ n` bounds both.
    let mut before: Option<(Side, Relation)> = None;
    for (index, &relation) in relations.iter().enumerate() {
        let side = &sides[index + 1];
        let follows_a_number = left.iter().all(Term::is_constant);
        let next = relations.get(index + 1).zip(sides.get(index + 2));
        let leads_to_a_number =
            next.is_some_and(|(&next, side)| next == relation && side[0].is_constant());
        let is_a_group = is_all_names(side) && (follows_a_number || leads_to_a_number);
        let (right, rest) = side.split_at(if is_a_group { side.len() } else { 1 });
        let mut link = |lefts: &[Term], relation| {
            for (one, other) in lefts
                .iter()
                .flat_map(|it| right.iter().map(move |other| (it, other)))
            {
                facts.push(Fact::Comparison(one.clone(), relation, other.clone()));
            }
        };
        link(&left, relation);
        let previous = std::mem::replace(
            &mut left,
            if rest.is_empty() { right } else { rest }.to_vec(),
        );
        match before.take().filter(|_| relation == Relation::Unequal) {
            Some((earlier, earlier_relation)) if rest.is_empty() => {
                link(&earlier, earlier_relation);
                left.extend(previous);
            }
            _ => before = rest.is_empty().then_some((previous, relation)),
        }
    }
    facts
}
