//! The known mistakes: how each is modelled, and how it is explained.

use carom_core::problem::Modelled;

use super::quirks::{Distance, Landing, Order, Quirk, in_any_order};

pub(super) const MISTAKES: &[Modelled<Quirk>] = carom_core::mistakes! {
    "landing"
    "All sharks move at once. Only then, where several share a cell, the largest stays, \
     unchanged."
    "모든 상어는 동시에 움직입니다. 이동이 다 끝난 뒤 같은 칸에 모인 상어 중 가장 큰 상어만 \
     그대로 남습니다."
    {
        "fights-unmoved", in_any_order(Landing::FightsUnmoved), use_a_new_board,
            "It moves sharks one by one on a single board, so a shark that lands fights one that has \
             yet to move away."
            "격자 하나에서 상어를 차례로 옮기므로, 도착한 상어가 아직 움직이지 않은 상어와 싸웁니다.";
        "moved-twice",
            [Quirk::Landing(Landing::MovedTwice { overwrites_earlier: false }, Order::Rows),
             Quirk::Landing(Landing::MovedTwice { overwrites_earlier: true }, Order::Rows)],
            use_a_new_board,
            "It scans a single board, so a shark that lands on a cell yet to be scanned is moved \
             again."
            "격자 하나를 훑으며 옮기므로, 아직 훑지 않은 칸에 도착한 상어가 또 움직입니다.";
        "last-arrival-wins", in_any_order(Landing::LastWins), compare_sizes,
            "The last shark to land keeps the cell, whatever its size."
            "크기와 상관없이 마지막에 도착한 상어가 칸을 차지합니다.";
        "first-arrival-wins", in_any_order(Landing::FirstWins), compare_sizes,
            "The first shark to land keeps the cell, whatever its size."
            "크기와 상관없이 먼저 도착한 상어가 칸을 차지합니다.";
        "only-size-replaced", in_any_order(Landing::OnlySizeReplaced), replace_it_whole,
            "A larger shark that lands later overwrites the size, but not the speed or the direction."
            "나중에 도착한 더 큰 상어가 크기만 덮어쓰고 속력과 방향은 바꾸지 않습니다.";
        "winner-grows", in_any_order(Landing::WinnerGrows), do_not_add,
            "The winner gains the size of the shark that it eats."
            "잡아먹은 상어의 크기만큼 이긴 상어가 커집니다.";
    }

    "turning"
    "A shark about to leave the grid turns round at no cost, and keeps its new direction."
    "격자를 벗어나려는 상어는 칸을 쓰지 않고 방향을 바꾸며, 바뀐 방향은 그대로 유지됩니다."
    {
        "turn-forgotten", [Quirk::TurnForgotten], store_the_direction,
            "A shark lands on the right cell, but starts the next second in its old direction."
            "상어가 올바른 칸에 도착하지만 다음 초에는 예전 방향으로 출발합니다.";
        "turn-costs-a-step",
            [Quirk::TurnCostsAStep { after_reducing: false },
             Quirk::TurnCostsAStep { after_reducing: true }],
            turn_then_step,
            "Turning round uses up one cell of the move."
            "방향을 바꾸는 데 이동 한 칸을 써 버립니다.";
    }

    "distance"
    "A shark swims its full speed. On an axis of n cells, that repeats every 2(n-1) cells."
    "상어는 속력만큼 이동합니다. 칸이 n개인 축에서는 2(n-1)칸마다 같은 상태가 반복됩니다."
    {
        "lap-of-width", [Quirk::Distance(Distance::LapOfWidth)], own_lap,
            "It reduces every speed modulo 2(C-1), also for sharks that swim up and down."
            "위아래로 움직이는 상어까지 모든 속력을 2(C-1)로 나눈 나머지로 줄입니다.";
        "lap-of-height", [Quirk::Distance(Distance::LapOfHeight)], own_lap,
            "It reduces every speed modulo 2(R-1), also for sharks that swim left and right."
            "좌우로 움직이는 상어까지 모든 속력을 2(R-1)로 나눈 나머지로 줄입니다.";
        "laps-swapped", [Quirk::Distance(Distance::LapsSwapped)], own_lap,
            "It reduces a speed by the other axis's lap." "속력을 반대쪽 축의 주기로 줄입니다.";
        "lap-precedence", [Quirk::Distance(Distance::Precedence)], add_brackets,
            "It moves s % (n-1) * 2 cells: the remainder is taken before the doubling."
            "s % (n-1) * 2칸을 움직입니다. 2를 곱하기 전에 나머지 연산이 먼저 됩니다.";
        "half-lap", [Quirk::Distance(Distance::HalfLap)], own_lap,
            "It reduces a speed modulo n-1, which is only the way there and not the way back."
            "속력을 n-1로 나눈 나머지로 줄입니다. 왕복이 아니라 편도 거리입니다.";
        "lap-too-long", [Quirk::Distance(Distance::LapTooLong)], own_lap,
            "It reduces a speed modulo 2n, which counts each wall's cell twice."
            "속력을 2n으로 나눈 나머지로 줄입니다. 양 끝 칸을 두 번씩 센 셈입니다.";
    }

    "heading"
    "Directions are 1 up, 2 down, 3 right, 4 left." "방향은 1 위, 2 아래, 3 오른쪽, 4 왼쪽입니다."
    {
        "left-right-swapped", [Quirk::LeftRightSwapped], fix_the_table,
            "It reads 3 as left and 4 as right." "3을 왼쪽, 4를 오른쪽으로 읽습니다.";
    }

    "catch"
    "In each of columns 1 to C the angler removes the one shark nearest the shore, and then \
     the sharks move."
    "낚시왕은 1열부터 C열까지 각 열에서 땅에 가장 가까운 한 마리를 잡아 없애고, 그다음에 \
     상어가 움직입니다."
    {
        "moves-before-catch", [Quirk::MovesBeforeCatch], catch_first,
            "The sharks move before the angler fishes."
            "낚시왕이 잡기 전에 상어가 먼저 움직입니다.";
        "catches-whole-column", [Quirk::CatchesWholeColumn], break_after_one,
            "It catches every shark in the column." "그 열의 상어를 모두 잡습니다.";
        "catch-not-removed", [Quirk::CatchNotRemoved], remove_everywhere,
            "A caught shark swims on." "잡힌 상어가 계속 헤엄칩니다.";
        "last-column-skipped", [Quirk::LastColumnSkipped], run_to_c,
            "It never fishes in column C." "C열에서는 낚시를 하지 않습니다.";
    }
};

