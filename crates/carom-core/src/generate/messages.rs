carom_words::messages! {
    no_value_for(name, limits)
        "no value of `{name}` was left by {limits}"
        "다음 조건을 모두 지키는 `{name}` 값이 없었습니다: {limits}";
    never_kept(rule) "every try broke `{rule}`" "모든 시도가 `{rule}` 조건을 어겼습니다";
    too_many_values(most) "every try had over {most} values" "모든 시도에서 값이 {most}개를 넘었습니다";
}
