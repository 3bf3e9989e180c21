//! The problem in carom's own words.

carom_words::messages! {
    title() "The fishing king" "낚시왕";
    bodies[count] "1 shark" "{count} sharks" "상어 {count}마리";
    rules()
"Sharks swim on a grid of R rows and C columns. Row 1 is nearest the shore.
Directions: 1 up, 2 down, 3 right, 4 left. An angler starts left of column 1.
In each of C seconds:

  1. The angler steps one column right.
  2. The angler catches that column's shark nearest the shore, if there is one.
  3. Every shark swims `speed` cells. One about to leave the grid turns round
     and swims on, at no cost.
  4. Where several sharks end in one cell, only the largest stays, unchanged.

Print the total size caught."
"R행 C열 격자에 상어가 있고, 1행이 땅에서 가장 가깝습니다.
방향은 1 위, 2 아래, 3 오른쪽, 4 왼쪽입니다. 낚시왕은 1열의 왼쪽에서 시작해
C초 동안 매초 다음을 반복합니다.

  1. 낚시왕이 오른쪽으로 한 열 갑니다.
  2. 그 열에 상어가 있으면 땅에서 가장 가까운 한 마리를 잡습니다.
  3. 모든 상어가 속력만큼 헤엄칩니다. 격자를 벗어나려는 상어는 방향을 바꿔
     계속 가며, 방향을 바꾸는 데는 칸을 쓰지 않습니다.
  4. 한 칸에 여러 마리가 모이면 가장 큰 상어만 그대로 남습니다.

잡은 상어의 크기 합을 출력합니다.";
    idea()
"Along an axis of n cells a shark repeats itself every 2(n-1) cells, so a move
of any length is one addition on that lap."
"칸이 n개인 축에서 상어는 2(n-1)칸마다 같은 위치, 같은 방향으로 돌아옵니다.
그래서 아무리 긴 이동도 이 주기 위의 덧셈 한 번이면 됩니다.";
}
