carom_words::messages! {
    right_run() "By the rules" "규칙대로";
    own_run(variable) "Your `{variable}`" "내 코드의 `{variable}`";
    own_title(variable, after) "{after}: your `{variable}`" "{after}: 내 코드의 `{variable}`";
    mistaken_run(ids) "With {ids}" "실수: {ids}";

    position() "position" "위치";
    size() "size" "크기";
    mass() "mass" "질량";
    speed() "speed" "속력";
}
