carom_words::messages! {
    bad_expression(text)
        "`{text}` is neither a number nor arithmetic such as `n-1`, `2*m` or `10^9`"
        "숫자나 `n-1`, `2*m`, `10^9` 같은 식이 아닙니다: `{text}`";
    no_such_field(name)
        "no field called `{name}` comes before this in `input`"
        "`input`에서 이보다 앞에 나오는 필드가 아닙니다: `{name}`";
    not_one_number(name)
        "`{name}` is not one whole number, so it cannot count or bound anything"
        "`{name}` 필드는 정수 하나가 아니어서 개수나 범위에 쓸 수 없습니다";
    no_values(name)
        "`{name}` has no values: under [values], write one such as {name} = \"1..9\""
        "`{name}` 필드의 값이 없습니다. [values] 아래에 {name} = \"1..9\"처럼 적으세요";
    named_twice(name) "two fields are called `{name}`" "이름이 같은 필드가 둘 있습니다: `{name}`";
    bad_item(text)
        "`{text}` is no field: write `n`, `a[n]` or `a{{n}}`"
        "필드가 아닙니다: `{text}`. `n`, `a[n]`, `a{{n}}`처럼 적으세요";
    bad_indent()
        "this line is not indented like the rest of its block"
        "이 줄의 들여쓰기가 같은 블록의 다른 줄과 다릅니다";
    empty_repeat() "nothing is indented under this line" "이 줄 아래에 들여 쓴 줄이 없습니다";
    empty_layout() "`input` has no lines" "`input`이 비어 있습니다";
    inner_cases()
        "`cases` cannot be inside another block"
        "`cases`는 다른 블록 안에 올 수 없습니다";
    too_deep() "blocks go at most four deep" "블록은 네 겹까지만 중첩할 수 있습니다";
    not_a_grid(name)
        "this rule is for a grid, and `{name}` is none"
        "격자에 쓰는 규칙인데 `{name}` 필드는 격자가 아닙니다";
    not_in_one_row(one, other)
        "`{one}` and `{other}` are not in the same rows"
        "같은 줄에 나오는 필드가 아닙니다: `{one}`, `{other}`";

    input_ends_before(name) "the input ends before `{name}`" "`{name}` 앞에서 입력이 끝납니다";
    line_ends_before(name) "the line ends before `{name}`" "`{name}` 앞에서 줄이 끝납니다";
    word_too_short(name) "there are too few letters for `{name}`" "`{name}`의 글자 수가 모자랍니다";
    left_over(text) "`{text}` is left over" "남는 내용이 있습니다: `{text}`";
    goes_on_past_the_end()
        "the input should have ended before this line"
        "이 줄 앞에서 입력이 끝나야 합니다";
    too_many_values(most) "it has over {most} values" "값이 {most}개보다 많습니다";
    not_a_value(token, values)
        "`{token}` does not fit: {values}"
        "맞지 않는 값입니다: `{token}` ({values})";
    outside(name, value, values)
        "{name} is {value}, against {values}"
        "{name} = {value} (제한: {values})";
    breaks(rule) "it is not so that {rule}" "다음 조건을 어깁니다: {rule}";

    length_of(name) "the length of {name}" "{name}의 길이";
    a_whole_number(name) "{name} is a whole number" "{name}은(는) 정수";
    one_of(name, values) "{name} is one of {values}" "{name}의 값은 {values} 중 하나";
    of_letters(name, letters) "{name} is of the letters {letters}" "{name}의 문자는 {letters} 중 하나";
    distinct(name) "no two {name} are equal" "{name} 값이 모두 다름";
    distinct_on_line(name) "no two {name} on a line are equal" "한 줄의 {name} 값이 모두 다름";
    distinct_unordered(names)
        "no pair ({names}) comes twice, in either order"
        "({names}) 쌍은 순서를 바꿔도 겹치지 않음";
    ascending(name) "{name} never goes down" "{name} 값이 오름차순";
    descending(name) "{name} never goes up" "{name} 값이 내림차순";
    count(name, value, times)
        "the count of {value} in {name} is {times}"
        "{name} 중 {value}의 개수는 {times}";
    count_at_least(name, value, least)
        "the count of {value} in {name} is at least {least}"
        "{name} 중 {value}의 개수는 {least} 이상";
    once(name, values) "{name} has each of {values} once" "{name}에 {values} 값이 한 번씩 나옴";
    first(name, value) "the first {name} is {value}" "첫 {name} 값은 {value}";
    last(name, value) "the last {name} is {value}" "마지막 {name} 값은 {value}";
    border(name, value) "{name} is {value} on the border" "테두리의 {name} 값은 {value}";
    diagonal(name, value) "{name} is {value} on the diagonal" "대각선의 {name} 값은 {value}";
    symmetric(name) "{name} is symmetric" "{name} 격자는 대칭";
    connected(names) "the edges ({names}) join every vertex" "간선 ({names})로 모든 정점이 연결됨";
    parents(name)
        "{name} gives each vertex's parent in one rooted tree"
        "{name} 값은 루트가 하나인 트리에서 각 정점의 부모";

    bad_step(step)
        "a step must be a whole number of 1 or more, and this one is `{step}`"
        "step은 1 이상의 정수여야 합니다: `{step}`";
    comma_is_ambiguous(text, number, list)
        "the comma in `{text}` may group thousands or separate values: write `{number}` or `{list}`"
        "`{text}`의 쉼표가 천 단위 구분인지 값의 구분인지 알 수 없습니다. `{number}` 또는 `{list}`처럼 \
         적으세요";
    order_of_words(name)
        "`{name}` holds words, and carom can put only numbers and letters in order"
        "`{name}` 필드는 단어입니다. 순서 규칙은 숫자와 문자에만 쓸 수 있습니다";
    only_one_value(name)
        "this rule compares a field's values within one case, and `{name}` has only one"
        "한 케이스 안의 값들을 비교하는 규칙인데 `{name}` 필드는 값이 하나뿐입니다";

    bad_heading()
        "a block starts with `repeat COUNT:`, `cases COUNT:` or `switch NAME:`"
        "블록은 `repeat 횟수:`, `cases 횟수:`, `switch 이름:` 중 하나로 시작합니다";
    keyword_twice(word) "two lines start with `{word}`" "같은 단어로 시작하는 줄이 둘 있습니다: `{word}`";
    literal_is_missing(text) "`{text}` should come here" "여기에 와야 할 내용이 없습니다: `{text}`";
    bad_width(most) "a width must be a whole number up to {most}" "width는 {most} 이하의 정수여야 합니다";
    too_long(most) "this is longer than {most} bytes" "{most}바이트보다 깁니다";
    bad_rule(text, kinds)
        "`{text}` is no rule. A rule is a comparison such as `x + w <= n`, or one of these words and \
         then its fields: {kinds}, even, odd, prime, power-of-two"
        "규칙이 아닙니다: `{text}`. `x + w <= n` 같은 비교식을 적거나, 다음 중 하나와 필드를 적으세요: \
         {kinds}, even, odd, prime, power-of-two";
    bad_condition()
        "the condition cannot be read here. Write a comparison such as `x + w <= n` or \
         `a[i] < a[i+1]`"
        "이 위치에서 조건을 읽을 수 없습니다. `x + w <= n`, `a[i] < a[i+1]` 같은 비교식을 적으세요";
    list_of_conditions()
        "commas join fields, as in `1 <= n, m <= 9`. Join conditions with `and`"
        "쉼표는 `1 <= n, m <= 9`처럼 필드를 묶을 때만 씁니다. 조건은 `and`로 이으세요";
    unknown_name(name) "no field is called `{name}`" "이런 이름의 필드가 없습니다: `{name}`";
    no_such_function(name)
        "`{name}` cannot be used like this. The functions are sum, total, min, max, abs and len"
        "이렇게 쓸 수 없는 함수입니다: `{name}`. 함수는 sum, total, min, max, abs, len입니다";
    not_comparable(text)
        "`{text}` is not of the same kind as the values that it is compared with"
        "비교하는 값과 종류가 다릅니다: `{text}`";
    too_long_to_compare(name)
        "`{name}` may be too long for arithmetic. Bound it under [values], or use len({name})"
        "`{name}` 필드는 계산하기에 너무 길 수 있습니다. [values]에서 범위를 정하거나 len({name})을 쓰세요";
    subscript_count(name, count)
        "the number of subscripts that `{name}` takes is {count}"
        "`{name}` 필드에 붙일 수 있는 첨자는 {count}개입니다";
    nothing_to_add_up()
        "this must be arithmetic on a field that has several values, with no subscript"
        "값이 여러 개인 필드의 식을 첨자 없이 적어야 합니다";
    needs_fields_or_the_answer()
        "a condition must be about either the input's fields or `answer`"
        "조건은 입력의 필드나 `answer` 중 한쪽에 대한 것이어야 합니다";
    index_outside_its_block(name)
        "`{name}` counts the rounds of a block, so the condition needs a field from inside it"
        "`{name}`은(는) 블록의 반복 번호이므로 그 블록 안의 필드와 함께 써야 합니다";
    not_a_word(name)
        "this is for a word of letters, and `{name}` is none"
        "문자열에 쓰는 것인데 `{name}` 필드는 문자열이 아닙니다";
    vertices_are_words()
        "a vertex must be a number or one letter"
        "정점은 숫자나 문자 하나여야 합니다";
    not_an_earlier_list(list, name)
        "`{list}` must come before `{name}`, and hold the same kind of value"
        "`{list}` 필드는 `{name}`보다 앞에 있고 같은 종류의 값이어야 합니다";
    tree(names) "the edges ({names}) make a tree" "간선 ({names})이 트리를 이룸";
    forest(names) "the edges ({names}) make no cycle" "간선 ({names})에 사이클이 없음";
    acyclic(names)
        "the directed edges ({names}) make no cycle"
        "방향 간선 ({names})에 사이클이 없음";
    rooted_tree(parent, child)
        "{parent} is the parent of {child} in one rooted tree"
        "{parent} 값은 루트가 하나인 트리에서 {child}의 부모";
    tree_with_root(parent, child, root)
        "{parent} is the parent of {child} in a tree whose root is {root}"
        "{parent} 값은 루트가 {root}인 트리에서 {child}의 부모";
    among(name, list) "each {name} is an earlier {list}" "{name} 값은 앞에 나온 {list} 중 하나";
    balanced(name) "the brackets of {name} are balanced" "{name}의 괄호가 올바름";
    single_spaced(name)
        "{name} has spaces only singly, between other letters"
        "{name}의 공백은 글자 사이에 하나씩만 있음";

    bad_template(line)
        "`{line}` is not an argument, such as `edges = [[u, v]; m]`"
        "`{line}`: `edges = [[u, v]; m]` 같은 인자 형식이 아닙니다";
    too_nested_a_template()
        "a row cannot hold a list"
        "행 안에는 목록을 넣을 수 없습니다";
    not_json() "this is not JSON" "JSON이 아닙니다";
    other_argument_count(wanted, found)
        "the function takes {wanted} arguments, and there are {found}"
        "함수의 인자는 {wanted}개인데 {found}개가 있습니다";
    misfits_template(name)
        "`{name}` has another shape or length than its template"
        "`{name}` 인자의 모양이나 길이가 형식과 다릅니다";
}
