//! One command line's problems, made ready, and a report on each of its programs.

use std::collections::BTreeSet;
use std::path::Path;

use carom_core::host::Source;
use carom_core::pipeline::{self, Observer, PreparedTests, TestSource, Unobserved};
use carom_core::report::{self, Entry, Report};
use carom_native::{NativeHost, cores, interrupt};
use carom_words::printable;

use super::languages::Languages;
use super::options::{Format, Options};
use super::printer::{self, Printer};
use super::targets::{Target, Targets};
use super::{overlap, own_tests, save};
use crate::cli::console::{self, Failure, Status};
use crate::cli::custom_problem::Ready;
use crate::cli::lookup::Named;
use crate::cli::messages as say;
use crate::files;

pub(in crate::cli) struct Session<'a> {
    pub options: &'a Options,
    source: TestSource,
    targets: Targets,
    languages: Languages<'a>,
    /// One for each of the targets' problems. In a folder, a faulty one stops only its own sources.
    problems: Vec<Result<Ready, Failure>>,
}

/// How a round of reports ended.
pub(in crate::cli) struct Round {
    pub status: Status,
    /// Whether the reader of standard output has gone.
    pub is_unread: bool,
}

type Prepared<'a> = Result<PreparedTests<'a>, Failure>;

impl<'a> Session<'a> {
    pub(in crate::cli) fn open(options: &'a Options, source: TestSource) -> Result<Self, Failure> {
        let targets = Targets::of(options, matches!(source, TestSource::Suite))?;
        let languages = Languages::of(options, &targets)?;
        if targets.is_a_folder() {
            console::note(say::will_run(targets.count_programs()));
        }
        let ready = |problem: &Option<Named>| options.ready(problem.as_ref());
        let problems: Vec<_> = targets.problems.iter().map(ready).collect();
        if let [Err(failure)] = &problems[..] {
            return Err(failure.clone());
        }
        Ok(Self {
            options,
            source,
            targets,
            languages,
            problems,
        })
    }

    pub(in crate::cli) fn sources(&self) -> impl Iterator<Item = &Path> {
        self.targets.sources()
    }

    /// Reports on each program. One that cannot be judged does not keep the others from it.
    pub(in crate::cli) fn report_on_each(&self) -> Result<Round, Failure> {
        interrupt::listen();
        let exams: Vec<_> = self
            .problems
            .iter()
            .map(|ready| self.prepared(ready))
            .collect();
        if let [Err(failure)] = &exams[..] {
            return Err(failure.clone());
        }

        match &self.targets.members[..] {
            [target]
                if !self.targets.is_a_folder() && self.options.format() != Format::Markdown =>
            {
                self.report_on_one(target, &exams[0])
            }
            _ => self.report_on_several(&exams),
        }
    }

