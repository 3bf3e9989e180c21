crate::catalogue::messages! {
    bodies[count] "1 body" "{count} bodies" "개체 {count}개";
    a_second_case() "the input has a second case" "케이스가 둘 이상임";
    a_large_total() "the answer does not fit 16 bits" "정답이 16비트 범위를 넘음";
    many_bodies() "there are more than 1,000 bodies" "개체가 1,000개를 넘음";

    bodies_of(test, bodies) "{bodies} of {test}" "{test}의 {bodies}";
    half_as_many() "half as many of them" "그 절반의 개체";
    grows_with_pairs(instead)
        "The time grows with the square of the number of bodies, as it does when every pair is compared. {instead}"
        "시간이 개체 수의 제곱에 비례해 늘어납니다. 모든 쌍을 비교할 때 생기는 현상입니다. {instead}";
    grows_with_bodies()
        "The time grows in step with the number of bodies, so each one costs too much. Look for slow input, or for the whole state being deep-copied at each step."
        "시간이 개체 수에 비례하므로 개체 하나에 드는 비용이 너무 큽니다. 입력이 느리거나 단계마다 전체 상태를 깊은 복사하지 않는지 확인하세요.";
    grows_with_steps()
        "The time hardly depends on the number of bodies, so it goes on work done at every step regardless, such as deep-copying or rebuilding the whole board. Keep a list of the bodies, and touch only their cells."
        "시간이 개체 수와 거의 무관합니다. 격자 전체를 깊은 복사하거나 새로 만드는 일처럼 단계마다 되풀이하는 작업이 원인입니다. 개체를 리스트로 관리하고 개체가 있는 칸만 다루세요.";
}
