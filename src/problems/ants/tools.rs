//! Hands this problem's parts to the tools.

use super::input::{Ants, ID};
use super::messages as say;
use super::quirks::Quirk;
use super::{mistakes, probes, shapes, shrink, story};
use crate::input::Table;
use crate::timeline::{Ending, Narrator, Setting};
use crate::toolkit::{About, Ask, Difference, Modelled, Toolkit};

impl Toolkit for Ants {
    const ABOUT: &'static About = &About {
        name: "ants",
        number: 3163,
        korean_title: "떨어지는 개미",
        title: say::title,
        rules: say::rules,
        idea: say::idea,
        sizes: shapes::SIZES,
        shapes: shapes::SHAPES,
        experiments: probes::EXPERIMENTS,
        instead_of_pairs: probes::instead_of_pairs,
        seconds: 1,
        megabytes: 256,
    };

    type Quirk = Quirk;

    const MISTAKES: &'static [Modelled<Quirk>] = mistakes::MISTAKES;

    fn setting(case: &Table) -> Setting {
        story::setting(case)
    }

    fn story(case: &Table, quirks: &[Quirk], narrator: &mut Narrator) -> Ending {
        story::tell(case, quirks, narrator)
    }

    /// People know an ant by its id.
    fn body_numbered(case: &Table, id: i64) -> Option<u64> {
        case.rows()
            .position(|row| row[ID] == id)
            .map(|index| index as u64 + 1)
    }

    fn simpler(case: &Table) -> Vec<Table> {
        shrink::simpler(case)
    }

    fn probe(case: &Table, ask: Ask) -> Option<Difference> {
        probes::probe(case, ask)
    }

    fn mend(case: Table, dropped: usize) -> Vec<Table> {
        shrink::mend(case, dropped)
    }
}
