//! One program's report, on one screen.
//!
//! It comes in three parts, which are known one after another: the [`verdict`], the [`failure`] and
//! the [`rest`].

use carom_words::{grouped, printable, shown};

use super::data::{Question, Report, ShownFailure};
use super::outputs::side_by_side;
use super::screen::Screen;
use super::units::{memory, painted, time};
use super::{messages as say, reasons};
use crate::explain::Counterexample;
use crate::function::show_call;
use crate::host::{Exit, Meaning, Signal, Stop};
use crate::judge::{Role, Slip, TestResult, Verdict};
use crate::problem::{Legality, Match};
use crate::style::{STRONG, paint};

const MOST_INPUT_LINES: usize = 30;
const MOST_INPUT_BYTES: usize = 3000;
const MOST_ERROR_LINES: usize = 8;
const MOST_COMPILER_LINES: usize = 25;

pub fn verdict(report: &Report, columns: usize) -> String {
    let language = report
        .language
        .map_or_else(String::new, |language| format!(" ({})", language.name));
    let mut screen = Screen::new(columns);
    screen.text = format!(
        "{}  {}{language}\n",
        painted(report.verdict, headline(report)),
        paint(STRONG, &report.source)
    );
    match &report.compiler_message {
        Some(message) => {
            screen.text.push('\n');
            screen.quote(message.trim_end().lines().take(MOST_COMPILER_LINES));
        }
        None => screen.paragraph("", &summary(report)),
    }
    screen.text
}

/// The verdict, with what it depends on.
fn headline(report: &Report) -> String {
    let verdict = report.verdict;
    let changes = &report.must_change;
    match &report.failure {
        Some(first) if verdict == Verdict::Differs && !report.context.has_a_reference => {
            match first.is_known_legal {
                true => say::may_be_wrong(),
                false => say::fails_if_allowed(),
            }
        }
        Some(first) if verdict == Verdict::Differs && !first.is_known_legal => {
            say::differs_if_allowed()
        }
        _ if verdict == Verdict::Differs => say::differs_from_reference(),
        _ if changes.is_empty() => verdict.text(),
        _ => say::once(verdict.text(), changes.join(", ")),
    }
}

/// The failing input, and what the program did with it.
pub fn failure(report: &Report, columns: usize) -> String {
    let Some(shown @ ShownFailure { failure, .. }) = &report.counterexample else {
        return String::new();
    };
    let mut screen = Screen::new(columns);
    if failure.result.verdict == Verdict::TimeLimit {
        screen.remark(&lateness(report, shown));
    }
    input(&mut screen, report, shown);
    outputs(&mut screen, report, failure);
    if let Some(remark) = remark(report, failure) {
        screen.remark(&remark);
    }
    standard_error(&mut screen, report, &failure.result);
    arguments(&mut screen, report, failure);
    questions(&mut screen, report, shown);
    screen.text
}

/// What the program did with the failing input, in a sentence or two.
pub fn outcome(report: &Report) -> Option<String> {
    let shown = report.counterexample.as_ref()?;
    match shown.failure.result.verdict {
        Verdict::TimeLimit => Some(lateness(report, shown)),
        _ => remark(report, &shown.failure),
    }
}

/// Why it fails or, if it does not, what was not tried.
pub fn reasons(report: &Report, columns: usize) -> String {
    let mut screen = Screen::new(columns);
    if let Some(hint) = &report.hint {
        screen.remark(hint);
    }
    if let Some(explanation) = &report.explanation {
        reasons::add(&mut screen, explanation);
    }
    if report.counterexample.is_none() && report.compiler_message.is_none() {
        untried(&mut screen, report);
        screen.aside(&say::only_caroms_tests());
    }
    screen.text
}

pub fn rest(report: &Report, columns: usize) -> String {
    let mut screen = Screen::new(columns);
    screen.text = reasons(report, columns);
    if let Some(shown) = &report.counterexample {
        screen.aside(&advice(report, &shown.failure.result));
    }
    screen.text
}

pub(super) fn warning(warning: &str, columns: usize) -> String {
    let mut screen = Screen::new(columns);
    screen.remark(&say::warning(warning));
    screen.text
}

fn questions(screen: &mut Screen, report: &Report, shown: &ShownFailure) {
    for Question {
        doubts,
        consequence,
        flags,
    } in &shown.questions
    {
        screen.remark(&printable(&format!("{} {consequence}", doubts.join(" "))));
        if !flags.is_empty() {
            // Never wrapped, so that it can be copied.
            screen.text += &format!("  {}\n", paint(STRONG, printable(&flags.join(" "))));
        }
    }
    let layout = report.context.guessed_layout.as_ref();
    if let Some(layout) = layout.filter(|_| shown.failure.test.input.legality != Legality::Known) {
        screen.paragraph("", &say::read_as(printable(layout)));
    }
}

