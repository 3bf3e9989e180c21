use super::names::{parts, problem_of};
use super::*;

fn problems() -> [Names; 7] {
    let names = |number: &str, title, word: &str| Names {
        number: Some(number.into()),
        titles: vec![squeezed(title)],
        words: vec![word.into()],
        ..Names::default()
    };
    let custom = |name: &str, title| Names::of_custom(name.as_ref(), name, title);
    [
        names("3163", "떨어지는 개미", "개미"),
        names("17143", "낚시왕", "fishing"),
        custom("19237-adult-shark", Some("어른 상어")),
        custom("1850A", None),
        custom("1850B", None),
        custom("abc300-a", None),
        custom("16236", Some("아기 상어")),
    ]
}

#[test]
fn a_path_is_for_a_problem_only_with_no_sign_of_another() {
    for (path, problem) in [
        ("백준/Gold/17143. 낚시왕/낚시왕.py", Some(1)),
        ("swea/week3/boj_3163.cpp", Some(0)),
        ("2023.10.11/1011/개미.py", Some(0)),
        ("17143_19237/kim/BOJ19237.java", Some(2)),
        ("kim/AdultShark.kt", Some(2)),
        ("kim/어른_상어.kt", Some(2)),
        ("17143/1015_kim.py", Some(1)),
        ("17143_19237/kim.py", None),
        ("17143/17144.py", None),
        ("graph/P43163.py", None),
        ("LeetCode/3163.py", None),
        ("14942_개미.cpp", None),
        ("4307/개미.cpp", None),
        ("개미 전사.py", None),
        ("개미굴.py", None),
        (
            "3163-string-compression-iii/3163-string-compression-iii.c",
            None,
        ),
        ("3163_StringCompressionIII.java", None),
        ("3163_kim_v2.py", Some(0)),
        ("LC3163.c", None),
        ("poj/3163.c", None),
        ("swea/낚시왕2.c", None),
        ("17086. 아기 상어 2/아기 상어 2.py", None),
        ("아기상어2.py", None),
        ("16236/아기상어2.py", Some(6)),
        ("kim/cf1850A.cpp", Some(3)),
        ("1850/B.cpp", Some(4)),
        ("1850C.cpp", None),
        ("abc300/a/main.py", Some(5)),
        ("abc300_a.py", Some(5)),
        ("abc301/a/main.py", None),
    ] {
        assert_eq!(
            problem_of(path.as_ref(), &parts(path.as_ref()), &problems()),
            problem,
            "{path}"
        );
    }
}

/// The member for each source that names a problem, in a folder called `study`.
fn members(paths: &[&str]) -> String {
    let scratch = tempfile::tempdir().unwrap();
    let root = scratch.path().join("study");
    for path in paths {
        crate::files::write(&root.join(path), b"").unwrap();
    }
    let mut survey = Survey::default();
    Tree::walk(&root).survey(&problems(), &super::Pages::default(), &mut survey);
    let members: Vec<_> = survey.solutions.into_iter().map(|it| it.member).collect();
    members.join(" ")
}

#[test]
fn members_are_found_in_every_usual_layout() {
    for (paths, expected) in [
        (
            &["kim_a/week1/17143.py", "lee/boj/구현/3163_떨어지는_개미.py"][..],
            "kim_a lee",
        ),
        (
            &["3주차/kim/낚시왕.py", "3주차/lee/Main_G1_17143.java"],
            "kim lee",
        ),
        (
            &["spring/B17143_민수.py", "spring/B17143_지은.py"],
            "민수 지은",
        ),
        (
            &[
                "0306/P_17143/민수_P_17143_미구현.java",
                "0306/P_17143/지은_P_17143.java",
            ],
            "민수 지은",
        ),
        (&["17143-낚시왕/kim.py", "17143-낚시왕/lee.rb"], "kim lee"),
        (
            &[
                "team/kim/17143_fast.py",
                "team/kim/1000.py",
                "team/lee/1000.py",
            ],
            "kim",
        ),
        (&["kim/백준/Gold/17143. 낚시왕/낚시왕.py"], "kim"),
        (
            &["백준/Gold/17143. 낚시왕/낚시왕.py", "src/17143_v2.js"],
            "study study",
        ),
    ] {
        assert_eq!(members(paths), expected, "{paths:?}");
    }
}

#[test]
fn a_source_is_matched_to_a_statement_as_people_name_it() {
    use super::label::Label;
    use super::names::parts;

    let labels = |path: &str| Label::all_of(&parts(std::path::Path::new(path))).collect::<Vec<_>>();
    let boat = "프로그래머스/2/42885.\u{2005}구명보트";
    let stones = "프로그래머스/3/64062.\u{2005}징검다리\u{2005}건너기";
    let pizza = "프로그래머스/0/120815. 피자 나눠 먹기 （2）";
    let oil = "프로그래머스/2/250136. ［PCCP 기출문제］ 2번 ／ 석유 시추";
    let sum = "LeetCode/0001-two-sum";
    for (source, page, is_its) in [
        ("kim/PGS_42885.py", boat, true),
        ("kim/1주차/구명보트.java", boat, true),
        ("kim/week3/lv2_42885_구명보트.java", boat, true),
        ("1주차/구명보트/kim.cpp", boat, true),
        ("kim/week4/징검다리 건너기 실패.java", stones, true),
        ("kim/피자나눠먹기2.py", pizza, true),
        ("kim/pccp/석유 시추(다시).java", oil, true),
        ("two-sum/kim.py", sum, true),
        ("kim/leetcode/1.py", sum, true),
        ("kim/SWEA14510.java", "SWEA/D2/14510. 나무 높이", true),
        ("kim/boj/42885.py", boat, false),
        ("kim/구명보트 2.java", boat, false),
        ("kim/43236_징검다리.java", stones, false),
        ("kim/징검다리.java", stones, false),
        ("kim/피자 나눠 먹기 (1).py", pizza, false),
        ("two-sum-ii/kim.py", sum, false),
        ("kim/week1/1.py", sum, false),
        ("kim/1931.py", "백준/Silver/1931. 회의실 배정", false),
    ] {
        let page = labels(&format!("{page}/README.md")).pop().unwrap();
        let own = labels(source);
        assert_eq!(
            own.iter().any(|it| it.names(&page)),
            is_its,
            "{own:?} {page:?}"
        );
    }
}

#[test]
fn a_problem_is_shown_with_no_half_of_a_bracket() {
    for (folder, name) in [
        (
            "250136. [PCCP 기출문제] 2번 / 석유 시추",
            "250136 2번 / 석유 시추",
        ),
        ("17680. [1차] 캐시", "17680 캐시"),
        ("120815. 피자 나눠 먹기 (2)", "120815 피자 나눠 먹기 (2)"),
    ] {
        assert_eq!(super::label::Label::of(folder, None, &[]).name(), name);
    }
}
