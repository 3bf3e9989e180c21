//! Goes through a layout, takes each value from a source, and writes the input out.

use std::borrow::Cow;

use super::allowed::Allowed;
use super::field::{Field, Role};
use super::layout::{Content, Item, Node, Repeat};
use super::parsed::{Cell, ParsedInput, Path};
use super::slot::Slot;

/// In one input. It leaves room for two grids of 1,000 by 1,000. Rounds have the same cap.
pub(crate) const MOST_VALUES: usize = 2_100_000;

/// Any of these ends the walk by returning `None`.
pub(crate) trait ValueSource {
    fn value(&mut self, slot: &Slot) -> Option<i64>;

    /// After a line has failed: whether to take it again. `kept` cells come before it.
    fn retries(&mut self, _kept: usize) -> bool {
        false
    }

    /// Whether a repeat that ends at this line has another round, count permitting.
    fn goes_on(&mut self, _last_line: &[String]) -> Option<bool> {
        Some(true)
    }

    fn end_word(&mut self) -> Option<()> {
        Some(())
    }

    fn literal(&mut self, _text: &str) -> Option<()> {
        Some(())
    }

    fn end_line(&mut self) -> Option<()> {
        Some(())
    }

    /// The line of the latest value, if there is a text to point into.
    fn line(&self) -> Option<u32> {
        None
    }
}

pub(super) fn walk(
    nodes: &[Node],
    fields: &[Field],
    source: &mut dyn ValueSource,
) -> Option<ParsedInput> {
    let mut walker = Walker {
        fields,
        source,
        known: vec![0; fields.len()],
        parsed: ParsedInput {
            columns: vec![Vec::new(); fields.len()],
            ..ParsedInput::default()
        },
        line: 1,
        case: 0,
        rounds: 0,
        is_glued: false,
        end_marker: None,
    };
    walker.nodes(nodes, Path::default())?;
    Some(walker.parsed)
}

/// What ends a list, and so must not be written from `start` on in the text.
#[derive(Clone, Copy)]
struct Marker<'a> {
    text: &'a str,
    start: usize,
}

struct Walker<'a> {
    fields: &'a [Field],
    source: &'a mut dyn ValueSource,
    known: Vec<i64>,
    parsed: ParsedInput,
    line: u32,
    case: u32,
    rounds: usize,
    /// Whether no space is to come before the next word.
    is_glued: bool,
    /// The line that would end the repeat, while the first line of a round is being written.
    end_marker: Option<String>,
}

