use super::{read, unfold};
use crate::ants::Ants;
use crate::fireballs::Fireballs;
use crate::fishing::Fishing;
use crate::solver::Solver;

/// Each input as one line of numbers, with ` = ` before its attached answer and ` | ` between
/// inputs.
fn summary<P: Solver>(text: &str) -> String {
    let reading =
        read::<P>(unfold(text)).unwrap_or_else(|error| panic!("{text:?} was refused: {error}"));
    assert_eq!(
        reading
            .notes
            .iter()
            .filter(|note| !note.is_warning())
            .count(),
        1,
        "{text:?} needs one note"
    );
    let entries = reading.entries.iter().map(|entry| {
        let answer = entry
            .attached
            .as_ref()
            .map_or(String::new(), |it| format!(" = {:?}", it.values));
        entry.input.text(P::FORMAT).trim().replace('\n', " ") + &answer
    });
    entries.collect::<Vec<_>>().join(" | ")
}

#[test]
fn these_all_hold_one_shark() {
    for text in [
        "2,2,1,, / 1,2,0,1,5 / ,,,,",
        "2; 2; 1 / 1; 2; 0; 1; 5;",
        "\"2\",\"2\",\"1\",\"\",\"\" / \"1\",\"2\",\"0\",\"1\",\"5\"",
        "+2 2.0 １ / 1 2 −0 1 5.00",
        "2 2 1 1 2 0 1 5",
        "2 / 2 / 1 / 1 / 2 / 0 / 1 / 5",
        "17143 낚시왕 / 1. 반례 / 2 2 1 / 1 2 0 1 5",
        "# 17143 /  / 2 2 1 / 1 2 0 1 5",
        "입력: 2 2 1 / 1 2 0 1 5",
        "2 2 1 // R C M / 1 2 0 1 5 (the only shark)",
        "2 2 1 / 1 2 0 1 5 첫째 상어",
        "2 2 1 / row column speed direction size / 1 2 0 1 5",
        "2 2 1 / # 2 1 2 1 11 / 1 2 0 1 5 / # 1 1 1 1 1",
        "2 2 1 / /* 2 1 2 1 11 */ / 1 2 0 1 5",
        "/* 2 2 1 /  * 1 2 0 1 5 */",
        "2 2 1 # 1 / 1 2 0 1 5 # 2",
        "2 2 1 / 1 2 0 1 5 / 오답: 3",
        "dx = [0, 1, 0, -1] / ans = 0 / print(ans) / ''' / 2 2 1 / 1 2 0 1 5'''",
        "\u{feff}2 2 1 / \u{200b}1 2 0 1 5\u{200b}",
    ] {
        assert_eq!(summary::<Fishing>(text), "2 2 1 1 2 0 1 5", "{text:?}");
    }
}

#[test]
fn these_all_attach_the_answer_7() {
    for ending in [
        " # 7",
        " -> 7",
        " // 정답: 7",
        " 정답 7",
        " /  / 7",
        " / 정답 7",
        " / **Answer: 7**",
        " / > 7",
        " / Output 1 / 7",
        " / 예제 출력 1 /  / ``` / 7 / ```",
        " / 내 출력: 3 / 정답: 7",
        " / 출력: 3 / 정답: 7, 오답: 3",
        " # 3 / answer: 7",
        " / -> 정답은 7",
    ] {
        assert_eq!(
            summary::<Fishing>(&format!("2 2 1 / 1 2 0 1 5{ending}")),
            "2 2 1 1 2 0 1 5 = [7]",
            "{ending:?}"
        );
    }
}

#[test]
fn a_bare_number_under_the_last_row_is_left_to_the_caller() {
    assert_eq!(
        summary::<Fishing>("2 2 1 / 1 2 0 1 5 / 5"),
        "2 2 1 1 2 0 1 5 = [5]"
    );
    let wrong = unfold("2 2 1 / 1 2 0 1 5 / 7");
    assert!(read::<Fishing>(&wrong).unwrap().entries[0].doubt.is_some());
    assert!(crate::fishing::parse(&wrong).is_err());
}

#[test]
fn a_note_may_start_with_a_fields_letter_and_an_answer_with_a_comment_mark() {
    assert_eq!(
        summary::<Fishing>("# 2 2 0  R is the height, C the width"),
        "2 2 0"
    );
    for mark in ["#", "//"] {
        assert_eq!(
            summary::<Fishing>(&format!("2 2 0 / {mark} 0")),
            "2 2 0 = [0]"
        );
    }
    assert!(crate::fishing::parse("2 2 x is the count").is_err());
}

