carom_words::messages! {
    other_version(version, known)
        "this file is of version {version}, and this carom reads version {known}"
        "이 파일의 버전은 {version}인데, 이 carom은 버전 {known}만 읽습니다";
    no_reference()
        "a problem needs a reference: a solution that is right"
        "정답 코드(reference)가 하나는 있어야 합니다";
    out_of_range(least, most)
        "this must be from {least} to {most}"
        "{least} 이상 {most} 이하여야 합니다";
    needs_a_layout()
        "this is about a field, but there is no `input` to name the fields"
        "필드를 정하는 `input`이 없습니다";
    unknown_language(name)
        "{name} is not a source in a language that carom knows"
        "carom이 아는 언어의 소스가 아닙니다: {name}";
    does_not_compile(name) "{name} does not compile" "컴파일되지 않습니다: {name}";
    no_layout_fits()
        "the samples' format is lost at this line"
        "이 줄부터는 예제의 형식을 알아내지 못했습니다";
    read_so_far(layout) "up to here it reads as: {layout}" "여기까지 읽은 형식: {layout}";
    write_the_format()
        "give `--generator SOURCE`, a program that prints an input for a seed; or write the format \
         in a problem.toml, as docs/problem-file.md shows"
        "시드를 받아 입력을 출력하는 프로그램을 `--generator 소스`로 주거나, \
         docs/problem-file.md를 보고 problem.toml에 형식을 직접 적으세요";
    sample_misfits(reason)
        "this sample does not fit `input`: {reason}"
        "예제가 `input`의 형식과 맞지 않습니다: {reason}";
    generator_fails(name, seed)
        "the generator {name} fails, or prints nothing, for the seed {seed}"
        "생성기({name})가 시드 {seed}에서 실패하거나 아무것도 출력하지 않습니다";
    reference_fails(name, input)
        "the reference {name} crashes, or does not finish, on {input}"
        "정답 코드({name})가 {input}에서 런타임 에러를 내거나 끝나지 않습니다";
    reference_is_wrong(name, sample, output, file, expected)
        "the reference {name} fails {sample}: it prints `{output}`, and {file} has `{expected}`"
        "정답 코드({name})가 {sample}에서 틀립니다. 출력은 `{output}`, {file}의 내용은 \
         `{expected}`입니다";
    references_differ(one, other, sample)
        "the references {one} and {other} differ on {sample}"
        "두 정답 코드({one}, {other})의 출력이 {sample}에서 다릅니다";
    several_answers()
        "if several answers are right, give `--checker SOURCE`, or `--tolerance` for decimals"
        "답이 여러 개일 수 있다면 `--checker 소스`를, 실수 오차라면 `--tolerance`를 주세요";
    validator_refuses(name, sample)
        "the validator {name} refuses the sample {sample}"
        "검증기({name})가 예제 {sample}을(를) 거부합니다";
    checker_refuses(name, sample)
        "the checker {name} refuses the reference's own answer to {sample}"
        "체커({name})가 {sample}에 대한 정답 코드의 출력을 거부합니다";
    validator_says(said) "the validator refuses it: {said}" "검증기가 거부합니다: {said}";
    on_line(line, text) "line {line}: {text}" "{line}번째 줄: {text}";

    values[count] "1 value" "{count} values" "값 {count}개";
    limits_in_layout(limits, layout)
        "{limits}. The input is read as `{layout}`"
        "{limits}. 입력 형식은 `{layout}`";
    legal_as_stated()
        "Legal by the limits in problem.toml."
        "problem.toml에 적힌 제한을 지킵니다.";
    legal_by_validator() "Legal by the validator." "검증기를 통과한 입력입니다.";
    legal_by_generator() "Legal as the generator made it." "생성기가 만든 그대로의 입력입니다.";

    generated() "What the generator prints for a seed" "생성기가 시드마다 출력하는 입력";

    starts_blank(name) "{name} starts with a blank line" "{name}의 첫 줄이 비어 있습니다";
    backslash()
        "in TOML a backslash starts an escape, so write a path with `/`, as in \"./reference.py\""
        "TOML에서 역슬래시는 이스케이프 문자입니다. 경로는 \"./reference.py\"처럼 `/`로 적으세요";
    key_after_values(key)
        "`{key}` comes after [values], so it is read as a field: move it above [values]"
        "`{key}` 항목이 [values] 뒤에 있어 필드로 읽힙니다. [values] 위로 옮기세요";
    too_large_to_make(count, most)
        "the smallest input within these limits has {count} values, and carom makes at most {most}"
        "이 제한에서는 가장 작은 입력도 값이 {count}개입니다. carom은 {most}개까지 만듭니다";
    sample_breaks_limits(reason)
        "this sample breaks the stated limits: {reason}"
        "예제가 problem.toml의 제한을 어깁니다: {reason}";
    correct_the_limits()
        "a sample is legal, so correct problem.toml, or set `stated` to false"
        "예제는 올바른 입력이므로 problem.toml을 고치거나 `stated`를 false로 바꾸세요";
    given_needs_a_format()
        "`--given` needs the input's format, and the generator's inputs show none"
        "`--given`을 쓰려면 입력 형식을 알아야 하는데, 생성기의 입력에서 알아내지 못했습니다";
    bad_given(given, reason) "--given '{given}': {reason}" "--given '{given}' 오류: {reason}";
    sample_breaks_it(sample) "the sample {sample} breaks it" "예제 {sample}이(가) 이 조건을 어깁니다";
    read_as(layout) "the input is read as `{layout}`" "입력 형식은 `{layout}`입니다";

    reference_prints_nothing(name)
        "the reference {name} prints nothing, so there is nothing to compare with"
        "정답 코드({name})가 아무것도 출력하지 않아 비교할 수 없습니다";
    reference_varies(name, one, other)
        "the reference {name} prints `{one}` in one run and `{other}` in another, on this input"
        "정답 코드({name})가 아래 입력에서 한 번은 `{one}`, 한 번은 `{other}`을(를) 출력합니다";
    generator_arguments()
        "its last argument is a seed, of up to 2^31 - 1. `--generator-args` gives it others before that"
        "마지막 인자는 2^31 - 1 이하의 시드입니다. 다른 인자는 `--generator-args`로 그 앞에 줄 수 \
         있습니다";
    validator_hangs(name) "the validator {name} does not finish" "검증기({name})가 끝나지 않습니다";
    checker_fails(name, ending)
        "the checker {name} gave no verdict ({ending})"
        "체커({name})가 판정을 내리지 못했습니다({ending})";
    was_stopped() "it did not finish" "끝나지 않음";
    threw() "an uncaught exception" "처리하지 않은 예외";
    ended_with(status) "exit status {status}" "종료 코드 {status}";
    checker_statuses()
        "a checker accepts with exit status 0 or 42, and rejects with 1, 2, 4, 8 or 43"
        "체커는 맞으면 종료 코드 0 또는 42로, 틀리면 1, 2, 4, 8, 43 중 하나로 끝나야 합니다";

    legal_by_guess(limits)
        "Guessed, and not known to be the statement's: {limits}."
        "지문으로 확인하지 않은 짐작입니다: {limits}.";
    below_samples(name, value, least)
        "It has {name} = {value}. No sample has {name} below {least}."
        "이 입력은 {name} = {value}입니다. 예제에서는 항상 {name} ≥ {least}입니다.";
    above_samples(name, value, highest)
        "It has {name} = {value}. No sample has {name} above {highest}."
        "이 입력은 {name} = {value}입니다. 예제에서는 항상 {name} ≤ {highest}입니다.";
    out_of_order(values, condition)
        "It has {values}. In every sample, {condition}."
        "이 입력은 {values}입니다. 예제에서는 항상 {condition}입니다.";
    unseen_value(name, value)
        "It has {value} in {name}, and no sample does."
        "이 입력은 {name}에 {value} 값이 있는데, 예제에는 없습니다.";
    not_even(name, value)
        "It has {name} = {value}. In every sample, {name} is even."
        "이 입력은 {name} = {value}입니다. 예제에서는 {name} 값이 항상 짝수입니다.";
    not_odd(name, value)
        "It has {name} = {value}. In every sample, {name} is odd."
        "이 입력은 {name} = {value}입니다. 예제에서는 {name} 값이 항상 홀수입니다.";
    has_ties(name)
        "It has two equal values in {name}, and no sample has any."
        "이 입력은 {name}에 같은 값이 두 번 나오는데, 예제에는 그런 경우가 없습니다.";
    is_unsorted(name)
        "In every sample {name} is sorted, and here it is not in that order."
        "예제에서는 {name} 값이 항상 정렬되어 있는데, 이 입력은 그 순서가 아닙니다.";
    has_equal_ends(one, other)
        "It has {one} equal to {other}, and no sample does."
        "이 입력은 {one} 값과 {other} 값이 같은 경우가 있는데, 예제에는 없습니다.";
    is_disconnected()
        "Its graph is not connected, and every sample's is."
        "이 입력의 그래프는 연결되어 있지 않은데, 예제의 그래프는 모두 연결되어 있습니다.";
    unlike_samples(rule)
        "In every sample, but not here, {rule}."
        "예제에서는 항상 성립하지만 이 입력은 어기는 조건: {rule}.";
    answer_is_empty()
        "The reference prints nothing for it, and something for every sample."
        "정답 코드가 이 입력에서는 아무것도 출력하지 않습니다. 예제에서는 항상 출력이 있습니다.";
    answer_is_infinite(word)
        "The reference prints {word}, which may mean that this input has no answer."
        "정답 코드가 {word}을(를) 출력합니다. 답이 없는 입력이라는 뜻일 수 있습니다.";

    reached_only(name, peak, limit)
        "{name} reached {peak}, of {limit}"
        "{name} 값은 최대 {limit} 중 {peak}까지";
    past_64_bits(name)
        "{name} stayed within 64 bits, and only values such as \"1..30 digits\" go further"
        "{name} 값은 64비트 범위까지(더 큰 수는 \"1..30 digits\"처럼 적어야 합니다)";
    short_of_limits(phrases) "The limits: {phrases}." "제한의 끝: {phrases}만 시험했습니다.";
    values_above(peak) "Values above {peak}." "{peak}보다 큰 값.";
    sizes_above(peak) "Sizes above {peak}." "{peak}보다 큰 크기.";
    large_values_unknown() "Values up to the statement's limits." "지문의 제한에 이르는 값.";
    large_sizes_unknown() "Sizes up to the statement's limits." "지문의 제한에 이르는 크기.";
    set_stated()
        "To try those, put the statement's limits in problem.toml, and set `stated = true`."
        "problem.toml에 지문의 제한을 적고 `stated = true`로 바꾸면 시험합니다.";
    write_the_limits()
        "To try those, run `carom init DIR` with the same flags, and put the statement's limits in \
         the file that it writes."
        "같은 옵션으로 `carom init 폴더`를 실행하고, 만들어진 파일에 지문의 제한을 적으면 시험합니다.";

    within_the_file() "Anything that problem.toml allows" "problem.toml이 허용하는 임의의 입력";

    disputed_answer(file)
        "The reference's answer is not the one in {file}."
        "정답 코드의 출력이 {file}의 내용과 다릅니다.";
    no_input_found(obstacle)
        "carom found no input that keeps all the limits and rules: {obstacle}"
        "제한과 규칙을 모두 지키는 입력을 찾지 못했습니다. {obstacle}";
    correct_or_generate()
        "check that the conditions can hold together. If they can, give a generator"
        "조건이 서로 모순되지 않는지 확인하세요. 모순이 없다면 생성기를 주세요";
    answer_breaks(sample, condition)
        "the answer to the sample {sample} breaks `{condition}`"
        "예제 {sample}의 답이 `{condition}` 조건을 어깁니다";
    needs_samples()
        "there is nothing to make inputs from: give `--statement FILE`, `--sample FILE...` or \
         `--generator SOURCE`"
        "입력을 만들 근거가 없습니다. `--statement 파일`, `--sample 파일...`, `--generator 소스` 중 \
         하나를 주세요";
    needs_whole_programs()
        "a solution reads standard input and prints its answer, or is a function that takes \
         arguments and reads nothing"
        "풀이는 표준 입력을 읽어 답을 출력하는 프로그램이거나, 입력을 읽지 않고 인자를 받는 함수여야 \
         합니다";

    legal_by_statement(limits) "Legal by the statement: {limits}." "지문의 제한을 지킵니다: {limits}.";
    what_doubts_hide(doubts)
        "What the statement allows beyond what was read. {doubts} To settle that, run `carom init \
         DIR` with the same flags, and correct the file that it writes."
        "지문에서 읽어 내지 못한 부분. {doubts} 같은 옵션으로 `carom init 폴더`를 실행하고 만들어진 \
         파일을 고치면 해결됩니다.";
    reference_fails_within_limits(input)
        "The reference has no answer for `{input}`, which the limits as read allow. So some promise \
         may have been missed."
        "읽은 제한으로는 허용되는 입력 `{input}`에서 정답 코드가 답을 내지 못합니다. 놓친 조건이 있을 \
         수 있습니다.";
    reference_reads_past()
        "The reference reads past the end of some inputs, so their layout may be wrong."
        "정답 코드가 일부 입력의 끝을 넘어 읽습니다. 입력 형식을 잘못 읽었을 수 있습니다.";
    limits_clash(obstacle)
        "The limits as read cannot all be kept: {obstacle}"
        "읽은 제한을 모두 지킬 수는 없습니다. {obstacle}";
    read_from(name, facts) "read {name}: {facts}" "{name}에서 읽은 내용: {facts}";
    samples[count] "1 sample" "{count} samples" "예제 {count}개";
    seconds(count) "{count} s" "{count}초";
    tolerance(error) "an error of {error}" "허용 오차 {error}";
    any_case() "either case" "대소문자 무관";
    any_order() "any order" "순서 무관";
    several_are_right() "several right answers" "답이 여러 개";
    kept_from_samples(rules) "As in the samples: {rules}" "예제를 따른 조건: {rules}";
    read_whole() "Every sentence is accounted for." "모든 문장을 읽었습니다.";
    doubts_remain[count]
        "1 doubt remains, so the limits are not known for sure."
        "{count} doubts remain, so the limits are not known for sure."
        "불확실한 점이 {count}개 있어 제한을 확정하지 못했습니다.";
    read_page(name) "read {name}" "{name}을(를) 읽었습니다";
    peers_disagree(one, other)
        "{one} and {other} give different answers here, and no majority settles it."
        "이 입력에서 {one}과(와) {other}의 답이 다르고, 다수결로도 정해지지 않습니다.";
    reference_has_a_fault(name, fault)
        "The expected answer may be wrong. With large numbers, {name} has a fault of its own: {fault}"
        "정답이 틀렸을 수 있습니다. 수가 커지면 {name}에도 오류가 있습니다: {fault}";
    no_majority(name)
        "The other answer is that of {name}, and no majority backs it."
        "비교한 답은 {name}의 것이며, 다수가 뒷받침하지는 않습니다.";
    voters[count]
        "1 solution is compared."
        "With no reference, the {count} different solutions that pass the samples are compared."
        "정답 코드가 없어, 예제를 통과한 서로 다른 풀이 {count}개를 서로 비교합니다.";
}
