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
    more_events(noun)
        "… and # more. Select one {noun} to see its own."
        "… 외 #건. {noun} 하나를 고르면 그와 관련된 일을 먼저 보여 줍니다.";
    pick_a_body(noun)
        "Click any {noun} to see its values and follow its path."
        "{noun} 하나를 클릭하면 값과 이동 경로를 볼 수 있습니다.";
    needs_script()
        "This replay needs JavaScript."
        "이 리플레이를 보려면 자바스크립트가 필요합니다.";
    one_step(step, steps)
        "This page holds step {step} of {steps}."
        "이 페이지에는 전체 {steps}단계 중 {step}단계만 담겨 있습니다.";
    only_the_start() "This page holds only the start." "이 페이지에는 시작 상태만 담겨 있습니다.";
}
