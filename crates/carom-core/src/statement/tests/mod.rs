//! One problem in each site's dress, and what must be read or doubted in it.

mod readings;

use std::time::Duration;

use super::Statement;
use crate::custom::{Custom, Definition, Draft};
use crate::host::FakeHost;
use crate::problem::Answers;

const BAEKJOON: &str = "사탕 바구니 성공
시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\t정답 비율
2 초\t128 MB\t4120\t2011\t1520\t48.810%
문제
바구니 N개 가운데 K개를 골라 사탕을 가장 많이 가져가려고 한다.

입력
첫째 줄에 바구니의 수 N과 고를 개수 K가 주어진다. (1 ≤ K ≤ N ≤ 200,000)

둘째 줄에 각 바구니의 사탕 수 A1, A2, ..., AN이 주어진다. (1 ≤ Ai ≤ 1,000,000,000)

출력
첫째 줄에 사탕 수의 최댓값을 출력한다.

예제 입력 1 복사
5 2
7 30 12 9 21
예제 출력 1 복사
51
출처
알고리즘 분류
";

const CODEFORCES: &str = "B. Baskets
time limit per test2 seconds
memory limit per test128 megabytes
inputstandard input
outputstandard output
Pick K of the N baskets so as to get the most sweets.

Input
The first line contains two integers N
 and K
 (1≤K≤N≤2⋅105
).

The second line contains N
 integers A1,A2,…,AN
 (1≤Ai≤109
).

Output
Print the most sweets.

Example
InputCopy
5 2
7 30 12 9 21
OutputCopy
51
Note
Take the second basket and the last.
";

const ATCODER: &str = r"Time Limit: 2 sec / Memory Limit: 128 MB

### Problem Statement

Pick KKK of the NNN baskets so as to get the most sweets.

### Constraints

-   1≤K≤N≤2×1051 \\leq K \\leq N \\leq 2 \\times 10^51≤K≤N≤2×105
-   1≤Ai≤1091 \\leq A\_i \\leq 10^91≤Ai≤109
-   All input values are integers.

* * *

### Input

The input is given from Standard Input in the following format:

NNN KKK
A1A\_1A1 A2A\_2A2 …\\ldots… ANA\_NAN

### Output

Print the answer as an integer.

* * *

### Sample Input 1Copy

Copy

5 2
7 30 12 9 21

### Sample Output 1Copy

Copy

51

The second basket and the last hold the most.
";

const HTML: &str = r#"<!DOCTYPE html><html><head><script>let limit = "N ≤ 3";</script></head><body>
<p>시간 제한: 2000ms</p><p>메모리 제한: 128MB</p>
<h2>문제</h2><p>바구니 N개 가운데 K개를 고릅니다.</p>
<h2>입력 형식</h2><p>첫째 줄에 N과 K가 공백을 사이에 두고 주어집니다.</p>
<p>둘째 줄에 A<sub>1</sub>, ..., A<sub>N</sub>이 주어집니다.</p>
<ul><li>1 &le; K &le; N &le; 2 &times; 10<sup>5</sup></li><li>1 &le; A<sub>i</sub> &le; 10<sup>9</sup></li></ul>
<h2>출력 형식</h2><p>최댓값을 출력합니다.</p>
<h2>예제 입력 1</h2><pre>5 2
7 30 12 9 21</pre><h2>예제 출력 1</h2><pre>51</pre></body></html>"#;

const PROGRAMMERS: &str = "문제 설명
바구니마다 든 사탕 수 baskets와 고를 개수 k가 주어질 때, 최댓값을 return 하세요.

제한사항
baskets의 길이는 1 이상 200,000 이하입니다.
baskets의 원소는 1 이상 1,000 이하인 자연수입니다.
k는 1 이상 baskets의 길이 이하입니다.
입출력 예
baskets\tk\tresult
[7, 30, 12, 9, 21]\t2\t51
[4, 4, 1]\t3\t9
";

const LEETCODE: &str = "Pick k baskets, and return the most sweets.

Example 1:

Input: baskets = [7,30,12,9,21], k = 2
Output: 51
Explanation: Take the second and the last.
Example 2:

Input: baskets = [4,4,1], k = 3
Output: 9

Constraints:

