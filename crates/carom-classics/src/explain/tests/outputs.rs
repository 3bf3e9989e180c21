use std::sync::atomic::{AtomicU32, Ordering};

use carom_core::Error;
use carom_core::host::Run;
use carom_core::judge::{Slip, suite};
use carom_core::problem::{Answer, Input, Oracle, Problem, Sizes};
use carom_solvers::input::Tables;

use super::{answer, broken, explain, explain_runs, fits, variant};
use crate::problem::Tabular;
use crate::testing::built_in;

#[test]
fn an_output_that_varies_is_reported_and_gets_no_name() {
    let ants = built_in("ants");
    let runs = AtomicU32::new(100);
    let found = explain(ants, &|_| runs.fetch_add(1, Ordering::Relaxed).to_string());
    assert!(found.varying.len() > 1 && found.naming.is_none());
}

#[test]
fn a_fault_is_found_past_debug_text_or_a_decimal_point() {
    let fishing = built_in("fishing");
    let model = [variant(fishing, "half-lap")];
    for (dress, slip) in [
        ("board 0 1\n#", Slip::DebugOutput),
        ("#\ntook 3 ms", Slip::DebugOutput),
        ("#.0", Slip::DecimalPoint),
    ] {
        let program =
            |input: &Tables| dress.replace('#', fishing.simulation.predict(input, &model).trim());
        let found = explain(fishing, &program);
        assert_eq!(
            (found.counterexample.past, fits(&found), broken(&found)),
            (Some(slip), vec![vec!["half-lap"]], vec!["laps"])
        );
    }
}

#[test]
fn debug_text_alone_breaks_no_rule() {
    let fireballs = built_in("fireballs");
    let found = explain(fireballs, &|input| {
        format!("start\n{}", answer(fireballs, input))
    });
    assert_eq!(
        (found.counterexample.result.slip, found.notes[0].id),
        (Some(Slip::DebugOutput), "otherwise_right")
    );
    assert!(found.checkup.is_none() && found.counterexample.past.is_none());
}

#[test]
fn only_an_output_that_never_changes_is_called_constant() {
    let fishing = built_in("fishing");
    let notes = |program: &(dyn Fn(&Tables) -> String + Sync)| explain(fishing, program).notes;
    assert_eq!(notes(&|_| "0".into())[0].id, "constant_output");
    assert!(notes(&|input| (input.bodies() / 3).to_string()).is_empty());
}

/// The answer is the number of rows.
struct Counter;

impl Oracle for Counter {
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Answer>, Error> {
        Ok(inputs
            .iter()
            .map(|input| Ok(input.bodies.to_string()))
            .collect())
    }
}

#[test]
fn a_problem_made_at_run_time_needs_only_a_format_an_oracle_and_generators() {
    let model = built_in("ants");
    let sizes = Sizes {
        full: 70,
        ..model.tabular.sizes
    };
    let tabular = Tabular {
        sizes,
        simpler: |_| Vec::new(),
        ..*model.tabular
    };
    let problem = Problem {
        name: "count",
        oracle: &Counter,
        domain: &tabular,
        plugin: None,
        interface: None,
        ..model.problem()
    };
    let program = |_, input: &Tables| Run::printing(input.bodies().min(6).to_string());
    let found = explain_runs(&problem, &suite::fixed(&problem).unwrap().tests, &program);
    assert_eq!(found.counterexample.test.input.bodies, 7);
    assert!(found.naming.is_none() && found.checkup.is_none() && found.excerpt.is_none());
}
