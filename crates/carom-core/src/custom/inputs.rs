//! A custom problem's inputs: from its generator if it has one, or else from its format.

use std::sync::Arc;

use super::beyond_samples::doubts;
use super::challenges::{self, Challenges};
use super::generator::Generator;
use super::random::{Pattern, SHAPES, Style};
use super::{editor, messages as say, untried};
use crate::Error;
use crate::judge::MOST_IN_A_SMALL_TEST;
use crate::problem::{
    Basis, Candidates, Complexity, Domain, Doubt, Input, Legality, Pass, Reach, Recipe, Shape,
    Sizes, Untried, cuts,
};
use crate::spec::{Cell, Format, Misread, ParsedInput};

const SIZES: Sizes = Sizes {
    least: 1,
    tiny: 3,
    small: 5,
    middle: 10,
    full: i64::MAX,
    most: 1_000_000,
};
const GENERATED: Shape<()> = Shape {
    name: "generator",
    about: say::generated,
    reach: Reach::Small,
    make: (),
};
/// Any input within limits that the user wrote, but has not called the statement's.
const WITHIN_THE_FILE: Shape<()> = Shape {
    name: "problem-file",
    about: say::within_the_file,
    reach: Reach::Beyond,
    make: (),
};

pub struct Inputs {
    /// The problem file's format, if it has one.
    pub(super) written: Option<Arc<Pattern>>,
    /// What the samples suggest, unless the limits are stated.
    pub(super) guessed: Option<Challenges>,
    pub(super) generator: Option<Generator>,
    pub(super) is_stated: bool,
    pub(super) is_validated: bool,
}

impl Inputs {
    /// The loosest format that inputs are held to. With a generator, there may be none.
    fn widest(&self) -> Option<Arc<Pattern>> {
        self.written
            .clone()
            .or_else(|| self.guessed.as_ref()?.widest())
    }

    /// The format that keeps every pattern in the samples.
    fn strictest(&self) -> Option<Arc<Pattern>> {
        self.guessed.as_ref()?.without(Vec::new())
    }

    /// The format for a new problem file: without the patterns that statements seldom promise.
    pub(super) fn draft(&self) -> Option<Format> {
        let guesses = &self.guessed.as_ref()?.guesses;
        guesses.format(|index| {
            guesses.all[index]
                .challenge
                .is_some_and(|it| it.cost() <= 2)
        })
    }

    /// Whether nothing but the samples says which inputs are legal.
    pub fn is_guessed(&self) -> bool {
        !self.is_stated && !self.is_validated
    }

    /// An input that is legal because of where it came from: a sample, or the user's own.
    pub fn known_input(&self, text: String) -> Input {
        Input {
            legality: Legality::Known,
            ..self.input(text)
        }
    }

    pub(super) fn input(&self, text: String) -> Input {
        let parsed = self.parsed(&text);
        self.described(parsed.as_ref(), text)
    }

    pub(super) fn of_parsed(&self, mut parsed: ParsedInput) -> Input {
        let text = std::mem::take(&mut parsed.text);
        self.described(Some(&parsed), text)
    }

    fn described(&self, parsed: Option<&ParsedInput>, text: String) -> Input {
        let mut peaks = Vec::new();
        for cell in parsed.iter().flat_map(|parsed| &parsed.cells) {
            peaks.resize(peaks.len().max(cell.field + 1), i64::MIN);
            peaks[cell.field] = peaks[cell.field].max(cell.value);
        }
        Input {
            bodies: parsed.map_or_else(|| text.split_whitespace().count(), |it| it.written),
            legality: match self.is_guessed() {
                true => Legality::Guessed(self.distance_from_samples(&text)),
                false => Legality::Known,
            },
            text,
            parsed: None,
            peaks,
        }
    }

    fn distance_from_samples(&self, text: &str) -> u32 {
        let Some(Challenges { guesses, .. }) = self.guessed.as_ref().filter(|_| self.is_guessed())
        else {
            return 0;
        };
        let parsed = guesses.strict.read(text);
        parsed.map_or(u32::MAX / 2, |parsed| {
            guesses.cost(&guesses.breaches(&parsed))
        })
    }

