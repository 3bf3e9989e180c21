//! Promises in words: values that all differ, a sorted list, a tree.

use regex_lite::Regex;

use super::fact::{Fact, Promise};
use super::skeleton::Skeleton;
use super::subject::Context;
use crate::regex::regex;

/// A Korean sentence's negation, up to its end.
const NEVER: &str = r"[^.]{0,30}?(?:않|없)[가-힣]*";

/// "Are the same", in the forms that no negation follows.
const ARE_THE_SAME: &str = r"(?:모두 |서로 )?(?:같[습다고으음]|동일(?:합|하[다고며]))[가-힣]*";

/// Each phrase with its promise. One that has been read is not offered to the later ones.
fn phrases() -> [(&'static Regex, Promise); 23] {
    [
        (
            regex!(
                r"\(@, ?@\) ?≠ ?\([#@], ?[#@]\)",
                r"|(?:\(@, ?@\) ?= ?\( ?[#@], ?[#@] ?\)|@[과와] @[이가] (?:모두|둘 다) #)인 (?:경우|입력)",
                NEVER
            ),
            Promise::UnequalPairs,
        ),
        (
            regex!(
                r"(?:서로 다른 [^.]*)?(?:같|중복|여러|동명|동일|겹)[^.]{0,30}수도? 있[가-힣]*|[^.]*않을 수도? 있[가-힣]*",
                r"|길이는 서로 다를 수 있[가-힣]*|not necessarily [^.]*|(?:may|can|might|possibly) (?:\w+ ){0,3}(?:multiple|same|equal|duplicate|repeat|loops|coincide)[^.]*",
            ),
            Promise::MayRepeat,
        ),
        (
            regex!(
                r"(?:\([#@], ?[#@]\)[와과,]? ?)+[은는] (?:항상|언제나|반드시) (?:빈 ?칸|#)이[가-힣]*(?: 가정[가-힣]*)?"
            ),
            Promise::FixedCells,
        ),
        (
            regex!(
                r"(?:모든|임의의|어떤|어느|다른) [^.]{0,40}(?:(?:경로|방법)[가는이] (?:항상 |반드시 )?(?:존재|유일)|(?:항상 )?(?:이동|오고 ?갈|도달)할? 수 있)[가-힣]*(?: 유일[가-힣]*| 보장[가-힣]*)?",
                r"|(?:guaranteed that )?[\w ]*(?:reach|travel|get|path)[\w ]* (?:any|every) [\w ]*(?:any|every) other[^.]*",
            ),
            Promise::Reachable,
        ),
        (
            regex!(
                r"#으?로 시작하(?:지 않|는 (?:수|경우)는 (?:주어지지 않|없))[가-힣]*|(?:no|without(?: any)?) leading zero\w*"
            ),
            Promise::NoLeadingZero,
        ),
        (
            regex!(
                r"(?:그 ?외|이 ?외)[에의]? (?:다른 )?문자는 (?:입력으로 )?(?:주어지지 않|없)[가-힣]*"
            ),
            Promise::NoOtherLetters,
        ),
        (
            regex!(
                r"(?:항상|언제나|반드시) (?:빈 ?칸|벽이 아[니닙])[가-힣]*|(?:위치|칸|좌표)[은는] 빈 ?칸(?:이다|입니다)|is (?:always )?(?:empty|not a wall)"
            ),
            Promise::OnAnEmptyCell,
        ),
        (
            regex!(
                r"^@(?:[와과] @)?(?:[은는]|의 모든 [행열]의 길이는) ",
                ARE_THE_SAME
            ),
            Promise::SameLength,
        ),
        (
            regex!(
                r"(?:^|[\x01며고,] )모든 (?:단어|문자열)(?:의|[은는]) 길이[는가] ",
                ARE_THE_SAME
            ),
            Promise::WordsOfOneLength,
        ),
        (
            regex!(r"\$[은는] (?:정확히 |각각 )?한 ?번씩?만? (?:등장|주어|나타)[가-힣]*"),
            Promise::Once,
        ),
        (
            regex!(
                r"@[은는] @(?:들?(?:으?로만|중 하나)(?: 이루어)?|에 (?:존재하는|있는|들어 ?있는))|@ (?:equals to|is) an element of @"
            ),
            Promise::Among,
        ),
        (
            regex!(
                r"(?:하나의 )?트리(?: 형태| 구조)?가 아닌",
                NEVER,
                r"|(?:항상 )?(?:하나의 )?트리(?:가|의|를|임|입니다|이다| 형태| 구조)",
                r"|(?:guaranteed that [\w ]*)?(?:forms?|is|describes?) a (?:valid )?tree|\btree\b",
            ),
            Promise::Tree,
        ),
        (
            regex!(
                r"(?:항상|모두|모든 \S+(?: \S+ 통해서?)?) (?:서로 )?연결(?:되어|된)|연결 그래프|(?:guaranteed that [\w ]*)?(?:is|and) connected"
            ),
            Promise::Connected,
        ),
        (
            regex!(
                r"자기 자신",
                NEVER,
                r"|\bno (?:self-)?loops|(?:is|a) simple"
            ),
            Promise::NoLoops,
        ),
        (
            regex!(
                r"(?:같은|동일한|중복(?:되?[는된])?) (?:\S+ ){0,4}(?:간선|도로|길|좌표|위치|점|쌍|골목|튜플|다리|칸|관계)(?:",
                NEVER,
                r"|[^.]{0,9}한 ?번만 주어)",
                r"|(?:좌표|위치|간선|쌍|쌍의 값|도로)[은는가이] (?:모두 )?(?:서로 다|유일하|중복되지 않|(?:같은|겹치는|중복되는) 경우는 없)[가-힣]*",
                r"|no (?:multiple|duplicate|parallel) edges|no two (?:points|edges|roads|pairs)[^.]*|(?:points|pairs)(?: \(@, ?@\))? are (?:pairwise )?(?:distinct|unique)",
            ),
            Promise::DistinctRows,
        ),
        (
            regex!(
                r"(?:중복|겹치|같은|동일한|두 번 이상)",
                NEVER,
                r"|(?:(?:서로|모두) )?다른 (?:수|값)[입이][가-힣]*|(?:서로|모두) 다[르른릅름][가-힣]*|같지 않[가-힣]*|한 ?번씩만?|순열",
                r"|(?:pairwise |all )?(?:distinct|unique|different)\b|no two[^.]*(?:same|equal)|permutation",
            ),
            Promise::Distinct,
        ),
        (
            regex!(
                r"(?:비오름차순|내림차순|감소하는 순|비증가)[가-힣]*(?: 정렬)?|(?:sorted )?in (?:non-increasing|descending|decreasing) order"
            ),
            Promise::Descending,
        ),
        (
            regex!(
                r"(?:비?내림차순|오름차순|증가하는 순|비감소|작은 \S+부터 큰 \S+의? 순)[가-힣]*(?: 정렬)?|(?:sorted )?in (?:non-decreasing|ascending|(?:strictly )?increasing) order"
            ),
            Promise::Ascending,
        ),
        (
            regex!(r"(?:항상 )?짝수(?:이|입|로|만)|\b(?:is|an|are) even\b"),
            Promise::Property("even"),
        ),
        (
            regex!(r"(?:항상 )?홀수(?:이|입|로|만)|\b(?:is|an|are) odd\b"),
            Promise::Property("odd"),
        ),
        (
            regex!(r"(?:항상 )?소수(?:이다|입니다)|\b(?:is|a) prime\b"),
            Promise::Property("prime"),
        ),
        (
            regex!(r"#의 (?:거듭 ?)?제곱(?:꼴|수)?|#의 지수 ?승|power of (?:two|#)"),
            Promise::Property("power-of-two"),
        ),
        (
            regex!(
                r"(?:반드시 |항상 |정확히 )?(?:하나|한 개|# ?개)(?:만|씩만?)? (?:존재|있|주어)[가-힣]*|exactly (?:one|once)"
            ),
            Promise::Once,
        ),
    ]
}

pub(super) fn read(skeleton: &mut Skeleton, context: &Context) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (pattern, promise) in phrases() {
        if promise == Promise::Once
            && !regex!(r"\$|반드시|항상|정확히|만 |exactly").is_match(&skeleton.whole)
        {
            continue;
        }
        if matches!(promise, Promise::Property(_)) && skeleton.whole.starts_with('#') {
            continue;
        }
        // "비내림차순" is ascending, though it has "내림차순" in it.
        if promise == Promise::Descending && skeleton.whole.contains("비내림차순") {
            continue;
        }
        for span in skeleton.take(pattern) {
            let mut subject = context.subject(skeleton, 0..skeleton.whole.len(), span.clone());
            if matches!(
                promise,
                Promise::Among | Promise::Once | Promise::FixedCells | Promise::UnequalPairs
            ) {
                let all = skeleton.terms_in(if promise != Promise::Once {
                    span
                } else {
                    0..span.end
                });
                subject.names = all.map(|(_, term)| term.clone()).collect();
            }
            facts.push(Fact::Promise(subject, promise));
        }
    }
    facts
}
