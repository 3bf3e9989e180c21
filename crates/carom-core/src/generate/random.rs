//! Choices from a seed.

use super::builder::Choices;
use super::pattern::Pattern;
use super::shapes::Style;
use crate::problem::Rng;
use crate::spec::{Allowed, ParsedInput, Slot};

const MOST_CASES: i64 = 3;
/// A size that only bounds values, as a rod's length does, may be this many times a count.
pub(super) const ROOM: i64 = 3;
/// One value in this many breaks from a sample, or from a sparse input's background.
const RARE: i64 = 6;
/// A long number in a small input has up to this many digits, which is well past 64 bits.
const MOST_DIGITS: i64 = 40;

pub(super) struct Sizing {
    pub size: i64,
    /// Whether no count could be larger than `size`.
    pub is_at_the_limits: bool,
    /// For a large input, what each count is to be. In a small one, counts vary up to about `size`.
    pub caps: Option<Vec<i64>>,
}

/// How one field's values come, throughout one input.
#[derive(Clone)]
enum Distribution {
    Any,
    /// Near 0.
    Low,
    /// With any number of digits as likely as any other.
    AnyMagnitude,
    /// As in the samples.
    Familiar,
    /// One of this many, which are the first that were drawn.
    Few(usize, Vec<i64>),
    Always(i64),
    Mostly(i64),
    Seldom(i64),
    Ends,
    Rising,
    Falling,
    /// The value of the path, and of the walls.
    Winding(i64, i64),
}

pub(super) struct RandomChoices<'a> {
    pattern: &'a Pattern,
    style: Style,
    sizing: &'a Sizing,
    distributions: Vec<Distribution>,
    /// The layout's line that failed last, whose sizes must therefore vary.
    varied_line: Option<usize>,
    model: Option<&'a ParsedInput>,
    rng: Rng,
}

impl<'a> RandomChoices<'a> {
    pub(super) fn new(
        pattern: &'a Pattern,
        style: Style,
        sizing: &'a Sizing,
        rng: &mut Rng,
    ) -> Self {
        let is_large = sizing.caps.is_some();
        let distribution = |field| distribution(pattern, field, style, is_large, rng);
        let distributions = (0..pattern.pools.len()).map(distribution).collect();
        let samples: Vec<_> = pattern.samples.iter().collect();
        let model = (style == Style::NearSample && !samples.is_empty()).then(|| rng.pick(&samples));
        let rng = Rng::new(rng.range(0..=i64::MAX) as u64, 0);
        Self {
            pattern,
            style,
            sizing,
            distributions,
            varied_line: None,
            model,
            rng,
        }
    }

    fn size(&mut self, slot: &Slot) -> Option<i64> {
        let format = &self.pattern.format;
        let rng = &mut self.rng;
        let size = self.sizing.size;
        let [least, highest] = slot.allowed.ends()?;
        let is_count = format.counts(slot.index);
        let word = format
            .fields
            .iter()
            .find(|it| it.length == Some(slot.index));
        let digits = word.and_then(|it| it.digits.as_ref());
        let is_varied = self.varied_line == Some(slot.field.line);
        if let Some(caps) = &self.sizing.caps {
            let top = match (is_count, digits) {
                // Only one value has the most digits, and every shape would be that.
                (_, Some(it)) if it.ends_at_a_power_of_ten() && self.style != Style::Highest => {
                    caps[slot.index].min(highest - 1)
                }
                (true, _) => caps[slot.index].min(highest),
                (false, _) if self.sizing.is_at_the_limits => highest,
                (false, _) => size.saturating_mul(ROOM).min(highest),
            };
            let is_ragged = self.style == Style::Random && slot.field.dimensions > 0;
            return Some(if is_varied || is_ragged {
                rng.range(least..=top)
            } else {
                top
            });
        }
        let cap = match (format.counts_cases(slot.index), is_count) {
            (true, _) => MOST_CASES,
            _ if digits.is_some() && self.style != Style::Least => rng.pick(&[size, MOST_DIGITS]),
            (false, true) => size,
            (false, false) if self.style == Style::Highest => return Some(highest),
            (false, false) => size.saturating_mul(rng.range(1..=ROOM)),
        };
        let top = highest.min(cap.max(least.saturating_add(cap / 3)));
        let mut draw = || rng.range(least..=top);
        Some(match self.style {
            _ if is_varied => draw(),
            Style::Least if slot.field.is_header => {
                draw().min(draw()).min(draw()).min(least.saturating_add(1))
            }
            // Faults need some room, and shrinking takes it away again.
            _ => draw().max(draw()),
        })
    }

