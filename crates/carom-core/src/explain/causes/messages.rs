carom_words::messages! {
    does_not_fit(line, sum, type_name)
        "On this input, line {line} works out {sum}, which does not fit in `{type_name}`."
        "이 입력에서 {line}번째 줄이 계산하는 {sum}의 결과는 `{type_name}` 범위를 넘습니다.";
    wraps_round(expected, actual, bits)
        "The right answer, {expected}, does not fit in {bits} bits. Yours, {actual}, is what its \
         lowest {bits} bits make."
        "정답 {expected}은(는) {bits}비트에 들어가지 않습니다. 내 답 {actual}은(는) 정답의 하위 \
         {bits}비트만 남긴 값입니다.";
    rounds_off(expected, actual)
        "The right answer, {expected}, is past 2^53, where a floating-point number loses its last \
         digits. Yours, {actual}, differs only in those."
        "정답 {expected}은(는) 2^53을 넘어, 부동소수점 수로는 끝자리를 정확히 담을 수 없습니다. 내 답 \
         {actual}은(는) 그 끝자리만 다릅니다.";

    too_deep()
        "On this input, its calls nest deeper than its stack allows."
        "이 입력에서 재귀 호출이 스택이 허용하는 것보다 깊어집니다.";
    needs_depth(depth)
        "On this input, its calls nest {depth} deep, which is past its limit on recursion."
        "이 입력에서 호출이 {depth}단계까지 깊어져 재귀 한도를 넘습니다.";
    right_with_room()
        "With `sys.setrecursionlimit` raised, it gives the right answer here."
        "`sys.setrecursionlimit`을 높이면 이 입력에서는 정답이 나옵니다.";
    still_deeper(depth)
        "On this input, its calls were {depth} deep and had not come back. Check that the recursion ends."
        "이 입력에서 호출이 {depth}단계까지 깊어져도 돌아오지 않았습니다. 재귀가 끝나는지 확인하세요.";

    past_the_end(line, index, length)
        "It crashed at line {line}, using index {index} where the length is {length}."
        "{line}번째 줄에서 길이가 {length}인데 인덱스 {index}을(를) 써서 멈췄습니다.";
    past_the_end_of(line, expression, index, length)
        "It crashed at line {line}. In `{expression}` the index is {index}, and the length is {length}."
        "{line}번째 줄에서 멈췄습니다. `{expression}`에서 인덱스는 {index}인데 길이는 {length}입니다.";
    bad_index(line)
        "It crashed at line {line}, on an index that is out of range."
        "{line}번째 줄에서 범위를 벗어난 인덱스 때문에 멈췄습니다.";
    outside_an_array(line)
        "On this input, line {line} reaches outside an array."
        "이 입력에서 {line}번째 줄이 배열 밖에 접근합니다.";
    index_outside(line, index, type_name)
        "On this input, line {line} uses index {index} of `{type_name}`."
        "이 입력에서 {line}번째 줄이 `{type_name}` 배열에 인덱스 {index}을(를) 씁니다.";
    index_of_nothing(line, index)
        "It crashed at line {line}, taking index {index} of a row that is not there."
        "{line}번째 줄에서 없는 행의 인덱스 {index}에 접근하다 멈췄습니다.";

    outlives_a_case()
        "It answers each of these two cases rightly alone, and fails on them together. So something \
         outlives a case: a variable that is not reset, or input that is left unread."
        "두 케이스를 따로 주면 모두 맞지만 함께 주면 틀립니다. 초기화하지 않은 변수나 다 읽지 않은 \
         입력처럼, 앞 케이스의 무언가가 남아 있습니다.";

    doubles(names, factor)
        "Doubling {names} makes it take about {factor} times as long."
        "{names}이(가) 두 배가 되면 시간이 약 {factor}배로 늘어납니다.";
    each_step(names, factor)
        "Each 1 added to {names} makes it take about {factor} times as long."
        "{names}이(가) 1 늘 때마다 시간이 약 {factor}배로 늘어납니다.";
    grows_unevenly(names)
        "Its time grew with {names}, but too unevenly to give a rate."
        "{names}이(가) 커지면서 시간이 늘었지만, 고르지 않아 비율은 알 수 없습니다.";
    at_that_rate(size, time)
        "At that rate, {size} would take about {time}."
        "이대로라면 {size}에서는 약 {time} 걸립니다.";
    over_an_hour(size)
        "At that rate, {size} would take over an hour."
        "이대로라면 {size}에서는 한 시간 넘게 걸립니다.";
    reference_takes(milliseconds)
        "The reference takes {milliseconds} ms or less there."
        "정답 코드는 그 크기에서 {milliseconds} ms 안에 끝납니다.";
    busiest(lines, percent)
        "In one profiled run, line {lines} took about {percent}% of the time."
        "줄마다 한 번 재어 보니 {lines}번째 줄에서 시간의 약 {percent}%를 썼습니다.";

    all_failing_have(failing, fact, passing_with, passing)
        "Of some more inputs, all {failing} that fail have {fact}; {passing_with} of the {passing} \
         that pass do."
        "입력을 더 넣어 보니, 틀린 {failing}개는 모두 이런 특징이 있습니다: {fact}. 맞힌 {passing}개 \
         중에서는 {passing_with}개가 그렇습니다.";
    the_answer(answer) "the answer {answer}" "정답이 {answer}";
}
