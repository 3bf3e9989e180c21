//! What a word is made of: "알파벳 소문자로만", "consisting of '(' and ')'", "0 또는 1".

use super::fact::Fact;
use super::skeleton::Skeleton;
use super::subject::Context;
use super::term::Term;
use crate::regex::regex;

/// Every printable character but the two that JSON must escape.
const SYMBOLS: &str = "!#$%&'()*+,./:;<=>?@[]^_`{|}~-";

pub(super) fn read(skeleton: &mut Skeleton, context: &Context) -> Option<Fact> {
    let is_made_of =
        regex!(r"이루어|구성|로만|로 된|되어 있|consist|contains? |composed|made (?:up )?of")
            .is_match(&skeleton.whole);
    skeleton.take(regex!("대소문자[를가는] (?:구[분별]|다[른르])[^.]*"));
    skeleton.take(regex!(
        "(?:(?:공백|숫자|특수 ?문자|괄호 ?문자)(?:문자)?,? ?){2,}(?:등이 )?없[는이]"
    ));
    let mut spans = Vec::new();
    let mut classes = String::new();
    let mut take = |pattern, letters: &str, classes: &mut String| {
        let found = skeleton.take(pattern);
        if !found.is_empty() {
            *classes += letters;
        }
        spans.extend(found);
    };
    take(
        regex!(
            r"(?i)(?:알파벳 ?|영[문어] ?)*대 ?[,/]?소문자|(?:upper|lower)[- ]?(?:case)? (?:and|or) (?:upper|lower)[- ]?case"
        ),
        "a-zA-Z",
        &mut classes,
    );
    take(
        regex!(r"(?i)(?:알파벳 ?|영[문어] ?)*소문자|lower[- ]?case|small (?:latin|english)"),
        "a-z",
        &mut classes,
    );
    take(
        regex!(r"(?i)(?:알파벳 ?|영[문어] ?)*(?:^| )대문자|upper[- ]?case|capital"),
        "A-Z",
        &mut classes,
    );
    let any_case = if classes.is_empty() { "a-zA-Z" } else { "" };
    if is_made_of || !classes.is_empty() {
        take(
            regex!(r"(?i)알파벳|영문자?|(?:english|latin) (?:letters|alphabet)"),
            any_case,
            &mut classes,
        );
        take(
            regex!(r"(?:#(?:부터|~) ?#(?:까지)?의? ?)?숫자(?:로|만|와|,| 또는| 그리고)|\bdigits\b"),
            "0-9",
            &mut classes,
        );
        take(regex!(r"printable ASCII"), "a-zA-Z0-9", &mut classes);
        take(regex!(r"\bsymbols\b"), SYMBOLS, &mut classes);
        take(
            regex!(
                r"(?:공백 ?(?:문자)?)(?:\(\$\))?(?:으로만|으?로 (?:이루|구성)|과|, )|\bspaces\b"
            ),
            " ",
            &mut classes,
        );
    }
    if skeleton.whole.contains("printable ASCII") {
        classes = format!("a-zA-Z0-9 {SYMBOLS}");
    }
    let list = regex!(
        r"[#@$](?:(?:\(\w+\))?(?: ?, ?| ?[와과] | ?또는 | 혹은 |이나 )[#@$])+ ?(?:으?로만?(?: 이루어| 구성|,)|중의? 하나|이외|만 |입니다|이다|의 값|으?로 주어)",
        r"|(?:of|only|characters|either|and|is) \(?[#$](?:(?:,? (?:and|or) |, )(?:\w+ )?[#$])*|\$ ?(?:으?로만?|만) ",
    );
    let lists = if is_made_of
        || regex!("중의? 하나|또는|혹은|이외|either|is [#$] or").is_match(&skeleton.whole)
    {
        let is_letters = |span: &std::ops::Range<usize>| {
            skeleton
                .terms_in(span.clone())
                .all(|it| letters_of(&it.1).is_some())
        };
        list.find_iter(&skeleton.unread)
            .map(|it| it.range())
            .filter(is_letters)
            .collect()
    } else {
        Vec::new()
    };
    // "영문자, ','와 '.'로" has marks beside a class of letters.
    let marks = skeleton
        .terms
        .iter()
        .filter(|it| matches!(it.1, Term::Symbol(_)) && !classes.is_empty() && is_made_of);
    let marks = marks
        .map(|it| it.0..it.0 + 1)
        .filter(|mark| !lists.iter().any(|it| it.contains(&mark.start)));
    let lists = [marks.collect(), lists.clone()].concat();
    let listed = lists
        .iter()
        .flat_map(|span| skeleton.terms_in(span.clone()));
    let listed: String = listed.filter_map(|(_, term)| letters_of(term)).collect();
    for span in lists {
        skeleton.mark_read(span.clone());
        spans.push(span);
    }
    let start = spans.iter().map(|span| span.start).min()?;
    skeleton.take(regex!(
        r"이외에?의? 문자는 주어지지 않[가-힣]*|문자는 주어지지 않[가-힣]*|\bonly\b"
    ));

    // In "대문자 'A', 'E'로만", the list is all that there is.
    let is_narrowed = !listed.is_empty() && listed.chars().all(|it| it.is_ascii_alphabetic());
    let mut letters = if is_narrowed { String::new() } else { classes };
    letters += &listed;
    // Anywhere but at the end, a dash would be taken for a range.
    if listed.contains('-') {
        letters = letters.replace(&listed, &listed.replace('-', "")) + "-";
    }
    let subject = context.subject(skeleton, 0..skeleton.whole.len(), start..start);
    Some(Fact::Letters(subject, letters))
}

/// A symbol's characters. A single letter is taken for a name until it is seen in such a list.
fn letters_of(term: &Term) -> Option<&str> {
    match term {
        Term::Symbol(text) if text.len() == 1 || !text.contains(char::is_alphanumeric) => {
            Some(text)
        }
        Term::Number(digit) if digit.len() == 1 => Some(digit),
        Term::Name(name) if name.base.len() == 1 && name.subscripts.is_empty() => Some(&name.base),
        _ => None,
    }
}
