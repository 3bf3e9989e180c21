carom_words::messages! {
    size() "size" "크기";
    same_cell() "two sharks start in one cell" "상어 두 마리가 같은 칸에서 시작합니다";
    same_size() "two sharks have the same size" "크기가 같은 상어가 있습니다";
    earlier_wins()
        "two sharks have the same size; if they meet, the earlier row wins"
        "크기가 같은 상어가 있습니다. 둘이 만나면 먼저 입력된 상어가 남습니다";
}
