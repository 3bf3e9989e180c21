//! A problem as the tools see it, with its types erased so that one list can hold them all.

use super::{About, Ask, Difference, Toolkit, Variant};
use crate::engine::{Budget, Engine};
use crate::error::SolveError;
use crate::format::Format;
use crate::input::{self, Input, ReadError, Reading, Source, Streamed, Table};
use crate::timeline::{Ending, Narrator, Setting};

/// Every [`Toolkit`] is one, and documents the methods that they share.
pub(crate) trait AnyProblem: Sync {
    fn about(&self) -> &'static About;
    fn format(&self) -> &'static Format;
    fn stream(&self, source: &mut Source, engine: &Engine) -> Result<Streamed, ReadError>;
    fn read(&self, source: &mut Source, engine: &Engine) -> Result<Reading, ReadError>;
    fn fast(&self, input: &Input, engine: &Engine) -> Result<String, SolveError>;
    fn plain(&self, input: &Input, budget: &mut Budget) -> Result<String, SolveError>;
    fn is_legal(&self, input: &Input) -> bool;
    fn setting(&self, case: &Table) -> Setting;
    fn story(&self, case: &Table, model: &[Variant], narrator: &mut Narrator) -> Ending;
    fn body_numbered(&self, case: &Table, number: i64) -> Option<u64>;
    fn variants(&self) -> Vec<Variant>;
    fn simpler(&self, case: &Table) -> Vec<Table>;
    fn probe(&self, case: &Table, ask: Ask) -> Option<Difference>;

    /// The case with only the rows that `keep` picks by index, in each way that it can be mended.
    fn thinned(&self, case: &Table, keep: &dyn Fn(usize) -> bool) -> Vec<Table>;

    /// The right output for an input within the judge's limits.
    fn answer(&self, input: &Input) -> String {
        self.fast(input, &Engine::default())
            .expect("the judge's limits are far below the cap on bodies")
    }

    /// What a program with these mistakes prints.
    fn predict(&self, input: &Input, model: &[Variant]) -> String {
        input
            .cases
            .iter()
            .filter_map(|case| self.story(case, model, &mut Narrator::silent()).answer)
            .collect()
    }
}

impl<P: Toolkit> AnyProblem for P {
    fn about(&self) -> &'static About {
        P::ABOUT
    }

    fn format(&self) -> &'static Format {
        P::FORMAT
    }

    fn stream(&self, source: &mut Source, engine: &Engine) -> Result<Streamed, ReadError> {
        input::stream::<P>(source, engine)
    }

    fn read(&self, source: &mut Source, engine: &Engine) -> Result<Reading, ReadError> {
        input::read::<P>(source, engine)
    }

    fn fast(&self, input: &Input, engine: &Engine) -> Result<String, SolveError> {
        input::answer::<P>(input, engine)
    }

    fn plain(&self, input: &Input, budget: &mut Budget) -> Result<String, SolveError> {
        let mut output = String::new();
        for table in &input.cases {
            P::plain(
                &table.to_case::<P>(&Engine::default()).0,
                budget,
                &mut output,
            )?;
        }
        Ok(output)
    }

    fn is_legal(&self, input: &Input) -> bool {
        P::is_legal(input)
    }

    fn setting(&self, case: &Table) -> Setting {
        P::setting(case)
    }

    fn story(&self, case: &Table, model: &[Variant], narrator: &mut Narrator) -> Ending {
        let quirks: Vec<_> = model
            .iter()
            .map(
                |&Variant {
                     index: (mistake, quirk),
                     ..
                 }| P::MISTAKES[mistake].1[quirk],
            )
            .collect();
        P::story(case, &quirks, narrator)
    }

    fn body_numbered(&self, case: &Table, number: i64) -> Option<u64> {
        P::body_numbered(case, number)
    }

    fn variants(&self) -> Vec<Variant> {
        let all = P::MISTAKES.iter().enumerate();
        all.flat_map(|(at, it)| {
            (0..it.1.len()).map(move |quirk| Variant {
                mistake: &it.0,
                index: (at, quirk),
            })
        })
        .collect()
    }

    fn simpler(&self, case: &Table) -> Vec<Table> {
        P::simpler(case)
    }

    fn probe(&self, case: &Table, ask: Ask) -> Option<Difference> {
        P::probe(case, ask)
    }

    fn thinned(&self, case: &Table, keep: &dyn Fn(usize) -> bool) -> Vec<Table> {
        let rows = case
            .rows()
            .enumerate()
            .filter(|(index, _)| keep(*index))
            .map(|(_, row)| row);
        let fewer = Table::new(P::FORMAT, &case.header, rows);
        let dropped = case.rows().len() - fewer.rows().len();
        P::mend(fewer, dropped)
    }
}
