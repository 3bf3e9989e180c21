use super::{read, unfold};
use crate::ants::Ants;
use crate::fireballs::Fireballs;
use crate::fishing::Fishing;
use crate::problems::Solver;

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
