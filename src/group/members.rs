//! Who wrote a source, going by the paths alone.
//!
//! A member's name may be a folder at any depth, or a piece of a file's name. What marks it out is
//! that it tells sources for one problem apart, again and again: a week or a topic is the same for
//! all of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::names::{Names, numbers_in, squeezed};

/// Words that are nobody's name, once their digits are gone.
const COMMON_WORDS: &str = "\
    boj bj baekjoon baekjun backjoon acmicpc 백준 codetree 코드트리 samsung 삼성 기출 삼성기출 \
    programmers pgs pg 프로그래머스 swea leetcode lc lv level pccp pcce kakao 카카오 unrated \
    src main solution solutions sol solve solved code codes problem problems algorithm algorithms \
    algo study 문제 풀이 문제풀이 알고리즘 스터디 \
    week weeks day task 주 주차 일차 회차 번 년 월 일 \
    bronze silver gold platinum diamond 브론즈 실버 골드 플래티넘 ii iii iv \
    cpp py python pypy java kotlin js javascript go rust 파이썬 자바 \
    simulation implementation 시뮬레이션 구현 etc \
    ver re retry success 성공 정답 오답 old new fail failed wrong 실패 미구현 미완성 시간초과";

/// How often each word has told sources for one problem apart.
pub(super) struct Members(BTreeMap<String, usize>);

impl Members {
    /// From the parts of every source's path, each with its problem if that is known.
    pub(super) fn learn(sources: &[(Vec<String>, Option<usize>)]) -> Self {
        let mut by_problem = BTreeMap::<_, Vec<_>>::new();
        for (parts, problem) in sources {
            let number = parts.iter().flat_map(|part| numbers_in(part)).last();
            let key = (problem, number.filter(|_| problem.is_none()));
            let words: BTreeSet<_> = candidates(parts).into_iter().collect();
            by_problem.entry(key).or_default().push(words);
        }
        by_problem.remove(&(&None, None));
        let mut counts = BTreeMap::new();
        for paths in by_problem.values() {
            for &word in paths.iter().flatten().collect::<BTreeSet<_>>() {
                let is_telling = paths.iter().any(|words| !words.contains(word));
                *counts.entry(word.to_owned()).or_default() += usize::from(is_telling);
            }
        }
        Self(counts)
    }

    pub(super) fn of(&self, parts: &[String], problem: &Names) -> Option<String> {
        let is_title = |word: &str| {
            let word = squeezed(word);
            // A few Latin letters may be initials, which are within many a title by chance.
            let is_spelt_out = |name: &str| parts.iter().any(|part| squeezed(part).contains(name));
            let is_within =
                |name: &String| name.contains(&word) && (word.len() > 3 || is_spelt_out(name));
            problem.are_in(&word) || problem.all().any(is_within)
        };
        let words = candidates(parts).into_iter().filter(|word| !is_title(word));
        // Among equals, the outermost.
        words
            .min_by_key(|&word| Reverse(self.0.get(word)))
            .map(String::from)
    }
}

/// The words that may be a name, outermost first. A folder's name comes whole before its pieces.
fn candidates(parts: &[String]) -> Vec<&str> {
    let mut words = Vec::new();
    for (depth, part) in parts.iter().enumerate() {
        let pieces: Vec<_> = part.split(|it: char| !it.is_alphanumeric()).collect();
        let is_folder = depth + 1 < parts.len();
        let is_a_suffix = |piece: &&str| may_be_a_name(piece) || piece.len() <= 2;
        if is_folder && may_be_a_name(pieces[0]) && pieces.iter().all(is_a_suffix) {
            words.push(&**part);
        }
        let without_numbers = pieces
            .into_iter()
            .map(|piece| match numbers_in(piece).next() {
                Some(number) if !is_folder => piece.rsplit(number).next().unwrap_or(piece),
                _ => piece,
            });
        words.extend(without_numbers.filter(|piece| may_be_a_name(piece)));
    }
    words
}

pub(super) fn is_common(word: &str) -> bool {
    COMMON_WORDS.split(' ').any(|common| common == word)
}

fn may_be_a_name(word: &str) -> bool {
    let letters = word
        .to_lowercase()
        .replace(|it: char| it.is_ascii_digit(), "");
    let is_numbered = letters.len() < word.len();
    // As in `G4`, or `week30s`.
    let is_a_label =
        is_numbered && (letters.len() < 2 || letters.strip_suffix('s').is_some_and(is_common));
    word.len() > 1 && !is_a_label && !is_common(&letters)
}
