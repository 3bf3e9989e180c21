//! The problem in carom's own words.

carom_words::messages! {
    title() "The wizard shark's fireballs" "마법사 상어와 파이어볼";
    bodies[count] "1 fireball" "{count} fireballs" "파이어볼 {count}개";
    rules()
"Fireballs fly on an N by N grid that wraps round on both axes. Directions 0 to
7 run clockwise from up. In each of K commands:

  1. Every fireball flies `speed` cells in its direction.
  2. The fireballs in a cell that holds two or more become four, in that cell.
     Each has mass ⌊total mass / 5⌋ and speed ⌊total speed / count⌋. They head
     0, 2, 4, 6 if the old directions were all even or all odd, and otherwise
     1, 3, 5, 7. If their mass is 0 they vanish.

Print the total mass left."
"파이어볼이 N×N 격자를 날아다닙니다. 격자의 위아래 끝과 좌우 끝은 이어져 있고,
방향은 위쪽부터 시계 방향으로 0~7입니다. K번의 명령마다 다음이 일어납니다.

  1. 모든 파이어볼이 자기 방향으로 속력만큼 날아갑니다.
  2. 두 개 이상 모인 칸의 파이어볼은 그 칸에서 네 개로 바뀝니다. 각각의 질량은
     ⌊질량 합 / 5⌋, 속력은 ⌊속력 합 / 개수⌋입니다. 모인 방향이 모두 짝수이거나
     모두 홀수면 0, 2, 4, 6으로, 아니면 1, 3, 5, 7로 향합니다. 질량이 0이면
     사라집니다.

남은 질량의 합을 출력합니다.";
    idea()
"Every collision loses mass, and free flight repeats after N commands. So after
N commands without a collision none will ever come, and the answer is final."
"충돌할 때마다 질량이 줄고, 충돌 없는 비행은 N번마다 되풀이됩니다. 그러므로
N번 연속으로 충돌이 없으면 앞으로도 없고, 그때의 질량 합이 곧 정답입니다.";
}
