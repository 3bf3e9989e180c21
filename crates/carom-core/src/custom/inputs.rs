//! A custom problem's inputs: from its generator if it has one, or else from its format.

use std::sync::Arc;

use super::challenges::{self, Challenges};
use super::complexity::{self, Summary};
use super::generator::Generator;
use super::messages as say;
use crate::generate::{Pattern, SHAPES, Style};
use crate::problem::{Candidates, Domain, Input, Legality, Pass, Recipe, Rng, cuts};
use crate::shrink;
use crate::spec::{ARGUMENTS_HEADING, Condition, Format, Misread, ParsedInput};
use crate::statement::Reading;

pub struct Inputs {
    /// The problem file's format, or that of a statement which left no doubt.
    pub(super) written: Option<Arc<Pattern>>,
    /// What the samples suggest, unless the limits are stated.
    pub(super) guessed: Option<Challenges>,
    /// The guesses behind such a statement, in case it comes into doubt after all.
    pub(super) set_aside: Option<Challenges>,
    pub(super) reading: Option<Reading>,
    pub(super) generator: Option<Generator>,
    pub(super) is_stated: bool,
    pub(super) is_validated: bool,
}

impl Inputs {
    /// The loosest format that inputs are held to. With a generator, there may be none.
    pub(super) fn widest(&self) -> Option<Arc<Pattern>> {
        self.written
            .clone()
            .or_else(|| self.guessed.as_ref()?.widest())
    }

    /// The format that keeps every pattern in the samples.
    pub(super) fn strictest(&self) -> Option<Arc<Pattern>> {
        self.guessed.as_ref()?.without(Vec::new())
    }

    /// The format for a new problem file.
    pub(super) fn draft(&self) -> Option<Format> {
        match &self.guessed {
            Some(guessed) => guessed
                .guesses
                .without_mild_guesses()
                .or_else(|| Some(guessed.guesses.strict.clone())),
            None => Some(self.written.as_ref()?.format.clone()),
        }
    }

    /// The sentences that keep a statement's limits from being known, as many as a user will check.
    pub(super) fn statement_doubts(&self) -> &[String] {
        const MOST_SHOWN: usize = 3;
        let doubts = self.reading.as_ref().map_or(&[][..], |it| &it.doubts);
        &doubts[..doubts.len().min(MOST_SHOWN)]
    }

    /// Whether its limits were read from a statement, and left no doubt.
    pub(super) fn is_read_whole(&self) -> bool {
        self.set_aside.is_some()
    }

    /// Goes back to guesses, since the limits that were read prove to allow too much.
    pub(super) fn doubt_the_statement(&mut self, doubt: String) {
        if let Some(reading) = self.reading.as_mut().filter(|_| self.set_aside.is_some()) {
            reading.doubts.push(doubt);
            (self.guessed, self.written, self.is_stated) = (self.set_aside.take(), None, false);
        }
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
        let is_legal = match (self.widest(), &parsed) {
            (Some(pattern), parsed) => parsed.as_ref().is_some_and(|it| pattern.format.admits(it)),
            (None, _) => self.is_validated,
        };
        self.described(parsed.as_ref(), text, is_legal, None)
    }

    /// For what has been built within the widest format, and so is legal.
    fn built(&self, mut parsed: ParsedInput, recipe: Option<Recipe>) -> Input {
        let text = std::mem::take(&mut parsed.text);
        self.described(Some(&parsed), text, true, recipe)
    }

    /// For what has been built within the guesses, which a problem file may rule out.
    fn built_by_guesses(&self, parsed: ParsedInput) -> Input {
        match self.written {
            Some(_) => self.input(parsed.text),
            None => self.built(parsed, None),
        }
    }

    pub(super) fn answer_conditions(&self) -> Vec<Condition> {
        let pattern = self.widest();
        let conditions = pattern.iter().flat_map(|it| it.format.answer_conditions());
        conditions.cloned().collect()
    }

