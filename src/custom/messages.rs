crate::words::messages! {
    no_tests_in(folder) "{folder} has no .in files" "폴더에 .in 파일이 없습니다: {folder}";
    empty_sample(name) "{name} is empty" "비어 있는 파일입니다: {name}";
    not_text(name) "{name} is not text" "텍스트 파일이 아닙니다: {name}";
    other_version(version, known)
        "this file is of version {version}, and this carom reads version {known}"
        "이 파일의 버전은 {version}인데, 이 carom은 버전 {known}만 읽습니다";
    no_reference()
        "a problem needs a reference: a solution that is right"
        "정답 코드(reference)가 하나는 있어야 합니다";
    no_such_program(path) "there is no file {path}" "파일이 없습니다: {path}";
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
    needs_samples()
        "there is nothing to make inputs from: give `--sample FILE...` or `--generator SOURCE`"
        "입력을 만들 근거가 없습니다. `--sample 파일...`이나 `--generator 소스`를 주세요";
    lost()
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

    mostly_refused(refused, asked, reason)
        "{refused} of {asked} inputs were thrown away as illegal, most because {reason}. So little \
         was tested: correct the limits in a problem.toml (`carom init` drafts one), or give \
         `--generator`"
        "입력 {asked}개 중 {refused}개를 조건에 맞지 않는다고 보고 버렸습니다(주된 이유: \
         {reason}). 충분히 검사하지 못했으니 `carom init`으로 만든 problem.toml의 제한을 고치거나 \
         `--generator`를 주세요";
    refused_as_invalid() "the validator refused them" "검증기가 거부함";
    refused_for_a_crash() "a reference crashed" "정답 코드의 런타임 에러";
    refused_as_slow() "a reference did not finish" "정답 코드가 끝나지 않음";
    refused_for_disagreement() "the references disagreed" "정답 코드끼리 출력이 다름";
    refused_as_odd()
        "the answer was empty, negative or infinite, as no sample's is"
        "예제와 달리 답이 비어 있거나 음수이거나 무한대임";

    values[count] "1 value" "{count} values" "값 {count}개";
    limits_in_layout(limits, layout)
        "{limits}. The input is read as `{layout}`"
        "{limits}. 입력 형식은 `{layout}`";
    legal_as_shown(limits)
        "Legal as far as the samples show: {limits}."
        "예제로 짐작한 조건: {limits}.";
    legal_as_generated(limits)
        "Legal as far as the generator's inputs show: {limits}."
        "생성기의 입력으로 짐작한 조건: {limits}.";
    legal_as_stated()
        "Legal by the limits in problem.toml."
        "problem.toml에 적힌 제한을 지킵니다.";
    legal_by_validator() "Legal by the validator." "검증기를 통과한 입력입니다.";
    legal_by_generator() "Legal as the generator made it." "생성기가 만든 그대로의 입력입니다.";
    below_samples(name, value, least)
        "{name} is {value}, and at least {least} in the samples"
        "{name} = {value} (예제에서는 {least} 이상)";
    above_samples(name, value, highest)
        "{name} is {value}, and at most {highest} in the samples"
        "{name} = {value} (예제에서는 {highest} 이하)";
    unlike_samples(rule)
        "in the samples, but not here, {rule}"
        "예제에서만 성립: {rule}";

    random() "Any sizes and values" "임의의 크기와 값";
    least() "The least sizes" "가장 작은 크기";
    equal() "All values equal, as far as the rules allow" "조건이 허용하는 한 모두 같은 값";
    few_values() "Two or three values, over and over" "두세 가지 값의 반복";
    sparse() "Mostly the samples' commonest value" "대부분 예제에서 가장 흔한 값";
    dense() "Seldom the samples' commonest value" "예제에서 가장 흔한 값이 드문 입력";
    extremes() "The least and the highest values" "최솟값과 최댓값";
    near_sample() "A sample, with a few changes" "예제를 조금 바꾼 입력";
    largest() "The largest sizes" "가장 큰 크기";
    generated() "What the generator prints for a seed" "생성기가 시드마다 출력하는 입력";

    draft_opening()
        "Drafted from the samples by `carom init`. Correct it against the statement."
        "`carom init`이 예제를 보고 만든 초안입니다. 문제 지문을 보고 고치세요.";
    draft_stated()
        "Once the limits below are the statement's, set `stated` to true, for full-size tests. \
         Time is judged only if `seconds` is given."
        "아래 제한을 지문대로 고친 뒤 `stated`를 true로 바꾸면 최대 크기의 테스트도 만듭니다. \
         시간 초과는 `seconds`를 적어야 판정합니다.";
    draft_input()
        "A line for each line of the input. `a[n]` is n values, and `a{{n}}` n letters with no \
         spaces."
        "입력의 한 줄을 한 줄로 적습니다. `a[n]`은 값 n개, `a{{n}}`은 붙여 쓴 문자 n개입니다.";
    draft_rules()
        "Such as \"distinct x y\", \"ascending a\", \"count cell S 1\" or \"connected x y\"."
        "예: \"distinct x y\", \"ascending a\", \"count cell S 1\", \"connected x y\".";
    draft_values()
        "Such as \"1..n-1\", \"0..6, 9\", \"words L R\", \"letters .#\" or \"1..20 letters a-z\"."
        "예: \"1..n-1\", \"0..6, 9\", \"words L R\", \"letters .#\", \"1..20 letters a-z\".";
}
