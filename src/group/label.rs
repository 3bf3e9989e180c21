//! What a path says of its problem: a site, a number and a title, any of which may be missing.

use super::members::is_common;
use super::names::{is_like_a_date, site_name};

/// A number shorter than this is a problem's only where its site or its title says so.
const SHORTEST_TELLING: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label {
    pub site: Option<&'static str>,
    pub number: Option<String>,
    /// In lower case, with only its letters and digits.
    pub title: String,
    /// The title as it was written.
    pub shown: String,
}

/// The runs of digits, of Hangul and of other letters, each with where it starts.
fn tokens(text: &str) -> Vec<(usize, &str)> {
    let kind = |it: char| (it.is_ascii_digit(), it.is_alphabetic(), it.is_ascii());
    let letters: Vec<_> = text.char_indices().collect();
    let runs = letters.chunk_by(|one, next| kind(one.1) == kind(next.1));
    let span = |run: &[(usize, char)]| {
        (
            run[0].0,
            &text[run[0].0..][..run.iter().map(|it| it.1.len_utf8()).sum()],
        )
    };
    runs.filter(|run| run[0].1.is_alphanumeric())
        .map(span)
        .collect()
}

impl Label {
    /// From one name, such as `42885. 구명보트`, `PGS_42885` or `lv2_구명보트_kim`. `members` are words
    /// that are people's names.
    pub(super) fn of(name: &str, site: Option<&'static str>, members: &[String]) -> Self {
        let tokens = tokens(name);
        let is_digits = |token: &str| token.starts_with(|it: char| it.is_ascii_digit());
        let is_noise = |token: &str| {
            is_common(&token.to_lowercase())
                || site_name(token).is_some()
                || members.iter().any(|it| it == token)
        };
        let is_its_number = |&index: &usize| {
            let (at, token) = tokens[index];
            let is_whole =
                !name[at + token.len()..].starts_with(|it: char| it.is_alphabetic() && it != '번');
            let follows_a_site = index > 0 && site_name(tokens[index - 1].1).is_some();
            let leads = index == 0 && site == Some("leetcode")
                || token.starts_with('0') && token.len() == 4 && index == 0;
            let is_long =
                (4..=6).contains(&token.len()) && (site.is_some() || !is_like_a_date(token));
            is_digits(token)
                && (is_long && (is_whole || token.len() > 4)
                    || is_whole && (leads || follows_a_site))
        };
        let numbered = (0..tokens.len()).find(is_its_number);
        // The title starts after the number and the noise, and may end in a sequel's number.
        let is_lead = |index: usize| {
            let token = tokens[index].1;
            let counts_noise = is_digits(token)
                && index > 0
                && is_noise(tokens[index - 1].1)
                && tokens[index].0 == tokens[index - 1].0 + tokens[index - 1].1.len();
            let is_counted_noise =
                is_digits(token) && tokens.get(index + 1).is_some_and(|it| is_noise(it.1));
            Some(index) == numbered || is_noise(token) || counts_noise || is_counted_noise
        };
        let start = (0..tokens.len())
            .find(|&it| !is_lead(it))
            .unwrap_or(tokens.len());
        let is_a_sequel =
            |index: usize| ["ii", "iii", "iv"].contains(&&*tokens[index].1.to_lowercase());
        let end = (start..tokens.len())
            .rfind(|&it| !is_lead(it) || is_a_sequel(it))
            .map_or(start, |it| it + 1);
        let own = &tokens[start..end];
        let span = own
            .first()
            .zip(own.last())
            .map_or(0..0, |(first, last)| first.0..last.0 + last.1.len());
        let closing =
            usize::from(name[span.end..].starts_with(')') && name[span.clone()].contains('('));
        Self {
            site,
            number: numbered.map(|it| tokens[it].1.trim_start_matches('0').to_owned()),
            title: own.iter().map(|it| it.1.to_lowercase()).collect(),
            shown: name[span.start..span.end + closing].to_owned(),
        }
    }

    /// What the file's name says, and then what its folder's does.
    pub(super) fn all_of(parts: &[String]) -> impl Iterator<Item = Self> {
        let site = parts.iter().rev().find_map(|part| site_name(part));
        let nearest = parts.iter().enumerate().rev().take(2);
        nearest.map(move |(depth, part)| {
            Self::of(
                part,
                site,
                &parts[..depth.saturating_sub(1).max(depth.min(1))],
            )
        })
    }

    /// Whether a source with this label is for the problem that has `page` for its own.
    pub(super) fn names(&self, page: &Self) -> bool {
        let sites = self.site.zip(page.site);
        let numbers = self.number.as_ref().zip(page.number.as_ref());
        let has_its_title = !page.title.is_empty()
            && self
                .titles()
                .any(|it| it == page.title || Some(it) == page.without_tag().as_deref());
        match numbers {
            _ if sites.is_some_and(|(own, other)| own != other) => false,
            Some((own, other)) => {
                own == other && (sites.is_some() || has_its_title || own.len() >= SHORTEST_TELLING)
            }
            None => has_its_title,
        }
    }

    /// Its title, with and without a remark in brackets, as in `석유 시추(다시)`.
    fn titles(&self) -> impl Iterator<Item = &str> {
        let (before, remark) = self.shown.split_once('(').unwrap_or_default();
        let length: usize = tokens(before)
            .iter()
            .map(|it| it.1.to_lowercase().len())
            .sum();
        let is_a_remark = !remark.starts_with(|it: char| it.is_ascii_alphanumeric());
        [&*self.title]
            .into_iter()
            .chain(self.title.get(..length).filter(|_| is_a_remark))
    }

    /// Programmers puts an exam's name first: `[PCCP 기출문제] 2번 / 석유 시추`, `[1차] 캐시`.
    fn without_tag(&self) -> Option<String> {
        let (_, rest) = self
            .shown
            .rsplit_once('/')
            .or(self.shown.rsplit_once(']'))?;
        Some(tokens(rest).iter().map(|it| it.1.to_lowercase()).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.number.is_none() && self.title.is_empty()
    }

    pub(super) fn name(&self) -> String {
        // A title that starts inside a tag has lost the tag's opening bracket.
        let title = match self.shown.split_once(']') {
            Some((tag, rest)) if !tag.contains('[') => rest.trim_start(),
            _ => &self.shown,
        };
        let words = self.number.as_deref().into_iter().chain([title]);
        words.collect::<Vec<_>>().join(" ").trim().to_owned()
    }
}
