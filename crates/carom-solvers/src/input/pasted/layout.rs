//! Finds the inputs in a paste, and the answers that belong to them.

use super::draft::Draft;
use super::labels::{Answer, Trust};
use super::lines::{Kind, Line};
use super::list::List;
use super::markers::Marker;
use super::promise::Promise;
use crate::input::error::{Cause, ReadError};
use crate::input::format::Format;
use crate::input::note::{Normalization, Normalizations};
use crate::input::reading::Attached;

pub(super) struct Found<'a> {
    pub draft: Draft<'a>,
    pub attached: Option<Attached>,
    /// The error to give unless the attached answer proves right.
    pub doubt: Option<ReadError>,
    trust: Trust,
    answer_came_first: bool,
    marker: Marker,
    /// The index of the line after it.
    end: usize,
}

impl Found<'_> {
    fn awaits_an_answer(&self) -> bool {
        self.trust == Trust::None && !self.draft.rewrapped
    }

    fn attach(&mut self, values: Vec<i64>, line: u32, trust: Trust) {
        if trust > self.trust && self.doubt.is_none() {
            self.attached = Some(Attached { values, line });
            self.trust = trust;
        }
    }
}

pub(super) fn find<'a>(
    format: &'static Format,
    lines: &'a [Line<'a>],
    normalizations: &mut Normalizations,
) -> Result<Vec<Found<'a>>, ReadError> {
    let mut layout = Layout {
        format,
        lines,
        at: 0,
        found: Vec::new(),
        early_answer: None,
        promise: None,
        normalizations,
    };
    while let Some(line) = lines.get(layout.at) {
        match &line.kind {
            Kind::Row { .. } | Kind::Answer(_) if layout.listed_answers() => {}
            Kind::Row { .. } => layout.numbers()?,
            Kind::Answer(answer) => layout.labelled(answer)?,
            Kind::Text => {
                layout.early_answer = None;
                layout.at += 1;
            }
            Kind::Blank | Kind::Boundary => layout.at += 1,
        }
    }
    layout
        .promise
        .map_or(Ok(()), |it| it.check_kept(layout.found.len()))?;
    if let (Some((answer, trust)), Some(last)) = (layout.early_answer, layout.found.last_mut()) {
        last.attach(answer.values, answer.line, trust);
    }
    if layout.found.is_empty() {
        let blank = lines.iter().all(|line| matches!(line.kind, Kind::Blank));
        return Err(if blank {
            Cause::Empty
        } else {
            Cause::OnlyProse
        }
        .into());
    }
    Ok(layout.found)
}

struct Layout<'a, 'b> {
    format: &'static Format,
    lines: &'a [Line<'a>],
    at: usize,
    found: Vec<Found<'a>>,
    /// An answer that waits for its input.
    early_answer: Option<(Attached, Trust)>,
    promise: Option<Promise<'a>>,
    normalizations: &'b mut Normalizations,
}

