carom_words::messages! {

    needs_java_21(method)
        "Lists have `{method}` since Java 21. If your site has that version, judge with a JDK as new."
        "리스트의 `{method}` 메서드는 Java 21부터 있습니다. 사이트가 그 버전이라면 JDK 21 이상으로 채점하세요.";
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

    keeps_every_pattern()
        "It keeps every pattern that carom found in the samples, but carom has not seen the statement."
        "예제에서 찾은 패턴은 모두 지키는 입력이지만, carom은 문제 지문을 보지 못했습니다.";
    if_allowed()
        "If the statement allows that, your program is wrong. If not, add:"
        "문제에서 허용하는 입력이라면 코드가 틀린 것입니다. 아니라면 다음 옵션을 붙이세요:";
    if_allowed_or_else()
        "If the statement allows this input, your program is wrong. If not, rule it out with \
         `--given` or `--validator`."
        "문제에서 허용하는 입력이라면 코드가 틀린 것입니다. 아니라면 `--given`이나 `--validator`로 \
         제외하세요.";
    shrunk_from_a_legal_input(name)
        "The verdict does not depend on that: your program also fails on {name}, from which this \
         was shrunk."
        "판정과는 무관합니다. 줄이기 전의 입력({name})에서도 실패합니다.";
    check_which_is_right() "Check which of the two is right." "둘 중 어느 쪽이 맞는지 확인하세요.";
    no_time_limit()
        "No time limit is stated, so being stopped is not yet a verdict."
        "시간 제한이 정해져 있지 않아 시간 초과로 판정하지는 않습니다.";
    give_a_time_limit()
        "To judge it by the statement's limit, add:"
        "문제의 시간 제한으로 판정하려면 다음 옵션을 붙이세요:";
    only_spacing()
        "The words are the same, and only the spacing or the blank lines differ."
        "내용은 같고 공백이나 빈 줄만 다릅니다.";
    if_spacing_counts()
        "If spacing is part of the answer, your program is wrong. If not, add:"
        "공백도 답의 일부라면 코드가 틀린 것입니다. 아니라면 다음 옵션을 붙이세요:";
    only_rounding(tolerance)
        "Only decimals differ, by an absolute or relative error within {tolerance}."
        "실수 값만 다르며, 절대 또는 상대 오차는 {tolerance} 이내입니다.";
    if_rounding_counts()
        "If the statement allows no such error, your program is wrong. If it does, add:"
        "문제에서 이만큼의 오차를 허용하지 않는다면 코드가 틀린 것입니다. 허용한다면 다음 옵션을 붙이세요:";
    if_allowed_or_skip()
        "If the statement allows this input, your program is wrong. If not, put the promise that it \
         breaks in `--given`. To skip only inputs like this one, add:"
        "문제에서 허용하는 입력이라면 코드가 틀린 것입니다. 아니라면 어긴 조건을 `--given`에 적으세요. \
         이와 비슷한 입력만 건너뛰려면 다음 옵션을 붙이세요:";
    several_answers()
        "This problem has several right answers."
        "답이 여러 개일 수 있는 문제입니다.";
    if_not_an_answer()
        "If yours is not one of them, your program is wrong. To have that checked, add:"
        "내 출력이 그중 하나가 아니라면 코드가 틀린 것입니다. 자동으로 확인하려면 다음 옵션을 붙이세요:";
}