impl Walker<'_> {
    fn nodes(&mut self, nodes: &[Node], path: Path) -> Option<()> {
        for node in nodes {
            match node {
                Node::Repeat(repeat) => self.repeat(repeat, path)?,
                Node::Line(items) => self.line(items, path)?,
            }
        }
        Some(())
    }

    fn line(&mut self, items: &[Item], path: Path) -> Option<()> {
        let kept = self.parsed.cells.len();
        let (length, written) = (self.parsed.text.len(), self.parsed.written);
        while items
            .iter()
            .zip(1..)
            .any(|(item, place)| self.item(item, path, place == items.len()).is_none())
        {
            if !self.source.retries(kept) {
                return None;
            }
            self.parsed.truncate(kept);
            self.parsed.text.truncate(length);
            self.parsed.written = written;
        }
        self.source.end_line()?;
        self.break_line();
        Some(())
    }

    fn repeat(&mut self, repeat: &Repeat, path: Path) -> Option<()> {
        let rounds_cell = self.parsed.cells.len();
        if let Some((rounds, _)) = repeat.until {
            self.count(rounds, path)?;
        }
        let count = repeat.count.value(&self.known);
        let mut round = 0;
        while i64::from(round) < count {
            if let Some((_, last_line)) = &repeat.until
                && !self.source.goes_on(last_line)?
            {
                break;
            }
            self.rounds += 1;
            if self.rounds > MOST_VALUES {
                return None;
            }
            if let Some((_, last_line)) = &repeat.until {
                self.end_marker = Some(last_line.join(" "));
            }
            self.case += u32::from(repeat.is_cases);
            if let Some(index) = repeat.index {
                self.known[index] = i64::from(round) + 1;
            }
            self.nodes(&repeat.body, path.and(round))?;
            round += 1;
        }
        self.case += u32::from(repeat.is_cases);
        if let Some((rounds, last_line)) = &repeat.until {
            // A reader learns the count only now.
            let allowed = self.fields[*rounds].allowed(&self.known);
            let Cell { line, case, .. } = self.parsed.cells[rounds_cell];
            self.parsed.cells[rounds_cell] = Cell {
                line,
                case,
                ..self.cell(*rounds, path, round.into(), &allowed)
            };
            if !last_line.is_empty() {
                self.parsed.text += &last_line.join(" ");
                self.break_line();
            }
        }
        Some(())
    }

    fn item(&mut self, item: &Item, path: Path, ends_line: bool) -> Option<()> {
        if let Some((key, words)) = &item.guard {
            let value_type = &self.fields[*key].value_type;
            if words
                .iter()
                .all(|word| value_type.read(word) != Some(self.known[*key]))
            {
                return Some(());
            }
        }
        self.is_glued = item.is_glued;
        match &item.content {
            Content::Literal(text) => self.literal(text),
            Content::Values {
                field,
                rest,
                separator,
            } => {
                let marker = self.end_marker.clone().filter(|_| ends_line);
                let whole_line = marker.as_deref().map(|text| Marker {
                    text,
                    start: self.line_start(),
                });
                match self.fields[*field].role {
                    Role::Joined => self.letters(*field, path, whole_line),
                    Role::Spaced => {
                        self.array(*field, *rest, separator.as_deref(), path, whole_line)
                    }
                    _ => self.word(
                        *field,
                        path,
                        &self.fields[*field].allowed(&self.known),
                        whole_line,
                    ),
                }
            }
        }
    }

    fn literal(&mut self, text: &str) -> Option<()> {
        self.source.literal(text.trim())?;
        self.part_words();
        self.parsed.text += text;
        self.is_glued = false;
        Some(())
    }

    fn array(
        &mut self,
        field: usize,
        rest: Option<usize>,
        separator: Option<&str>,
        path: Path,
        whole_line: Option<Marker>,
    ) -> Option<()> {
        if let Some(rest) = rest {
            self.count(rest, path)?;
        }
        let closing = rest.and_then(|rest| self.fields[rest].closing.as_deref());
        let count = self.fields[field].axes[path.len()].value(&self.known);
        let allowed = self.fields[field].allowed(&self.known);
        for index in 0..count {
            if let Some(separator) = separator.filter(|_| index > 0) {
                self.is_glued = true;
                self.literal(separator)?;
                self.is_glued = true;
            }
            self.part_words();
            let one_word = closing.map(|text| Marker {
                text,
                start: self.parsed.text.len(),
            });
            let marker = one_word.or(whole_line.filter(|_| index + 1 == count));
            self.word(field, path.and(index as u32), &allowed, marker)?;
            self.is_glued = false;
        }
        closing.map_or(Some(()), |closing| self.literal(closing))
    }

    fn word(
        &mut self,
        field: usize,
        path: Path,
        allowed: &Allowed,
        marker: Option<Marker>,
    ) -> Option<()> {
        if let Some(length) = self.fields[field].length {
            self.count(length, path)?;
            return self.letters(field, path, marker);
        }
        self.part_words();
        self.take(field, path, allowed, marker).map(drop)
    }

    /// Takes a count that is not in the text.
    fn count(&mut self, field: usize, path: Path) -> Option<i64> {
        self.take(field, path, &self.fields[field].allowed(&self.known), None)
    }

    fn letters(&mut self, field: usize, path: Path, marker: Option<Marker>) -> Option<()> {
        let own = &self.fields[field];
        let count = own.axes[path.len()].value(&self.known);
        if count > 0 {
            self.part_words();
        }
        let mut digits = own.digits.as_ref().map(|bounds| bounds.start(count));
        let letters = own.allowed(&self.known);
        for index in 0..count {
            let allowed = match &digits {
                Some(next) => &next.narrow(letters.clone()),
                None => &letters,
            };
            let marker = marker.filter(|_| index + 1 == count);
            let letter = self.take(field, path.and(index as u32), allowed, marker)?;
            digits.iter_mut().for_each(|it| it.advance(letter));
        }
        self.source.end_word()
    }

    /// The field's value that would complete the marker, if there is one.
    fn completing(&self, field: usize, marker: Option<Marker>) -> Option<i64> {
        let Marker { text, start } = marker?;
        let rest = text.strip_prefix(&self.parsed.text[start..])?;
        self.fields[field].value_type.read(rest)
    }

    fn line_start(&self) -> usize {
        self.parsed.text.rfind('\n').map_or(0, |end| end + 1)
    }

    fn take(
        &mut self,
        index: usize,
        path: Path,
        allowed: &Allowed,
        marker: Option<Marker>,
    ) -> Option<i64> {
        if self.parsed.cells.len() == MOST_VALUES {
            return None;
        }
        let field = &self.fields[index];
        let allowed = match self.completing(index, marker) {
            Some(forbidden) => Cow::Owned(allowed.clone().without(forbidden)),
            None => Cow::Borrowed(allowed),
        };
        let slot = Slot {
            index,
            field,
            path,
            allowed: &allowed,
            known: &self.known,
            before: &self.parsed,
        };
        let value = self.source.value(&slot)?;
        self.known[index] = value;
        self.parsed.push(self.cell(index, path, value, &allowed));
        if field.is_written() {
            field
                .value_type
                .write(value, field.width, &mut self.parsed.text);
            self.parsed.written += 1;
        }
        Some(value)
    }

    fn cell(&self, field: usize, path: Path, value: i64, allowed: &Allowed) -> Cell {
        let weight = if self.fields[field].value_type.is_numeric() {
            value.unsigned_abs().saturating_add((value < 0).into())
        } else {
            allowed.rank(value)
        };
        Cell {
            field,
            path,
            value,
            ends: allowed.ends().unwrap_or([value; 2]),
            is_allowed: allowed.contains(value),
            weight,
            line: self.source.line().unwrap_or(self.line),
            case: self.case,
        }
    }

    fn part_words(&mut self) {
        let text = &mut self.parsed.text;
        if !self.is_glued && !text.is_empty() && !text.ends_with(['\n', ' ']) {
            text.push(' ');
        }
    }

    fn break_line(&mut self) {
        self.parsed.text.push('\n');
        self.line += 1;
        self.end_marker = None;
    }
}
