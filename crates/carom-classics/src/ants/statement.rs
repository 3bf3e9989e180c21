//! The problem in carom's own words.

carom_words::messages! {
    title() "Falling ants" "떨어지는 개미";
    bodies[count] "1 ant" "{count} ants" "개미 {count}마리";
    rules()
"Ants walk on a rod from 0 to L at one unit a second: right if the id is
positive, left if it is negative. Two that meet both turn round at once, also
between whole units. An ant falls when it reaches an end. Of two that fall
together, the smaller signed id counts first.

Print the id of the k-th ant to fall, one line for each case."
"개미들이 0부터 L까지의 막대 위를 1초에 1씩 걷습니다. id가 양수면 오른쪽,
음수면 왼쪽으로 출발합니다. 두 마리가 만나면 정수 위치가 아니어도 곧바로 둘 다
방향을 바꿉니다. 끝에 닿은 개미는 떨어집니다. 동시에 떨어지면 부호를 포함한
id가 작은 쪽이 먼저입니다.

케이스마다 k번째로 떨어지는 개미의 id를 한 줄에 출력합니다.";
    idea()
"Ants that passed through each other (\"ghosts\") would fall at the same times
and ends. Real ants never change order, so each fall on the left takes the
leftmost ant left, and each fall on the right the rightmost."
"개미가 서로 통과한다고 생각해도(\"유령\") 떨어지는 시각과 방향은 같습니다.
실제 개미의 순서는 절대 바뀌지 않으므로, 왼쪽으로 떨어질 때는 남은 개미 중
맨 왼쪽이, 오른쪽으로 떨어질 때는 맨 오른쪽이 떨어집니다.";
}
