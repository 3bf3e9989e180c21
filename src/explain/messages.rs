crate::words::messages! {
    constant_output(output, inputs)
        "It printed `{output}` for all {inputs} inputs that were tried, whatever their answers. \
         Does it read standard input, and print what it works out?"
        "정답이 무엇이든, 시도한 입력 {inputs}개 모두에 `{output}`만 출력했습니다. 표준 입력을 \
         읽는지, 계산한 값을 출력하는지 확인하세요.";
    otherwise_right(inputs)
        "Apart from that, its answer was right for all {inputs} small inputs that were tried."
        "그 점만 빼면, 시도한 작은 입력 {inputs}개에서 답은 모두 맞았습니다.";
    it_crashes() "Your program crashes." "내 코드는 런타임 에러가 납니다.";
    its_answer_is_wrong() "Your program gets that wrong." "내 코드는 이때 답이 틀립니다.";
    it_is_stopped() "Your program has to be stopped." "내 코드는 끝나지 않아 중단했습니다.";
    highest_rule_used()
        "Its own checks pass, but this input fails, and uses no later rule."
        "이 규칙의 기본 검사는 통과했지만 이 입력에서는 틀립니다. 이 입력은 이보다 뒤의 규칙을 \
         쓰지 않습니다.";
    fails_only_when_large()
        "This input fails, and the smaller ones that were made from it pass."
        "이 입력에서는 틀리고, 이 입력을 줄여 만든 입력들에서는 맞습니다.";

    bodies_of(test, bodies) "{bodies} of {test}" "{test}의 {bodies}";
    compared(more, fewer, lesson)
        "It was timed on {more} and on {fewer}. {lesson}"
        "{more}, {fewer}로 시간을 재었습니다. {lesson}";
    grows_with_pairs(instead)
        "The time grows with the square of their number, as it does when every pair is compared. \
         {instead}"
        "시간이 그 수의 제곱에 비례해 늘어납니다. 모든 쌍을 비교할 때 생기는 현상입니다. {instead}";
    grows_with_bodies()
        "The time grows in step with their number, so each one costs too much. Look for slow \
         input, or for the whole state being deep-copied at each step."
        "시간이 그 수에 비례하므로 하나에 드는 비용이 너무 큽니다. 입력이 느리거나 단계마다 전체 \
         상태를 깊은 복사하지 않는지 확인하세요.";
    grows_with_steps()
        "The time hardly depends on their number, so it goes on work done at every step \
         regardless, such as deep-copying or rebuilding the whole board. Keep them in a list, and \
         touch only their cells."
        "시간이 그 수와 거의 무관합니다. 격자 전체를 깊은 복사하거나 새로 만드는 일처럼 단계마다 \
         되풀이하는 작업이 원인입니다. 리스트로 관리하고, 비어 있지 않은 칸만 다루세요.";
}