impl<'a> Layout<'a, '_> {
    /// Numbers with no label: an input, a bare answer, or too much.
    fn numbers(&mut self) -> Result<(), ReadError> {
        let start = self.at;
        let line = &self.lines[self.at];
        let width = line.width();
        let lone = width == 1 && !self.opens_an_input(start);
        let last = self.found.last();
        let touches_last = last.is_some_and(|last| last.end == start);

        // A heading such as `## 2`.
        let has_own_marker =
            line.marker.depth > 0 && last.is_none_or(|last| last.marker != line.marker);
        if lone
            && has_own_marker
            && self.width_at(start + 1) == 0
            && self.lines[start + 1..].iter().any(Line::is_row)
        {
            self.normalizations
                .take_at(Normalization::Text, line.number);
            self.at += 1;
            return Ok(());
        }

        let could_be_surplus = last.is_some_and(|last| !last.draft.rewrapped)
            && (touches_last || self.only_rows(start));
        let outcome = Draft::read(
            self.format,
            &self.lines[start..],
            !could_be_surplus,
            self.normalizations,
        );
        let bare = self.bare_answer().filter(|_| lone);
        let reads_on = |end| {
            let rest = &self.lines[end..];
            self.width_at(end) > 0
                && Draft::read(self.format, rest, true, &mut Normalizations::default()).is_ok()
        };
        if let Some(count) = self.count_of_inputs(start).filter(|_| bare.is_none()) {
            if outcome.is_ok() {
                return Err(line.error(Cause::CountOrRow, line.body));
            }
            self.promise
                .map_or(Ok(()), |it| it.check_kept(self.found.len()))?;
            self.normalizations
                .take_at(Normalization::Count, line.number);
            self.promise = Some(Promise {
                line,
                count,
                before: self.found.len(),
            });
            self.at += 1;
            return Ok(());
        }
        if outcome.is_ok() && bare.as_ref().is_some_and(|&(_, end)| reads_on(end)) {
            return Err(line.error(Cause::AnswerOrInput, line.body));
        }
        match (outcome, bare, self.found.last_mut()) {
            (Ok(draft), ..) => {
                if let Some(promise) = self.promise.filter(|_| self.runs_on()) {
                    promise.check_room(self.found.len(), line)?;
                }
                self.accept(draft);
                Ok(())
            }
            (Err(_), Some((values, end)), Some(last)) => {
                let surplus = last.draft.cursor.surplus(self.format, width);
                last.attach(values, line.number, Trust::Output);
                last.doubt = touches_last.then(|| line.error(surplus, line.body));
                self.normalizations
                    .take_at(Normalization::Answer, line.number);
                self.at = end;
                Ok(())
            }
            (Err(error), _, last) => {
                let fails_at_once = error.line() == Some(line.number.into())
                    && matches!(error.0.cause, Cause::Width { .. });
                Err(match last {
                    Some(last)
                        if fails_at_once
                            && (touches_last || lone || width == self.format.row.len()) =>
                    {
                        line.error(last.draft.cursor.surplus(self.format, width), line.body)
                    }
                    _ => error,
                })
            }
        }
    }

    /// The lone number on this line, if a whole input comes under it where none needs a count.
    fn count_of_inputs(&self, index: usize) -> Option<usize> {
        let (values, _) = self.lone_numbers(index, 1);
        let count = usize::try_from(*values.first()?)
            .ok()
            .filter(|&count| count > 0)?;
        let mut below = index + 1..self.lines.len();
        let next =
            below.find(|&index| !matches!(self.lines[index].kind, Kind::Blank | Kind::Text))?;
        let has_a_header =
            self.format.cases.is_empty() && self.width_at(next) == self.format.header.len();
        let reads = || {
            Draft::read(
                self.format,
                &self.lines[next..],
                false,
                &mut Normalizations::default(),
            )
        };
        (has_a_header && reads().is_ok()).then_some(count)
    }

    /// Deals out the answers from here on, if there is just one for each case that awaits its own.
    fn listed_answers(&mut self) -> bool {
        if self.width_at(self.at) > 1
            || self
                .found
                .last()
                .is_none_or(|last| !last.awaits_an_answer())
        {
            return false;
        }
        let list = List::read(self.lines, self.at, |index| self.lone_numbers(index, 1).0);
        let mut owed = 0;
        let awaiting = self
            .found
            .iter()
            .rev()
            .take_while(|found| found.awaits_an_answer());
        let totals = awaiting.map(|found| {
            owed += found.draft.cursor.cases();
            owed
        });
        let Some(others) = totals
            .take_while(|&owed| owed <= list.answers.len())
            .position(|owed| owed == list.answers.len())
        else {
            return false;
        };
        if others == 0 && list.labels < 2 {
            return false;
        }
        let start = &self.lines[self.at];
        let touches_last =
            start.is_row() && self.found.last().is_some_and(|last| last.end == self.at);
        let first = self.found.len() - 1 - others;
        let mut rest = &list.answers[..];
        for found in &mut self.found[first..] {
            let own;
            (own, rest) = rest.split_at(found.draft.cursor.cases());
            found.attach(
                own.iter().map(|answer| answer.0).collect(),
                own[0].1,
                Trust::Output,
            );
            self.normalizations.take_at(Normalization::Answer, own[0].1);
            let surplus = found.draft.cursor.surplus(self.format, 1);
            found.doubt = touches_last.then(|| start.error(surplus, start.body));
        }
        self.at = list.end;
        true
    }

    /// Whether only blank lines have come since the last input.
    fn runs_on(&self) -> bool {
        let is_blank = |line: &Line| matches!(line.kind, Kind::Blank);
        self.found
            .last()
            .is_some_and(|last| self.lines[last.end..self.at].iter().all(is_blank))
    }

    fn accept(&mut self, mut draft: Draft<'a>) {
        let marker = self.lines[self.at].marker;
        let trailing = draft.trailing.take();
        self.at += draft.length;
        let answer_came_first = self.early_answer.is_some();
        let mut found = Found {
            draft,
            attached: None,
            doubt: None,
            trust: Trust::None,
            answer_came_first,
            marker,
            end: self.at,
        };
        if let Some((answer, trust)) = self.early_answer.take() {
            found.attach(answer.values, answer.line, trust);
        }
        if let Some(answer) =
            trailing.filter(|answer| answer.values.len() == found.draft.cursor.cases())
        {
            let line = self.lines[self.at - 1].number;
            found.attach(answer.values, line, answer.trust);
            self.normalizations.take_at(Normalization::Answer, line);
        }
        self.found.push(found);
    }

    /// One lone number for each case of the last input, if that may still take them, and the line
    /// after them.
    fn bare_answer(&self) -> Option<(Vec<i64>, usize)> {
        let last = self
            .found
            .last()
            .filter(|last| !last.draft.rewrapped && last.trust <= Trust::Unlabelled)?;
        let (values, end) = self.lone_numbers(self.at, last.draft.cursor.cases());
        (values.len() == last.draft.cursor.cases()).then_some((values, end))
    }

    fn labelled(&mut self, label: &Answer) -> Result<(), ReadError> {
        let mut line = self.lines[self.at].number;
        self.normalizations.take_at(Normalization::Answer, line);
        self.at += 1;
        let cases = self
            .found
            .last()
            .map_or(1, |last| last.draft.cursor.cases());
        let is_gap = |line: &&Line| matches!(line.kind, Kind::Blank | Kind::Boundary);
        let below = self.at + self.lines[self.at..].iter().take_while(is_gap).count();
        let (numbers_below, end) = self.lone_numbers(below, usize::MAX);

        let mut values = label.values.clone();
        if values.is_empty() || label.maybe_ordinal && !numbers_below.is_empty() {
            let Some(first) = self.lines.get(below).filter(|line| line.is_row()) else {
                return Ok(());
            };
            line = first.number;
            (values, self.at) = match first.row()?.numbers {
                _ if !numbers_below.is_empty() => (numbers_below, end),
                all if all.len() == cases => {
                    (all.iter().map(|number| number.0).collect(), below + 1)
                }
                _ => return Err(first.error(Cause::NotAnAnswer, first.body)),
            };
        } else if !label.titled {
            let (more, end) = self.lone_numbers(self.at, cases.saturating_sub(values.len()));
            values.extend(more);
            self.at = end;
        }
        match self.found.last_mut() {
            Some(last) if !label.titled && !last.answer_came_first => {
                last.attach(values, line, label.trust)
            }
            _ if label.trust == Trust::None => {}
            _ => self.early_answer = Some((Attached { values, line }, label.trust)),
        }
        Ok(())
    }

    /// Up to `most` consecutive lines of one number each, short of the next input, and the line
    /// after them.
    fn lone_numbers(&self, start: usize, most: usize) -> (Vec<i64>, usize) {
        let lone = |index| {
            let row = self
                .lines
                .get(index)
                .filter(|line: &&Line| line.is_row())?
                .row()
                .ok()?;
            (row.numbers.len() == 1 && !self.opens_an_input(index)).then(|| row.numbers[0].0)
        };
        let values: Vec<_> = (start..).take(most).map_while(lone).collect();
        let end = start + values.len();
        (values, end)
    }

    /// Whether the lone number on this line is a count of cases, with a header under it.
    fn opens_an_input(&self, index: usize) -> bool {
        let next = index
            + 1
            + usize::from(
                self.lines
                    .get(index + 1)
                    .is_some_and(|line| matches!(line.kind, Kind::Blank)),
            );
        !self.format.cases.is_empty() && self.width_at(next) == self.format.header.len()
    }

    /// Whether the rows on and below this line all look like more rows of the last input.
    fn only_rows(&self, start: usize) -> bool {
        self.lines[start..]
            .iter()
            .take_while(|line| line.is_row())
            .all(|line| line.width() == self.format.row.len())
    }

    fn width_at(&self, index: usize) -> usize {
        self.lines.get(index).map_or(0, Line::width)
    }
}
