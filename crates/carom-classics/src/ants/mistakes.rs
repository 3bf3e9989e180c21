//! The known mistakes: how each is modelled, and how it is explained.

use carom_core::problem::Modelled;

use super::quirks::Quirk;

pub(super) const MISTAKES: &[Modelled<Quirk>] = carom_core::mistakes! {
    "meeting"
    "Two ants that meet both turn round, also between whole units. So the ants' order on the \
     rod never changes."
    "만난 두 개미는 정수 위치가 아니어도 둘 다 방향을 바꿉니다. 그래서 막대 위 개미의 순서는 \
     변하지 않습니다."
    {
        "ids-pass-through", [Quirk::IdsPassThrough], deal_from_ends,
            "Ants keep their direction and their id when they meet."
            "개미가 만나도 방향과 id를 그대로 가진 채 지나갑니다.";
        "odd-gaps-miss", [Quirk::OddGapsMiss], do_not_walk,
            "It walks in whole seconds and turns only ants on the same spot, so ants an odd distance \
             apart pass each other."
            "1초씩 움직이며 같은 위치의 개미만 돌려세우므로, 홀수 거리만큼 떨어진 개미들은 서로 \
             지나칩니다.";
    }

    "answer"
    "The answer is the id of the k-th ant to fall." "정답은 k번째로 떨어지는 개미의 id입니다."
    {
        "last-not-kth", [Quirk::LastNotKth], stop_at_k,
            "It prints the last ant to fall, whatever k is."
            "k와 상관없이 마지막에 떨어지는 개미를 출력합니다.";
    }

    "tie"
    "Of two that fall together, the smaller id counts first, sign included."
    "동시에 떨어지면 부호를 포함해 id가 작은 쪽이 먼저입니다."
    {
        "tie-left-first", [Quirk::TieLeftFirst], sort_by_id,
            "Of two that fall together, it counts the left one first."
            "동시에 떨어질 때 왼쪽 개미를 먼저 셉니다.";
        "tie-right-first", [Quirk::TieRightFirst], sort_by_id,
            "Of two that fall together, it counts the right one first."
            "동시에 떨어질 때 오른쪽 개미를 먼저 셉니다.";
        "tie-ignores-sign", [Quirk::TieIgnoresSign], keep_the_sign,
            "It gives a tie to the smaller absolute id."
            "동시에 떨어질 때 절댓값이 작은 id를 먼저 셉니다.";
        "tie-larger-first", [Quirk::TieLargerFirst], sort_by_id,
            "It gives a tie to the larger id." "동시에 떨어질 때 id가 큰 쪽을 먼저 셉니다.";
    }

    "ends"
    "The rod runs from 0 to L, and both ends work alike."
    "막대는 0부터 L까지이고 양 끝의 규칙은 같습니다."
    {
        "rod-one-too-long", [Quirk::RodOneTooLong], same_at_both_ends,
            "Ants fall on the right at L+1, but on the left at 0."
            "왼쪽은 0에서 떨어지는데 오른쪽은 L+1에서 떨어집니다.";
    }
};

// The fixes, of which several serve more than one mistake.
carom_words::messages! {
    deal_from_ends()
        "Use passing through only for the times and ends. Take the ids from a deque in starting \
         order: the front for a fall on the left, the back for one on the right."
        "통과한다는 가정은 떨어지는 시각과 방향에만 쓰세요. id는 처음 순서대로 덱에 넣고, \
         왼쪽으로 떨어지면 앞에서, 오른쪽이면 뒤에서 꺼냅니다.";
    do_not_walk()
        "Doubling every position would catch those meetings, but is too slow. Sort the fall times \
         p and L-p instead, and take the ids from the two ends."
        "좌표를 두 배로 하면 그 만남도 잡히지만 너무 느립니다. 떨어지는 시각 p와 L-p를 정렬하고 \
         id는 양 끝에서 꺼내세요.";
    stop_at_k()
        "Stop after k falls, or print element k-1 of the falling order."
        "k마리가 떨어지면 멈추거나, 떨어진 순서의 k-1번 원소를 출력하세요.";
    sort_by_id()
        "Give each fall its real ant's id first, and then sort by (time, id)."
        "각 낙하에 실제 개미의 id를 먼저 붙인 다음 (시각, id) 순으로 정렬하세요.";
    keep_the_sign()
        "Compare the ids as they were read, without abs: -3 comes before 2."
        "abs 없이 입력받은 id 그대로 비교하세요. -3이 2보다 먼저입니다.";
    same_at_both_ends()
        "Use p and L-p as the fall times, or add 1 to both."
        "떨어지는 시각을 p와 L-p로 두거나, 양쪽 모두에 1을 더하세요.";
}
