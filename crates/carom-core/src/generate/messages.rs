carom_words::messages! {
    random() "Any sizes and values" "임의의 크기와 값";
    least() "The least sizes" "가장 작은 크기";
    equal() "All values equal, as far as the rules allow" "조건이 허용하는 한 모두 같은 값";
    few_values() "Two or three values, over and over" "두세 가지 값의 반복";
    sparse() "Mostly the samples' commonest value" "대부분 예제에서 가장 흔한 값";
    dense() "Seldom the samples' commonest value" "예제에서 가장 흔한 값이 드문 입력";
    extremes() "The least and the highest values" "최솟값과 최댓값";
    near_sample() "A sample, with a few changes" "예제를 조금 바꾼 입력";
    largest() "The largest sizes" "가장 큰 크기";
    highest() "The highest values" "가장 큰 값";
    sorted() "Values that rise" "오름차순의 값";
    reversed() "Values that fall" "내림차순의 값";
    open() "Only the samples' commonest value, as on an open grid" "빈 격자처럼 예제에서 가장 흔한 값만 있는 입력";
    winding() "One path that winds through the whole grid" "격자 전체를 구불구불 지나는 길 하나";
    winding_inverted() "The same, with the path's value and the walls' swapped" "같은 모양에서 길과 벽의 값을 바꾼 격자";
    chain() "A tree that is a path, or brackets that nest" "일자 트리, 또는 깊게 중첩된 괄호";
    star() "A tree with one centre, or brackets in pairs" "별 모양 트리, 또는 나란한 괄호 쌍";
    widest() "The last count at its limit, at the cost of the others" "다른 개수를 줄이고 마지막 개수를 최대로 한 입력";
    most_cases() "As many cases as are allowed" "가장 많은 테스트 케이스";

    no_value_for(name, limits)
        "no value of `{name}` was left by {limits}"
        "다음 조건을 모두 지키는 `{name}` 값이 없었습니다: {limits}";
    never_kept(rule) "every try broke `{rule}`" "모든 시도가 `{rule}` 조건을 어겼습니다";
    too_many_values(most) "every try had over {most} values" "모든 시도에서 값이 {most}개를 넘었습니다";
}