fn untried(screen: &mut Screen, report: &Report) {
    let untried = &report.tried.untried;
    if !untried.is_empty() {
        screen.heading(say::not_tried());
    }
    for item in untried {
        screen.paragraph("  - ", &printable(&item.text));
    }
    if let Some(layout) = &report.context.guessed_layout {
        screen.paragraph("", &say::read_as(printable(layout)));
    }
}

fn summary(report: &Report) -> String {
    let rows = report.tests.iter();
    let passed = grouped(
        rows.filter(|row| row.decides && row.verdict == Verdict::Accepted)
            .count(),
    );
    let tried = &report.tried;
    let mut sentences = vec![match (&report.failure, report.context.suite_size) {
        (Some(_), _) if report.verdict == Verdict::Differs => say::tried(grouped(tried.inputs())),
        (Some(first), _) => say::failed_on(&first.test, passed),
        (None, Some(tests)) => say::passed_of(passed, grouped(tests)),
        (None, _) if tried.own == 0 => say::passed_new(grouped(tried.new)),
        (None, _) => say::passed_given_and_new(grouped(tried.own), grouped(tried.new)),
    }];
    sentences.extend(tried.discards_text().filter(|_| report.failure.is_none()));
    if let Some((slowest, kibibytes)) = report.extremes() {
        let limits = report.limits;
        let slowest = time(slowest.cpu);
        sentences.push(if kibibytes == 0 {
            say::slowest_alone(slowest)
        } else if report.context.is_timed {
            say::extremes(
                slowest,
                time(limits.time),
                memory(kibibytes),
                limits.megabytes,
            )
        } else {
            say::extremes_alone(slowest, memory(kibibytes))
        });
    }
    if let Some(seed) = report.seed
        && report.context.is_repeatable
    {
        sentences.push(say::repeat_with(seed));
    }
    sentences.join(" ")
}

fn lateness(report: &Report, shown: &ShownFailure) -> String {
    let Counterexample { test, result, .. } = &shown.failure;
    let too_slow = report
        .tests
        .iter()
        .filter(|row| row.decides && row.verdict == Verdict::TimeLimit);
    let names: Vec<_> = too_slow.map(|row| &*row.name).collect();
    match (result.stopped, test.role) {
        (Some(Stop::Idle), _) => say::idle(),
        (Some(_), Role::Small) if !shown.outgrows_samples => say::never_ends(),
        (Some(_), Role::Small) => say::still_running_after(time(result.cpu())),
        _ if names.is_empty() => say::still_running_after(time(result.cpu())),
        _ if report
            .tests
            .iter()
            .all(|row| row.verdict != Verdict::Accepted) =>
        {
            say::too_slow(names.join(", "))
        }
        _ if !report.context.has_a_reference => say::too_slow(names.join(", ")),
        _ if report.context.parameters.is_some() && !report.context.is_timed => {
            say::far_from_the_reference(names.join(", "))
        }
        _ => say::right_but_slow(names.join(", ")),
    }
}

fn input(screen: &mut Screen, report: &Report, shown: &ShownFailure) {
    let failure = &shown.failure;
    let test = &failure.test;
    let heading = match &shown.shrunk {
        Some([before, after]) => say::input_shrunk(before, after),
        None => say::input(),
    };
    screen.heading(if failure.is_cut_short() {
        say::best_so_far(heading)
    } else {
        heading
    });

    let lines = test.input.text.lines().count();
    if lines <= MOST_INPUT_LINES && test.input.text.len() <= MOST_INPUT_BYTES {
        let call = report
            .context
            .parameters
            .as_ref()
            .map(|names| show_call(names, &test.input.text));
        screen.copyable(call.as_ref().unwrap_or(&test.input.text));
        return;
    }
    screen.paragraph("  ", &say::too_long(grouped(lines), &shown.description));
    match &shown.origin {
        Some((command, true)) => screen.quote([&**command]),
        Some((command, false)) => screen.paragraph("  ", &say::shrunk_from_command(command)),
        None => {}
    }
}

/// A function's arguments once more, as a site's box for added tests takes them.
fn arguments(screen: &mut Screen, report: &Report, failure: &Counterexample) {
    let text = &failure.test.input.text;
    if report.context.parameters.is_some()
        && text.len() <= MOST_INPUT_BYTES
        && !failure.test.is_own()
    {
        screen.heading(say::for_the_site());
        screen.copyable(text);
    }
}

