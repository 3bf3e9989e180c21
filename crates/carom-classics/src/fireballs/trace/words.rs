carom_words::messages! {
    noun() "fireball" "파이어볼";
    total_mass() "total mass" "질량 합";
    after(command) "After command {command}" "{command}번째 명령이 끝난 뒤";
    title_fly(command) "Command {command}: the fireballs fly" "{command}번째 명령: 이동";
    title_merge(command)
        "Command {command}: they merge and split"
        "{command}번째 명령: 합치고 나누기";
    title_end(command) "Command {command}: the end" "{command}번째 명령: 끝";
    none_left() "no fireball is left" "남은 파이어볼이 없습니다";
    settled(side)
        "{side} commands have passed without a collision, so they repeat for ever and the mass is \
         final"
        "{side}번 연속으로 충돌이 없었으므로 이후로는 같은 움직임이 반복되고 질량 합은 \
         그대로입니다";
    speed(speed) "speed {speed}" "속력 {speed}";
    speed_reduced(speed, side, cells)
        "speed {speed} mod {side} = {cells}"
        "속력 {speed} mod {side} = {cells}";
    flies(ball, from, reach, to)
        "{ball} {from}: {reach}, lands on {to}"
        "{ball} {from}: {reach}, 도착 {to}";
    wraps(ball, from, reach, beyond, to)
        "{ball} {from}: {reach}, reaches {beyond}, which wraps to {to}"
        "{ball} {from}: {reach}, 격자 밖 {beyond}에서 넘어와 도착 {to}";
    lost(ball, from, reach)
        "{ball} {from}: {reach}, leaves the grid and is lost"
        "{ball} {from}: {reach}, 격자를 벗어나 사라짐";
    meet(cell, parents) "at {cell}, {parents} merge" "{cell}에서 {parents} 합쳐짐";
    splits_alone(cell, ball) "at {cell}, {ball} splits alone" "{cell}에서 {ball} 혼자 나뉨";
    merge_sums(meeting, mass, speed)
        "{meeting}: mass {mass}, speed {speed}"
        "{meeting}: 질량 {mass}, 속력 {speed}";
    fly_at_once(text, cells)
        "{text}, and fly at once to {cells}"
        "{text}. 곧바로 날아가 도착한 칸은 {cells}";
    merge(sums, directions, parity, children, headings)
        "{sums}; directions {directions} are {parity}, so {children} head {headings}"
        "{sums}; 방향 {directions}, {parity}이므로 {children}의 방향은 {headings}";
    vanish(meeting, mass) "{meeting}: mass {mass}, so they vanish" "{meeting}: 질량 {mass}, 소멸";
    mixed() "mixed" "홀짝 섞임";
    all_even() "all even" "모두 짝수";
    all_odd() "all odd" "모두 홀수";
    apart() "no two fireballs share a cell" "같은 칸에 모인 파이어볼 없음";
    key_moment() "Next merge" "다음 합체";
}
