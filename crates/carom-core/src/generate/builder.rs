//! Turns what is wanted at each place into a value that the rules allow.

use std::borrow::Cow;

use super::rules::{self, RuleBuilder};
use crate::problem::Rng;
use crate::spec::{Allowed, Format, ParsedInput, Path, Slot, ValueSource};

/// Where a value is refused, this many on each side of it are tried, then this many at random, and
/// then this many on each side. The last covers the gaps between primes of 64 bits.
const NEIGHBOURS: u64 = 3;
const REDRAWS: usize = 8;
const FARTHEST: u64 = 800;
/// A line is tried this often, and once more for each value before it, up to the most.
const LINE_ATTEMPTS: usize = 20;
const MOST_LINE_ATTEMPTS: usize = 5000;
/// A build gives up after trying this many values, and this many more for each one that it keeps.
const SPARE_WORK: usize = 20_000;
const WORK_FOR_A_VALUE: usize = 40;

/// Says what value is wanted at each place. It need not be legal.
pub(crate) trait Choices {
    fn choose(&mut self, slot: &Slot) -> Option<i64>;

    /// Asked when a line could not be finished: whether it would now choose otherwise.
    fn vary(&mut self, _line: usize) -> bool {
        false
    }
}

/// Wants each value that another input has in the same place.
pub(crate) struct Replay<'a>(pub &'a ParsedInput);

impl Choices for Replay<'_> {
    fn choose(&mut self, slot: &Slot) -> Option<i64> {
        Some(
            self.0
                .get(slot.index, &slot.path)
                .map_or(0, |cell| cell.value),
        )
    }
}

/// How trees, markers and the like are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Structure {
    /// As the choices have them. If that breaks a rule, the build fails.
    Chosen,
    Random,
    /// Trees are paths, and brackets nest as deep as they can.
    Chain,
    Star,
}

/// Why a build came to nothing.
#[derive(Debug)]
pub(crate) enum Stuck {
    /// No value would do for this field, here.
    At(usize, Path),
    /// It was finished, and breaks this rule, which could only be checked then.
    Breaks(String),
    TooLarge,
}

pub(crate) fn build(
    format: &Format,
    choices: &mut dyn Choices,
    structure: Structure,
    rng: &mut Rng,
) -> Result<ParsedInput, Stuck> {
    let mut builder = Builder {
        rules: rules::by_field(format, structure),
        context: Context {
            format,
            choices,
            structure,
            rng,
            attempt: 0,
        },
        stuck: None,
        work: 0,
    };
    let Some(parsed) = format.walk(&mut builder) else {
        return Err(builder
            .stuck
            .map_or(Stuck::TooLarge, |(field, path)| Stuck::At(field, path)));
    };
    drop(builder);
    if let Some(cell) = parsed.cells.iter().find(|cell| !cell.is_allowed) {
        return Err(Stuck::At(cell.field, cell.path));
    }
    match format.broken_rule_texts(&parsed).first() {
        Some(&rule) => Err(Stuck::Breaks(rule.to_owned())),
        None => Ok(parsed),
    }
}

/// What each rule's builder may use.
pub(super) struct Context<'a> {
    pub format: &'a Format,
    pub choices: &'a mut dyn Choices,
    pub structure: Structure,
    pub rng: &'a mut Rng,
    /// How often the line at hand has failed.
    pub attempt: usize,
}

struct Builder<'a> {
    /// For each field.
    rules: Vec<Vec<Box<dyn RuleBuilder + 'a>>>,
    context: Context<'a>,
    /// The place at which the line at hand failed.
    stuck: Option<(usize, Path)>,
    /// How many values have been tried.
    work: usize,
}

impl Builder<'_> {
    fn find(&mut self, slot: &Slot) -> Option<i64> {
        let Self {
            rules,
            context,
            work,
            ..
        } = self;
        let rules = &mut rules[slot.index];
        let mut allowed = Cow::Borrowed(slot.allowed);
        for rule in rules.iter_mut() {
            allowed = Cow::Owned(rule.narrow(slot, allowed.into_owned(), context));
        }
        let allowed: &Allowed = &allowed;
        let slot = &Slot { allowed, ..*slot };
        let proposed = rules
            .iter_mut()
            .find_map(|rule| rule.propose(slot, context));
        let wanted = allowed.nearest(proposed.or_else(|| context.choices.choose(slot))?)?;

        let mut is_accepted = |value: &i64| {
            *work += 1;
            rules.iter().all(|rule| rule.accepts(slot, *value))
        };
        let value = if is_accepted(&wanted) {
            wanted
        } else {
            let redraws = if context.structure == Structure::Chosen {
                0
            } else {
                REDRAWS
            };
            around(allowed, wanted, 1..=NEIGHBOURS)
                .chain((0..redraws).filter_map(|_| allowed.draw(context.rng)))
                .chain(
                    rules
                        .iter()
                        .filter(|_| redraws > 0)
                        .filter_map(|rule| rule.suggest(slot)),
                )
                .chain(around(
                    allowed,
                    wanted,
                    NEIGHBOURS + 1..=FARTHEST.min(allowed.count()),
                ))
                .find(is_accepted)?
        };
        rules.iter_mut().for_each(|rule| rule.record(slot, value));
        Some(value)
    }
}

/// The allowed values at these distances from one, the nearer and then the lower first.
fn around(
    allowed: &Allowed,
    value: i64,
    distances: impl Iterator<Item = u64>,
) -> impl Iterator<Item = i64> {
    let rank = allowed.rank(value);
    let ranks = distances.flat_map(move |it| [rank.checked_sub(it), rank.checked_add(it)]);
    ranks.filter_map(|rank| allowed.nth(rank?))
}

impl ValueSource for Builder<'_> {
    fn value(&mut self, slot: &Slot) -> Option<i64> {
        let value = self.find(slot);
        self.stuck = value.is_none().then_some((slot.index, slot.path));
        value
    }

    fn retries(&mut self, kept: usize) -> bool {
        let Some((field, _)) = self.stuck else {
            return false;
        };
        let context = &mut self.context;
        context.attempt += 1;
        self.work += 1;
        // The first retry has the same choices, for a rule's builder may have another way.
        let may_differ = match context.attempt {
            1 => context.structure != Structure::Chosen,
            _ => context.choices.vary(context.format.fields[field].line),
        };
        self.rules
            .iter_mut()
            .flatten()
            .for_each(|rule| rule.rewind(kept));
        may_differ
            && context.attempt < MOST_LINE_ATTEMPTS.min(LINE_ATTEMPTS + kept)
            && self.work < SPARE_WORK + WORK_FOR_A_VALUE * kept
    }

    fn end_line(&mut self) -> Option<()> {
        self.context.attempt = 0;
        Some(())
    }
}
