carom_words::messages! {
    error() "error" "오류";
    warning() "warning" "경고";
    note() "note" "참고";
    help() "help" "도움말";
    cannot_print(error) "cannot write the output: {error}" "출력할 수 없습니다: {error}";
    and_more(count) "… and {count} more" "… 외 {count}개";

    unknown_problem(word, names)
        "carom does not know the problem `{word}`; it knows {names}"
        "carom이 모르는 문제입니다: `{word}`. 아는 문제: {names}";
    unknown_problem_like(word, name)
        "there is no problem `{word}`; did you mean `{name}`?"
        "없는 문제입니다: `{word}`. 혹시 `{name}` 아닌가요?";
    no_problem_file(folder, file)
        "the folder {folder} has no {file}; `carom init` drafts one"
        "{folder} 폴더에 {file} 파일이 없습니다. `carom init`으로 만들 수 있습니다";
    no_simulation(folder)
        "{folder} is known only by its reference's answers, so there are no steps to show. Only \
         ants, fishing and fireballs have a simulation"
        "{folder} 문제는 정답 코드의 출력만 알 수 있어 보여 줄 단계가 없습니다. 시뮬레이션은 \
         ants, fishing, fireballs에만 있습니다";
    needs_no_reference(name)
        "`{name}` is built in, so it takes no reference, sample or checker. To use those, leave \
         the name out"
        "`{name}` 문제는 내장되어 있어 정답 코드나 예제, 체커를 받지 않습니다. 이들을 쓰려면 문제 \
         이름을 빼세요";
    any_other_problem(source)
        "for any other problem: `carom stress {source} --reference SOURCE --sample FILE...`"
        "그 밖의 문제는 `carom stress {source} --reference 정답코드 --sample 예제...`";
    bad_tolerance(text)
        "`{text}` is no tolerance: write it as 1e-6 or 0.01"
        "허용 오차가 아닙니다: `{text}`. 1e-6, 0.01처럼 쓰세요";
    preparing() "building the reference, and reading the samples" "정답 코드를 빌드하고 예제를 읽는 중";
    drafted(file, folder)
        "Wrote {file}. Correct it against the statement, and then: carom stress {folder} SOURCE"
        "저장했습니다: {file}. 지문을 보고 고친 뒤 실행하세요: carom stress {folder} 소스";
    limits_are_guessed()
        "these limits are only a guess from the samples, until problem.toml says `stated = true`"
        "problem.toml에 `stated = true`라고 적기 전까지 이 제한은 예제로 짐작한 것입니다";
    nothing_to_validate_by()
        "this problem has no `input` and no `validator` to check by"
        "검사 기준이 될 `input`이나 `validator`가 없는 문제입니다";
    valid_by_file() "within the limits of problem.toml" "problem.toml의 제한을 지킵니다";
    invalid_by_file(places)
        "breaks the limits of problem.toml in {places}"
        "{places}에서 problem.toml의 제한을 어깁니다";
    nothing_made(name)
        "no input could be made for {name}: the generator fails, or the limits and rules cannot \
         all be kept at this size"
        "입력을 만들지 못했습니다({name}). 생성기가 실패했거나 이 크기로는 모든 조건을 지킬 수 \
         없습니다";
    programs_heading() "Programs" "프로그램";
    seconds(seconds) "{seconds} s" "{seconds}초";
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
    stepping(step, steps, bodies)
        "step {step} of at most {steps}, {bodies} alive"
        "최대 {steps}단계 중 {step}단계, {bodies}개 남음";
    use_fast_engine()
        "leave out `--engine plain`: the tuned solver gives the same answer"
        "`--engine plain`을 빼면 같은 답을 빠르게 얻습니다";

    numbered_input(name, number, line)
        "{name}, input {number} (line {line})"
        "{name}, {number}번째 입력({line}번째 줄)";
    valid() "within the judge's limits" "문제의 제한을 지킵니다";
    places[count] "1 place" "{count} places" "{count}곳";
    invalid(places) "breaks the judge's limits in {places}" "{places}에서 문제의 제한을 어깁니다";
    could_never_occur()
        "The judge could never give such an input, so a program that fails on it may still be \
         right."
        "채점 데이터에는 이런 입력이 나올 수 없으므로, 여기서 틀리는 코드도 정답일 수 있습니다.";

    more_rules()
        "`carom rules PROBLEM` explains one."
        "자세한 설명은 `carom rules PROBLEM`으로 볼 수 있습니다.";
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

    bad_steps(text)
        "`{text}` is no range of steps: write it as 3..5, 3.., ..5 or 3"
        "단계 범위가 아닙니다: `{text}`. 3..5, 3.., ..5, 3처럼 쓰세요";
    no_such_step(step, steps)
        "there is no step {step}: the run has {steps}"
        "{step}단계는 없습니다. 전체 {steps}단계입니다";
    no_such_case(number, cases)
        "there is no case {number}: the input has {cases}"
        "{number}번 케이스는 없습니다. 케이스는 {cases}개입니다";
    first_case_only(cases)
        "this is the first of {cases} cases; `--case N` picks another"
        "케이스 {cases}개 중 첫 번째입니다. 다른 케이스는 `--case N`으로 고르세요";
    numbered_case(number, cases, header)
        "case {number} of {cases}, {header}"
        "케이스 {number}/{cases}, {header}";
    no_such_body(name, letter)
        "nothing is called `{name}`: names run {letter}1, {letter}2, … in the order of the \
         input's rows"
        "없는 이름입니다: `{name}`. 이름은 입력 순서대로 {letter}1, {letter}2, …입니다";
    never_on_stage(name)
        "{name} is not there in any of these steps"
        "이 단계들에는 나오지 않는 이름입니다: {name}";
    too_big_for_a_page()
        "even one step of this input is too much for a page"
        "이 입력은 한 단계조차 페이지에 담기에 너무 큽니다";
    trace_instead()
        "`carom trace` with `--follow` shows one body of any input"
        "`carom trace`에 `--follow`를 붙이면 어떤 입력이든 그중 하나만 따라갈 수 있습니다";
    wrote(path) "Wrote {path}" "저장했습니다: {path}";
    cannot_open(path, error)
        "cannot open {path} in a browser: {error}"
        "브라우저로 열 수 없습니다({path}): {error}";

    shape_heading() "shape" "유형";
    no_such_shape(name) "there is no shape `{name}`" "없는 유형입니다: `{name}`";
    bad_size(least, most)
        "--size must be from {least} to {most}"
        "--size는 {least} 이상 {most} 이하여야 합니다";
    beyond_the_judge(size)
        "a size over {size} may break the judge's limits"
        "크기가 {size}보다 크면 문제의 제한을 벗어날 수 있습니다";
    tests[count] "1 test" "{count} tests" "테스트 {count}개";
    exported(tests, path) "Wrote {tests} to {path}" "{tests}를 저장했습니다: {path}";
    oj_needs_a_folder()
        "`--format oj` writes many files, so `-o` must name a folder"
        "`--format oj`는 파일을 여러 개 만들므로 `-o`에 폴더를 적어야 합니다";

    cannot_infer()
        "the path does not name exactly one problem"
        "경로만으로는 어떤 문제인지 정할 수 없습니다";
    name_the_problem(source)
        "name it first, as in `carom judge fishing {source}`"
        "`carom judge fishing {source}`처럼 문제를 먼저 적으세요";
    inferred(name) "the path names the problem `{name}`" "경로를 보고 `{name}` 문제로 채점합니다";
    no_such_language(name, names)
        "there is no language `{name}`; choose from {names}"
        "지원하지 않는 언어입니다: `{name}`. 다음 중에서 고르세요: {names}";
    unknown_language(name)
        "{name} is not a source in a language that carom knows"
        "carom이 아는 언어의 소스가 아닙니다: {name}";
    language_or_run(names)
        "use `--language` ({names}), or `--run 'COMMAND'` for anything else"
        "`--language`({names})를 쓰거나, 그 밖의 경우에는 `--run '명령'`을 쓰세요";
    run_needs_placeholder()
        "with several sources, `--run` must say where each goes, with {{}}"
        "소스가 여러 개면 `--run` 명령에 소스가 들어갈 자리 {{}}를 적어야 합니다";
    open_quote(text) "a quote is never closed in `{text}`" "따옴표가 닫히지 않았습니다: `{text}`";
    bad_seconds(text)
        "`{text}` is no length of time: write it as 2, 1.5, 500ms or 5m"
        "시간이 아닙니다: `{text}`. 2, 1.5, 500ms, 5m처럼 쓰세요";
    bad_megabytes(text)
        "`{text}` is no whole number of megabytes"
        "MB 단위의 양의 정수가 아닙니다: `{text}`";
    out_file_differs(path)
        "{path} is not the right answer; carom's is used"
        "{path}의 내용이 정답과 달라 carom이 구한 정답을 씁니다";
    seed(seed) "the seed is {seed}" "시드: {seed}";
    nothing_to_watch() "`--watch` needs a source to watch" "`--watch`에는 지켜볼 소스가 필요합니다";
    watching()
        "waiting for the next save; Ctrl-C ends"
        "다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요";
    building(name) "building {name}" "빌드 중: {name}";
    testing(count, name) "test {count}: {name}" "{count}번째 테스트: {name}";
    searching(count, rate, name)
        "{count} inputs, {rate} a second: {name}"
        "입력 {count}개, 초당 {rate}개: {name}";
    explaining(verdict, activity)
        "{verdict}. {activity} (Ctrl-C shows the best so far)"
        "{verdict}. {activity} (Ctrl-C를 누르면 지금까지의 결과를 봅니다)";
    matching() "Matching known mistakes" "알려진 실수와 비교하는 중";
    shrinking(bodies) "Shrinking: {bodies}" "반례를 줄이는 중: {bodies}";
    probing() "Trying variations" "입력을 바꿔 보는 중";
    checking() "Checking rule by rule" "규칙별로 검진하는 중";
    sanitizing() "Looking for undefined behaviour" "정의되지 않은 동작을 찾는 중";
    reading_board() "Reading its own board" "코드의 격자를 읽는 중";
    fixing() "Trying small changes" "작은 수정을 시도하는 중";
    verifying() "Judging a changed copy" "고친 코드를 채점하는 중";
    does_not_compile(name) "{name} has a syntax error" "{name}에 문법 오류가 있습니다";
    beyond_a_program()
        "`--against` needs an input within the judge's limits; `carom validate` says how this one \
         breaks them"
        "`--against`에는 문제의 제한을 지키는 입력이 필요합니다. 어디가 어긋나는지는 `carom \
         validate`로 확인하세요";
    at_the_start() "At the start" "처음 상태";
    both_answers(answer, output)
        "Answer: {answer}. Your program prints {output}."
        "정답: {answer}. 내 코드의 출력: {output}";
    no_answer(answer)
        "Answer: {answer}. Your program crashes, or does not finish."
        "정답: {answer}. 내 코드는 런타임 에러가 나거나 끝나지 않습니다.";
    timing() "Timing variations" "입력을 바꿔 시간을 재는 중";
    will_run[count]
        "1 program will run, with your own rights"
        "{count} programs will run, with your own rights"
        "프로그램 {count}개를 현재 사용자의 권한으로 실행합니다";
    judging(done, total, name) "{done} of {total} done; {name}" "{total}개 중 {done}개 완료, {name}";
    not_judged[count]
        "1 source could not be judged"
        "{count} sources could not be judged"
        "소스 {count}개를 채점하지 못했습니다";
    other_language()
        "carom does not know its language: judge it alone, with `--run`"
        "carom이 모르는 언어입니다. `--run`을 붙여 따로 채점하세요";
    nothing_to_judge(sources)
        "nothing to judge: no source's path names the problem (sources found: {sources})"
        "채점할 소스가 없습니다. 경로에 문제가 적힌 소스를 찾지 못했습니다(찾은 소스: {sources}개)";
    how_paths_name_problems(file)
        "a path names one by its number or title, as in `kim/17143.py`. Any problem but the built-in \
         ones needs a {file}, which `carom init` drafts"
        "`kim/17143.py`처럼 경로에 문제 번호나 제목이 있어야 합니다. 내장 문제가 아니라면 `carom \
         init`으로 {file} 파일을 만드세요";
    folders_or_files(path)
        "{path} is no folder: give either folders or files"
        "폴더가 아닙니다: {path}. 폴더만, 또는 파일만 주세요";
    run_needs_files()
        "`--run` cannot suit every language in a folder: name the files that it is for"
        "`--run`은 폴더 안의 모든 언어에 쓸 수 없습니다. 적용할 파일을 직접 지정하세요";
    tests_need_a_problem()
        "`--tests` is for one problem: name it before the folder"
        "`--tests`는 한 문제에만 쓸 수 있습니다. 폴더 앞에 문제를 적으세요";
    language_fits_none(language)
        "`--language` is for sources in {language}, and none of these is"
        "`--language`로 고른 언어({language})에 맞는 소스가 없습니다";
    flags_for_which(languages)
        "the sources are in several languages ({languages}): say with `--language` which `--flags` \
         is for"
        "소스의 언어가 여러 가지입니다({languages}). `--flags`를 적용할 언어를 `--language`로 \
         지정하세요";
    over_by_then(step)
        "the run is over before step {step}, so there is nothing to show"
        "{step}단계 전에 진행이 끝나서 보여 줄 것이 없습니다";
    inferred_from_tests(name)
        "of the built-in problems, your tests fit only `{name}`"
        "내장 문제 중 테스트와 형식이 맞는 `{name}` 문제로 채점합니다";
    already_there[count]
        "this file is already there, so nothing was written"
        "these {count} files are already there, so nothing was written"
        "이미 있는 파일이 {count}개 있어 아무것도 쓰지 않았습니다";
    use_force() "`--force` replaces what is listed" "위 파일을 덮어쓰려면 `--force`를 붙이세요";
    kept_a_copy(path, copy) "the old {path} is kept as {copy}" "이전 {path} 파일은 {copy}(으)로 남겨 두었습니다";
    would_overwrite(path)
        "{path} is there, and is not a replay that carom wrote: choose a new name"
        "carom이 만든 리플레이가 아니어서 덮어쓰지 않습니다: {path}. 새 이름을 고르세요";
    not_exported[count]
        "1 input was thrown away, for it has no right answer"
        "{count} inputs were thrown away, for they could not be made or have no right answer"
        "만들지 못했거나 정답을 얻지 못한 입력 {count}개는 제외했습니다";
    short_of_full_size(shortfall)
        "this input does not reach every limit. {shortfall}"
        "이 입력이 모든 제한의 끝에 이르지는 않습니다. {shortfall}";
    bad_answers(kinds) "this must be one of: {kinds}" "다음 중 하나여야 합니다: {kinds}";
    using_cph(name) "using the samples that CPH saved in {name}" "CPH가 {name}에 저장한 예제를 씁니다";
    statement_unused(name)
        "{name} does not fit the reference and the samples, so it was not used"
        "{name}은(는) 정답 코드나 예제와 맞지 않아 쓰지 않았습니다";
    passed_over[count]
        "1 other source was left out: its path names no problem being judged."
        "{count} other sources were left out: their paths name no problem being judged."
        "경로에 채점 대상 문제가 없는 소스 {count}개는 제외했습니다.";
    most_shared[count]
        "1 problem was seen and could not be judged:"
        "{count} problems were seen and could not be judged. The most shared:"
        "찾았지만 채점할 수 없는 문제가 {count}개 있습니다. 풀이가 많은 순서:";
    sources[count] "1 source" "{count} sources" "소스 {count}개";
    lacks_a_statement() "no statement" "지문 없음";
    lacks_samples() "its statement has no samples" "지문에 예제 없음";
    bring_them_in()
        "To bring one in, paste its page into a file that is named for it, such as `42885 구명보트.txt`. \
         Or give `--statement FOLDER`, such as a member's BaekjoonHub repository."
        "문제 페이지를 `42885 구명보트.txt`처럼 문제 이름을 딴 파일에 붙여 넣으면 함께 채점합니다. \
         BaekjoonHub 저장소 같은 폴더를 `--statement 폴더`로 주어도 됩니다.";
    set_aside()
        "set aside: no function or output of it fits this problem"
        "보류: 이 문제에 맞는 함수나 출력이 없습니다";
    since_needs_a_folder() "`--since` is for a folder of sources" "`--since`는 폴더를 채점할 때만 씁니다";
    cannot_tell_changes(folder, said)
        "cannot tell what has changed in {folder}: {said}"
        "{folder}에서 바뀐 파일을 알 수 없습니다: {said}";
    nothing_changed() "no source that can be judged has changed" "채점할 수 있는 소스 중 바뀐 것이 없습니다";
    preparing_problem(done, total, name)
        "{done} of {total} done; reading and comparing {name}"
        "{total}개 중 {done}개 완료, {name} 준비 중";
}
