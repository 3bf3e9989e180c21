//! carom's judge for the playground: a request as JSON in, and a report as JSON out.
//!
//! `web/src/worker/main.js` calls `respond` through the `bridge`. Programs are run by that script, which
//! the `host` asks. `web/src/protocol.js` has the types on its side.
#![cfg(target_arch = "wasm32")]

mod bridge;
mod host;

use std::sync::atomic::{AtomicU64, Ordering};

use carom_classics::BuiltIn;
use carom_core::Error;
use carom_core::custom::{Custom, Definition, Sample};
use carom_core::function::show_call;
use carom_core::host::Source;
use carom_core::judge::Test;
use carom_core::pipeline::{self, Observer, Options, PreparedTests, Progress};
use carom_core::problem::Problem;
use carom_core::report::{Report, text};
use carom_core::spec::{Description, Format};
use carom_core::statement::Statement;
use carom_solvers::engine::Engine;
use carom_solvers::input::{self, Tables};
use carom_words::Locale;
use host::BrowserHost;
use serde::Deserialize;
use serde_json::{Value, json};

/// Wide enough that the page, and not carom, wraps a sentence.
const COLUMNS: usize = 2000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    is_korean: bool,
    /// A built-in problem's name, or else empty.
    problem: String,
    /// If it is given, it is solved and nothing is judged.
    input: Option<String>,
    statement: String,
    /// Each is a file's name and its text.
    mine: (String, String),
    reference: (String, String),
    /// The limits as the user has edited them, and whether they have settled every doubt.
    limits: Option<(Description, bool)>,
    givens: Vec<String>,
    /// Earlier counterexamples, and those that the user has said the statement allows.
    earlier: Vec<String>,
    allowed: Vec<String>,
    explains: bool,
}

fn respond(request: &str) -> Value {
    let request = serde_json::from_str(request).map_err(Error::new);
    request.and_then(|it| answer(&it)).unwrap_or_else(|error| {
        json!({"error": {"reason": error.reason, "quotation": error.quotation, "helps": error.helps}})
    })
}

fn answer(request: &Request) -> Result<Value, Error> {
    if request.is_korean {
        Locale::Korean
    } else {
        Locale::English
    }
    .make_current();
    let built_in = carom_classics::ALL
        .into_iter()
        .find(|it| it.name == request.problem);
    match (built_in, &request.input) {
        (Some(built_in), Some(input)) => {
            let answers = solved(built_in, input)?
                .into_iter()
                .map(|(_, answer)| answer);
            Ok(json!({"answer": answers.collect::<String>()}))
        }
        (Some(built_in), None) => {
            let earlier = request
                .earlier
                .iter()
                .flat_map(|text| solved(built_in, text))
                .flatten();
            let test = |(tables, answer): (Tables, _)| {
                let is_legal = tables.is_legal(built_in.tabular.format);
                Test::own(
                    &built_in.problem(),
                    earlier_name(),
                    built_in.tabular.input(tables),
                    answer,
                    is_legal,
                )
            };
            judge(request, built_in.problem(), earlier.map(test).collect())
        }
        (None, _) => {
            let custom = Custom::build(definition(request)?, &BrowserHost)?;
            custom.check_limits()?;
            bridge::ask(&json!({"reading": reading(&custom)}));
            let mut tests = custom.sample_tests();
            for text in &request.allowed {
                tests.push(custom.own_test(earlier_name(), Sample::new(&earlier_name(), text))?);
            }
            for text in &request.earlier {
                tests.extend(custom.earlier_test(&earlier_name(), text.clone())?);
            }
            judge(request, custom.problem(), tests)
        }
    }
}

fn solved(built_in: &BuiltIn, text: &str) -> Result<Vec<(Tables, String)>, Error> {
    let engine = Engine::default();
    let reading = (built_in.solvers.read)(&mut input::Source::text(text.as_bytes()), &engine);
    let solve = |mut entry: input::Entry| {
        let answer = (built_in.solvers.fast)(&entry.input, &engine).map_err(Error::new)?;
        entry.confirm(&answer).map_err(Error::new)?;
        Ok((entry.input, answer))
    };
    reading
        .map_err(Error::new)?
        .entries
        .into_iter()
        .map(solve)
        .collect()
}

fn source((name, text): &(String, String)) -> Source {
    Source::new(name, text.as_bytes())
}

fn definition(request: &Request) -> Result<Definition, Error> {
    let mut definition = Definition::unnamed();
    definition.solutions.push(source(&request.mine));
    if !request.reference.1.trim().is_empty() {
        definition.references.push(source(&request.reference));
    }
    definition.givens.clone_from(&request.givens);
    definition.add_statement(Statement::read(&statement_name(), &request.statement)?);
    if let Some((description, is_stated)) = &request.limits {
        definition.format = Some(Format::try_from(description)?);
        definition.is_stated = *is_stated;
    }
    Ok(definition)
}

fn reading(custom: &Custom) -> Option<Value> {
    let (draft, (heading, _)) = custom.draft().zip(custom.summary())?;
    Some(json!({
        "heading": heading,
        "description": draft.format.description,
        "sources": draft.sources,
        "doubts": draft.doubts,
    }))
}

fn judge(request: &Request, problem: Problem, tests: Vec<Test>) -> Result<Value, Error> {
    let options = Options {
        wants_replay: true,
        explain_time: Options::default().explain_time.filter(|_| request.explains),
        ..Options::default()
    };
    let tests = PreparedTests::new(problem, tests, &options)?;
    let report = pipeline::judge(
        &BrowserHost,
        &tests,
        &source(&request.mine),
        &options,
        &Counter::default(),
    )?;
    Ok(json!({"report": report, "shown": shown(&report)}))
}

/// What the page shows, and the JSON report does not have.
fn shown(report: &Report) -> Value {
    let plain = |text: String| anstream::adapter::strip_str(&text).to_string();
    let failure = report.counterexample.as_ref();
    let question =
        |it: &carom_core::report::Question| json!({"doubts": it.doubts, "flags": it.flags});
    let call = failure.zip(report.context.parameters.as_ref());
    json!({
        "verdict": plain(text::verdict(report, COLUMNS)),
        "remark": text::outcome(report),
        "reasons": plain(text::reasons(report, 100)),
        "call": call.map(|(it, names)| show_call(names, &it.failure.test.input.text)),
        "questions": failure.iter().flat_map(|it| &it.questions).map(question).collect::<Vec<_>>(),
        "replay": report.context.replay,
    })
}

#[derive(Default)]
struct Counter(AtomicU64);

impl Observer for Counter {
    fn testing(&self, _: &Test, _: Progress) {
        bridge::ask(&json!({"tested": self.0.fetch_add(1, Ordering::Relaxed) + 1}));
    }

    fn judged(&self, report: &Report) {
        bridge::ask(&json!({"judged": report.failure.is_some()}));
    }
}

carom_words::messages! {
    statement_name() "the statement" "지문";
    earlier_name() "an earlier counterexample" "이전 반례";
}
