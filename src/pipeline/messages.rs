crate::words::messages! {
    right_run() "By the rules" "규칙대로";
    own_run(variable) "Your `{variable}`" "내 코드의 `{variable}`";
    own_title(variable, after) "{after}: your `{variable}`" "{after}: 내 코드의 `{variable}`";
    mistaken_run(ids) "With {ids}" "실수: {ids}";

    hard_spaces(line)
        "Line {line} has a non-breaking space (U+00A0), which looks like a space but is not one. \
         Text copied from a web page often has them. Copy one into your editor's Find, and replace \
         them all with ordinary spaces."
        "{line}번째 줄에 줄바꿈 없는 공백(U+00A0)이 있습니다. 보통 공백처럼 보이지만 다른 \
         문자이며, 웹 페이지에서 복사한 코드에 흔합니다. 하나를 복사해 편집기의 찾기에 넣고 모두 \
         보통 공백으로 바꾸세요.";
    local_file(line, file)
        "Line {line} names the file {file}, which the real judge will not have. Read standard \
         input instead."
        "{line}번째 줄에 적힌 파일({file})은 실제 채점기에 없습니다. 대신 표준 입력을 읽으세요.";
    opens_a_file(line)
        "Line {line} opens a file. The real judge gives the input only on standard input."
        "{line}번째 줄에서 파일을 엽니다. 실제 채점기는 입력을 표준 입력으로만 줍니다.";
}
