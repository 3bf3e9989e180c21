carom_words::messages! {
    position() "position" "위치";
    same_position() "two ants start at one position" "개미 두 마리의 시작 위치가 같습니다";
    descending() "the positions do not ascend" "위치가 오름차순이 아닙니다";
    same_id() "two ids have the same absolute value" "절댓값이 같은 id가 있습니다";
}