#[test]
fn inputs_follow_one_another() {
    assert_eq!(
        summary::<Fishing>("2 2 0 / 3 3 0 / ## 3 /  / 4 4 0"),
        "2 2 0 | 3 3 0 | 4 4 0"
    );
    assert_eq!(
        summary::<Fishing>("정답: 1 / 2 2 0 /  / 정답: 2 / 3 3 0"),
        "2 2 0 = [1] | 3 3 0 = [2]"
    );
    assert_eq!(
        summary::<Ants>(
            "1 / 1 5 1 / 2 7 /  / 7 /  / 1 / 1 6 1 / 2 -8 / out: / -8 / 1 / 1 7 1 / 3 9"
        ),
        "1 1 5 1 2 7 = [7] | 1 1 6 1 2 -8 = [-8] | 1 1 7 1 3 9"
    );
    assert_eq!(
        summary::<Ants>("2 / Case 1 / 1 5 1 / 2 7 / Case 2 / 1 5 1 / 2 –8 / Output: / 7 -8"),
        "2 1 5 1 2 7 1 5 1 2 -8 = [7, -8]"
    );
}

#[test]
fn a_comma_among_spaced_numbers_groups_thousands() {
    assert_eq!(
        summary::<Fireballs>("4 1 1,000 / 1 1 1,500 1 0"),
        "4 1 1000 1 1 1500 1 0"
    );
}

#[test]
fn spacing_alone_needs_no_note() {
    for text in [
        "2 2 1\r1 2 0 1 5",
        "\n\n2\t2 1 \r\n\r\n 1 2 0 1 5\n\n",
        "2\u{a0}2\u{3000}1\n1 2 0 1 5",
    ] {
        assert!(read::<Fishing>(text).unwrap().notes.is_empty(), "{text:?}");
    }
}

#[test]
fn a_date_or_a_time_is_a_heading() {
    for date in [
        "// 2023.07.14",
        "2023-07-14 15:30",
        "# 23.7.14 17143",
        "2023. 7. 14. 15:30",
        "Jul 14, 2023",
        "Fri Jul 14 09:05:00 2023",
        "// 07.14",
        "## 2023.07",
        "7/14/2023 9:05 PM",
        "2023.07.14 - 2023.07.15",
    ] {
        let text = format!("{date} / 2 2 1 / 1 2 0 1 5 /  / {date}");
        assert_eq!(summary::<Fishing>(&text), "2 2 1 1 2 0 1 5", "{text:?}");
    }
}

#[test]
fn counted_inputs_and_listed_answers_are_paired_in_order() {
    const TWO: &str = "2 2 1 / 1 2 0 1 5 / 3 3 0";
    for text in [
        format!("2 / {TWO} /  / 5 / 0"),
        format!("2 /  / {TWO} / #1 5 / #2 0"),
        format!("{TWO} / 5 / 0"),
        format!("{TWO} / 출력 / 설명입니다. / 5 /  / 0"),
        format!("{TWO} / answers: 5 0"),
        format!("{TWO} / 출력 1 / 5 / 출력 2 / 0"),
        format!("{TWO} /  / // Case #1: 5 / // Case #2: 0"),
    ] {
        assert_eq!(
            summary::<Fishing>(&text),
            "2 2 1 1 2 0 1 5 = [5] | 3 3 0 = [0]",
            "{text:?}"
        );
    }
    let wrong_and_right = format!("{TWO} / 출력: 9 / 정답: 0");
    assert_eq!(
        summary::<Fishing>(&wrong_and_right),
        "2 2 1 1 2 0 1 5 | 3 3 0 = [0]"
    );
    let ants = "2 / 1 5 1 / 2 7 / #3 4 / 1 5 1 / 2 -8 / Case #1: 7 / Case #2: -8";
    assert_eq!(summary::<Ants>(ants), "2 1 5 1 2 7 1 5 1 2 -8 = [7, -8]");
}

#[test]
fn only_the_tests_in_a_source_are_read() {
    for source in [
        "\"\"\" / 2 2 1 / 1 2 0 1 5 / \"\"\" / ans = 0 / f(ans) / g(1, 2, 3, 4)",
        "#include <cstdio> / #define N 1 2 / int d[] = { / 1, 0, -1, / }; / // 2 2 1 / // 1 2 0 1 5",
        "class A { /   // 7 0 1 /   // 6   2 /   // 5 4 3 /   int a; / } / /* / 2 2 1 / 1 2 0 1 5 / */",
        "const a = f(1); / const input = `2 2 1 / 1 2 0 1 5`.split(' '); / g(0, 1, 2);",
        "import sys / # 0 1 2 3 / def f(): /     # 2 2 1 /     # 1 2 0 1 5 /     g(3, 4, 5)",
    ] {
        assert_eq!(summary::<Fishing>(source), "2 2 1 1 2 0 1 5", "{source:?}");
    }
}
