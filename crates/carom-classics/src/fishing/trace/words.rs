carom_words::messages! {
    noun() "shark" "상어";
    caught() "caught" "잡은 크기 합";
    after(second) "After second {second}" "{second}초가 끝난 뒤";
    title_catch(second) "Second {second}: the angler fishes" "{second}초: 낚시";
    title_swim(second) "Second {second}: the sharks swim" "{second}초: 상어 이동";
    title_eat(second) "Second {second}: the largest stay" "{second}초: 잡아먹기";
    title_end(second) "Second {second}: the end" "{second}초: 끝";
    none_left()
        "no shark is left, so nothing more is caught"
        "남은 상어가 없어 더 잡을 것이 없습니다";
    catch(shark, cell, sum)
        "catches {shark} at {cell}, nearest the shore: {sum}"
        "땅에서 가장 가까운 {cell}의 {shark} 상어를 잡았습니다: {sum}";
    catch_too(shark, cell, sum)
        "also catches {shark} at {cell}: {sum}"
        "{cell}의 {shark} 상어도 잡았습니다: {sum}";
    miss(column) "column {column} has no shark to catch" "{column}열에는 잡을 상어가 없습니다";
    idle(column) "does not fish in column {column}" "{column}열에서는 낚시를 하지 않습니다";
    takes_size(text, size) "{text}, and takes size {size}" "{text}. 남은 상어의 크기는 {size}";
    speed(speed) "speed {speed}" "속력 {speed}";
    speed_no_room(speed) "speed {speed}, but no room" "속력 {speed}, 움직일 칸 없음";
    speed_reduced(speed, lap, cells)
        "speed {speed} mod lap {lap} = {cells}"
        "속력 {speed} mod 주기 {lap} = {cells}";
    speed_mistaken(speed, cells) "speed {speed} taken as {cells}" "속력 {speed} 대신 {cells}칸";
    stays(shark, pose, reach) "{shark} {pose}: {reach}, stays" "{shark} {pose}: {reach}, 제자리";
    swims(shark, from, reach, to)
        "{shark} {from}: {reach}, lands on {to}"
        "{shark} {from}: {reach}, 도착 {to}";
    swims_and_turns(shark, from, reach, turns, to)
        "{shark} {from}: {reach}, turns at {turns}, lands on {to}"
        "{shark} {from}: {reach}, {turns}에서 방향 전환, 도착 {to}";
    sized(shark, size) "{shark} (size {size})" "{shark}(크기 {size})";
    eats(cell, winner, losers)
        "at {cell}, {winner} eats {losers}"
        "{cell}에서 {winner}만 남고 {losers} 잡아먹힘";
    by_earlier_row(text)
        "{text}; of equal sizes, the earlier row wins"
        "{text}. 크기가 같으면 먼저 입력된 쪽이 남음";
    apart() "no two sharks share a cell" "같은 칸에 모인 상어 없음";
    key_moment() "Next catch" "다음 낚시";
}
