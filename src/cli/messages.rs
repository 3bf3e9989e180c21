crate::catalogue::messages! {
    error() "error" "오류";
    warning() "warning" "경고";
    note() "note" "참고";
    help() "help" "도움말";
    cannot_print(error) "cannot write the output: {error}" "출력할 수 없습니다: {error}";
    and_more(count) "… and {count} more" "… 외 {count}개";

    unknown_problem(word, names) "there is no problem `{word}`; choose from {names}" "없는 문제입니다: `{word}`. 다음 중에서 고르세요: {names}";
    unknown_problem_like(word, name) "there is no problem `{word}`; did you mean `{name}`?" "없는 문제입니다: `{word}`. 혹시 `{name}` 아닌가요?";
    waiting(problem, key)
        "waiting for a {problem} input: type or paste it, then press {key} on an empty line"
        "{problem} 입력을 기다립니다. 입력하거나 붙여 넣은 뒤 빈 줄에서 {key} 키를 누르세요";
    other_problem(name)
        "this is a valid input for `{name}`: did you mean that problem?"
        "`{name}` 문제의 입력으로는 올바릅니다. 문제를 잘못 고르지 않았나요?";
    attached_differs(name, line, claimed, answer)
        "{name}: the answer attached on line {line} is {claimed}, but the right answer is {answer}"
        "{name}: {line}번째 줄에 붙은 답({claimed})이 정답({answer})과 다릅니다";

    reading(size) "reading: {size} MiB" "읽는 중: {size} MiB";
    stepping(step, steps, bodies) "step {step} of at most {steps}, {bodies} alive" "최대 {steps}단계 중 {step}단계, 남은 개체 {bodies}개";
    use_fast_engine() "leave out `--engine plain`: the tuned solver gives the same answer" "`--engine plain`을 빼면 같은 답을 빠르게 얻습니다";

    numbered_input(name, number, line) "{name}, input {number} (line {line})" "{name}, {number}번째 입력({line}번째 줄)";
    valid() "within the judge's limits" "문제의 제한을 지킵니다";
    places[count] "1 place" "{count} places" "{count}곳";
    invalid(places) "breaks the judge's limits in {places}" "{places}에서 문제의 제한을 어깁니다";
    could_never_occur()
        "The judge could never give such an input, so a program that fails on it may still be right."
        "채점 데이터에는 이런 입력이 나올 수 없으므로, 여기서 틀리는 코드도 정답일 수 있습니다.";

    more_rules() "`carom rules PROBLEM` explains one." "자세한 설명은 `carom rules PROBLEM`으로 볼 수 있습니다.";
    source(number, seconds, megabytes)
        "https://www.acmicpc.net/problem/{number} ({seconds} s, {megabytes} MB)"
        "https://www.acmicpc.net/problem/{number} ({seconds}초, {megabytes} MB)";
    input_heading() "Input" "입력";
    limits_heading() "Limits" "제한";
    idea_heading() "The idea" "풀이 아이디어";
    one_line() "the first line" "첫째 줄";
    for_each_case() "for each case, one line" "케이스마다 한 줄";
    count_lines(count) "and then {count} lines" "이어서 {count}줄";
    the_judges() "the judge's" "문제의 제한";
    caroms() "carom's" "carom의 제한";
    from_to(lowest, highest) "{lowest} to {highest}" "{lowest} 이상 {highest} 이하";
    or_more(lowest) "{lowest} or more" "{lowest} 이상";
    but_not_zero(span) "{span}, not 0" "{span}, 0 제외";
    never() "never" "없음";
    allowed() "allowed" "허용";
    allowed_with_warning() "allowed, with a warning" "경고 후 허용";
}