1 <= baskets.length <= 2 * 105
1 <= baskets[i] <= 1000
1 <= k <= baskets.length
";

const BOUNDS: &str = "(1 ≤ Ai ≤ 1,000,000,000)";

fn statement(page: &str) -> Statement {
    Statement::read("page", page).unwrap()
}

/// The limits that were read, and the draft of a problem file.
fn build(page: &str) -> Custom {
    let mut definition = Definition::unnamed();
    definition.add_statement(statement(page));
    Custom::build(definition, &FakeHost::default()).unwrap()
}

fn read(page: &str) -> (String, Draft) {
    let custom = build(page);
    (
        custom.summary().unwrap().1.join("\n"),
        custom.draft().unwrap(),
    )
}

#[track_caller]
fn assert_known(page: &str, limits: &[&str]) {
    let (summary, draft) = read(page);
    assert_eq!(draft.doubts, [""; 0], "{summary}");
    assert!(draft.is_stated);
    for limit in limits {
        assert!(summary.contains(limit), "{limit} is not in {summary}");
    }
}

#[track_caller]
fn assert_doubted(page: &str, words: &str) {
    let (summary, draft) = read(page);
    assert!(!draft.is_stated, "{summary}");
    assert!(
        draft.doubts.iter().any(|it| it.contains(words)),
        "{:?}",
        draft.doubts
    );
}

fn with_sentence(sentence: &str) -> String {
    BAEKJOON.replace(BOUNDS, &format!("{BOUNDS} {sentence}"))
}

#[test]
fn every_site_gives_the_same_problem() {
    let commented: String = BAEKJOON
        .lines()
        .map(|line| format!("// {line}\n"))
        .collect();
    for page in [BAEKJOON, CODEFORCES, ATCODER, HTML, &commented] {
        let Statement {
            samples, judging, ..
        } = statement(page);
        let samples: Vec<_> = samples
            .iter()
            .map(|it| (&*it.input, &*it.answer.as_ref().unwrap().1))
            .collect();
        assert_eq!(samples, [("5 2\n7 30 12 9 21\n", "51\n")], "{page}");
        assert_eq!(
            (judging.time, judging.megabytes),
            (Some(Duration::from_secs(2)), Some(128)),
            "{page}"
        );
        assert_known(
            page,
            &[
                "N K / A[N]",
                "1 ≤ N ≤ 200000",
                "1 ≤ K ≤ N",
                "1 ≤ A ≤ 1000000000",
            ],
        );
    }
}

#[test]
fn both_sites_of_functions_give_the_same_problem() {
    for page in [PROGRAMMERS, LEETCODE] {
        let statement = statement(page);
        assert_eq!(statement.parameters.unwrap(), ["baskets", "k"]);
        assert_eq!(statement.samples[1].input, "[4,4,1]\n3\n");
        assert_known(
            page,
            &[
                "1 ≤ baskets_length ≤ 200000",
                "1 ≤ k ≤ baskets_length",
                "1 ≤ baskets ≤ 1000",
            ],
        );
    }
}

#[test]
fn a_bound_in_words_is_read() {
    for (sentence, limit) in [
        ("사탕 수는 십억 이하의 자연수이다.", "1 ≤ A ≤ 1000000000"),
        (
            "사탕 수는 절댓값이 500을 넘지 않는 정수이다.",
            "-500 ≤ A ≤ 500",
        ),
        ("Ai는 0 이상 70만 미만이다.", "0 ≤ A ≤ 699999"),
        ("\n1 ≤ 바구니의 사탕 수 ≤ 10^6", "1 ≤ A ≤ 1000000"),
        ("사탕 수는 231보다 작은 자연수이다.", "1 ≤ A ≤ 2147483647"),
    ] {
        assert_known(&BAEKJOON.replace(BOUNDS, sentence), &[limit]);
    }
}

#[test]
fn a_promise_becomes_a_rule() {
    assert_known(
        &with_sentence("사탕 수는 모두 다르다."),
        &["no two A are equal"],
    );
}

#[test]
fn a_promise_that_is_not_understood_is_quoted() {
    for sentence in [
        "이웃한 두 바구니의 사탕 수의 차이는 소수가 아니다.",
        "답이 하나뿐인 경우만 입력으로 주어진다.",
    ] {
        assert_doubted(&with_sentence(sentence), sentence);
    }
}

