//! Inputs that break the patterns of the samples, a few at a time.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::generate::{Pattern, Replay, Structure, Style, build};
use crate::infer::{Challenge, Condition, Guesses};
use crate::problem::{Rng, Shape};
use crate::spec::ParsedInput;

/// Not every input of a looser format breaks the guess, so several are tried.
const ATTEMPTS: usize = 8;
const CHEAP_SIZE: i64 = 100;
/// Challenges that cost no more than this are combined with others.
const MILD: u32 = 3;

/// A shape with no challenge of its own mixes the mild ones.
pub(super) const SHAPES: &[Shape<Option<Challenge>>] = crate::shapes! {
    "ties", Beyond, Some(Challenge::Ties),
        "Equal values, where the samples have none" "예제에는 없는 중복 값";
    "disorder", Beyond, Some(Challenge::Disorder),
        "Out of the samples' order" "예제와 다른 순서";
    "equal-ends", Beyond, Some(Challenge::EqualEnds),
        "Equal values, where the samples' always differ" "예제에서는 늘 다른 두 값이 같은 입력";
    "other-values", Beyond, Some(Challenge::OtherValues),
        "Values a little outside the samples'" "예제의 범위를 조금 벗어난 값";
    "fewer-items", Beyond, Some(Challenge::FewerItems),
        "Fewer items than the samples have" "예제보다 적은 개수";
    "more-items", Beyond, Some(Challenge::MoreItems),
        "A few more items than the samples have" "예제보다 조금 많은 개수";
    "disconnected", Beyond, Some(Challenge::Disconnected),
        "A graph in several pieces" "연결되지 않은 그래프";
    "mixed", Beyond, None,
        "Several of the samples' patterns broken" "예제의 패턴 여러 개를 벗어난 입력";
    "large-values", Beyond, Some(Challenge::LargeValues),
        "Values well above the samples'" "예제보다 훨씬 큰 값";
    "large-sizes", Beyond, Some(Challenge::LargeSizes),
        "Sizes well above the samples'" "예제보다 훨씬 큰 크기";
    "zero", Beyond, Some(Challenge::Zero),
        "A 0, where the samples have none" "예제에는 없는 0";
    "huge-values", Beyond, Some(Challenge::HugeValues),
        "Values up to 10^9" "10^9까지의 값";
    "degenerate", Beyond, Some(Challenge::Degenerate),
        "Loops, repeated edges, and grids of one row" "자기 간선, 중복 간선, 한 줄짜리 격자";
};

/// The guesses, with a generator for each set of them that has been dropped so far.
pub(super) struct Challenges {
    pub guesses: Guesses,
    samples: Vec<String>,
    patterns: Mutex<HashMap<Vec<usize>, Option<Arc<Pattern>>>>,
}

impl Challenges {
    pub(super) fn new(guesses: Guesses, samples: &[&str]) -> Self {
        Self {
            guesses,
            samples: samples.iter().map(|&it| it.to_owned()).collect(),
            patterns: Mutex::default(),
        }
    }

    /// Makes a guess part of the structure.
    pub(super) fn keep(&mut self, guess: usize) {
        self.guesses.keep(guess);
        self.patterns = Mutex::default();
    }

    pub(super) fn shapes(&self) -> impl Iterator<Item = Shape<()>> {
        let applies = |shape: &&Shape<_>| !self.meeting(shape.make).is_empty();
        SHAPES.iter().filter(applies).map(Shape::outline)
    }

    /// The guesses with this challenge or, for `None`, with a mild one.
    fn meeting(&self, wanted: Option<Challenge>) -> Vec<usize> {
        let is_wanted = |challenge: Challenge| {
            wanted.map_or(
                challenge.cost() <= MILD && challenge != Challenge::LargeSizes,
                |it| it == challenge,
            )
        };
        let found = self
            .guesses
            .challenged()
            .filter(|&(_, challenge)| is_wanted(challenge));
        found.map(|(index, _)| index).collect()
    }

    /// The generator of inputs that keep every guess but these.
    pub(super) fn without(&self, mut dropped: Vec<usize>) -> Option<Arc<Pattern>> {
        const MOST_KEPT: usize = 500;
        dropped.sort_unstable();
        dropped.dedup();
        let mut patterns = self.patterns.lock().unwrap_or_else(PoisonError::into_inner);
        if patterns.len() > MOST_KEPT {
            patterns.clear();
        }
        let build = |dropped: &Vec<usize>| {
            let format = self.guesses.format(|index| dropped.contains(&index))?;
            let samples: Vec<_> = self.samples.iter().map(String::as_str).collect();
            Some(Arc::new(Pattern::new(format, &samples)))
        };
        patterns.entry(dropped).or_insert_with_key(build).clone()
    }

    /// The generator that keeps only the structure.
    pub(super) fn widest(&self) -> Option<Arc<Pattern>> {
        self.without(self.guesses.challenged().map(|(index, _)| index).collect())
    }

