carom_words::messages! {
    it_crashes() "Your program crashes." "내 코드는 런타임 에러가 납니다.";
    answers(actual, expected)
        "Your program prints `{actual}`, where the rules give {expected}."
        "규칙대로면 {expected}인데, 내 코드는 `{actual}`을(를) 출력합니다.";
    not_an_answer(output)
        "It prints `{output}`, which is not a number, so no rule could be checked."
        "수가 아닌 `{output}`을(를) 출력하므로 규칙을 하나도 검사할 수 없었습니다.";
    it_is_stopped() "Your program has to be stopped." "내 코드는 끝나지 않아 중단했습니다.";
    highest_rule_used()
        "Its own checks pass, but this input fails, and uses no later rule."
        "이 규칙의 기본 검사는 통과했지만 이 입력에서는 틀립니다. 이 입력은 이보다 뒤의 규칙을 \
         쓰지 않습니다.";
    fails_only_when_large()
        "This input fails, and the smaller ones that were made from it pass."
        "이 입력에서는 틀리고, 이 입력을 줄여 만든 입력들에서는 맞습니다.";
    own_board(after, variable, difference)
        "{after}, your `{variable}` has {difference}."
        "{after} `{variable}` 변수의 상태: {difference}.";
    misplaced(noun, quantity, weight, at, should)
        "the {noun} of {quantity} {weight} at {at}; it should be at {should}"
        "{quantity} {weight}인 {noun}의 위치가 {at}입니다. {should}에 있어야 합니다";
    in_one_cell(own, at, right)
        "{own} at {at}; it should have {right}"
        "{at} 칸이 [{own}]입니다. 올바른 상태는 [{right}]입니다";
    nothing_there() "nothing" "비어 있음";
    headings(arrows) "heading {arrows}" "방향 {arrows}";
    no_board()
        "programs for this problem keep no board: `--against` is for fishing and fireballs"
        "이 문제의 풀이에는 격자가 없습니다. `--against`는 fishing과 fireballs에서 쓸 수 있습니다";
    board_needs_python()
        "`--against` is for Python programs"
        "`--against`는 파이썬 코드에만 쓸 수 있습니다";
    no_loop()
        "no loop in the program was seen to turn once for each step, so its board cannot be \
         followed"
        "단계마다 한 번씩 도는 반복문을 찾지 못해 코드의 격자를 따라갈 수 없습니다";
    no_layout()
        "no variable of the program was seen for certain to hold the whole board at each step"
        "단계마다 격자 전체를 담고 있다고 확신할 수 있는 변수를 찾지 못했습니다";
    bodies_of(test, bodies) "{bodies} of {test}" "{test}의 {bodies}";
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