    /// Each way in which a text breaks the format, with its line.
    pub fn breaches(&self, text: &str) -> Vec<String> {
        let on_line = |Misread { line, reason }| say::on_line(line, reason);
        let Some(pattern) = self.widest() else {
            return Vec::new();
        };
        match pattern.format.read(text) {
            Err(misread) => vec![on_line(misread)],
            Ok(parsed) => pattern.format.breaches(&parsed).map(on_line).collect(),
        }
    }

    fn parsed(&self, text: &str) -> Option<ParsedInput> {
        self.widest()?.format.read(text).ok()
    }

    /// The tightest guessed format that an input fits.
    fn keeping(&self, input: &Input) -> Option<Arc<Pattern>> {
        let guessed = self
            .guessed
            .as_ref()
            .filter(|_| self.is_guessed() && self.written.is_none())?;
        let parsed = guessed.guesses.strict.read(&input.text).ok()?;
        guessed.without(
            guessed
                .guesses
                .breaches(&parsed)
                .iter()
                .map(|it| it.guess)
                .collect(),
        )
    }

    fn generate(&self, recipe: &Recipe) -> Option<Input> {
        let mut rng = recipe.rng();
        let name = recipe.shape.name;
        let challenge = challenges::SHAPES.iter().find(|shape| shape.name == name);
        let guessed = match (challenge, SHAPES.iter().find(|shape| shape.name == name)) {
            (Some(shape), _) => self
                .guessed
                .as_ref()?
                .make(shape.make, recipe.size, &mut rng),
            (_, Some(shape)) => self
                .strictest()
                .and_then(|it| it.generate(shape.make, recipe.size, &mut rng)),
            (None, None) => None,
        };
        let guessed = guessed.map(|parsed| self.of_parsed(parsed));
        guessed
            .filter(|input| self.written.is_none() || self.is_legal(input))
            .or_else(|| {
                let style = SHAPES
                    .iter()
                    .find(|shape| shape.name == name)
                    .map(|shape| shape.make);
                let style = style
                    .unwrap_or_else(|| rng.pick(&[Style::Random, Style::Few, Style::Extremes]));
                Some(
                    self.of_parsed(self.written.as_ref()?.generate(
                        style,
                        recipe.size,
                        &mut rng,
                    )?),
                )
            })
    }
}

pub(super) fn on_one_line(layout: &str) -> String {
    let lines: Vec<_> = layout.trim().lines().map(str::trim).collect();
    lines.join(" / ").replace(": / ", ": ")
}

/// With no format, all that can be tried is to leave lines out. Only a validator can tell whether
/// that is legal.
fn fewer_lines(text: &str) -> impl Iterator<Item = String> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    cuts(lines.len()).map(move |cut| lines[..cut.start].concat() + &lines[cut.end..].concat())
}

impl Domain for Inputs {
    fn sizes(&self) -> Sizes {
        match self.written.as_ref().filter(|_| self.is_stated) {
            Some(pattern) => Sizes {
                full: pattern
                    .format
                    .highest_count()
                    .clamp(SIZES.middle + 1, SIZES.most),
                ..SIZES
            },
            None => SIZES,
        }
    }

    fn shapes(&self) -> Vec<Shape<()>> {
        if self.generator.is_some() {
            return vec![GENERATED];
        }
        let shapes = SHAPES.iter().map(Shape::outline);
        if self.is_stated {
            return shapes.collect();
        }
        let small = shapes.filter(|shape| shape.reach != Reach::Full);
        let small = small.map(|shape| Shape {
            reach: Reach::Small,
            ..shape
        });
        let challenges = self.guessed.iter().flat_map(Challenges::shapes);
        small
            .chain(challenges)
            .chain(self.written.as_ref().map(|_| WITHIN_THE_FILE))
            .collect()
    }

    fn make(&self, recipe: &Recipe) -> Result<Option<Input>, Error> {
        let Some(generator) = &self.generator else {
            return Ok(self.generate(recipe));
        };
        // Small enough for any language's `int`.
        let seed = recipe.rng().range(1..=i32::MAX.into()) as u64;
        Ok(Some(self.known_input(generator.make(seed)?)))
    }

    /// A generator of the user's own takes no notice of the size.
    fn is_large(&self, recipe: &Recipe, input: &Input) -> bool {
        recipe.size >= self.sizes().full || input.bodies > MOST_IN_A_SMALL_TEST
    }

    fn is_repeatable(&self) -> bool {
        self.generator.as_ref().is_none_or(|it| it.follows_its_seed)
    }

    fn knows_limits(&self) -> bool {
        self.is_stated
    }