    pub(super) fn make(
        &self,
        challenge: Option<Challenge>,
        size: i64,
        rng: &mut Rng,
    ) -> Option<ParsedInput> {
        let mut guesses = self.meeting(challenge);
        rng.shuffle(&mut guesses);
        let count = match challenge {
            None => rng.range(2..=4) as usize,
            Some(Challenge::Zero | Challenge::Degenerate) => 1,
            Some(_) => rng.pick(&[1, guesses.len()]),
        };
        guesses.truncate(count);
        self.breaking(guesses, size, rng)
    }

    /// An input at a size that the user has given. It keeps the guesses, but for ties if the values
    /// are too few for so many items.
    pub(super) fn make_large(&self, style: Style, size: i64, rng: &mut Rng) -> Option<ParsedInput> {
        let is_large = |parsed: &ParsedInput| parsed.written as i64 >= size / 2;
        let strict = self.without(Vec::new())?.generate(style, size, rng);
        strict.filter(is_large).or_else(|| {
            self.without(self.meeting(Some(Challenge::Ties)))?
                .generate(style, size, rng)
        })
    }

    /// An input that breaks the first of these guesses, and may break the rest.
    pub(super) fn breaking(
        &self,
        mut dropped: Vec<usize>,
        size: i64,
        rng: &mut Rng,
    ) -> Option<ParsedInput> {
        let target = *dropped.first()?;
        let challenge = self.guesses.all[target].challenge?;
        if challenge == Challenge::LargeSizes {
            // Many items cannot all differ within the samples' few values.
            dropped
                .extend(self.meeting(Some(rng.pick(&[Challenge::Ties, Challenge::LargeValues]))));
        }
        if challenge == Challenge::EqualEnds && rng.one_in(2) {
            // An empty interval matters most where it touches another.
            dropped.extend(self.meeting(Some(Challenge::Ties)));
        }
        for attempt in 0..ATTEMPTS {
            // More items may need more values, and a higher start needs a higher end.
            if attempt == ATTEMPTS / 2 {
                dropped.extend(self.meeting(Some(challenge)));
                dropped.extend(self.meeting(Some(Challenge::OtherValues)));
            }
            if attempt == ATTEMPTS - 2 {
                dropped.extend(self.meeting(Some(Challenge::Ties)));
            }
            let pattern = self.without(dropped.clone())?;
            let size = match challenge {
                Challenge::MoreItems => self.size_past(target, &pattern),
                Challenge::LargeSizes => {
                    let highest = self.size_past(target, &pattern);
                    rng.range(highest / 2..=highest)
                }
                _ => size,
            };
            let breaks_it = |parsed: &ParsedInput| {
                let read = self.guesses.strict.read(&parsed.text);
                read.is_ok_and(|it| {
                    self.guesses
                        .breaches(&it)
                        .iter()
                        .any(|it| it.guess == target)
                })
            };
            let parsed = pattern.generate(rng.pick(styles(challenge)), size, rng);
            if let Some(parsed) = parsed.filter(breaks_it) {
                return Some(parsed);
            }
        }
        None
    }

    /// A size that breaks a guessed bound on a count or a length. A statement may allow other counts
    /// to be far larger, and to reach those too would take seconds.
    fn size_past(&self, guess: usize, pattern: &Pattern) -> i64 {
        let highest = pattern.format.highest_count();
        let Condition::Bound { field, .. } = self.guesses.all[guess].condition else {
            return highest;
        };
        let own = pattern.format.highest()[self.guesses.measured(field)];
        highest.min(own.max(CHEAP_SIZE))
    }

    /// Inputs like this one, each of which keeps a pattern that it breaks.
    pub(super) fn repairs(&self, text: &str) -> Vec<ParsedInput> {
        const SEEDS: u64 = 3;
        let Ok(parsed) = self.guesses.strict.read(text) else {
            return Vec::new();
        };
        let broken: Vec<_> = self
            .guesses
            .breaches(&parsed)
            .iter()
            .map(|it| it.guess)
            .collect();
        let all_but = |kept: &usize| broken.iter().copied().filter(|it| it != kept).collect();
        let still_dropped = [Vec::new()]
            .into_iter()
            .chain(broken.iter().rev().map(all_but));
        let mut repairs = Vec::new();
        for pattern in still_dropped
            .filter(|_| !broken.is_empty())
            .filter_map(|it| self.without(it))
        {
            let repair = |seed| {
                let structure = if seed == 0 {
                    Structure::Chosen
                } else {
                    Structure::Random
                };
                build(
                    &pattern.format,
                    &mut Replay(&parsed),
                    structure,
                    &mut Rng::new(seed, 0),
                )
                .ok()
            };
            repairs.extend((0..SEEDS).filter_map(repair));
        }
        repairs
    }
}

fn styles(challenge: Challenge) -> &'static [Style] {
    match challenge {
        Challenge::Ties | Challenge::EqualEnds => {
            &[Style::Random, Style::Few, Style::Few, Style::Equal]
        }
        Challenge::FewerItems => &[Style::Least, Style::Least, Style::Random],
        Challenge::Zero | Challenge::HugeValues => &[Style::Extremes, Style::Random],
        _ => &[
            Style::Random,
            Style::Random,
            Style::Few,
            Style::Sparse,
            Style::Dense,
            Style::Extremes,
            Style::Least,
        ],
    }
}
