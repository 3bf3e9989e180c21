//! Small statements, each with one habit that once misled the reader.

use super::{assert_doubted, assert_known, build, read};
use crate::judge::suite;
use crate::problem::Reach;

fn page(story: &str, input: &str, sample: &str) -> String {
    format!(
        "문제\n{story}\n입력\n{input}\n출력\n답을 출력한다.\n예제 입력 1\n{sample}\n예제 출력 1\n1\n"
    )
}

fn function(limits: &str, table: &str) -> String {
    format!("문제 설명\n답을 return 하세요.\n제한사항\n{limits}\n입출력 예\n{table}\n")
}

#[test]
fn two_lines_in_one_sentence_keep_their_own_names() {
    let input =
        "첫째 줄에 P, 둘째 줄에 Q가 주어진다. P는 900 이하의 자연수이고, Q는 9 이하의 자연수이다.";
    assert_known(
        &page("", input, "8\n3"),
        &["P / Q", "1 ≤ P ≤ 900; 1 ≤ Q ≤ 9"],
    );
}

#[test]
fn counts_that_are_equal_in_the_sample_follow_the_statements_order() {
    let input = "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 50) 다음 N개의 줄에 A가 주어진다. (1 ≤ A ≤ 90) \
        다음 M개의 줄에 B가 주어진다. (1 ≤ B ≤ 70)";
    assert_known(
        &page("", input, "2 2\n15\n31\n60\n44"),
        &["repeat N: A / repeat M: B"],
    );
}

#[test]
fn each_kind_of_query_has_its_own_limits() {
    let input = "첫째 줄에 N과 Q가 주어진다. (1 ≤ N, Q ≤ 100) 다음 Q개의 줄에 쿼리가 주어진다.\n\
        1 p v : p번 칸에 v를 더한다. (1 ≤ p ≤ N, -50 ≤ v ≤ 50)\n\
        2 l r : l번부터 더한 값을 출력한다. (1 ≤ l ≤ r ≤ N)";
    let limits = [
        "p(op=1) v(op=1) l(op=2) r(op=2)",
        "-50 ≤ v ≤ 50",
        "l ≤ r ≤ N",
    ];
    assert_known(
        &page("", input, "9 4\n1 3 40\n2 1 7\n1 8 -2\n2 5 5"),
        &limits,
    );
}

#[test]
fn a_cell_that_is_always_empty_stays_so() {
    let input = "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 지도가 주어진다. 빈 칸은 0, 벽은 1이다. \
        (1, 2)는 항상 빈 칸이다.";
    assert_known(
        &page("", input, "4\n1 0 1 1\n0 0 1 0\n1 0 0 0\n0 1 1 0"),
        &["cell[1][2] == 0"],
    );
}

#[test]
fn a_shortest_path_may_be_promised_without_a_word() {
    let input = "첫째 줄에 정점의 수 N과 간선의 수 M이 주어진다. (2 ≤ N, M ≤ 90) 다음 M개의 줄에 양방향 간선 a, b가 \
        주어진다. (1 ≤ a, b ≤ N)";
    let roads = page(
        "1번에서 N번까지의 최단 거리를 구하자.",
        input,
        "5 6\n1 2\n3 2\n4 3\n5 4\n1 3\n2 5",
    );
    assert_doubted(&roads, "if there is no path");
    let promised = roads.replace(
        "b ≤ N)",
        "b ≤ N) 임의의 두 정점 사이에 경로가 항상 존재한다.",
    );
    assert_known(&promised, &["the edges (a, b) join every vertex"]);
    let (summary, _) = read(&roads.replace("답을 출력한다.", "갈 수 없으면 -1을 출력한다."));
    assert!(!summary.contains("join every vertex"), "{summary}");
}

#[test]
fn a_span_starts_before_it_ends() {
    let input = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) 다음 N개의 줄에 구간 s, e가 주어진다. (0 ≤ s, e ≤ 900)";
    assert_known(&page("", input, "3\n100 450\n20 300\n610 700"), &["max(s"]);
}

#[test]
fn a_limit_in_the_story_outranks_one_that_only_follows() {
    let input = "첫째 줄에 D와 Z가 주어진다. (1 ≤ Z ≤ D)";
    assert_known(
        &page("접시가 D(5 ≤ D ≤ 80)개 있다.", input, "9 2"),
        &["5 ≤ D ≤ 80"],
    );
}