    fn shrinks_legally(&self) -> bool {
        !self.is_guessed()
    }

    fn untried(&self, peaks: &[i64]) -> Vec<Untried> {
        let format = self.widest();
        let format = format.as_ref().map(|it| &it.format);
        match format.filter(|_| self.is_stated) {
            Some(format) => untried::within_limits(format, peaks),
            None => untried::with_unknown_limits(format, peaks, self.written.is_some()),
        }
    }

    fn doubts(&self, input: &Input) -> Vec<Doubt> {
        let (Some(Challenges { guesses, .. }), Some(strictest)) = (&self.guessed, self.strictest())
        else {
            return Vec::new();
        };
        let parsed = guesses.strict.read(&input.text);
        parsed
            .map(|parsed| doubts(guesses, &strictest.pools, &parsed))
            .unwrap_or_default()
    }

    fn guessed_layout(&self) -> Option<String> {
        let pattern = self.widest().filter(|_| self.written.is_none())?;
        Some(on_one_line(&pattern.format.description.layout))
    }

    fn is_legal(&self, input: &Input) -> bool {
        match self.widest() {
            Some(pattern) => pattern
                .format
                .read(&input.text)
                .is_ok_and(|parsed| pattern.format.admits(&parsed)),
            None => self.is_validated,
        }
    }

    fn bodies(&self, count: usize) -> String {
        say::values(count)
    }

    /// Keeping to the samples' patterns comes before being small.
    fn weight(&self, input: &Input) -> Complexity {
        let cells = self
            .parsed(&input.text)
            .map(|parsed| parsed.cells)
            .unwrap_or_default();
        let total = cells
            .iter()
            .map(|cell| cell.weight)
            .fold(0, u64::saturating_add);
        let distance = match input.legality {
            Legality::Guessed(distance) => distance,
            Legality::Known => self.distance_from_samples(&input.text),
        };
        let parts = [distance.into(), input.bodies as u64, total, 0];
        parts.map(|part| i64::try_from(part).unwrap_or(i64::MAX))
    }

    fn smaller<'a>(&'a self, pass: Pass, input: &'a Input) -> Candidates<'a> {
        let Some((pattern, parsed)) = self.widest().zip(self.parsed(&input.text)) else {
            let texts = fewer_lines(&input.text).filter(move |_| pass == Pass::DropBodies);
            return Box::new(texts.map(|text| self.input(text)));
        };
        let guessed = self
            .guessed
            .iter()
            .filter(|_| pass == Pass::Simplify && self.is_guessed());
        let repairs: Vec<_> = guessed.flat_map(|it| it.repairs(&input.text)).collect();
        // Edits stay within the patterns that the input keeps, so that few are wasted.
        let pattern = self.keeping(input).unwrap_or(pattern);
        let parsed = pattern.format.read(&input.text).unwrap_or(parsed);
        let edits = editor::smaller(pattern, pass, parsed);
        Box::new(
            repairs
                .into_iter()
                .chain(edits)
                .map(|parsed| self.of_parsed(parsed)),
        )
    }

    fn outgrows_samples(&self, input: &Input) -> bool {
        let (Some(pattern), Some(parsed)) = (self.widest(), self.parsed(&input.text)) else {
            return true;
        };
        let is_larger = |cell: &Cell| {
            pattern.format.fields[cell.field].value_type.is_numeric()
                && pattern.pools[cell.field]
                    .last()
                    .is_none_or(|&highest| cell.value > highest)
        };
        parsed.cells.iter().any(is_larger)
    }

    fn basis(&self, input: Option<&Input>) -> Option<Basis> {
        let limits = || {
            let format = &self.widest()?.format;
            Some(say::limits_in_layout(
                format.stated().join("; "),
                on_one_line(&format.description.layout),
            ))
        };
        let is_known = input.is_none_or(|it| it.legality == Legality::Known);
        let text = if self.is_validated {
            say::legal_by_validator()
        } else if self.generator.is_some() && is_known {
            say::legal_by_generator()
        } else if self.is_stated {
            say::legal_as_stated()
        } else {
            say::legal_by_guess(limits()?)
        };
        let doubts = input
            .filter(|_| !is_known)
            .map(|it| self.doubts(it))
            .unwrap_or_default();
        Some(Basis {
            text,
            beyond_samples: doubts.into_iter().map(|doubt| doubt.text).collect(),
        })
    }
}