    fn described(
        &self,
        parsed: Option<&ParsedInput>,
        text: String,
        is_legal: bool,
        recipe: Option<Recipe>,
    ) -> Input {
        let mut peaks = Vec::new();
        for cell in parsed.iter().flat_map(|parsed| &parsed.cells) {
            peaks.resize(peaks.len().max(cell.field + 1), i64::MIN);
            peaks[cell.field] = peaks[cell.field].max(cell.value);
        }
        let bodies = parsed.map_or_else(|| text.split_whitespace().count(), |it| it.written);
        let distance = self.distance_from_samples(&text);
        let pattern = self.widest().filter(|_| self.is_guessed());
        let guessed = pattern.as_ref().map(|it| &it.format);
        let summary = Summary {
            complexity: complexity::of(parsed, guessed, distance, bodies),
            is_legal,
            recipe,
        };
        Input {
            bodies,
            legality: match self.is_guessed() {
                true => Legality::Guessed(distance),
                false => Legality::Known,
            },
            text,
            parsed: Some(Arc::new(summary)),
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

    pub(super) fn parsed(&self, text: &str) -> Option<ParsedInput> {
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

    pub(super) fn edited<'a>(&'a self, pass: Pass, input: &'a Input) -> Candidates<'a> {
        // Edits stay within the patterns that the input keeps, so that few are wasted.
        let pattern = self.keeping(input).or_else(|| self.widest());
        let parsed = pattern
            .as_ref()
            .and_then(|it| it.format.read(&input.text).ok());
        let Some((pattern, parsed)) = pattern.zip(parsed) else {
            let texts = fewer_lines(&input.text).filter(move |_| pass == Pass::DropBodies);
            return Box::new(texts.map(|text| self.input(text)));
        };
        let guessed = self
            .guessed
            .iter()
            .filter(move |_| pass == Pass::Simplify && self.is_guessed());
        let repairs = guessed.flat_map(|it| it.repairs(&input.text));
        let edits = shrink::smaller(pattern, pass, parsed).map(|parsed| self.built(parsed, None));
        Box::new(
            repairs
                .map(|parsed| self.built_by_guesses(parsed))
                .chain(edits),
        )
    }

    /// The size of the largest inputs, and their format, if a limit on it is known.
    pub(super) fn full_size(&self) -> Option<(i64, &Format)> {
        match (&self.written, &self.guessed) {
            (Some(pattern), _) => self
                .is_stated
                .then(|| (pattern.format.highest_count(), &pattern.format)),
            (None, Some(Challenges { guesses, .. })) => {
                Some((guesses.given_size?, &guesses.strict))
            }
            (None, None) => None,
        }
    }

    pub(super) fn generate(&self, recipe: &Recipe) -> Option<Input> {
        let rng = &mut recipe.rng();
        let shape = SHAPES.iter().find(|shape| shape.name == recipe.shape.name);
        let style = shape.map(|shape| shape.make);
        let guessed = self.generate_by_guesses(recipe, style, rng);
        let Some(written) = &self.written else {
            // Only those of a given size would come out smaller from a smaller recipe.
            let recipe = style.filter(|it| !it.needs_no_limits()).map(|_| *recipe);
            return Some(self.built(guessed?, recipe));
        };
        let guessed = guessed.map(|parsed| self.built_by_guesses(parsed));
        guessed.filter(|input| self.is_legal(input)).or_else(|| {
            let usual = [Style::Random, Style::Few, Style::Extremes, Style::Highest];
            let style = style.unwrap_or_else(|| rng.pick(&usual));
            Some(self.built(written.generate(style, recipe.size, rng)?, Some(*recipe)))
        })
    }

    fn generate_by_guesses(
        &self,
        recipe: &Recipe,
        style: Option<Style>,
        rng: &mut Rng,
    ) -> Option<ParsedInput> {
        let guessed = self.guessed.as_ref()?;
        match style {
            Some(style) if style.needs_no_limits() => {
                self.strictest()?.generate(style, recipe.size, rng)
            }
            Some(style) => guessed.make_large(style, recipe.size, rng),
            None => {
                let shape = challenges::SHAPES
                    .iter()
                    .find(|it| it.name == recipe.shape.name)?;
                guessed.make(shape.make, recipe.size, rng)
            }
        }
    }
}

pub(super) fn on_one_line(layout: &str) -> String {
    let lines: Vec<_> = layout.trim().lines().map(str::trim).collect();
    match &lines[..] {
        [ARGUMENTS_HEADING, arguments @ ..] => {
            let short = |line: &&str| match line.split_once(" = ") {
                Some((name, template)) if name == template => name.to_owned(),
                _ => (*line).to_owned(),
            };
            arguments.iter().map(short).collect::<Vec<_>>().join(", ")
        }
        _ => lines.join(" / ").replace(": / ", ": "),
    }
}

/// With no format, all that can be tried is to leave lines out. Only a validator can tell whether
/// that is legal.
fn fewer_lines(text: &str) -> impl Iterator<Item = String> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    cuts(lines.len()).map(move |cut| lines[..cut.start].concat() + &lines[cut.end..].concat())
}
