//! One command line's problems, made ready, and a report on each of its programs.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use carom_core::host::Source;
use carom_core::pipeline::{self, Observer, PreparedTests, TestSource, Unobserved};
use carom_core::report::{self, Entry, Report};
use carom_native::{NativeHost, cores, interrupt};
use carom_words::printable;

use super::languages::Languages;
use super::options::{Format, Options};
use super::printer::{self, Printer};
use super::targets::{Subject, Target, Targets};
use super::{overlap, own_tests, save};
use crate::cli::console::{self, Failure, Status};
use crate::cli::custom_problem::Ready;
use crate::cli::messages as say;
use crate::cli::progress::ProgressLine;
use crate::files;

pub(in crate::cli) struct Session<'a> {
    pub options: &'a Options,
    source: TestSource,
    targets: Targets,
    languages: Languages<'a>,
    /// The one problem, unless it is a folder. There each is made ready in its turn, and then let go.
    ready: Option<Ready>,
}

/// How a round of reports ended.
pub(in crate::cli) struct Round {
    pub status: Status,
    /// Whether the reader of standard output has gone.
    pub is_unread: bool,
}

/// What has come of several programs so far.
struct Results {
    entries: Vec<Entry>,
    /// Each different reason why one could not be judged.
    failures: BTreeSet<String>,
    printed: std::io::Result<()>,
}

impl<'a> Session<'a> {
    pub(in crate::cli) fn open(options: &'a Options, source: TestSource) -> Result<Self, Failure> {
        let targets = Targets::of(options, matches!(source, TestSource::Suite))?;
        let languages = Languages::of(options, &targets)?;
        if targets.is_a_folder() {
            console::note(say::will_run(targets.count_programs()));
        }
        let only = targets.problems.first().filter(|_| !targets.is_a_folder());
        let ready = only.map(|it| options.ready(it)).transpose()?;
        Ok(Self {
            options,
            source,
            targets,
            languages,
            ready,
        })
    }

    pub(in crate::cli) fn sources(&self) -> impl Iterator<Item = &Path> {
        self.targets.sources()
    }

    /// Reports on each program. One that cannot be judged does not keep the others from it.
    pub(in crate::cli) fn report_on_each(&self) -> Result<Round, Failure> {
        interrupt::listen();
        let prepared = self
            .ready
            .as_ref()
            .map(|it| self.prepared(it))
            .transpose()?;
        match (&self.targets.members[..], prepared) {
            ([target], Some(tests)) if self.options.format() != Format::Markdown => {
                self.report_on_one(target, &tests)
            }
            ([], _) => {
                console::note(say::nothing_changed());
                Round::after(Ok(()), Status::Yes)
            }
            (_, prepared) => self.report_on_several(prepared.as_ref()),
        }
    }

