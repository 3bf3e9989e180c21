//! Tells a statement's names from its words, and a subscript from a part of a name.

use std::collections::HashSet;

use super::notation::replace;
use super::term::Name;
use crate::regex::regex;

/// A name, with any subscripts in brackets.
const NAME: &str = r"\b([A-Za-z]\w*(?:\[[^\]]{1,9}\])*)";
/// A remark in brackets, with no name or number in it.
const GLOSS: &str = r"(?:\([가-힣, ]+\))?";
/// Words that stand beside a formula, and are no part of it.
const ENGLISH: &str = "an and are as at be by for if in is it of on or that the to we where with";

pub(super) struct Vocabulary {
    parameters: Vec<String>,
    /// The words that are compared with something.
    compared: HashSet<String>,
    /// The names that have an index somewhere.
    arrays: HashSet<String>,
    is_english: bool,
}

impl Vocabulary {
    pub(super) fn of(text: &str, parameters: &[String]) -> Self {
        // A saved page may have a few Korean words around an English statement.
        let is_english = 10 * text.matches(|it| ('가'..='힣').contains(&it)).count()
            < text.matches(|it: char| it.is_ascii_lowercase()).count();
        let sides = regex!(
            r"[≤<≥>≠] ?[A-Za-z]\w*(?: ?, ?[A-Za-z]\w?\b)*|\b[A-Za-z]\w* ?[≤<≥>≠]|(?m:^[a-z]+ =)"
        );
        let compared = sides.find_iter(text).flat_map(|side| {
            let words = side
                .as_str()
                .split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
            words.filter(|word| !is_english || !ENGLISH.split(' ').any(|it| it == *word))
        });
        // "[dia, iron, stone]" names the columns of a row.
        let rows = regex!(r"\[ ?[A-Za-z]\w*(?: ?, ?[A-Za-z]\w*)+ ?\]").find_iter(text);
        let columns = rows.flat_map(|row| row.as_str().split(['[', ']', ',', ' ']));
        let compared = compared.chain(columns.filter(|_| !parameters.is_empty()));
        let indexed = regex!(
            r"\b([A-Za-z]\w*?)(?:_[ij]{1,2}\b|\[[ij])|\b([A-Za-z])(?:i|j|ij)\b",
            r"|\b([A-Za-z])_?\[?[123]\]?[ ,]*\.\.\."
        );
        let arrays = indexed
            .captures_iter(text)
            .filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned()));
        Self {
            parameters: parameters.to_vec(),
            compared: compared.map(str::to_owned).collect(),
            arrays: arrays.collect(),
            is_english,
        }
    }

    /// `bracketed` is what stands in each pair of brackets after the word.
    pub(super) fn name(&self, word: &str, bracketed: &[&str]) -> Option<Name> {
        let (base, attached) = match self.parameter(word) {
            Some(parameter) => (parameter.to_owned(), None),
            None => self.split(word),
        };
        let attached = attached.into_iter().flat_map(|it| match it {
            "ij" => vec!["i", "j"],
            _ => vec![it],
        });
        let bracketed = bracketed.iter().flat_map(|inside| inside.split(','));
        let subscripts: Vec<_> = attached
            .chain(bracketed)
            .map(|it| it.replace(' ', ""))
            .collect();
        let is_a_word = self.is_english && matches!(word, "a" | "A" | "I");
        let is_short = regex!(r"^[A-Za-z](\d|_\w+)?$").is_match(word) && !is_a_word;
        let is_a_name = is_short
            || !subscripts.is_empty()
            || self.compared.contains(word)
            || self.parameters.contains(&base)
            || word == "Node";
        is_a_name.then_some(Name { base, subscripts })
    }

    /// Whether a text starts with the article, though the same letter is a name too.
    pub(super) fn is_an_article(&self, text: &str) -> bool {
        let next = regex!("^[Aa] ([a-z-]+)").captures(text);
        let verbs = "has consists contains equals denotes";
        self.is_english
            && next.is_some_and(|it| {
                !ENGLISH
                    .split(' ')
                    .chain(verbs.split(' '))
                    .any(|word| word == &it[1])
            })
    }

    /// A statement may get a parameter's case or number wrong.
    fn parameter(&self, word: &str) -> Option<&str> {
        let mut all = self.parameters.iter();
        let exact = all.clone().find(|it| *it == word);
        let is_an_article = self.is_english && word.len() == 1;
        let found = exact.or_else(|| {
            all.find(|it| {
                !is_an_article
                    && (it.eq_ignore_ascii_case(word)
                        || word.len() > 3 && it.strip_suffix('s') == Some(word))
            })
        });
        found.map(String::as_str)
    }

    /// `x_1` is an element if `x` is an array, and otherwise a name of its own.
    fn split<'a>(&self, word: &'a str) -> (String, Option<&'a str>) {
        let parts =
            regex!(r"^(?:(\w+?)_([A-Za-z]|ij|\d+)|([A-Za-z])(i|j|ij|\d|[A-Znmk]))$").captures(word);
        let mut groups = parts.iter().flat_map(|it| it.iter().skip(1).flatten());
        match (groups.next(), groups.next()) {
            (Some(base), Some(subscript)) if self.arrays.contains(base.as_str()) => {
                let is_a_word =
                    self.is_english && ENGLISH.split(' ').any(|it| it == word.to_lowercase());
                match is_a_word && !self.compared.contains(word) {
                    true => (word.to_owned(), None),
                    false => (base.as_str().to_owned(), Some(&word[subscript.range()])),
                }
            }
            (Some(base), Some(digits)) if digits.as_str().parse::<u32>().is_ok() => {
                (base.as_str().to_owned() + digits.as_str(), None)
            }
            _ => (word.to_owned(), None),
        }
    }

    /// Rewrites the phrases for a list's elements and for its length as formulas.
    pub(super) fn with_formulas(&self, sentence: &str) -> String {
        let rewrite = |text: &str, pattern, form: &str| {
            replace(text, pattern, |found| {
                let word = found[1].split('[').next().unwrap_or_default();
                match self.name(word, &[]).is_some() || found[1].contains('[') {
                    true => form.replace('_', &found[1]).replace("[i][i]", "[i][j]"),
                    false => found[0].to_owned(),
                }
            })
        };
        let mut text = without_series(sentence).replace("Node.val", "Node[i]");
        text = regex!(r"^The number of nodes in the (?:list|tree) is (\w)\.$")
            .replace(&text, "$1 = len(Node)")
            .into_owned();
        // "a와 b의 길이" is the length of each.
        let shared = regex!(
            r"(^|[ (])([A-Za-z]\w*)(, ?| ?[와과] )([A-Za-z]\w*)(의 (?:길이|(?:모든 |각 )?원소))"
        );
        text = shared.replace_all(&text, "$1$2$5$3$4$5").into_owned();
        let forms = [
            (
                regex!(
                    NAME,
                    r"(?: ?배열)?의? (?:각 |모든 )?(?:원소|요소)들?(?:\([^)]*\))?(?:의 값)?"
                ),
                "_[i]",
            ),
            (
                regex!(NAME, r"의 (?:각|모든) (?:문자열|행|열)의? 길이"),
                "len(_[i])",
            ),
            (regex!(NAME, r"의? (?:총 ?)?합( ?=)"), "sum(_) ="),
            (
                regex!(
                    NAME,
                    r"(?: ?배열)?의 (?:가로|열|컬럼)(?:\([^)]*\))?의? (?:길이|크기|개수)",
                    GLOSS
                ),
                "len(_[i])",
            ),
            (
                regex!(
                    NAME,
                    r"(?: ?배열)?의 (?:(?:세로|행|로우)(?:\([^)]*\))?의? )?(?:길이|크기|자릿수)",
                    GLOSS
                ),
                "len(_)",
            ),
            (regex!(NAME, r"\.(?:length|size)(?:\(\))?"), "len(_)"),
            (
                regex!(
                    r"(?:[Tt]he )?(?:length|size) of (?:the )?(?:string |array )?",
                    NAME
                ),
                "len(_)",
            ),
        ];
        for (pattern, form) in forms {
            text = rewrite(&text, pattern, form);
        }
        text
    }
}

/// `A_1, A_2, ..., A_N` is `A[i]`, and `a_1 < a_2 < ... < a_n` is `a[i] < a[i+1]`.
fn without_series(text: &str) -> String {
    let series = regex!(
        r"\b([A-Za-z]+)_?\[?[01]\]?(?: ?[ ,+<≤>≥] ?[A-Za-z]+_?\[?\d\]?)* ?([ ,+<≤>≥]?) ?\.\.\.+ ?[,+<≤>≥]? ?",
        r"([A-Za-z]\w*(?:\[[^\]]{1,9}\])?)",
    );
    let text = regex!(r"\b([A-Za-z]+)(?:_1|\[1\]) ?부터 ?[A-Za-z]+(?:_\w|\[\w\])(?: ?까지)?")
        .replace_all(text, "$1[i]");
    replace(&text, series, |found| match (&found[1], found[2].trim()) {
        (base, _) if !found[3].starts_with(base) => found[0].to_owned(),
        (base, "," | "") => format!("{base}[i]"),
        (base, "+") => format!("sum({base})"),
        (base, sign) => format!("{base}[i] {sign} {base}[i+1]"),
    })
}
