carom_words::messages! {
    mass() "mass" "질량";
    same_cell() "two fireballs start in one cell" "파이어볼 두 개가 같은 칸에서 시작합니다";
}