#[test]
fn an_example_and_a_subtask_bound_nothing() {
    let limits =
        "1 ≤ n ≤ 500\n예를 들어 n = 7이면 일곱 상자입니다.\n정확성 테스트 제한 사항\n1 ≤ n ≤ 20";
    let page = function(limits, "n\tresult\n7\t3").replace("정확성", "# 정확성");
    assert_known(&page, &["1 ≤ n ≤ 500"]);
}

#[test]
fn a_short_list_with_named_parts_has_limits_for_each() {
    let limits = "box는 [width, height] 형태입니다.\n1 ≤ width ≤ 30\n5 ≤ height ≤ 400";
    let known = ["1 ≤ box_0 ≤ 30; 5 ≤ box_1 ≤ 400"];
    assert_known(
        &function(limits, "box\tresult\n[3, 90]\t1\n[20, 6]\t0"),
        &known,
    );
}

#[test]
fn older_tables_of_examples_are_read() {
    for table in [
        "예제\t상자 수(n)\tanswer\t설명\n1\t7\t3\t일곱 개",
        "변수명\t값\nn\t7\nanswer\t3",
        "no\tn\tresult\n예1\t7\t3",
    ] {
        let statement = super::statement(&function("1 ≤ n ≤ 500", table));
        assert_eq!(statement.parameters.unwrap(), ["n"]);
        assert_eq!(statement.samples[0].input, "7\n");
    }
}

#[test]
fn what_leetcode_says_of_an_argument_is_a_promise() {
    let page = "Given an array of distinct integers left and an array right, find the best pair.\n\
        Example 1:\nInput: left = [4,9,1], right = [2,2,8]\nOutput: 3\n\
        Example 2:\nInput: left = [7,5], right = [6,1]\nOutput: 1\n\
        Constraints:\n1 <= left.length, right.length <= 50\n0 <= left[i], right[i] <= 99\n";
    assert_known(page, &["no two left are equal", "right; right_length"]);
    assert_doubted(
        &page.replace(
            "distinct integers left",
            "integers left sorted in ascending order",
        ),
        "ascending",
    );
}

#[test]
fn a_size_written_as_a_square_bounds_the_sides_of_a_grid() {
    let limits = "board의 크기는 최소 2*2, 최대 40*40입니다.\n0 ≤ board[r][c] ≤ 9";
    let table = "board\tresult\n[[1, 0, 7], [4, 4, 2]]\t3\n[[5, 1], [0, 3], [9, 9]]\t1";
    assert_known(&function(limits, table), &["≤ 40", "0 ≤ board ≤ 9"]);
}

#[test]
fn a_mark_that_comes_once_is_a_promise() {
    let input = "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 N개의 줄에 M개의 문자가 주어진다. \
        지도는 '.', '#', 'S'로만 이루어져 있다. 'S'는 한 번씩 등장한다.";
    assert_known(
        &page("", input, "2 3\n.S#\n#.."),
        &["the count of S in cell is 1"],
    );
}

#[test]
fn square_grids_with_sides_of_their_own_are_not_tied() {
    let limits = "stamp는 M x M(3 ≤ M ≤ 9)크기 2차원 배열입니다.\npaper는 N x N(3 ≤ N ≤ 40)크기 2차원 배열입니다.\n\
        M은 항상 N 이하입니다.\nstamp와 paper의 원소는 0 또는 1입니다.";
    let table = "stamp\tpaper\tresult\n[[1,0,1],[1,1,0],[0,0,0]]\t[[1,1,0],[1,1,1],[0,1,1]]\t2";
    let (summary, draft) = read(&function(limits, table));
    let rules = draft.format.description.rules;
    assert!(!rules.contains(&"symmetric paper".to_owned()));
    for part in [
        "[[stamp; stamp_length]; stamp_length]",
        "[[paper; paper_length]; paper_length]",
        "stamp_length ≤ 9",
        "paper_length ≤ 40",
    ] {
        assert!(summary.contains(part), "{part} is not in {summary}");
    }
}

#[test]
fn a_grid_of_n_by_m_is_not_square_because_its_examples_are() {
    let limits = "field는 n x m 크기의 2차원 배열로, n과 m은 각각 1 이상 60 이하입니다.\n\
        n과 m이 모두 1인 경우는 주어지지 않습니다.\nfield의 원소는 0 이상 9 이하입니다.";
    let table = "field\tresult\n[[4,0,7],[1,5,0],[9,2,3]]\t2";
    assert_known(
        &function(limits, table),
        &["field_width ≤ 60", "(field_length, field_width) != (1, 1)"],
    );
}

