crate::words::messages! {
    constant_output(output, inputs)
        "It printed `{output}` for all {inputs} inputs that were tried, whatever their answers. \
         Does it read standard input, and print what it works out?"
        "정답이 무엇이든, 시도한 입력 {inputs}개 모두에 `{output}`만 출력했습니다. 표준 입력을 \
         읽는지, 계산한 값을 출력하는지 확인하세요.";
    otherwise_right(inputs)
        "Apart from that, its answer was right for all {inputs} small inputs that were tried."
        "그 점만 빼면, 시도한 작은 입력 {inputs}개에서 답은 모두 맞았습니다.";
    right_past_more_text(inputs)
        "For all {inputs} small inputs that were tried, the right answer was there, with other \
         output around it. Is that debug printing?"
        "시도한 작은 입력 {inputs}개 모두에서 정답이 다른 출력과 섞여 나왔습니다. 디버그 출력이 \
         남아 있지 않은지 확인하세요.";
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

    fix_needs_python()
        "`--fix` is for Python programs."
        "`--fix`는 파이썬 코드에만 쓸 수 있습니다.";
    fix_needs_a_fault()
        "`--fix` is for a wrong answer, a crash or an endless loop."
        "`--fix`는 오답, 런타임 에러, 무한 루프에만 쓸 수 있습니다.";
    fix_refused(line, name)
        "No change was tried. Line {line} uses `{name}`, with which a changed copy could reach \
         beyond its input and output."
        "고쳐 보지 않았습니다. {line}번째 줄에서 `{name}` 기능을 쓰는데, 바뀐 코드가 입출력 밖의 \
         것을 건드릴 수 있기 때문입니다.";
    fix_stopped()
        "The search was stopped before it found a change."
        "고칠 곳을 찾기 전에 탐색이 중단되었습니다.";
    no_fix(tried)
        "None of {tried} small changes makes it pass."
        "작은 수정 {tried}가지 중에는 테스트를 통과하는 것이 없습니다.";
    no_fix_in_time(tried)
        "None of the {tried} small changes that there was time for makes it pass. `--fix-time` \
         allows more."
        "시간 안에 시도한 작은 수정 {tried}가지 중에는 테스트를 통과하는 것이 없습니다. \
         `--fix-time`으로 시간을 늘릴 수 있습니다.";
    no_whole_fix()
        "Some changes pass the tiny tests, but none that was tried passes all the tests in time."
        "작은 테스트를 통과하는 수정은 있었지만, 시도한 것 중 모든 테스트를 시간 안에 통과한 것은 \
         없습니다.";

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
