//! How a path names a problem.

use std::path::{Component, Path, PathBuf};

use carom_core::problem::Site;
use unicode_normalization::UnicodeNormalization;

/// Sites have numbers of their own, which overlap. Each is known by the first of its names.
const SITES: [(Site, &str); 8] = [
    (Site::Baekjoon, "boj baekjoon 백준 acmicpc"),
    (Site::Codetree, "codetree 코드트리"),
    (Site::Swea, "swea"),
    (Site::Other, "programmers pgs pg 프로그래머스"),
    (Site::Other, "leetcode lc leet 리트코드"),
    (Site::Other, "codeforces cf"),
    (Site::Other, "atcoder"),
    (
        Site::Other,
        "other jungol 정올 codeup 코드업 poj hdu uva spoj luogu cses kattis hackerrank softeer 소프티어 goorm 구름",
    ),
];
/// Programs that are kept beside solutions, and solve nothing.
const HELPERS: [&str; 14] = [
    "gen",
    "generator",
    "generate",
    "checker",
    "validator",
    "interactor",
    "stress",
    "tester",
    "maketest",
    "datagen",
    "testgen",
    "rand",
    "생성기",
    "데이터생성",
];

/// What people call one problem.
#[derive(Clone, Default)]
pub(crate) struct Names {
    /// `None` is taken for acmicpc.net.
    pub site: Option<Site>,
    /// Where its problem file is.
    pub folder: Option<PathBuf>,
    /// A contest and a task, as in `1850a` or `abc300a`.
    pub task: Option<String>,
    /// Its number at its site.
    pub number: Option<String>,
    /// Those that count anywhere, however they are spaced. Each is [`squeezed`].
    pub titles: Vec<String>,
    /// Those that count only as whole words. Other problems go by them too.
    pub words: Vec<String>,
}

/// In one spelling. macOS gives Hangul in a path as its separate letters, and BaekjoonHub
/// writes its marks at full width.
fn composed(text: &str) -> String {
    text.nfkc().collect()
}

pub(crate) fn squeezed(text: &str) -> String {
    let is_gap = |it: char| it.is_whitespace() || it == '_' || it == '-';
    composed(text).to_lowercase().replace(is_gap, "")
}

/// Each folder's name, and then the file's without its extension.
pub(super) fn parts(path: &Path) -> Vec<String> {
    let has_extension = path.extension().is_some_and(|ending| {
        ending
            .as_encoded_bytes()
            .iter()
            .all(|&it| it.is_ascii_alphabetic() || it == b'+')
    });
    let path = if has_extension {
        &path.with_extension("")
    } else {
        path
    };
    let name = |part| match part {
        Component::Normal(name) => Some(composed(&name.to_string_lossy())),
        _ => None,
    };
    path.components().filter_map(name).collect()
}

/// The runs of Latin letters, of digits and of Hangul.
fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let kinds: [fn(char) -> bool; 3] = [
        |it| it.is_ascii_alphabetic(),
        |it| it.is_ascii_digit(),
        |it| ('가'..='힣').contains(&it),
    ];
    kinds
        .into_iter()
        .flat_map(move |is_kind| text.split(move |it| !is_kind(it)))
}

/// The numbers that may be a problem's.
pub(super) fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    let digits = text.split(|it: char| !it.is_ascii_digit());
    digits.filter(|number| (4..=6).contains(&number.len()) && !number.starts_with('0'))
}

/// Whether it could as well be a year, or a month and a day.
pub(super) fn is_like_a_date(number: &str) -> bool {
    matches!(
        number.parse(),
        Ok(2015..=2035 | 1001..=1031 | 1101..=1130 | 1201..=1231)
    )
}

impl Names {
    /// For a problem that is known only by its folder's name and its title.
    pub(crate) fn of_custom(path: &Path, folder: &str, title: Option<&str>) -> Self {
        /// A shorter name is too often part of another.
        const SHORTEST_TITLE: usize = 7;

        let placed = Self {
            site: site_of(path),
            folder: Some(path.canonicalize().unwrap_or_else(|_| path.to_owned())),
            task: tasks_in(folder).next(),
            ..Self::default()
        };
        if placed.task.is_some() {
            return placed;
        }
        let number = numbers_in(folder).last();
        let name = folder.replace(number.unwrap_or_default(), "");
        let name = name.trim_matches(|it: char| !it.is_alphanumeric());
        let is_telling = |name: &String| !name.is_empty() && site_named(name).is_none();
        let all = [name]
            .into_iter()
            .chain(title)
            .map(squeezed)
            .filter(is_telling);
        let (titles, words) = all.partition(|name| name.len() >= SHORTEST_TITLE);
        Self {
            number: number.map(String::from),
            titles,
            words,
            ..placed
        }
    }

