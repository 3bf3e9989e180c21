//! carom's judge, for any problem. It has no processes, files, threads or clock: a [`host::Host`]
//! runs the programs, so the same code serves the command line, a browser and the tests.
//!
//! | Module | Job | Uses |
//! |---|---|---|
//! | [`host`] | The traits that run programs, and a fake for tests | |
//! | [`problem`] | A problem as a value: its inputs, its right answers and its checker | |
//! | [`spec`] | The language of `problem.toml`: a layout, values and rules | |
//! | `infer` | A layout and guesses, from samples | `spec` |
//! | `generate` | Legal inputs, built value by value | `spec` |
//! | `shrink` | Smaller inputs, as edits that are built again | `generate` |
//! | [`statement`] | Samples, limits and doubts, from a problem's page | `infer` |
//! | [`function`] | Signatures and JSON values, for a problem about a function | `statement` |
//! | [`custom`] | A problem from right solutions and samples | all of the above |
//! | [`judge`] | Tests, and the verdict on a program's runs | `host`, `problem` |
//! | [`explain`] | Shrinks a failure and says why, with the help of a problem's plug-in | `judge` |
//! | [`report`] | The result, as data, text, a table or Markdown | `explain` |
//! | [`pipeline`] | The entry: a source in, a report out | all of the above |
//!
//! ```
//! use carom_core::custom::{Custom, Definition, Sample};
//! use carom_core::host::{FakeHost, Source};
//! use carom_core::judge::Verdict;
//! use carom_core::pipeline::{Options, PreparedTests, Unobserved, judge};
//!
//! // `carom_native::NativeHost` would compile and run real sources.
//! let values = |input: &str| -> Vec<i64> {
//!     input.split_whitespace().skip(1).flat_map(str::parse).collect()
//! };
//! let host = FakeHost::default()
//!     .with("right.py", move |input| values(input).into_iter().max().unwrap().to_string())
//!     .with("mine.py", move |input| values(input).into_iter().fold(0, i64::max).to_string());
//!
//! let definition = Definition {
//!     references: vec![Source::new("right.py", "")],
//!     samples: vec![Sample::new("1.in", "3\n-4 9 -2\n")],
//!     ..Definition::unnamed()
//! };
//! let problem = Custom::build(definition, &host)?;
//! let options = Options::default();
//! let tests = PreparedTests::new(problem.problem(), problem.sample_tests(), &options)?;
//! let report = judge(&host, &tests, &Source::new("mine.py", ""), &options, &Unobserved)?;
//!
//! assert_eq!(report.verdict, Verdict::Differs);
//! assert!(report.counterexample.unwrap().failure.test.expected.starts_with('-'));
//! # Ok::<(), carom_core::Error>(())
//! ```

pub mod custom;
mod error;
pub mod explain;
pub mod function;
mod generate;
pub mod host;
mod infer;
pub mod judge;
pub mod pipeline;
pub mod problem;
mod regex;
pub mod report;
mod shrink;
pub mod spec;
pub mod statement;
pub mod style;
#[cfg(test)]
mod testing;

pub use error::{Error, ErrorKind, Place};
