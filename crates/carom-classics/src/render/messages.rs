carom_words::messages! {
    grid_legend(letter, noun, value)
        "{letter}1 is the input's first {noun}. A cell shows name, direction and {value}; 4× is \
         four in one cell."
        "{letter}1은 입력에 나온 첫 번째 {noun}입니다. 칸에는 이름, 방향, {value} 순으로 적었고 \
         4×는 한 칸에 네 개라는 뜻입니다.";
    line_legend(letter, noun, value)
        "{letter}1 is the input's first {noun}. Each arrow has its {value} above it; ↔ is two \
         that have just met."
        "{letter}1은 입력에 나온 첫 번째 {noun}입니다. 화살표 위의 수는 {value}이고 ↔는 방금 만난 \
         둘입니다.";
    comparison_legend(value)
        "A cell shows direction and {value}. One that differs has a *, and the speed after a /. A \
         • is a direction that could not be read."
        "칸에는 방향과 {value} 순으로 적었습니다. 서로 다른 칸에는 *를 붙이고 / 뒤에 속력도 \
         적었습니다. •는 읽지 못한 방향입니다.";
    by_the_rules() "By the rules" "규칙대로";
    yours(variable) "Your `{variable}`" "내 코드의 `{variable}`";
    boards_agree() "no difference seen" "차이 없음";
    cells_differ[count] "1 cell differs" "{count} cells differ" "{count}칸이 다릅니다";
    nobody() "(empty)" "(비어 있음)";
    others(count) "and {count} more" "외 {count}개";
    answer(answer) "Answer: {answer}" "정답: {answer}";

    window(first, last, steps)
        "This page holds steps {first} to {last} of {steps}."
        "이 페이지에는 전체 {steps}단계 중 {first}~{last}단계만 담겨 있습니다.";
    window_cut(window, next)
        "{window} More would not fit. To see the next part, run `carom replay` with `--steps \
         {next}..`."
        "{window} 용량 때문에 나머지는 빠졌습니다. 다음 부분은 `carom replay`에 `--steps \
         {next}..` 옵션을 붙여 보세요.";
    answer_is_later()
        "`--steps answer` shows the part around the answer."
        "정답 주변은 `--steps answer` 옵션으로 볼 수 있습니다.";
    window_chosen(window)
        "{window} `--steps A..B` chooses another part."
        "{window} 다른 부분은 `--steps A..B`로 고를 수 있습니다.";
    play() "Play" "재생";
    pause() "Pause" "일시정지";
    to_start() "To the start" "처음으로";
    back() "One phase back" "이전 장면";
    forward() "One phase on" "다음 장면";
    to_end() "To the end" "끝으로";
    position_in_run() "Position in the run" "진행 위치";
    pace() "Speed" "속도";
    zoom_in() "Zoom in" "확대";
    zoom_out() "Zoom out" "축소";
    theme() "Light or dark" "밝게/어둡게";
    answer_heading() "answer" "정답";
    output_heading() "output" "출력";
    events() "What happens" "일어난 일";
    nothing_yet()
        "Nothing has happened yet. Press play, or step forward."
        "아직 아무 일도 없습니다. 재생하거나 다음 장면으로 넘겨 보세요.";
    starts_here()
        "This page starts here, part of the way through the run. Press play, or step forward."
        "이 페이지는 진행 도중인 여기서 시작합니다. 재생하거나 다음 장면으로 넘겨 보세요.";
    nothing_to_play()
        "Nothing happens in the steps that this page holds, so there is nothing to play."
        "이 페이지에 담긴 단계에서는 아무 일도 일어나지 않아 재생할 것이 없습니다.";
    nothing_now() "Nothing happens at this moment." "이 순간에는 아무 일도 없습니다.";
    no_key_moment() "This page holds no such moment" "이 페이지에는 그런 순간이 없습니다";
    stray_link()
        "The link is to step #, which this page does not hold. This is the nearest that it does."
        "링크가 가리키는 #단계는 이 페이지에 없어서 가장 가까운 단계를 보여 줍니다.";
    more_events(noun)
        "… and # more. Select one {noun} to see its own."
        "… 외 #건. {noun} 하나를 고르면 그와 관련된 일을 먼저 보여 줍니다.";
    pick_a_body(noun)
        "Click any {noun} to see its values and follow its path."
        "{noun} 하나를 클릭하면 값과 이동 경로를 볼 수 있습니다.";
    not_on_board() "not there now" "지금은 없음";
    deselect() "Stop following" "따라가기 해제";
    place() "at" "위치";
    diagram() "Space and time" "시공간 그림";
    real_paths() "Real paths" "실제 경로";
    ghosts() "Ghosts" "유령";
    diagram_note()
        "Time runs down. Both pictures are made of the same straight lines: a bounce is just two \
         ghosts swapping names."
        "시간은 아래로 흐릅니다. 두 그림을 이루는 직선은 똑같습니다. 부딪혀 돌아서는 것은 두 \
         유령이 이름을 맞바꾸는 것과 같습니다.";
    part_here() "The runs part here" "여기서 두 실행이 갈라집니다";
    go_to_parting() "Where they part" "갈라지는 곳";
    keys()
        "Space: play · ← →: step · Home, End · J: key moment · ↑ ↓: speed · + −: zoom · N, P: \
         select · Esc: deselect"
        "스페이스: 재생 · ← →: 장면 이동 · Home, End · J: 핵심 장면 · ↑ ↓: 속도 · + −: 확대 · \
         N, P: 선택 · Esc: 선택 해제";
    needs_script()
        "This replay needs JavaScript."
        "이 리플레이를 보려면 자바스크립트가 필요합니다.";
    unknown_now()
        "Its board is not known at this moment, only after each step."
        "이 순간의 상태는 알 수 없습니다. 각 단계가 끝난 뒤의 상태만 읽었습니다.";
    one_step(step, steps)
        "This page holds step {step} of {steps}."
        "이 페이지에는 전체 {steps}단계 중 {step}단계만 담겨 있습니다.";
    only_the_start() "This page holds only the start." "이 페이지에는 시작 상태만 담겨 있습니다.";
}