#[test]
fn a_lone_105_is_doubted_and_so_is_a_field_with_no_limit() {
    assert_doubted(
        &BAEKJOON.replace("200,000", "105"),
        "105 was taken for 10^5",
    );
    assert_doubted(&BAEKJOON.replace(BOUNDS, ""), "No limit was found for A");
}

#[test]
fn a_sample_vetoes_a_limit() {
    assert_doubted(&BAEKJOON.replace("1,000,000,000", "20"), "(1 ≤ Ai ≤ 20)");
}

#[test]
fn words_that_the_samples_take_from_an_earlier_list_are_doubted() {
    let page = "문제 설명\n늦은 사람을 return 하세요.\n제한사항\n\
        invited의 길이는 2 이상 100 이하입니다.\ncame의 길이는 invited의 길이보다 1 작습니다.\n\
        이름은 1개 이상 9개 이하의 알파벳 소문자로 이루어져 있습니다.\n입출력 예\ninvited\tcame\treturn\n\
        [\"mina\", \"jun\", \"sora\"]\t[\"sora\", \"jun\"]\t\"mina\"\n[\"ben\", \"yuki\"]\t[\"ben\"]\t\"yuki\"\n";
    assert_doubted(page, "each came is one of invited");
}

#[test]
fn the_way_to_compare_answers_is_read() {
    let judging = |sentence: &str| {
        statement(&BAEKJOON.replace("출력한다.", &format!("출력한다. {sentence}"))).judging
    };
    assert_eq!(
        judging("절대/상대 오차는 10-6까지 허용한다.").tolerance,
        Some(1e-6)
    );
    assert_eq!(
        judging("답이 여러 개면 아무거나 출력한다.").answers,
        Some(Answers::Several)
    );
    assert_eq!(judging("").answers, None);
}

#[test]
fn what_cannot_be_judged_is_refused_with_its_cause() {
    for (page, cause) in [
        (
            "# My solutions\n\nRun `make` first.\n".to_owned(),
            "holds no problem",
        ),
        (
            CODEFORCES.replace("Pick", "This is an interactive problem. Pick"),
            "interactive",
        ),
        (
            LEETCODE.replace("Pick", "Implement the Shop class. Pick"),
            "several methods",
        ),
        (
            PROGRAMMERS.replace("return 하세요", "조회하는 SQL문을 작성해주세요"),
            "SQL",
        ),
        (BAEKJOON.repeat(400), "too long"),
    ] {
        let error = Statement::read("page", &page).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let mut definition = Definition::unnamed();
    definition.add_statement(statement(BAEKJOON.split("예제 입력").next().unwrap()));
    let error = Custom::build(definition, &FakeHost::default())
        .err()
        .unwrap();
    assert!(error.to_string().contains("no whole sample"));
}

#[test]
fn a_damaged_page_is_read_or_refused_and_its_sure_limits_admit_its_samples() {
    let pages = [BAEKJOON, CODEFORCES, ATCODER, HTML, PROGRAMMERS, LEETCODE];
    let scraps = [
        "≤",
        "^",
        "(",
        "[",
        "$",
        "|",
        "0",
        "99999999999999999999",
        "\n",
        "N",
        "-",
        "\"",
    ];
    let mut rng = crate::problem::Rng::new(28, 0);
    let mut read = 0;
    for page in pages.iter().cycle().take(300) {
        let mut letters: Vec<_> = page.chars().map(String::from).collect();
        for _ in 0..6 {
            let at = rng.range(0..=letters.len() as i64 - 1) as usize;
            letters[at] = rng.pick(&scraps).to_owned();
        }
        let Ok(statement) = Statement::read("page", &letters.concat()) else {
            continue;
        };
        let mut definition = Definition::unnamed();
        definition.add_statement(statement.clone());
        let Ok(custom) = Custom::build(definition, &FakeHost::default()) else {
            continue;
        };
        read += 1;
        let format = custom.draft().unwrap().format;
        for sample in &statement.samples {
            assert!(
                format
                    .read(&sample.input)
                    .is_ok_and(|it| format.admits(&it)),
                "{}",
                letters.concat()
            );
        }
    }
    assert!(read > 100, "{read}");
}
