//! Decides whether what no rule has read of a sentence may be a promise about the input.
//!
//! The nearer a section is to a list of limits, the less it takes. In the story only a word of
//! promise counts. In the input's description so does any comparison, negation or large number. In
//! the limits, so does any sentence that gave no fact at all.

use super::skeleton::Skeleton;
use super::term::Term;
use crate::regex::regex;
use crate::statement::page::Section;

pub(super) fn may_promise(skeleton: &Skeleton, section: Section, has_facts: bool) -> bool {
    let harmless = regex!(
        r"(?:공백|빈 ?칸|띄어쓰기|여백|구분자)[이가]? ?없[이다]|(?:처리|계산)하지 않[가-힣]*|입력 데이터가 아니[가-힣]*",
        r"|빈 문자열인 경우는 없[가-힣]*|either true or false|인접 ?행렬|인접한 두|@의 순서[가-힣]*|같은 (?:줄|형식|형태)|(?:있는지|인지) (?:없는지|아닌지)",
        r"|\x01 ?(?:로 이루어진 |로 구성된 )?(?:정수|자연수|실수|문자열)?(?:임|함|음)[이을] 보장[가-힣]*|항상 \x01",
        r"|(?:다음|아래|위|그림|예제)[과와] 같[가-힣]*|이루어[가-힣]*|(?:모두|항상) 정수|^#[은는] [짝홀]수",
        r"|(?i:only line|single line|in (?:this|that|the given) order|without (?:any )?spaces|as follows|guaranteed that(?: @ (?:is|are)(?: an?)?)?\s*\x01|no blank lines|one or more spaces)",
    );
    let text = harmless.replace_all(&skeleton.unread, " ");
    // In "단, 항상 N ≤ K임이 보장된다", the promise is the fact.
    let frame = regex!(
        r"항상|반드시|보장|입력|경우|주어|가정|만족|범위|\b(?i:guarantee|always|assume|satisf|hold)"
    );
    let is_only_a_frame = text.split_whitespace().all(|word| {
        frame.is_match(word)
            || word.chars().filter(|it| it.is_alphabetic()).count() <= 2 && !has_a_cue(word)
    });
    if has_facts && is_only_a_frame {
        return has_a_large_number(skeleton);
    }
    // These lift a limit, or describe the layout, which the samples have shown.
    let limits_nothing = regex!(
        r"무제한|많을 수도? 있|같을 수도 있|제한[은이] 없|사이에는 (?:빈 ?칸|공백)|^(?:입력의 )?마지막 줄에는 [#, ]+[이가] (?:하나 |두 개 )?주어[^.]{0,30}\.?$"
    );
    if limits_nothing.is_match(&skeleton.whole) && !has_a_large_number(skeleton) {
        return false;
    }
    // How often a letter must be in a word is not read, and looks like a bound on its length.
    if promises_outright(&text) || regex!(r"\$[이가] [^.]*이상 포함").is_match(&skeleton.whole)
    {
        return true;
    }
    let is_a_definition = regex!(
        r"(?:의미|뜻|나타[낸냅내]|표현|표기|것이다|정의|간주|(?:담겨|적혀|저장되어|구분되어) ?있)[가-힣]*(?: [한합][가-힣]*)?\.?$|^주의 ?:|^[A-Za-z]+ ?: |추가 제한 ?사항[이은]? 없|^예를 ?들[어면]|^[#$] ?:|[#$@]인 경우|칸은 [#$]",
        r"|\b(?:means?|denot\w+|represents?|indicat\w+|[Ff]or example)\b",
    )
    .is_match(&skeleton.whole);
    match section {
        Section::Input | Section::Limits
            if is_a_definition || is_about_the_task(&skeleton.whole) =>
        {
            false
        }
        Section::Input => {
            let announces = regex!(r"줄|\b[Ll]ines?\b").is_match(&text);
            has_a_cue(&text)
                || has_a_large_number(skeleton)
                || !announces && !has_facts && has_a_weak_cue(&text)
        }
        Section::Limits => {
            let names_a_type = regex!(r"(?i)(?:정수|배열|문자열|형태|형식)(?:이다|입니다|로 주어|으로 주어|로 이루)|integers?\.?$").is_match(&skeleton.whole);
            let describes = regex!(
                r"^[@#](?:의 각 \S+?)?[은는] .*(?:입니다|이다|\]\S* (?:같은 \S+ )?이루어)|^@ is (?:the|an?|either) |^@ = [가-힣]"
            )
            .is_match(&skeleton.whole);
            let is_silent =
                !has_facts && !describes && !names_a_type && text.contains(char::is_alphabetic);
            is_silent || has_a_cue(&text) || has_a_weak_cue(&text) || has_a_large_number(skeleton)
        }
        _ => false,
    }
}

pub(super) fn is_about_the_task(text: &str) -> bool {
    regex!(r"(?i)return|리턴|반환|출력|\b(?:print|output)\b|[하해] ?(?:야|주세요|세요)|면 (?:된다|됩니다)").is_match(text)
}

pub(super) fn promises_outright(text: &str) -> bool {
    regex!(
        r"보장[되된됩한합]|(?:항상|반드시|언제나|무조건) [^.]{0,25}(?:존재|있다(?:[^면]|$)|있습|가능|주어)|경우[는가] (?:[가-힣]+ ){0,2}(?:없|존재하지|주어지지)",
        r"|경우만|만 (?:입력으로 )?주어|주어지지 ?않|입력[은이] 없|유일(?:하다|합니다)|도록 주어",
        r"|(?i:guarantee|may assume|can assume|generated such|always (?:be )?(?:possible|exists?|a\b|an\b|at least))",
    )
    .is_match(text)
}

fn has_a_cue(text: &str) -> bool {
    regex!(
        r"[≤<≥>≠]|않|없|아[니닌]|안 된|항상|언제나|반드시|적어도|최소한|정확히|유일|중복|같[은다습고으아]|다[르른릅]|이상|이하|미만|초과",
        r"|보다|넘|뿐|정렬[되된]|차순|[는은의] 순서?[으로]|배수|소수[가이]|짝수|홀수|이웃|인접|합[은이]|[한두] 번[씩만 ]|로 (?:시작|끝)|자리 |마찬가지[이입다]|다각형|polygon|# ?진[수법]|연결되어 있[다습]\S*\.$",
        r"|(?i:\b(?:no|not|never|neither|cannot|always|exactly|least|most|distinct|unique|different|same|equal|sorted",
        r"|increasing|decreasing|ascending|descending|rotated|even|odd|prime|divisible|multiple|such that|less|greater|exceeds?|must|leading)\b)",
    )
    .is_match(text)
}

/// Words that often only describe what a line holds.
fn has_a_weak_cue(text: &str) -> bool {
    regex!(r"서로|존재|가능|올바른|유효|연속|범위|(?i:\b(?:order|only|valid|cycles?|exists?|sum|total|range)\b)").is_match(text)
}

/// A digit is a code or a count of values. A larger number that counts nothing may be a limit.
fn has_a_large_number(skeleton: &Skeleton) -> bool {
    skeleton.terms.iter().any(|(at, term)| {
        let rest = &skeleton.unread[*at..];
        let is_small = match term {
            Term::Number(digits) => digits.len() == 1,
            Term::Applied('-', sides) => **sides == [Term::number(0), Term::number(1)],
            _ => false,
        };
        let counts = regex!(r"^# ?(?:개|번째|째|줄|-?th\b|(?:\w+ )?(?:lines|integers|numbers))")
            .is_match(rest);
        rest.starts_with('#') && !is_small && !counts
    })
}
