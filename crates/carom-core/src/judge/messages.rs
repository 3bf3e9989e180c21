carom_words::messages! {
    accepted() "Accepted" "맞았습니다!!";
    no_difference() "No difference found" "차이를 찾지 못함";
    differs() "Differs" "정답 코드와 다름";
    wrong_answer() "Wrong answer" "틀렸습니다";
    time_limit() "Time limit exceeded" "시간 초과";
    memory_limit() "Memory limit exceeded" "메모리 초과";
    output_limit() "Output limit exceeded" "출력 초과";
    runtime_error() "Runtime error" "런타임 에러";
    compile_error() "Compile error" "컴파일 에러";

    no_output()
        "The program printed nothing. Does it write to a file, or leave a buffer unflushed?"
        "아무것도 출력하지 않았습니다. 파일에 쓰고 있거나 버퍼를 비우지 않았는지 확인하세요.";
    debug_output()
        "The right answer is there, with other output around it. Remove the debug printing, or \
         send it to standard error."
        "정답은 들어 있지만 다른 출력이 섞여 있습니다. 디버그 출력을 지우거나 표준 에러로 \
         보내세요.";
    decimal_point()
        "The value is right, but has a decimal point. Keep to integers: in Python, divide with // \
         and not /."
        "값은 맞지만 소수점이 붙어 있습니다. 정수로 계산하세요. 파이썬에서는 / 대신 //를 씁니다.";

    reads_a_file(file)
        "the program reads {file}. carom puts each test there too, but the real judge will not: \
         read standard input before you submit"
        "코드가 {file} 파일을 읽습니다. carom은 그 파일도 만들어 주지만 실제 채점기는 그렇지 \
         않으니, 제출하기 전에 표준 입력을 읽도록 바꾸세요";
    on_line(line, text) "line {line}: {text}" "{line}번째 줄: {text}";
    with_cause(warning, cause) "{warning}. {cause}" "{warning}. 원인: {cause}";
    illegal_test(name, verdict)
        "{name} breaks the judge's limits, so it does not count ({verdict}). `carom validate` \
         says how"
        "{name}: 문제의 제한을 어기는 입력이라 결과({verdict})를 반영하지 않습니다. 자세한 내용은 \
         `carom validate`로 확인하세요";
    slow_on_worst_case(name)
        "too slow on the worst case {name}. The real judge's tests are gentler, so this counts \
         only with --strict"
        "최악의 경우인 {name}에서 시간이 초과됩니다. 실제 채점 데이터는 이보다 약하므로 \
         --strict일 때만 반영합니다";
    odd_entry(entry, wanted)
        "the program starts from {entry}. The site needs a class called {wanted}, with no package line"
        "시작 클래스가 {entry}입니다. 제출할 때는 package 줄 없이 클래스 이름을 {wanted}(으)로 \
         해야 합니다";
    starts_blank()
        "the output starts with a blank line, which the site may count as a wrong form"
        "출력이 빈 줄로 시작합니다. 실제 채점기는 출력 형식 오류로 볼 수 있습니다";
    read_standard_input(file)
        "it reads standard input and not {file}"
        "{file} 대신 표준 입력 읽기";
    rename_the_class(wanted) "its class is called {wanted}" "클래스 이름을 {wanted}(으)로 바꾸기";
    drop_the_package(wanted)
        "it has no package line and its class is called {wanted}"
        "package 줄을 지우고 클래스 이름을 {wanted}(으)로 하기";
    drop_the_blank_line() "its output no longer starts with a blank line" "출력 첫머리의 빈 줄 지우기";

    too_little_tested(ran, error, reason)
        "too little could be tested: {ran} new inputs ran and {error} were thrown away, most because \
         {reason}"
        "충분히 검사하지 못했습니다. 새 입력 {ran}개를 실행하고 {error}개를 버렸습니다(주된 이유: \
         {reason})";
    too_few_inputs(count)
        "too little could be tested: only {count} new inputs could be made"
        "충분히 검사하지 못했습니다. 새 입력을 {count}개밖에 만들지 못했습니다";
    correct_the_problem()
        "check the reference, and the format and limits: `carom init` drafts a problem.toml to \
         correct, and `--generator` replaces carom's own inputs"
        "정답 코드와 입력 형식, 제한을 확인하세요. `carom init`으로 problem.toml을 만들어 고치거나 \
         `--generator`로 입력을 직접 만들 수 있습니다";
    seed_is_ignored()
        "the generator does not follow its seed, which is its last argument"
        "생성기가 마지막 인자로 받은 시드를 쓰지 않습니다";
    discarded(phrases) "Thrown away: {phrases}." "버린 입력: {phrases}.";
    discarded_for(count, reason) "{count} because {reason}" "{count}개({reason})";
    not_made() "nothing could be made within the limits and rules" "제한과 규칙에 맞는 입력을 만들지 못함";
    validator_refused() "the validator refused them" "검증기가 거부함";
    reference_crashed() "the reference crashed" "정답 코드의 런타임 에러";
    reference_too_slow() "the reference did not finish" "정답 코드가 끝나지 않음";
    references_disagree() "the references disagreed" "정답 코드끼리 출력이 다름";
    reference_varies() "the reference's answer varied" "정답 코드의 출력이 실행마다 다름";
    checker_refused_reference()
        "the checker did not accept the reference's answer"
        "체커가 정답 코드의 출력을 받아들이지 않음";
    speed_at_full_size() "Speed at full size." "최대 크기에서의 속도.";
    speed_with_no_limit()
        "Speed, since no limit is stated. Give `seconds` in problem.toml, or `--time-limit`."
        "속도. 시간 제한이 없습니다. problem.toml의 `seconds`나 `--time-limit`으로 정해 주세요.";
    unanswered_inputs()
        "The inputs for which there was no right answer to compare with."
        "비교할 정답을 얻지 못한 입력.";
    blind_checker()
        "The answers: the checker accepts even an empty output. It must reject with exit status 1."
        "답의 정확성. 체커가 빈 출력도 통과시킵니다. 틀린 답에는 종료 코드 1로 끝나야 합니다.";
    answer_out_of_bounds() "the answer broke a condition" "답이 조건을 어김";
    no_answers_at_full_size(count, largest)
        "Answers at full size. The reference was too slow for {count} of those inputs, so they were run \
         only for crashes and time. The largest input that it answered has {largest}."
        "최대 크기에서의 답. 그런 입력 {count}개는 정답 코드가 제때 끝내지 못해 런타임 에러와 시간만 \
         확인했습니다. 답을 비교한 가장 큰 입력은 {largest}입니다.";
    stopped_with_no_limit(name, seconds)
        "it was stopped after {seconds} s on the full-size test {name}, and given no more of that \
         size. No time limit is stated, so that is no verdict"
        "최대 크기 테스트({name})에서 {seconds}초가 지나 중단했고, 그 크기의 나머지 테스트는 \
         건너뛰었습니다. 시간 제한이 정해져 있지 않아 판정에는 반영하지 않습니다";
    no_reference()
        "Answers were not checked, except on the samples. To check them, add `--reference SOURCE`."
        "예제 말고는 답을 확인하지 않았습니다. 확인하려면 `--reference 소스`를 붙이세요.";
}
