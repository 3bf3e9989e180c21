carom_words::messages! {
    numbers[count] "1 number" "{count} numbers" "숫자 {count}개";
    digits[count] "1 digit" "{count} digits" "{count}자리";
    rows[count] "1 row" "{count} rows" "{count}줄";
    cases[count] "1 case" "{count} cases" "케이스 {count}개";
    on_line(line, text) "line {line}: {text}" "{line}번째 줄: {text}";
    between(text, first, second)
        "{text} (lines {first} and {second})"
        "{text} ({first}번째 줄과 {second}번째 줄)";
    at_line(text, line) "{text} (line {line})" "{text} ({line}번째 줄)";
    at_lines(text, lines) "{text} (lines {lines})" "{text} ({lines}번째 줄)";

    no_such_file() "there is no such file" "파일이 없습니다";
    directory() "this is a directory, not a file" "파일이 아니라 디렉터리입니다";
    unreadable(error) "cannot be read: {error}" "읽을 수 없습니다: {error}";
    empty() "the input is empty" "입력이 비어 있습니다";
    binary()
        "this is a binary file, or UTF-16 with no byte order mark: save it as UTF-8"
        "바이너리 파일이거나 BOM 없는 UTF-16 파일입니다. UTF-8로 저장하세요";
    only_prose()
        "there is only text here, and no rows of numbers"
        "글만 있고 숫자로 된 줄이 없습니다";
    line_too_long(size) "this line is longer than {size} MiB" "한 줄이 {size} MiB보다 깁니다";
    not_a_number(word) "`{word}` is not a number" "숫자가 아닙니다: `{word}`";
    fraction(word) "`{word}` is not a whole number" "정수가 아닙니다: `{word}`";
    too_many_digits(digits)
        "a number of {digits} is past every limit"
        "{digits} 숫자는 어떤 제한에도 맞지 않습니다";
    stray_comma(word)
        "`{word}` has a comma, but the numbers around it are not separated by commas"
        "주변 숫자는 쉼표로 구분하지 않는데 여기에만 쉼표가 있습니다: `{word}`";
    empty_field() "there is no number between these separators" "구분 기호 사이에 숫자가 없습니다";
    thousands(word)
        "`{word}` can be read in two ways: its mark may or may not group thousands"
        "천 단위 구분 기호인지 아닌지에 따라 두 가지로 읽힙니다: `{word}`";
    answer_or_input()
        "this can be read in two ways: as the last input's answer, or as the start of another \
         input"
        "앞 입력의 정답으로도, 다음 입력의 시작으로도 읽힙니다";
    width(expected, names, found)
        "expected {expected} ({names}), found {found}"
        "{expected}({names})가 필요한데 {found}가 있습니다";
    missing_rows(promised, found)
        "this header promises {promised}, but the input stops after {found}"
        "이 줄에 따르면 {promised}이 필요한데 {found} 뒤에 입력이 끝납니다";
    missing_cases(promised, found)
        "T promises {promised}, but the input stops after {found}"
        "T에 따르면 {promised}가 필요한데 {found} 뒤에 입력이 끝납니다";
    surplus(promised)
        "this is beyond the {promised} that the header promises"
        "{promised}로 끝나야 할 입력 뒤에 숫자가 더 있습니다";
    surplus_case(promised)
        "this is beyond the {promised} that T promises"
        "{promised}로 끝나야 할 입력 뒤에 케이스가 더 있습니다";
    not_an_answer()
        "this stands where an answer should, but is not one number for each case"
        "정답이 올 자리인데 케이스마다 숫자 하나인 형태가 아닙니다";
    wrapped_short(field)
        "these joined rows stop where `{field}` should come"
        "이어 붙인 줄이 `{field}` 값이 올 자리에서 끝납니다";
    wrapped_long()
        "these joined rows go on after the input is complete"
        "이어 붙인 줄에서 입력이 끝난 뒤에도 숫자가 남습니다";

    help_lookalike()
        "was the letter O typed for 0, or l for 1?"
        "0 대신 알파벳 O를, 1 대신 l을 입력하지 않았나요?";
    help_note()
        "write a number here; a note goes at the end of the row, after `#`"
        "이 자리에는 숫자를 쓰세요. 메모는 줄 끝의 `#` 뒤에 쓸 수 있습니다";
    help_whole() "every value in this problem is an integer" "이 문제의 값은 모두 정수입니다";
    help_separators()
        "write plain digits, with spaces between the numbers"
        "값은 숫자로만 쓰고 공백으로 구분하세요";
    help_label()
        "label an answer, as in `answer: 7`, and leave a blank line between inputs"
        "정답은 `정답: 7`처럼 표시하고 입력 사이에는 빈 줄을 넣으세요";
    help_count()
        "the `T` line seems to be missing: put the number of cases, such as `1`, on a line above"
        "`T` 줄이 빠진 것 같습니다. 맨 위에 케이스 수(예: `1`)를 한 줄 넣으세요";
    help_miscounted(count)
        "this looks like one more row: is {count} too small in the header above?"
        "앞 케이스의 줄로 보입니다. 위의 {count} 값이 너무 작지 않나요?";
    help_short_or_header(count)
        "if this line is the next header, {count} is too large in the header above"
        "이 줄이 다음 케이스의 시작이라면 위의 {count} 값이 너무 큽니다";
    help_short(field)
        "add the missing number: the line stops before `{field}`"
        "`{field}` 값 앞에서 줄이 끝납니다. 빠진 숫자를 넣으세요";
    help_long()
        "remove what is extra, or move it to a line of its own"
        "남는 숫자를 지우거나 다음 줄로 옮기세요";
    help_missing(found)
        "add what is missing, or change the count to {found}"
        "빠진 부분을 넣거나 개수를 고치세요 (지금은 {found}개)";
    help_surplus(count)
        "raise {count}, or remove this; if it is the answer, write `answer:` before it"
        "{count} 값을 늘리거나 이 줄을 지우세요. 정답이라면 앞에 `정답:`을 붙이세요";
    help_wrapped()
        "put each row on a line of its own to see which one is wrong"
        "한 줄에 하나씩 쓰면 어느 줄이 틀렸는지 알 수 있습니다";
    help_from_one()
        "places count from 1, not from 0: add 1 to every coordinate"
        "좌표는 0이 아니라 1부터 셉니다. 모든 좌표에 1을 더하세요";
    help_limits()
        "`carom rules PROBLEM` lists the fields in order, with their limits"
        "`carom rules PROBLEM`으로 값의 순서와 제한을 볼 수 있습니다";
    help_clash() "move or remove one of the two" "둘 중 하나를 옮기거나 지우세요";
    help_oversized(size)
        "input over {size} MiB must be clean: integers only, one row a line"
        "{size} MiB가 넘는 입력은 정수만, 한 줄에 하나씩 쓴 형태여야 합니다";

    took_encoding(name) "decoded {name}" "{name} 인코딩으로 읽음";
    took_mark() "skipped a byte order mark" "BOM을 건너뜀";
    took_inputs(count) "found {count} inputs" "입력 {count}개를 찾음";
    took_text() "skipped text" "글을 건너뜀";
    took_fence() "skipped fences and comment brackets" "코드 블록·주석 기호를 건너뜀";
    took_marker() "stripped comment and quote markers" "줄 앞의 주석·인용 기호를 뗌";
    took_commented() "skipped rows that are commented out" "주석 처리된 줄을 건너뜀";
    took_row_note() "skipped notes at the ends of rows" "줄 끝의 메모를 건너뜀";
    took_separators() "took punctuation as separating numbers" "쉼표 등을 구분 기호로 읽음";
    took_spelling() "read forms such as +4 and 5.0 as integers" "+4, 5.0 같은 표기를 정수로 읽음";
    took_thousands() "took commas as grouping thousands" "쉼표를 천 단위 구분 기호로 읽음";
    took_rewrapped()
        "regrouped numbers that are not one row a line"
        "줄바꿈이 다른 숫자를 다시 묶음";
    took_answer() "set aside attached answers" "붙어 있는 정답을 입력에서 뺌";
    took_code() "skipped source code" "소스 코드 건너뜀";
    took_count() "took a number as the count of inputs" "입력의 개수로 읽음";
    only_code()
        "this is source code, and its comments hold no input for this problem"
        "소스 코드이며, 주석에 이 문제의 입력이 없습니다";
    count_or_row()
        "this can be read in two ways: as a count of the inputs below, or as the start of one"
        "아래 입력의 개수로도, 입력 하나의 시작으로도 읽힙니다";
}