// The fixes, of which several serve more than one mistake.
carom_words::messages! {
    use_a_new_board()
        "Move the sharks onto a new, empty board, and swap the boards when all have moved."
        "비어 있는 새 격자로 상어를 옮기고, 모두 옮긴 뒤에 격자를 바꿔 끼우세요.";
    compare_sizes()
        "Store a landing shark exactly when the cell is empty or holds a smaller one."
        "칸이 비어 있거나 그 칸의 상어가 더 작을 때만 도착한 상어를 저장하세요.";
    replace_it_whole()
        "Replace the whole shark: size, speed and direction together."
        "크기, 속력, 방향을 한꺼번에 바꾸세요.";
    do_not_add()
        "Keep the larger shark as it is, and add nothing."
        "더 큰 상어를 그대로 두고 크기는 더하지 마세요.";
    store_the_direction()
        "Store the direction that the move ended with, not the one that it began with."
        "이동을 시작할 때가 아니라 끝낼 때의 방향을 저장하세요.";
    turn_then_step()
        "At a wall, turn and then take the step in the same pass of the loop."
        "벽에서는 방향을 바꾼 뒤 같은 반복 안에서 바로 한 칸 움직이세요.";
    own_lap()
        "Use speed % (2 * (R - 1)) for directions 1 and 2, and speed % (2 * (C - 1)) for 3 and 4."
        "방향 1, 2에는 속력 % (2 * (R - 1)), 방향 3, 4에는 속력 % (2 * (C - 1))을 쓰세요.";
    add_brackets() "Add the brackets: s % ((n - 1) * 2)." "괄호를 넣으세요: s % ((n - 1) * 2).";
    fix_the_table()
        "Swap the last two entries of the direction table."
        "방향 배열의 마지막 두 항목을 맞바꾸세요.";
    catch_first()
        "In each second, catch first and move second."
        "매초 먼저 잡고 그다음에 상어를 움직이세요.";
    break_after_one()
        "Break out of the loop over the rows after the first catch."
        "한 마리를 잡으면 행 반복문을 빠져나오세요.";
    remove_everywhere()
        "Remove the caught shark from everything that the move reads: the board, and any list."
        "잡은 상어를 이동할 때 읽는 모든 곳(격자와 리스트)에서 지우세요.";
    run_to_c() "Let the loop run through column C itself." "반복문이 C열까지 포함하게 하세요.";
}