    fn amount(&mut self, slot: &Slot) -> Option<i64> {
        let Slot { allowed, index, .. } = *slot;
        let rng = &mut self.rng;
        let pool = &self.pattern.pools[index];
        let [least, highest] = allowed.ends()?;
        let any = allowed.draw(rng)?;
        let is_rare = rng.one_in(RARE);
        let near_0 = |reach: i64, rng: &mut Rng| {
            let centre = allowed.nearest(0)?;
            Some(rng.range(
                least.max(centre.saturating_sub(reach))..=highest.min(centre.saturating_add(reach)),
            ))
        };
        Some(match &mut self.distributions[index] {
            Distribution::Low => near_0(self.sizing.size.saturating_mul(2), rng)?,
            Distribution::AnyMagnitude => {
                let bits = highest.abs_diff(least).max(1).ilog2().min(i64::BITS - 3);
                near_0(1 << rng.range(0..=i64::from(bits) + 1), rng)?
            }
            Distribution::Familiar if !pool.is_empty() => rng.pick(pool),
            Distribution::Few(count, drawn) => {
                if drawn.len() < *count {
                    drawn.push(any);
                }
                rng.pick(drawn)
            }
            Distribution::Always(value) => *value,
            Distribution::Mostly(background) if !is_rare => *background,
            Distribution::Seldom(background) if any == *background && !is_rare => {
                allowed.draw(rng)?
            }
            Distribution::Ends if !is_rare => rng.pick(&[least, highest]),
            Distribution::Rising => in_proportion(slot, allowed, false)?,
            Distribution::Falling => in_proportion(slot, allowed, true)?,
            Distribution::Winding(path, wall) => match is_on_the_winding_path(slot) {
                true => *path,
                false => *wall,
            },
            _ => any,
        })
    }
}

fn distribution(
    pattern: &Pattern,
    index: usize,
    style: Style,
    is_large: bool,
    rng: &mut Rng,
) -> Distribution {
    use Distribution::{
        Always, Any, AnyMagnitude, Ends, Falling, Familiar, Few, Low, Mostly, Rising, Seldom,
        Winding,
    };
    let field = &pattern.format.fields[index];
    let mut one_of =
        |all: &[Distribution]| all[rng.range(0..=all.len() as i64 - 1) as usize].clone();
    let [background, other] = commonest(pattern, index);
    match style {
        Style::Extremes => Ends,
        Style::Highest => Always(i64::MAX),
        // A header such as a count of steps makes a large input slow only if it is high.
        _ if field.is_header && is_large && style != Style::Random => Always(i64::MAX),
        // A header has one value, so it gains nothing from the others.
        _ if field.is_header => one_of(&[Any, Any, Low, AnyMagnitude]),
        Style::Equal => Few(1, Vec::new()),
        Style::Few => one_of(&[Few(2, Vec::new()), Few(3, Vec::new())]),
        Style::Sparse => Mostly(background),
        Style::Dense => Seldom(background),
        Style::Random | Style::Least | Style::NearSample if !is_large => {
            one_of(&[Any, Low, Low, Familiar, AnyMagnitude])
        }
        Style::Sorted => Rising,
        Style::Reversed => Falling,
        Style::Open if field.is_grid() => Always(background),
        Style::Winding { is_inverted: false } if field.is_grid() => Winding(background, other),
        Style::Winding { is_inverted: true } if field.is_grid() => Winding(other, background),
        _ => Any,
    }
}

/// A field's two commonest values in the samples, such as a map's empty cell and its wall. Without
/// samples, they are its first values.
fn commonest(pattern: &Pattern, index: usize) -> [i64; 2] {
    let mut runs: Vec<_> = pattern.pools[index].chunk_by(i64::eq).collect();
    runs.sort_by_key(|run| run.len());
    let allowed = pattern.format.fields[index].allowed(&pattern.format.highest());
    let sampled = runs.iter().rev().map(|run| run[0]);
    let mut values = sampled.chain((0..2).filter_map(|rank| allowed.nth(rank)));
    let first = values.next().unwrap_or(0);
    [first, values.find(|&it| it != first).unwrap_or(first)]
}

/// As far through the allowed values as the slot is through its case.
fn in_proportion(slot: &Slot, allowed: &Allowed, is_falling: bool) -> Option<i64> {
    let depth = slot.field.case_depth();
    let [position, total] = slot.position(depth);
    let position = if is_falling {
        slot.remaining(depth)
    } else {
        position
    };
    let rank = u128::from(position) * u128::from(allowed.count()) / u128::from(total.max(1));
    allowed.nth(rank as u64)
}

/// Every other row is a wall, with a gap at each end in turn. The last row is always open.
fn is_on_the_winding_path(slot: &Slot) -> bool {
    slot.square()
        .is_none_or(|([row, column], [rows, columns])| match row % 4 {
            _ if row + 1 == rows => true,
            1 => column + 1 == columns,
            3 => column == 0,
            _ => true,
        })
}

impl Choices for RandomChoices<'_> {
    fn choose(&mut self, slot: &Slot) -> Option<i64> {
        let modelled = self
            .model
            .and_then(|model| model.get(slot.index, &slot.path));
        let is_size = self.pattern.is_size[slot.index];
        match modelled {
            Some(cell)
                if !self.rng.one_in(RARE)
                    && (!is_size || cell.value <= ROOM * self.sizing.size) =>
            {
                Some(cell.value)
            }
            _ if is_size => self.size(slot),
            _ => self.amount(slot),
        }
    }

    /// A style that has run out of legal rows would fail at each later one too, so it is dropped.
    fn vary(&mut self, line: usize) -> bool {
        self.varied_line = Some(line);
        self.model = None;
        let fields = self.pattern.format.fields.iter();
        for (_, distribution) in fields
            .zip(&mut self.distributions)
            .filter(|it| it.0.line == line)
        {
            let is_any = matches!(distribution, Distribution::Any);
            *distribution = if is_any && self.rng.one_in(2) {
                Distribution::AnyMagnitude
            } else {
                Distribution::Any
            };
        }
        true
    }
}