#[test]
fn multiples_and_unequal_points_become_rules() {
    let limits =
        "1 ≤ x, y, p, q ≤ 30\n(x, y) ≠ (p, q)\n50 ≤ coins ≤ 9000\ncoins는 50의 배수입니다.";
    let table = "x\ty\tp\tq\tcoins\tresult\n3\t8\t3\t1\t450\t2";
    assert_known(
        &function(limits, table),
        &["(x, y) != (p, q)", "coins%50 == 0"],
    );
}

#[test]
fn rows_are_sorted_by_the_column_that_is_named() {
    let limits = "1 ≤ calls의 길이 ≤ 80\ncalls[i]는 [시각, 요금] 형태입니다.\n1 ≤ 시각 ≤ 500\n1 ≤ 요금 ≤ 70\n\
        calls는 시각을 기준으로 오름차순 정렬되어 있습니다.";
    let table = "calls\tresult\n[[2,40],[9,15],[31,22],[77,15]]\t2";
    assert_known(&function(limits, table), &["calls_0"]);
    let (_, draft) = read(&function(limits, table));
    assert!(
        draft
            .format
            .description
            .rules
            .contains(&"ascending calls_0".to_owned())
    );
}

#[test]
fn triangles_and_dates_keep_their_shapes() {
    let rules = |table| read(&function("", table)).1.format.description.rules;
    let triangle = rules("pile\tresult\n[[4],[1,9],[6,2,5]]\t2");
    assert!(triangle.contains(&"pile_width[i] == i".to_owned()));
    let date = rules("due\tresult\n\"2031.11.17\"\t2\n\"2029.03.04\"\t1");
    assert!(date.contains(&"1 <= due_1 <= 12".to_owned()));
}

#[test]
fn longer_words_are_tried_without_the_longest_list() {
    let table = "log\tresult\n[\"ab\",\"cde\",\"f\"]\t2";
    let custom = build(&function("1 ≤ log의 길이 ≤ 100000", table));
    let problem = custom.problem();
    let recipes = suite::recipes(&problem, &[Reach::Beyond], 1, vec![5]).take(50);
    let inputs = recipes
        .filter(|it| it.shape.name == "more-items")
        .filter_map(|it| problem.domain.make(&it).unwrap());
    assert!(inputs.map(|it| it.text.len()).max().unwrap() < 10_000);
}

#[test]
fn values_that_are_not_the_same_differ() {
    let limits = "3 ≤ n ≤ 90\n역 p, q, r은 1 이상 n 이하인 자연수이며, 각기 서로 다른 값입니다.\n\
        예를들어, n = 12라면 p는 1 이상 12 이하입니다.";
    let table = "n\tp\tq\tr\tresult\n9\t4\t7\t2\t1";
    assert_known(&function(limits, table), &["p ≠ q", "p ≠ r", "q ≠ r"]);
    let limits = "1 ≤ home, away ≤ 90\nhome과 away는 같지 않습니다.";
    let table = "home\taway\tresult\n14\t7\t1";
    assert_known(&function(limits, table), &["home ≠ away"]);
}

#[test]
fn a_sum_can_be_exact() {
    let limits = "1 ≤ shares의 길이 ≤ 20\n1 ≤ shares의 원소 ≤ 100\nshares의 원소의 합은 100입니다.";
    let table = "shares\tresult\n[15,60,25]\t1\n[70,30]\t0";
    assert_known(&function(limits, table), &["sum(shares) == 100"]);
}

#[test]
fn words_of_several_parameters_can_share_a_length() {
    let limits = "각 단어는 알파벳 소문자로만 이루어져 있습니다.\n\
        각 단어의 길이는 2 이상 9 이하이며 모든 단어의 길이는 같습니다.";
    let table = "old\tnew\tresult\n\"cart\"\t\"milk\"\t4\n\"on\"\t\"of\"\t1";
    let (_, draft) = read(&function(limits, table));
    let rules = draft.format.description.rules;
    assert!(
        rules.contains(&"len(new) == len(old)".to_owned()),
        "{rules:?}"
    );
}