fn outputs(screen: &mut Screen, report: &Report, failure: &Counterexample) {
    let Counterexample { test, result, .. } = failure;
    if matches!(
        result.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit
    ) {
        screen.text.push('\n');
        screen.text += &side_by_side(
            test,
            result,
            report.verdict == Verdict::Differs && report.context.has_a_reference,
        );
    }
    if let (Verdict::WrongAnswer, Match::Wrong(message)) = (result.verdict, &result.matched)
        && !message.trim().is_empty()
    {
        screen.heading(say::checker_says());
        screen.quote(message.trim().lines().take(MOST_ERROR_LINES));
    }
}

fn remark(report: &Report, failure: &Counterexample) -> Option<String> {
    let Counterexample { test, result, .. } = failure;
    Some(match (result.verdict, result.exit) {
        (Verdict::RuntimeError, _) if result.full_file.is_some() => {
            say::file_too_large(result.full_file? >> 20)
        }
        (Verdict::RuntimeError, Exit::Signal(signal)) => killed_by(signal),
        (Verdict::RuntimeError, Exit::Status(status)) if test.accepts(&result.output) => {
            say::right_but_status(status)
        }
        (Verdict::RuntimeError, Exit::Status(status)) => say::exit_status(status),
        (Verdict::MemoryLimit, _) => say::too_much_memory(report.limits.megabytes),
        (Verdict::OutputLimit, _) => say::too_much_output(),
        _ if failure.past == Some(Slip::DecimalPoint) => say::past_decimal_point(),
        _ if failure.past.is_some() => say::past_debug_text(),
        _ => result.slip?.text(),
    })
}

fn killed_by(signal: Signal) -> String {
    let killed = say::killed_by(signal.name());
    match signal.meaning {
        Some(Meaning::BadAddress) => format!("{killed} {}", say::bad_address()),
        Some(Meaning::BadDivision) => format!("{killed} {}", say::bad_division()),
        Some(Meaning::Aborted) => format!("{killed} {}", say::aborted()),
        None => killed,
    }
}

/// People print their board there, and runtimes their last words.
fn standard_error(screen: &mut Screen, report: &Report, result: &TestResult) {
    let lines: Vec<_> = result.errors.trim_end().lines().collect();
    if lines.is_empty() || matches!(result.verdict, Verdict::TimeLimit | Verdict::OutputLimit) {
        return;
    }
    let (head, tail) = lines.split_at(lines.len().saturating_sub(MOST_ERROR_LINES));
    screen.heading(
        match (report.context.parameters.is_some(), head.is_empty()) {
            (true, _) => say::what_it_printed(),
            (false, true) => say::standard_error(),
            (false, false) => say::end_of_standard_error(),
        },
    );
    if !head.is_empty() {
        // Java names the exception first, and Python last.
        screen.quote(
            head.iter()
                .copied()
                .find(|line| line.contains("Exception") || line.contains("Error")),
        );
        screen.quote(["…"]);
    }
    screen.quote(tail.iter().copied());
}

fn advice(report: &Report, result: &TestResult) -> String {
    let mut remarks = Vec::new();
    if result.verdict == Verdict::TimeLimit {
        let is_merely_slow = result.stopped != Some(Stop::Idle)
            && report.failure.iter().all(|first| !first.is_small);
        if let Some(faster) = report.language.and_then(|language| language.faster)
            && is_merely_slow
        {
            remarks.push(say::try_faster(faster));
        }
        remarks.push(say::this_machine());
    }
    let has_many_words = result.verdict == Verdict::WrongAnswer
        && matches!(result.matched, Match::Wrong(_))
        && result.output.split_whitespace().nth(1).is_some();
    if has_many_words && report.context.may_have_several_answers {
        remarks.push(say::several_answers());
    }
    let could_be_fixed = report
        .explanation
        .as_ref()
        .is_some_and(|found| found.fix.is_none() && found.counterexample.is_a_fault());
    if report.context.can_be_fixed && could_be_fixed {
        remarks.push(say::use_fix());
    }
    remarks.push(match &report.saved[..] {
        paths @ [first, ..] => {
            let all: Vec<_> = paths.iter().map(|path| shown(path)).collect();
            say::saved(all.join(", "), shown(first.parent().unwrap_or(first)))
        }
        _ if !report.context.has_replays => say::use_save_alone(),
        _ => say::use_save(),
    });
    remarks.join(" ")
}
