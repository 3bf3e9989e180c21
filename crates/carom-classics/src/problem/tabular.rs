//! The inputs of a problem whose cases are a header and rows of numbers.

use std::sync::Arc;

use carom_core::Error;
use carom_core::explain::shrink::FRESH_BODIES;
use carom_core::problem::{
    Candidates, Complexity, Domain, Input, Legality, Pass, Recipe, Rng, Shape, Sizes,
};
use carom_solvers::input::format::Format;
use carom_solvers::input::{Table, Tables};

use super::passes;

pub type TabularShape = Shape<fn(&mut Rng, i64) -> Tables>;

pub struct Tabular {
    pub format: &'static Format,
    pub bodies: fn(usize) -> String,
    pub sizes: Sizes,
    pub shapes: &'static [TabularShape],
    /// Simpler cases that may fail as this one does, the boldest first. They need not be legal.
    pub simpler: fn(&Table) -> Vec<Table>,
    /// The ways to repair a case that has just lost this many rows.
    pub mend: fn(Table, usize) -> Vec<Table>,
}

impl Tabular {
    pub fn input(&self, tables: Tables) -> Input {
        Input {
            text: tables.text(self.format),
            bodies: tables.bodies(),
            parsed: Some(Arc::new(tables)),
            legality: Legality::Known,
            peaks: Vec::new(),
        }
    }

    /// The recipe must be of one of its own shapes.
    pub fn tables(&self, recipe: &Recipe) -> Tables {
        let shape = self
            .shapes
            .iter()
            .find(|shape| shape.name == recipe.shape.name);
        (shape
            .expect("a recipe has one of its problem's shapes")
            .make)(&mut recipe.rng(), recipe.size)
    }

    /// The case with only the rows that `keep` picks by index, in each way that it can be mended.
    pub fn thinned(&self, case: &Table, keep: impl Fn(usize) -> bool) -> Vec<Table> {
        let kept = case.rows().enumerate().filter(|(index, _)| keep(*index));
        let fewer = Table::new(self.format, &case.header, kept.map(|(_, row)| row));
        let dropped = case.rows().len() - fewer.rows().len();
        (self.mend)(fewer, dropped)
    }
}

impl Domain for Tabular {
    fn sizes(&self) -> Sizes {
        self.sizes
    }

    fn shapes(&self) -> Vec<Shape<()>> {
        self.shapes.iter().map(Shape::outline).collect()
    }

    fn make(&self, recipe: &Recipe) -> Result<Option<Input>, Error> {
        Ok(Some(self.input(self.tables(recipe))))
    }

    fn is_legal(&self, input: &Input) -> bool {
        input
            .parsed::<Tables>()
            .is_some_and(|tables| tables.is_legal(self.format))
    }

    fn bodies(&self, count: usize) -> String {
        (self.bodies)(count)
    }

    fn describe(&self, input: &Input) -> String {
        let first = input
            .parsed::<Tables>()
            .and_then(|tables| tables.cases.first());
        first
            .map(|case| self.format.describe(&case.header))
            .unwrap_or_default()
    }

    /// Rows are cut down to the first few, which are the ones that a shape aims.
    fn fresh<'a>(&'a self, mut recipes: Vec<Recipe>, bodies: usize) -> Candidates<'a> {
        recipes.retain(|_| bodies < FRESH_BODIES);
        let cut = move |recipe| self.thinned(&self.tables(&recipe).cases[0], |row| row < bodies);
        Box::new(
            recipes
                .into_iter()
                .flat_map(cut)
                .map(|case| self.input(case.into())),
        )
    }

    fn weight(&self, input: &Input) -> Complexity {
        input
            .parsed::<Tables>()
            .map(passes::weight)
            .unwrap_or_default()
    }

    fn smaller<'a>(&'a self, pass: Pass, input: &'a Input) -> Candidates<'a> {
        let smaller = input
            .parsed::<Tables>()
            .into_iter()
            .flat_map(move |tables| passes::smaller(self, pass, tables));
        Box::new(smaller.map(|tables| self.input(tables)))
    }
}

/// An input's rows, if it is one case.
pub fn only_case(input: &Input) -> Option<&Table> {
    match &input.parsed::<Tables>()?.cases[..] {
        [case] => Some(case),
        _ => None,
    }
}
