crate::catalogue::messages! {
    total_mass() "total mass" "질량 합";
    after(command) "After command {command}" "{command}번째 명령이 끝난 뒤";
    title_fly(command) "Command {command}: the fireballs fly" "{command}번째 명령: 이동";
    title_merge(command) "Command {command}: they merge and split" "{command}번째 명령: 합치고 나누기";
    title_end(command) "Command {command}: the end" "{command}번째 명령: 끝";
    none_left() "no fireball is left" "남은 파이어볼이 없습니다";
    settled(side)
        "{side} commands have passed without a collision, so they repeat for ever and the mass is final"
        "{side}번 연속으로 충돌이 없었으므로 이후로는 같은 움직임이 반복되고 질량 합은 그대로입니다";
    speed(speed) "speed {speed}" "속력 {speed}";
    speed_reduced(speed, side, cells) "speed {speed} mod {side} = {cells}" "속력 {speed} mod {side} = {cells}";
    flies(ball, from, reach, to) "{ball} {from}: {reach}, lands on {to}" "{ball} {from}: {reach}, 도착 {to}";
    wraps(ball, from, reach, beyond, to)
        "{ball} {from}: {reach}, reaches {beyond}, which wraps to {to}" "{ball} {from}: {reach}, 격자 밖 {beyond}에서 넘어와 도착 {to}";
    lost(ball, from, reach) "{ball} {from}: {reach}, leaves the grid and is lost" "{ball} {from}: {reach}, 격자를 벗어나 사라짐";
    merge_sums(cell, parents, mass, speed)
        "at {cell}, {parents} merge: mass {mass}, speed {speed}" "{cell}에서 {parents} 합쳐짐: 질량 {mass}, 속력 {speed}";
    merge(sums, directions, parity, children, headings)
        "{sums}; directions {directions} are {parity}, so {children} head {headings}"
        "{sums}; 방향 {directions}, {parity}이므로 {children}의 방향은 {headings}";
    vanish(cell, parents, mass) "at {cell}, {parents} merge: mass {mass}, so they vanish" "{cell}에서 {parents} 합쳐짐: 질량 {mass}, 소멸";
    mixed() "mixed" "홀짝 섞임";
    all_even() "all even" "모두 짝수";
    all_odd() "all odd" "모두 홀수";
    apart() "no two fireballs share a cell" "같은 칸에 모인 파이어볼 없음";

    a_forward_wrap() "a fireball wraps past row or column N" "파이어볼이 N행이나 N열을 넘어감";
    a_backward_wrap() "a fireball wraps backwards, past row or column 1" "파이어볼이 1행이나 1열 바깥으로 넘어감";
    a_whole_lap() "a fireball's speed is N or more" "속력이 N 이상인 파이어볼이 있음";
    a_meeting() "fireballs merge" "파이어볼이 합쳐짐";
    a_pile_up() "three or more fireballs merge" "파이어볼이 세 개 이상 합쳐짐";
    mixed_parity() "odd and even directions merge" "홀수 방향과 짝수 방향이 함께 합쳐짐";
    a_vanishing() "a merged mass falls to 0" "합쳐진 질량이 0이 됨";
    a_remerge() "fireballs from a split merge again" "나뉜 파이어볼이 다시 합쳐짐";
}
