//! The known mistakes: how each is modelled, and how it is explained.

use carom_core::problem::Modelled;

use super::quirks::Quirk;

pub(super) const MISTAKES: &[Modelled<Quirk>] = carom_core::mistakes! {
    "split"
    "Only a cell with two or more splits, and its four new fireballs stay in that cell until \
     the next command."
    "두 개 이상 모인 칸만 나뉘고, 새로 생긴 네 개는 다음 명령까지 그 칸에 머뭅니다."
    {
        "children-move-at-split", [Quirk::ChildrenMoveAtSplit], leave_them,
            "The four new fireballs also fly once at the split."
            "새로 생긴 네 개가 나뉘는 순간 한 번 더 날아갑니다.";
        "lone-ball-splits", [Quirk::LoneBallSplits], split_two_or_more,
            "A fireball alone in its cell splits too." "칸에 혼자 있는 파이어볼도 나눕니다.";
    }

    "wrap"
    "The grid wraps round: row 1 follows row N, and column 1 follows column N."
    "격자는 이어져 있습니다. N행 다음은 1행, N열 다음은 1열입니다."
    {
        "no-wrap", [Quirk::NoWrap], true_remainder,
            "A fireball that leaves the grid is lost." "격자를 벗어난 파이어볼을 버립니다.";
        "negative-mirrored",
            [Quirk::NegativeMirrored { after_reducing: false },
             Quirk::NegativeMirrored { after_reducing: true }],
            true_remainder,
            "It wraps a negative coordinate as abs(x) % N, which mirrors it."
            "음수 좌표를 abs(x) % N으로 처리해 위치가 반대로 뒤집힙니다.";
    }

    "heading"
    "The new directions are 0, 2, 4, 6 if the old ones were all even or all odd, and \
     otherwise 1, 3, 5, 7."
    "모인 방향이 모두 짝수이거나 모두 홀수면 0, 2, 4, 6이고, 아니면 1, 3, 5, 7입니다."
    {
        "parity-by-sum", [Quirk::ParityBySum], count_the_odd,
            "It takes an even sum of directions to mean all even or all odd."
            "방향의 합이 짝수면 모두 짝수이거나 모두 홀수라고 판단합니다.";
        "all-odd-missed", [Quirk::AllOddMissed], count_the_odd,
            "Only all-even directions give 0, 2, 4, 6. All-odd ones are treated as mixed."
            "모두 짝수일 때만 0, 2, 4, 6으로 보내고, 모두 홀수인 경우는 섞인 것으로 봅니다.";
        "parity-swapped", [Quirk::ParitySwapped], swap_them_back,
            "The two sets of new directions are swapped."
            "새 방향 두 묶음이 서로 뒤바뀌어 있습니다.";
    }

    "speed"
    "The new speed is ⌊total speed / count⌋, from the full speeds."
    "새 속력은 원래 속력 그대로 계산한 ⌊속력 합 / 개수⌋입니다."
    {
        "speed-reduced-early", [Quirk::SpeedReducedEarly], reduce_late,
            "It stores speeds modulo N, so their averages are wrong."
            "속력을 N으로 나눈 나머지로 저장해서 평균이 달라집니다.";
        "speed-over-five", [Quirk::SpeedOverFive], divide_by_count,
            "It divides the total speed by 5." "속력 합을 5로 나눕니다.";
    }

    "mass"
    "The new mass is ⌊total mass / 5⌋, and fireballs of mass 0 vanish."
    "새 질량은 ⌊질량 합 / 5⌋이고, 질량이 0이면 사라집니다."
    {
        "mass-floored-each", [Quirk::MassFlooredEach], add_first,
            "It divides each mass by 5 before adding them." "질량을 각각 5로 나눈 뒤에 더합니다.";
        "zero-mass-kept", [Quirk::ZeroMassKept], drop_them,
            "Fireballs of mass 0 fly on, and collide with others."
            "질량이 0인 파이어볼이 계속 날아다니며 다른 것과 합쳐집니다.";
    }

    "answer"
    "The answer is the total mass of every fireball after K commands."
    "정답은 K번 명령한 뒤 남은 모든 파이어볼의 질량 합입니다."
    {
        "one-per-cell-summed", [Quirk::OnePerCellSummed], sum_them_all,
            "The final sum counts only one fireball in each cell."
            "마지막 합계에서 칸마다 파이어볼을 하나만 셉니다.";
        "one-command-short", [Quirk::OneCommandShort], run_k_times,
            "It runs K-1 commands." "명령을 K-1번만 수행합니다.";
    }
};

// The fixes, of which several serve more than one mistake.
carom_words::messages! {
    leave_them()
        "Give the four their directions, and leave them where they are."
        "네 개에 방향만 정해 주고 그 칸에 그대로 두세요.";
    split_two_or_more()
        "Split only when the count is at least 2, and carry a lone fireball over unchanged."
        "개수가 2 이상일 때만 나누고, 하나뿐이면 그대로 두세요.";
    true_remainder()
        "Count from 0, and wrap with ((x % N) + N) % N."
        "좌표를 0부터 세고 ((x % N) + N) % N으로 넘기세요.";
    count_the_odd()
        "Count the odd directions. They are all alike when that count is 0, or the number of \
         fireballs."
        "홀수 방향의 개수를 세어, 0이거나 전체 개수와 같은지 확인하세요.";
    swap_them_back() "Swap the two branches." "두 분기를 맞바꾸세요.";
    reduce_late()
        "Keep the full speed, and take the remainder only when moving."
        "속력은 그대로 저장하고, 나머지 연산은 이동할 때만 하세요.";
    divide_by_count()
        "Divide the total speed by the number of fireballs that merged."
        "속력 합은 합쳐진 파이어볼의 개수로 나누세요.";
    add_first() "Add the masses first, and divide once." "질량을 먼저 더하고 한 번만 나누세요.";
    drop_them()
        "Make no new fireballs when ⌊total mass / 5⌋ is 0."
        "⌊질량 합 / 5⌋이 0이면 새 파이어볼을 만들지 마세요.";
    sum_them_all()
        "Add every fireball in each cell: one that has just split holds four."
        "칸의 파이어볼을 모두 더하세요. 방금 나뉜 칸에는 네 개가 있습니다.";
    run_k_times()
        "Check the loop's bounds: it must run K times."
        "반복문의 범위를 확인하세요. 정확히 K번 돌아야 합니다.";
}