    fn prepared<'b>(&self, ready: &'b Result<Ready, Failure>) -> Prepared<'b> {
        let ready = ready.as_ref().map_err(Failure::clone)?;
        let own = own_tests::load(ready, &self.options.tests)?;
        Ok(PreparedTests::new(
            ready.problem(),
            own,
            &self.judging_options(),
        )?)
    }

    fn judging_options(&self) -> pipeline::Options {
        self.options.for_judging(self.source, self.width())
    }

    fn report_on_one(&self, target: &Target, prepared: &Prepared) -> Result<Round, Failure> {
        let source = self.languages.source(target.source.as_deref())?;
        let printer = Printer::new(self.options.format());
        let report = self.examine(target, &source, prepared, &printer)?;
        let printed = printer.finish(&report);
        Round::after(printed, Status::of_verdict(report.verdict))
    }

    fn report_on_several(&self, exams: &[Prepared]) -> Result<Round, Failure> {
        let format = self.options.format();
        let is_a_folder = self.targets.is_a_folder();
        let mut entries = Vec::new();
        let mut failures = BTreeSet::new();
        let mut printed = Ok(());
        let judge = |target: &Target| {
            let source = self.languages.source(target.source.as_deref())?;
            let report = self.examine(target, &source, &exams[target.problem], &Unobserved)?;
            Ok((report, self.options.repeated(&source)))
        };
        overlap::run(
            &self.targets.members,
            self.width(),
            judge,
            |target, outcome: Result<_, Failure>| {
                match &outcome {
                    Ok(_) if is_a_folder => {}
                    Ok((report, _)) => printer::print_warnings(report),
                    Err(_) if interrupt::happened() => return,
                    Err(_) if is_a_folder && !target.has_a_language() => {}
                    // A missing toolchain is the same for many sources.
                    Err(failure) if failures.insert(failure.headline()) => failure.print(),
                    Err(_) => {}
                }
                let entry = self.entry(target, outcome);
                if format == Format::Json
                    && printed.is_ok()
                    && (is_a_folder || entry.report.is_ok())
                {
                    printed = console::print_plain(&report::json_entry(&entry));
                }
                entries.push(entry);
            },
        );

        let reports = || entries.iter().flat_map(|entry| &entry.report);
        let is_any_judged = reports().next().is_some();
        let status = reports()
            .map(|report| Status::of_verdict(report.verdict))
            .max()
            .unwrap_or(Status::Yes);
        if is_any_judged || is_a_folder && !entries.is_empty() {
            printed = printed.and(printer::print_table(
                format,
                &entries,
                self.targets.passed_over,
            ));
        }
        let round = Round::after(printed, status)?;
        if entries.len() < self.targets.members.len() {
            return Err(Failure::new(carom_native::Error::Interrupted));
        }
        // A rejection is the news, whatever else could not be judged.
        let is_done = failures.is_empty() && is_any_judged;
        let is_settled = is_done || status == Status::No;
        if !is_settled {
            let unjudged = entries.len() - reports().count();
            return Err(Failure::new(say::not_judged(unjudged)));
        }
        Ok(round)
    }

    /// How many programs are judged at once. A search goes by the clock, so it has the machine.
    fn width(&self) -> usize {
        match self.source {
            TestSource::Suite if !self.options.fix => {
                cores::count().min(self.targets.members.len())
            }
            _ => 1,
        }
    }

    fn examine(
        &self,
        target: &Target,
        source: &Source,
        prepared: &Prepared,
        observer: &dyn Observer,
    ) -> Result<Report, Failure> {
        let tests = prepared.as_ref().map_err(Failure::clone)?;
        let host = NativeHost::new(self.width() > 1);
        let mut report = pipeline::judge(&host, tests, source, &self.judging_options(), observer)?;
        report.member.clone_from(&target.member);
        if let Some(folder) = &self.options.save {
            match save::save(&self.targets.own_folder(folder.clone(), target), &report) {
                Ok(paths) => report.saved = paths,
                // The verdict is still worth having.
                Err(reason) => Failure::new(reason).print(),
            }
        }
        Ok(report)
    }

    fn entry(&self, target: &Target, outcome: Result<(Report, Vec<String>), Failure>) -> Entry {
        let problem = self.targets.problems[target.problem].as_ref();
        let source = target.source.as_deref().map(files::shown);
        let command = |options: &[String]| {
            let start = [
                "carom".to_owned(),
                "judge".to_owned(),
                problem?.word(),
                source.clone()?,
            ];
            let words: Vec<_> = start
                .iter()
                .chain(options)
                .map(|word| carom_native::quoted(word))
                .collect();
            let is_whole =
                matches!(self.source, TestSource::Suite) && self.options.parts.is_empty();
            is_whole.then(|| words.join(" "))
        };
        Entry {
            member: target.member.clone(),
            problem: problem.map(Named::name).unwrap_or_default(),
            command: outcome
                .as_ref()
                .ok()
                .and_then(|(_, options)| command(options)),
            source: source
                .or_else(|| self.options.run.as_deref().map(printable))
                .unwrap_or_default(),
            report: outcome.map(|(report, _)| report).map_err(|failure| {
                match target.has_a_language() {
                    false if self.targets.is_a_folder() => say::other_language(),
                    _ => failure.headline(),
                }
            }),
        }
    }
}

impl Round {
    fn after(printed: std::io::Result<()>, status: Status) -> Result<Self, Failure> {
        let is_unread = printed.is_err();
        console::unless_closed(printed)?;
        Ok(Self { status, is_unread })
    }
}
