carom_words::messages! {
    no_tests_in(folder)
        "{folder} has no inputs, such as 1.in or input1.txt"
        "폴더에 1.in, input1.txt 같은 입력 파일이 없습니다: {folder}";
    answer_without_input(name)
        "{name} is named as an answer, but no input goes with it"
        "정답 파일로 보이는데 짝이 되는 입력 파일이 없습니다: {name}";
    empty_sample(name) "{name} is empty" "비어 있는 파일입니다: {name}";
    not_text(name)
        "{name} is a binary file, or UTF-16 with no byte order mark: save it as UTF-8"
        "바이너리 파일이거나 BOM 없는 UTF-16 파일입니다. UTF-8로 저장하세요: {name}";
    no_such_program(path) "there is no file {path}" "파일이 없습니다: {path}";
    cannot_copy_header(source, header)
        "{source} includes {header}, which cannot be copied beside it: put that file in the source's \
         own folder, under a name of its own"
        "{source}에서 포함하는 {header} 파일을 함께 복사할 수 없습니다. 소스와 같은 폴더에 겹치지 않는 \
         이름으로 두세요";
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
        "Such as \"distinct x y\", \"a[i] < a[i+1]\", \"sum(n) <= 2e5\" or \"tree x y\"."
        "예: \"distinct x y\", \"a[i] < a[i+1]\", \"sum(n) <= 2e5\", \"tree x y\".";
    draft_values()
        "Such as \"1..n-1\", \"0..6, 9\", \"words L R\", \"letters .#\" or \"1..20 letters a-z\"."
        "예: \"1..n-1\", \"0..6, 9\", \"words L R\", \"letters .#\", \"1..20 letters a-z\".";
    draft_from_statement(name)
        "Drafted from {name} by `carom init`. Each limit comes after the sentence that gave it."
        "`carom init`이 {name}을(를) 읽고 만든 초안입니다. 제한마다 근거가 된 문장을 위에 적었습니다.";
    draft_read_whole()
        "Every sentence of the statement is accounted for."
        "지문의 모든 문장을 읽었습니다.";
    draft_doubt(doubt) "Check: {doubt}" "확인할 것: {doubt}";
    draft_arguments()
        "A line for each argument. `[x; n]` is a list of n values, and `\"{{s}}\"` a string."
        "인자마다 한 줄입니다. `[x; n]`은 값 n개의 목록, `\"{{s}}\"`는 문자열입니다.";
    not_a_page(name)
        "{name} is not text. Open it, copy the problem, and paste that into a text file"
        "{name}은(는) 텍스트가 아닙니다. 파일을 열어 문제를 복사한 뒤 텍스트 파일에 붙여 넣으세요";
    bad_cph_file(name, error)
        "{name} is not a problem that CPH saved: {error}"
        "{name}은(는) CPH가 저장한 문제 파일이 아닙니다: {error}";
}
