//! What the page's script says, by the keys that it uses.

use std::collections::BTreeMap;

use crate::render::messages as say;
use crate::timeline::Setting;

macro_rules! words {
    ($($key:ident $english:literal $korean:literal;)*) => {
        &[$((stringify!($key), carom_words::phrase!($english $korean))),*]
    };
}

const WORDS: &[(&str, carom_words::Phrase)] = words! {
    play "Play" "재생";
    pause "Pause" "일시정지";
    start "To the start" "처음으로";
    back "One phase back" "이전 장면";
    forward "One phase on" "다음 장면";
    end "To the end" "끝으로";
    scrub "Position in the run" "진행 위치";
    pace "Speed" "속도";
    zoomIn "Zoom in" "확대";
    zoomOut "Zoom out" "축소";
    theme "Light or dark" "밝게/어둡게";
    answer "answer" "정답";
    output "output" "출력";
    events "What happens" "일어난 일";
    nothingYet
        "Nothing has happened yet. Press play, or step forward."
        "아직 아무 일도 없습니다. 재생하거나 다음 장면으로 넘겨 보세요.";
    startsHere
        "This page starts here, part of the way through the run. Press play, or step forward."
        "이 페이지는 진행 도중인 여기서 시작합니다. 재생하거나 다음 장면으로 넘겨 보세요.";
    nothingToPlay
        "Nothing happens in the steps that this page holds, so there is nothing to play."
        "이 페이지에 담긴 단계에서는 아무 일도 일어나지 않아 재생할 것이 없습니다.";
    nothingNow "Nothing happens at this moment." "이 순간에는 아무 일도 없습니다.";
    unknownNow
        "Its board is not known at this moment, only after each step."
        "이 순간의 상태는 알 수 없습니다. 각 단계가 끝난 뒤의 상태만 읽었습니다.";
    noKeyMoment "This page holds no such moment" "이 페이지에는 그런 순간이 없습니다";
    strayLink
        "The link is to step #, which this page does not hold. This is the nearest that it does."
        "링크가 가리키는 #단계는 이 페이지에 없어서 가장 가까운 단계를 보여 줍니다.";
    absent "not there now" "지금은 없음";
    deselect "Stop following" "따라가기 해제";
    place "at" "위치";
    diagram "Space and time" "시공간 그림";
    real "Real paths" "실제 경로";
    ghosts "Ghosts" "유령";
    diagramNote
        "Time runs down. Both pictures are made of the same straight lines: a bounce is just two \
         ghosts swapping names."
        "시간은 아래로 흐릅니다. 두 그림을 이루는 직선은 똑같습니다. 부딪혀 돌아서는 것은 두 \
         유령이 이름을 맞바꾸는 것과 같습니다.";
    partHere "The runs part here" "여기서 두 실행이 갈라집니다";
    goToParting "Where they part" "갈라지는 곳";
    keys
        "Space: play · ← →: step · Home, End · J: key moment · ↑ ↓: speed · + −: zoom · N, P: \
         select · Esc: deselect"
        "스페이스: 재생 · ← →: 장면 이동 · Home, End · J: 핵심 장면 · ↑ ↓: 속도 · + −: 확대 · \
         N, P: 선택 · Esc: 선택 해제";
};

pub(super) fn by_key(setting: &Setting) -> BTreeMap<&'static str, String> {
    let noun = (setting.noun)();
    let mut words: BTreeMap<_, _> = WORDS.iter().map(|(key, word)| (*key, word())).collect();
    words.insert("keyMoment", (setting.key_moment)());
    words.insert("more", say::more_events(&noun));
    words.insert("pick", say::pick_a_body(&noun));
    words
}