    /// Whether `text` holds any of them.
    pub(crate) fn are_in(&self, text: &str) -> bool {
        self.has_number(text) || self.has_title(text) || self.has_word(text)
    }

    /// Whether the two are one problem: a folder twice, or a built-in problem and a folder for it.
    pub(crate) fn replaces(&self, other: &Self) -> bool {
        match (&self.number, &other.number) {
            _ if self.folder.is_some() && other.folder.is_some() => self.folder == other.folder,
            _ if !self.is_set_at(other.site) => false,
            (Some(one), Some(another)) => one == another,
            _ => self.all().any(|name| other.all().any(|it| it == name)),
        }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &String> {
        self.words.iter().chain(&self.number).chain(&self.titles)
    }

    fn has_number(&self, text: &str) -> bool {
        numbers_in(text).any(|number| Some(number) == self.number.as_deref())
    }

    fn has_title(&self, text: &str) -> bool {
        let text = squeezed(text);
        self.titles.iter().any(|title| text.contains(title))
    }

    /// Whether a title is followed by a small number, as in `아기 상어 2`.
    fn has_a_sequel(&self, text: &str) -> bool {
        let text = squeezed(text);
        let after = self
            .titles
            .iter()
            .chain(&self.words)
            .filter_map(|title| Some(text.split_once(title)?.1));
        let is_a_count =
            |rest: &str| (1..=2).contains(&rest.bytes().take_while(u8::is_ascii_digit).count());
        after
            .into_iter()
            .any(|rest| is_a_count(rest) || ["ii", "iii", "ⅱ", "ⅲ"].contains(&rest))
    }

    /// Whether its number is followed by an English title that is not its own, as LeetCode's tools
    /// write them.
    fn has_another_title(&self, text: &str) -> bool {
        const FEWEST_LETTERS: usize = 12;
        let Some((_, rest)) = self
            .number
            .as_ref()
            .filter(|it| it.len() <= 4)
            .and_then(|it| text.split_once(it))
        else {
            return false;
        };
        let spaced = rest.replace(|it: char| it.is_ascii_uppercase(), " x");
        let words = spaced
            .split(|it: char| !it.is_ascii_alphabetic())
            .filter(|word| word.len() > 2);
        let is_a_title =
            words.clone().count() > 1 && words.map(str::len).sum::<usize>() >= FEWEST_LETTERS;
        let text = squeezed(text);
        let is_own = |name: &String| text.contains(name.trim_end_matches('s'));
        is_a_title && !self.titles.iter().chain(&self.words).any(is_own)
    }

    fn is_set_at(&self, site: Option<Site>) -> bool {
        let own = self.site.unwrap_or(Site::Baekjoon);
        // Codetree has no numbers, and sets some tasks of acmicpc.net under titles of its own.
        site.is_none_or(|site| site == own || site == Site::Codetree)
    }

    fn has_word(&self, text: &str) -> bool {
        let text = composed(text).to_lowercase();
        let is_name = |word: &str| self.words.iter().any(|name| name == word);
        words_in(&text).any(is_name) || is_name(&squeezed(&text))
    }
}

/// Which of these problems a path in a repository is for.
///
/// The name nearest to the file decides. Nobody asked for this file in particular, and a verdict
/// for the wrong problem would be false, so any sign of another problem rules it out.
pub(super) fn problem_of(path: &Path, parts: &[String], problems: &[Names]) -> Option<usize> {
    let has_a_number = |part: &String| numbers_in(part).any(|number| !is_like_a_date(number));
    let site = parts.iter().rev().find_map(|part| site_named(part));
    for (depth, part) in parts.iter().enumerate().rev() {
        let nearby = &parts[depth.saturating_sub(1)..];
        let is_named = |names: &Names| {
            if let Some(task) = &names.task {
                return tasks_in(&nearby.join("/")).any(|it| it == *task);
            }
            let is_own = |part: &String| !has_a_number(part) || names.has_number(part);
            let is_numbered = nearby.iter().any(|part| names.has_number(part));
            let is_unrivalled = (names.number.is_none() || nearby.iter().all(is_own))
                && (is_numbered || !nearby.iter().any(|part| names.has_a_sequel(part)));
            let by_number = names.has_number(part)
                && (site == Some(Site::Baekjoon)
                    || !nearby.iter().any(|part| names.has_another_title(part)));
            // `개미` alone, and not `개미 전사`.
            let by_word = names.has_word(part)
                && !part.contains(char::is_whitespace)
                && nearby.iter().all(is_own);
            let is_anywhere = names.site.is_none() && names.number.is_none();
            (is_anywhere || names.is_set_at(site))
                && (by_number || is_unrivalled && (names.has_title(part) || by_word))
        };
        let named: Vec<_> = (0..problems.len())
            .filter(|&index| is_named(&problems[index]))
            .collect();
        match named[..] {
            [problem] => return Some(problem),
            [] if !has_a_number(part) => {}
            _ => {
                return named
                    .into_iter()
                    .find(|&index| is_within(path, &problems[index]));
            }
        }
    }
    None
}

/// The same, for a source that the user has named.
pub(crate) fn problem_named_by(path: &Path, problems: &[Names]) -> Option<usize> {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    problem_of(path, &parts(&whole), problems)
}

fn is_within(path: &Path, problem: &Names) -> bool {
    let whole = path.canonicalize().ok();
    whole
        .zip(problem.folder.as_ref())
        .is_some_and(|(path, folder)| path.starts_with(folder))
}

pub(super) fn is_a_helper(parts: &[String]) -> bool {
    let name = parts.last().map(|it| it.to_lowercase()).unwrap_or_default();
    words_in(&name).any(|word| HELPERS.contains(&word)) || HELPERS.contains(&&*squeezed(&name))
}

/// Each contest's number that is followed by a task's letter, with the letters before it if they
/// are a series' own: `1850a`, `abc300a`.
fn tasks_in(text: &str) -> impl Iterator<Item = String> {
    const SERIES: [&str; 4] = ["abc", "arc", "agc", "ahc"];
    let text = text.to_lowercase();
    let letters: Vec<_> = text.chars().collect();
    let kind = |it: &char| (it.is_ascii_digit(), it.is_alphabetic());
    let runs = letters
        .chunk_by(|one, next| kind(one) == kind(next))
        .map(String::from_iter);
    let runs: Vec<_> = [String::new()]
        .into_iter()
        .chain(runs.filter(|it| it.starts_with(char::is_alphanumeric)))
        .collect();
    let task = |index: usize| {
        let (number, letter) = (&runs[index - 1], &runs[index]);
        let series = runs
            .get(index.checked_sub(2)?)
            .filter(|it| SERIES.contains(&it.as_str()));
        let is_a_task = number.len() >= 3
            && number.parse::<u32>().is_ok()
            && letter.len() == 1
            && letter.parse::<u8>().is_err();
        let part = runs
            .get(index + 1)
            .filter(|it| it.len() == 1 && it.parse::<u8>().is_ok());
        is_a_task.then(|| {
            [series, Some(number), Some(letter), part]
                .into_iter()
                .flatten()
                .cloned()
                .collect()
        })
    };
    (1..runs.len())
        .filter_map(task)
        .collect::<Vec<String>>()
        .into_iter()
}

fn site_row(part: &str) -> Option<(Site, &'static str)> {
    let part = part.to_lowercase();
    let is_named = |(_, names): &(Site, &str)| {
        words_in(&part).any(|word| word != "other" && names.split(' ').any(|name| name == word))
    };
    SITES.into_iter().find(is_named)
}

fn site_named(part: &str) -> Option<Site> {
    Some(site_row(part)?.0)
}

/// The usual name of the site that a text names.
pub(super) fn site_name(text: &str) -> Option<&'static str> {
    site_row(text)?.1.split(' ').next()
}

/// The site that is named nearest to the end of a path.
pub(crate) fn site_of(path: &Path) -> Option<Site> {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    parts(&whole).iter().rev().find_map(|part| site_named(part))
}
