//! Which of the samples' patterns a statement shows to be chance, and which inputs must keep.

use super::Reader;
use crate::infer::{Challenge, Condition, Guess, ValueKind};
use crate::regex::regex;
use crate::statement::messages as say;

/// What becomes of a guess.
enum Fate {
    Dropped,
    /// No input breaks it.
    Kept,
    /// With the limits known it is dropped. Otherwise some inputs break it, and say so.
    Doubted(Challenge),
}

impl Reader<'_> {
    pub(super) fn settle_patterns(&mut self, unbounded: &[usize]) {
        self.add_unguessed_patterns();
        self.doubt_an_unstated_connection();
        let doubts = self.doubts().join(" ");
        let fates: Vec<_> = self
            .guesses
            .all
            .iter()
            .map(|it| self.fate(it, unbounded, &doubts))
            .collect();
        let _ = self.change(|guesses| {
            let settled = |(guess, fate): (Guess, Fate)| match fate {
                Fate::Dropped => None,
                Fate::Kept => Some(Guess {
                    challenge: None,
                    ..guess
                }),
                Fate::Doubted(challenge) => Some(Guess {
                    challenge: Some(challenge),
                    ..guess
                }),
            };
            guesses.all = guesses
                .all
                .drain(..)
                .zip(fates)
                .filter_map(settled)
                .collect();
        });
    }

    /// Words of a later list that all come from an earlier one are no accident. How many times each
    /// may come is for the story to say.
    pub(super) fn find_reused_words(&mut self) {
        let is_a_list_of_words = |&field: &usize| {
            matches!(self.guesses.kind(field), Some(ValueKind::Word))
                && self.guesses.strict.fields[field].dimensions == 1
                && self.tokens[field].iter().any(|word| word.len() > 2)
        };
        let lists: Vec<_> = (0..self.ends.len()).filter(is_a_list_of_words).collect();
        for (index, &own) in lists.iter().enumerate() {
            let rule = |list: usize| format!("among {} {}", self.name(own), self.name(list));
            let is_unstated = |&&list: &&usize| {
                !self.guesses.givens.contains(&rule(list)) && self.holds(&rule(list))
            };
            let Some(&list) = lists[..index].iter().find(is_unstated) else {
                continue;
            };
            let rule = rule(list);
            if self.change(|it| it.promise(&rule)).is_ok() {
                self.unstated
                    .push(say::reused_words(self.name(own), self.name(list)));
            }
        }
    }

    /// A problem about the best path often leaves unsaid that there is one.
    fn doubt_an_unstated_connection(&mut self) {
        let is_chance = |it: &Guess| {
            it.challenge.is_some()
                && matches!(&it.condition, Condition::Rule(rule) if rule.starts_with("connected") && !self.guesses.givens.contains(rule))
        };
        let wants_a_path = self.prose.mentions(regex!(
            r"(?i)최단|최소 ?(?:시간|비용|거리)|가장 (?:빠른|짧은)|경로|shortest|spanning"
        ));
        let no_path = regex!(
            r"(?i)-1[을이 ]|불가능|(?:없|않|못하)(?:으면|다면|을 경우|는 경우[에,]|으?면)|INF|impossible|unreachable|no (?:such )?(?:path|route|way)"
        );
        let allows_none = self.prose.mentions(no_path);
        if wants_a_path && !allows_none && self.guesses.all.iter().any(is_chance) {
            self.unstated.push(say::may_be_connected());
        }
    }

    /// The samples alone are too little to suggest these. With a word of the statement, they do.
    fn add_unguessed_patterns(&mut self) {
        let mut rules = Vec::new();
        if self.prose.mentions(regex!(r"부모|\bparent\b")) {
            let trees = self.guessed(&["connected"]).into_iter();
            rules.extend(trees.map(|rule| rule.replace("connected", "rooted-tree")));
        }
        let has_brackets = |&field: &usize| {
            self.tokens[field].iter().all(|it| it.contains('(')) && !self.tokens[field].is_empty()
        };
        let is_a_question = self
            .prose
            .mentions(regex!(r"(?i)올바른|균형|valid|balanced|regular|correct"));
        let words = (0..self.ends.len())
            .filter(has_brackets)
            .filter(|_| !is_a_question);
        rules.extend(words.map(|field| format!("balanced {}", self.name(field))));
        // A table of who knows whom has one value all down its diagonal. A small map may by chance.
        let is_about_pairs = self.prose.mentions(regex!(
            r"(?i)\[i\]\[j\]|연결|인접|친구|관계|connect|adjacen|friend|relation"
        ));
        for grid in self
            .grids()
            .into_iter()
            .filter(|&it| is_about_pairs && self.guesses.is_whole(it) && self.tokens[it].len() > 1)
        {
            let name = self.name(grid);
            let is_square = matches!(&self.guesses.strict.fields[grid].axes[..], [.., rows, columns] if rows == columns);
            let table = [format!("symmetric {name}"), format!("diagonal {name} 1")];
            rules.extend(
                table
                    .clone()
                    .into_iter()
                    .filter(|_| is_square && table.iter().all(|it| self.holds(it))),
            );
        }
        for rule in rules {
            let _ = self.change(|it| it.promise(&rule));
        }
    }

    /// `doubts` has the sentences that were not understood. One of them may promise the pattern.
    fn fate(&self, guess: &Guess, unbounded: &[usize], doubts: &str) -> Fate {
        let as_guessed = guess.challenge.map_or(Fate::Kept, Fate::Doubted);
        let unless_promised = |cue: &regex_lite::Regex, challenge| match cue.is_match(doubts) {
            true => Fate::Kept,
            false => Fate::Doubted(challenge),
        };
        let difference =
            regex!("다[르른릅]|같|중복|유일|한 ?번|distinct|different|unique|same|once");
        let order = regex!("순|정렬|앞|order|sorted|before");
        let rule = match &guess.condition {
            Condition::Rule(rule) => rule,
            Condition::Parity { field, .. } => {
                let is_open = unbounded.contains(field)
                    || self.prose.mentions(regex!(r"짝수|홀수|\b(?:even|odd)\b"));
                return if is_open { as_guessed } else { Fate::Dropped };
            }
            // An order within a row would have been stated.
            &Condition::Bound { field, side, limit }
                if limit
                    .other
                    .is_some_and(|it| !self.guesses.strict.fields[it].is_header) =>
            {
                let is_stated = self
                    .end(field, side)
                    .fields
                    .iter()
                    .any(|it| Some(it.0) == limit.other);
                let may_be_unsaid = limit
                    .other
                    .is_some_and(|other| self.is_a_span(other, field))
                    || !unbounded.is_empty()
                        && guess.challenge.is_none_or(|it| it == Challenge::Degenerate);
                return match is_stated || may_be_unsaid {
                    true => Fate::Kept,
                    false => unless_promised(order, Challenge::Disorder),
                };
            }
            _ if matches!(
                guess.challenge,
                Some(Challenge::Zero | Challenge::Degenerate)
            ) =>
            {
                return Fate::Kept;
            }
            _ => return as_guessed,
        };
        let words: Vec<_> = rule.split(' ').collect();
        let is_of_edges = self.prose.mentions(regex!(
            r"(?i)간선|도로|그래프|연결|잇는|다리|친구|\b(?:edges?|roads?|graph|connect\w*)\b"
        ));
        match (&words[..], guess.challenge) {
            (["distinct" | "distinct-on-line" | "distinct-unsigned", _], _) => {
                unless_promised(difference, Challenge::Ties)
            }
            (["ascending" | "descending", _], _) => unless_promised(order, Challenge::Disorder),
            (["once", ..], _) if unbounded.is_empty() && !self.prose.mentions(difference) => {
                Fate::Doubted(Challenge::Ties)
            }
            (_, None) => Fate::Kept,
            (["connected", ..], _) => unless_promised(
                regex!("경로|연결|도달|갈 수|오고|path|reach|travel|connected"),
                Challenge::Disconnected,
            ),
            // Statements seldom say that an edge joins two vertices, or comes once.
            (["differ" | "distinct" | "distinct-unordered", ..], Some(Challenge::Degenerate))
                if is_of_edges =>
            {
                Fate::Kept
            }
            // What is not understood, or not there, may promise any of these.
            (_, Some(Challenge::Degenerate)) if !doubts.is_empty() || !unbounded.is_empty() => {
                Fate::Kept
            }
            _ => as_guessed,
        }
    }
}