    fn prepared<'b>(&self, ready: &'b Ready) -> Result<PreparedTests<'b>, Failure> {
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

    fn report_on_one(&self, target: &Target, prepared: &PreparedTests) -> Result<Round, Failure> {
        let source = self.languages.source(target.source.as_deref())?;
        let printer = Printer::new(self.options.format());
        let report = self.examine(target, &source, prepared, &printer)?;
        let printed = printer.finish(&report);
        Round::after(printed, Status::of_verdict(report.verdict))
    }

    /// In a folder, a faulty problem stops only its own sources.
    fn judge_in_a_folder(&self, members: &[Target], results: &mut Results) {
        let subject = &self.targets.problems[members[0].problem];
        let (done, total) = (results.entries.len(), self.targets.members.len());
        let meter = ProgressLine::after(Duration::ZERO);
        if let Subject::Shared(shared) = subject {
            meter.show(done as u64, Some(total as u64), || {
                say::preparing_problem(done, total, &shared.name)
            });
        }
        let ready = self.options.ready(subject);
        let prepared = ready
            .as_ref()
            .map_err(Failure::clone)
            .and_then(|it| self.prepared(it));
        drop(meter);
        let strangers = match &ready {
            Ok(Ready::Custom(custom)) => &custom.strangers[..],
            _ => &[],
        };
        self.judge_all(members, prepared.as_ref(), strangers, results);
    }

    fn judge_all(
        &self,
        members: &[Target],
        tests: Result<&PreparedTests, &Failure>,
        strangers: &[String],
        results: &mut Results,
    ) {
        let is_a_folder = self.targets.is_a_folder();
        let is_a_stranger = |target: &Target| {
            target
                .source
                .as_deref()
                .is_some_and(|it| strangers.contains(&files::shown(it)))
        };
        let judge = |target: &Target| {
            if is_a_stranger(target) {
                return Err(Failure::new(say::set_aside()));
            }
            let source = self.languages.source(target.source.as_deref())?;
            let report =
                self.examine(target, &source, tests.map_err(Failure::clone)?, &Unobserved)?;
            Ok((report, self.options.repeated(&source)))
        };
        let place = [results.entries.len(), self.targets.members.len()];
        overlap::run(
            members,
            place,
            self.width(),
            judge,
            |target, outcome: Result<_, Failure>| {
                // Nobody asked for these in particular, so the table is enough.
                let is_found = matches!(self.targets.problems[target.problem], Subject::Shared(_));
                match &outcome {
                    Ok(_) if is_a_folder => {}
                    Ok((report, _)) => printer::print_warnings(report),
                    Err(_) if interrupt::happened() => return,
                    Err(_)
                        if is_a_folder && (!target.has_a_language() || is_a_stranger(target)) => {}
                    // A missing toolchain is the same for many sources.
                    Err(failure) if results.failures.insert(failure.headline()) && !is_found => {
                        failure.print()
                    }
                    Err(_) => {}
                }
                let mut entry = self.entry(target, outcome);
                if self.options.format() == Format::Json
                    && results.printed.is_ok()
                    && (is_a_folder || entry.report.is_ok())
                {
                    results.printed = console::print_plain(&report::json_entry(&entry));
                }
                entry.slim();
                results.entries.push(entry);
            },
        );
    }

    fn report_on_several(&self, prepared: Option<&PreparedTests>) -> Result<Round, Failure> {
        let format = self.options.format();
        let is_a_folder = self.targets.is_a_folder();
        let mut results = Results {
            entries: Vec::new(),
            failures: BTreeSet::new(),
            printed: Ok(()),
        };
        let by_problem = self
            .targets
            .members
            .chunk_by(|one, next| one.problem == next.problem);
        for members in by_problem.take_while(|_| !interrupt::happened()) {
            match prepared {
                Some(tests) => self.judge_all(members, Ok(tests), &[], &mut results),
                None => self.judge_in_a_folder(members, &mut results),
            }
        }
        let Results {
            entries,
            failures,
            mut printed,
        } = results;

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
                self.targets.left_out.as_deref(),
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
        tests: &PreparedTests,
        observer: &dyn Observer,
    ) -> Result<Report, Failure> {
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
        let subject = &self.targets.problems[target.problem];
        let source = target.source.as_deref().map(files::shown);
        let command = |options: &[String]| {
            let mut start = vec!["carom".to_owned(), "judge".to_owned()];
            match subject {
                Subject::Flags => return None,
                Subject::Named(named) => start.extend([named.word(), source.clone()?]),
                Subject::Shared(shared) => {
                    start.extend([
                        source.clone()?,
                        "--statement".to_owned(),
                        files::shown(&shared.page),
                    ]);
                    let backer = outcome
                        .as_ref()
                        .ok()
                        .and_then(|(report, _)| report.context.backer.clone());
                    start.extend(
                        backer
                            .into_iter()
                            .flat_map(|it| ["--reference".to_owned(), it]),
                    );
                }
            }
            let words: Vec<_> = start
                .iter()
                .chain(options)
                .map(|word| carom_native::quoted(word))
                .collect();
            let is_whole =
                matches!(self.source, TestSource::Suite) && self.options.parts.suit_a_folder();
            is_whole.then(|| words.join(" "))
        };
        Entry {
            member: target.member.clone(),
            problem: match subject {
                Subject::Flags => String::new(),
                Subject::Named(named) => named.name(),
                Subject::Shared(shared) => shared.name.clone(),
            },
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
