carom_words::messages! {
    failed_on(test, passed)
        "Failed on {test}, with {passed} passed."
        "{test}에서 실패했습니다(통과 {passed}개).";
    passed_of(passed, tests)
        "Passed {passed} of {tests} tests."
        "테스트 {tests}개 중 {passed}개를 통과했습니다.";
    passed_new(passed) "Passed {passed} new inputs." "새 입력 {passed}개를 통과했습니다.";
    extremes(time, limit, memory, megabytes)
        "Slowest {time} of {limit}; memory {memory} of {megabytes} MB."
        "최대 시간 {time} / {limit}, 메모리 {memory} / {megabytes} MB.";
    extremes_alone(time, memory)
        "At most {time} and {memory} a run."
        "최대 시간 {time}, 메모리 {memory}.";
    repeat_with(seed)
        "`--seed {seed}` repeats this run."
        "`--seed {seed}` 옵션으로 똑같이 다시 실행할 수 있습니다.";
    only_caroms_tests()
        "These are carom's tests, not the site's, and the times are this machine's."
        "실제 채점 데이터가 아니라 carom의 테스트이며, 시간은 이 컴퓨터에서 잰 것입니다.";
    this_machine() "The times are this machine's." "시간은 이 컴퓨터에서 잰 것입니다.";
    right_but_slow(tests)
        "It was right on the tests that it finished, but is too slow on {tests}."
        "끝난 테스트의 답은 맞았지만 다음 테스트에서 너무 느립니다: {tests}";
    too_slow(tests) "It is too slow on {tests}." "다음 테스트에서 너무 느립니다: {tests}";
    never_ends()
        "It does not finish even on this small input. Look for a loop that never ends."
        "이렇게 작은 입력에서도 끝나지 않습니다. 무한 루프가 없는지 확인하세요.";
    idle()
        "It was not working but waiting, until the time ran out."
        "계산하지 않고 기다리기만 하다가 시간이 다 됐습니다.";
    try_faster(language)
        "PyPy often runs the same source several times faster: try `--language {language}`, and \
         submit as PyPy3."
        "같은 코드도 PyPy에서는 몇 배 빠른 경우가 많습니다. `--language {language}` 옵션으로 \
         확인하고 PyPy3로 제출해 보세요.";

    input() "Input" "반례";
    input_shrunk(before, after)
        "Input, shrunk from {before} to {after}"
        "반례 ({before}에서 {after}로 줄임)";
    best_so_far(heading)
        "{heading} (the best so far: shrinking was cut short)"
        "{heading} (중간에 멈춰, 지금까지 찾은 것 중 가장 작음)";
    too_long(lines, header)
        "Too long to show: {lines} lines, with {header}."
        "{lines}줄이라 생략합니다({header}).";
    shrunk_from_command(command) "It was shrunk from `{command}`." "줄이기 전의 입력: `{command}`";
    expected() "Expected" "정답";
    yours() "Yours" "내 출력";
    nothing() "(nothing)" "(없음)";
    line_differs(line) "← line {line}" "← {line}번째 줄";
    killed_by(signal) "It was killed by {signal}." "{signal} 시그널로 종료되었습니다.";
    bad_address()
        "That usually means an index out of bounds, or endless recursion."
        "보통 배열 범위를 벗어났거나 재귀가 끝나지 않은 경우입니다.";
    bad_division()
        "That usually means a division, or a remainder, by zero."
        "보통 0으로 나누거나 0으로 나머지 연산을 한 경우입니다.";
    aborted()
        "That usually means a failed assertion, an uncaught exception or a damaged heap."
        "보통 assert 실패, 처리하지 않은 예외, 힙 손상이 원인입니다.";
    exit_status(status)
        "It ended with exit status {status}."
        "0이 아닌 종료 코드({status})로 끝났습니다.";
    right_but_status(status)
        "The answer is right, but it ended with exit status {status}. The judge wants 0."
        "답은 맞았지만 종료 코드가 0이 아닙니다({status}). 채점기는 0으로 끝나야 인정합니다.";
    too_much_memory(megabytes)
        "It asked for more memory than the {megabytes} MB allowed."
        "메모리 제한 {megabytes} MB보다 많이 요구했습니다.";
    too_much_output()
        "It printed far more than any answer needs, and was stopped."
        "정답에 필요한 양보다 훨씬 많이 출력해서 중단했습니다.";
    file_too_large(megabytes)
        "It was stopped from writing a file of over {megabytes} MB. The real judge wants the \
         answer on standard output."
        "{megabytes} MB가 넘는 파일을 쓰려고 해서 중단했습니다. 실제 채점기에는 표준 출력으로 \
         답을 내야 합니다.";
    past_debug_text()
        "There are two faults. It prints debug text, which must go, or go to standard error. And \
         its answer, shown here without that text, is wrong."
        "문제가 두 가지입니다. 디버그 출력은 지우거나 표준 에러로 보내야 합니다. 그 출력을 빼고 \
         본 위의 답도 틀렸습니다.";
    past_decimal_point()
        "There are two faults. It prints a decimal point: keep to integers. And its answer is \
         wrong even without it."
        "문제가 두 가지입니다. 답에 소수점이 붙으니 정수로 계산하세요. 소수점을 빼고 봐도 답이 \
         틀렸습니다.";
    standard_error() "Its standard error" "표준 에러";
    end_of_standard_error() "The end of its standard error" "표준 에러의 마지막 부분";
    use_save()
        "`--save DIR` keeps the input, its answer and a replay."
        "`--save DIR` 옵션을 붙이면 반례와 정답, 리플레이를 저장합니다.";
    several_answers()
        "If more than one answer is right, give `--checker`."
        "답이 여러 개일 수 있는 문제라면 `--checker`를 주세요.";
    use_save_alone()
        "`--save DIR` keeps the input and its answer."
        "`--save DIR` 옵션을 붙이면 반례와 정답을 저장합니다.";
    saved(paths, folder)
        "Saved {paths}. After a fix, `--tests {folder}` tries it first."
        "저장했습니다: {paths}. 고친 뒤 `--tests {folder}` 옵션을 붙이면 이 반례부터 확인합니다.";

    varies() "The output varies between runs" "실행할 때마다 출력이 달라집니다";
    varies_because(outputs)
        "One input gave: {outputs}. Look for a variable or an array that is never initialised, an \
         index out of bounds, or a set's order. No mistake can be named until it is steady."
        "같은 입력에서 나온 결과: {outputs}. 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, \
         집합의 순서에 기대는 코드를 찾아보세요. 출력이 일정해야 실수의 종류를 판단할 수 \
         있습니다.";
    blamed(line) "The sanitizers blame line {line}" "새니타이저가 {line}번째 줄을 지목했습니다";
    mistake(id) "The mistake: {id}" "실수: {id}";
    possible_mistake(id) "A possible mistake: {id}" "가능한 실수: {id}";
    does() "Your program" "내 코드";
    rule() "The rule" "규칙";
    fix() "The usual fix" "고치는 법";
    matched(matched, held_out)
        "This predicted all {matched} of your outputs, {held_out} of them after it was chosen."
        "이 설명은 코드의 출력 {matched}개와 모두 일치합니다. 그중 {held_out}개는 설명을 고른 \
         뒤에 새로 확인한 것입니다.";
    alternatives(fits)
        "No input tells these apart: {fits}."
        "다음 설명들은 어떤 입력으로도 구별되지 않았습니다: {fits}";
    no_mistake() "No known mistake fits" "알려진 실수와는 일치하지 않습니다";
    no_mistake_because(known)
        "None of the {known} that carom knows, alone or in pairs, predicts every output."
        "carom이 아는 실수 {known}가지 중 어느 것도, 둘을 조합해도 모든 출력을 설명하지 못합니다.";
    checkup() "Checkup, rule by rule" "규칙별 검진";
    holds() "ok" "통과";
    fails() "FAIL" "실패";
    needs(rules, rule)
        "{rules}: not tested, for that needs `{rule}`."
        "{rules}: `{rule}` 규칙이 맞아야 검사할 수 있습니다.";
    unfinished(rules)
        "{rules}: not tested to the end, in the time allowed."
        "{rules}: 주어진 시간 안에 검사를 마치지 못했습니다.";
    always_crashes()
        "No rule could be tested: it crashes in the same way on every input that was tried."
        "시도한 모든 입력에서 똑같은 런타임 에러가 나서 어느 규칙도 검사하지 못했습니다.";
    evidence(input, expected, yours)
        "Input {input}. Expected {expected}; yours {yours}."
        "입력 {input}. 정답 {expected}, 내 출력 {yours}.";
    long_input(first, lines) "{first} / … ({lines} lines)" "{first} / … ({lines}줄)";
    still_running() "(still running after a second)" "(1초가 지나도 끝나지 않음)";
    a_change() "A change that passes" "테스트를 통과하는 수정";
    use_fix()
        "`--fix` searches for a small change that passes."
        "`--fix` 옵션을 붙이면 통과하는 작은 수정을 찾아봅니다.";
    why_slow() "Why it is slow" "느린 이유";
    over(time) "over {time}" "{time} 초과";
    parts_at(title) "Where it goes astray. {title}" "어긋나는 지점. {title}";
    by_the_rules() "By the rules" "규칙대로라면";
    with_the_mistake() "With the mistake" "실수가 있으면";
    no_such_event() "(nothing else happens)" "(달리 일어나는 일 없음)";
    right_run() "The right run" "올바른 진행";
    first_difference() "The first visible difference" "처음 드러나는 차이";

    source() "Source" "소스";
    language() "Language" "언어";
    verdict() "Verdict" "결과";
    slowest() "Slowest" "시간";
    memory() "Memory" "메모리";
    cause() "Cause" "원인";
    breaks(rules) "breaks {rules}" "어긴 규칙: {rules}";
    on_test(test) "fails on {test}" "{test}에서 실패";
    judge_one()
        "Judge one source alone for its counterexample."
        "반례를 보려면 소스를 하나만 채점하세요.";
    member() "Member" "멤버";
    not_judged() "Not judged" "채점 못 함";
    prints_nothing() "prints nothing" "출력 없음";
    prints_more() "prints more than the answer" "답 이외의 출력";
    prints_a_point() "prints a decimal point" "소수점 출력";
    warning(text) "Warning: {text}" "경고: {text}";
    with_warnings(verdict) "{verdict}, with a warning" "{verdict}(경고 있음)";
    starred()
        "* It has a warning: judge it alone to see that."
        "* 경고가 있습니다. 따로 채점하면 볼 수 있습니다.";
    saved_apart[count]
        "Saved 1 counterexample, under its source's name."
        "Saved {count} counterexamples, each under its source's name."
        "반례 {count}개를 소스 이름별로 저장했습니다.";
    left_out[count]
        "1 more report did not fit on this page."
        "{count} more reports did not fit on this page."
        "분량 제한으로 결과 {count}개는 싣지 못했습니다.";

    differs_if_allowed()
        "Differs from the reference, if this input is allowed"
        "정답 코드와 다름 (허용되는 입력인지 확인하세요)";
    differs_from_reference() "Differs from the reference" "정답 코드와 다름";
    once(verdict, changes) "{verdict}, once {changes}" "{verdict} (제출 전에 할 일: {changes})";
    tried(count) "Tried {count} inputs." "입력 {count}개를 시험했습니다.";
    passed_given_and_new(given, new)
        "Passed the {given} given and {new} new inputs."
        "주어진 입력 {given}개와 새 입력 {new}개를 통과했습니다.";
    still_running_after(time)
        "It had not finished after {time}."
        "{time}이(가) 지나도 끝나지 않았습니다.";
    reference() "Reference" "정답 코드";
    checker_says() "The checker says" "체커의 메시지";
    not_tried() "Not tried" "시험하지 못한 것";
    read_as(layout) "The input is read as `{layout}`." "입력은 `{layout}` 형식으로 읽었습니다.";
    untried_in_brief() "not tried to the limits" "제한까지는 시험하지 못함";
    patch_needs_utf8()
        "The file is saved as UTF-16, which `patch` cannot change: edit it by hand, or save it as UTF-8."
        "파일이 UTF-16으로 저장되어 있어 `patch`로는 적용할 수 없습니다. 직접 고치거나 UTF-8로 \
         저장하세요.";
    unknown_answer() "(unknown)" "(알 수 없음)";

    fails_if_allowed() "Fails, if this input is allowed" "허용되는 입력이라면 실패합니다";
    may_be_wrong() "May be wrong" "틀렸을 수 있습니다";
    what_it_printed() "What it printed" "함수가 출력한 내용";
    for_the_site()
        "To add it as a test on the site, an argument to a line"
        "사이트에 테스트 케이스로 추가할 인자(한 줄에 하나)";
    far_from_the_reference(names)
        "It was stopped on {names}, where the reference is over 10 times as fast, allowing for \
         language."
        "{names}에서 시간이 다 되어 중단했습니다. 언어 차이를 감안해도 정답 코드가 10배 넘게 빠릅니다.";
    why() "Why" "원인";
    reference_timed(milliseconds) "reference ≤ {milliseconds} ms" "정답 코드 ≤ {milliseconds} ms";
    problem() "Problem" "문제";
    legend(accepted, no_difference, to_check, rejected, not_judged)
        "{accepted} accepted, {no_difference} no difference found, {to_check} to check, {rejected} \
         rejected, {not_judged} not judged"
        "{accepted} 통과, {no_difference} 차이 없음, {to_check} 확인 필요, {rejected} 실패, {not_judged} \
         채점 못 함";
    slowest_alone(time) "Slowest {time}." "가장 오래 걸린 실행은 {time}입니다.";
}
