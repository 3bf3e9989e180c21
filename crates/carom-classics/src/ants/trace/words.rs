carom_words::messages! {
    noun() "ant" "개미";
    fallen() "fallen" "떨어진 수";
    at(time) "At {time} s" "{time}초";
    ant(number, id) "A{number} (id {id})" "A{number}(아이디 {id})";
    meet(left, right, place)
        "{left} and {right} meet at {place}, and both turn"
        "{left}, {right}: 위치 {place}에서 만나 방향 전환";
    left() "left" "왼쪽";
    right() "right" "오른쪽";
    falls(ant, end, place)
        "{ant} falls off the {end}: fall {place}"
        "{ant}: {end} 끝에서 {place}번째로 떨어짐";
    tied_with(text, other) "{text}, tied with {other}" "{text}, 동시에 떨어진 개미는 {other}";
    is_kth(text) "{text}. This is the k-th" "{text}. 이 개미가 k번째";

    ghost_title() "Ghosts beside real ants" "유령과 실제 개미";
    ant_heading() "ant" "개미";
    ghost_falls() "its ghost falls" "유령이 떨어질 때";
    it_falls() "it falls" "실제로 떨어질 때";
    when_and_where(second, end) "{second} s, {end}" "{second}초, {end}";
    ghost_note()
        "Ghosts pass through each other. The same falls happen to real ants, dealt out from each \
         end inwards."
        "유령은 서로 통과합니다. 실제 개미도 같은 시각, 같은 쪽에서 떨어지되 양 끝의 개미부터 \
         차례로 떨어집니다.";
    order_title() "Falling order" "떨어지는 순서";
    tie() "tie" "동시";
    tie_note(second, first, other)
        "At {second} s two fall together. The smaller signed id counts first: {first}, then \
         {other}."
        "{second}초에 두 마리가 함께 떨어집니다. 부호를 포함한 id가 작은 쪽이 먼저이므로 {first}, \
         {other} 순서입니다.";
    some_rows(first, last, all)
        "Rows {first} to {last} of {all}, around the answer."
        "전체 {all}줄 중 정답 주변의 {first}~{last}번째 줄입니다.";
    key_moment() "The k-th fall" "k번째 추락";
}
