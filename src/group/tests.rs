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
    Tree::walk(&root).survey(&problems(), &mut survey);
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
