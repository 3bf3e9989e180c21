//! Hands this problem's parts to the tools.

use super::input::Fishing;
use super::messages as say;
use super::quirks::Quirk;
use super::{mistakes, probes, shapes, shrink, story};
use crate::input::Table;
use crate::timeline::{Ending, Narrator, Setting};
use crate::toolkit::{About, Ask, Difference, Modelled, Toolkit};

impl Toolkit for Fishing {
    const ABOUT: &'static About = &About {
        name: "fishing",
        number: 17143,
        korean_title: "낚시왕",
        title: say::title,
        rules: say::rules,
        idea: say::idea,
        sizes: shapes::SIZES,
        shapes: shapes::SHAPES,
        experiments: probes::EXPERIMENTS,
        instead_of_pairs: probes::instead_of_pairs,
        seconds: 1,
        megabytes: 512,
    };

    type Quirk = Quirk;

    const MISTAKES: &'static [Modelled<Quirk>] = mistakes::MISTAKES;

    fn setting(case: &Table) -> Setting {
        story::setting(case)
    }

    fn story(case: &Table, quirks: &[Quirk], narrator: &mut Narrator) -> Ending {
        story::tell(case, quirks, narrator)
    }

    fn simpler(case: &Table) -> Vec<Table> {
        shrink::simpler(case)
    }

    fn probe(case: &Table, ask: Ask) -> Option<Difference> {
        probes::probe(case, ask)
    }
}
