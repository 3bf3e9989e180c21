//! Goes through a layout, takes each value from a source, and writes the input out.

use super::allowed::Allowed;
use super::field::{Field, Role};
use super::layout::{Item, Node, Repeat};
use super::parsed::{Cell, ParsedInput, Path};

/// Values and rounds together. It leaves room for two grids of 1,000 by 1,000.
pub(crate) const MOST_STEPS: usize = 2_100_000;

/// A place that wants a value.
pub(crate) struct Slot<'a> {
    pub index: usize,
    pub field: &'a Field,
    pub path: Path,
    pub allowed: &'a Allowed,
    /// Each field's latest value.
    pub known: &'a [i64],
}

/// Any of these ends the walk by returning `None`. Only a reader needs more than the first.
pub(crate) trait ValueSource {
    fn value(&mut self, slot: &Slot) -> Option<i64>;

    /// Whether a repeat that ends at this line has another round, count permitting.
    fn goes_on(&mut self, _last_line: &[String]) -> Option<bool> {
        Some(true)
    }

    fn end_word(&mut self) -> Option<()> {
        Some(())
    }

    fn closing_word(&mut self, _word: &str) -> Option<()> {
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
        parsed: ParsedInput::default(),
        line: 1,
        case: 0,
        steps: 0,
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
    steps: usize,
    /// The line that would end the repeat, while the first line of a round is being written.
    end_marker: Option<String>,
}

impl Walker<'_> {
    fn nodes(&mut self, nodes: &[Node], path: Path) -> Option<()> {
        for node in nodes {
            match node {
                Node::Repeat(repeat) => self.repeat(repeat, path)?,
                Node::Line(items) => {
                    for (item, place) in items.iter().zip(1..) {
                        self.item(item, path, place == items.len())?;
                    }
                    self.source.end_line()?;
                    self.break_line();
                }
            }
        }
        Some(())
    }

    fn repeat(&mut self, repeat: &Repeat, path: Path) -> Option<()> {
        let rounds_cell = self.parsed.cells.len();
        if let Some((rounds, _)) = repeat.until {
            self.take(rounds, path, None)?;
        }
        let count = repeat.count.value(&self.known);
        let mut round = 0;
        while i64::from(round) < count {
            if let Some((_, last_line)) = &repeat.until
                && !self.source.goes_on(last_line)?
            {
                break;
            }
            self.step()?;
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
        if let Some(rest) = item.rest {
            self.take(rest, path, None)?;
        }
        let field = &self.fields[item.field];
        let count = field
            .axes
            .get(path.len())
            .map_or(0, |axis| axis.value(&self.known));
        let closing = item
            .rest
            .and_then(|rest| self.fields[rest].closing.as_deref());
        let marker = self.end_marker.clone().filter(|_| ends_line);
        let whole_line = marker.as_deref().map(|text| Marker {
            text,
            start: self.line_start(),
        });
        match field.role {
            Role::Joined => self.letters(item.field, path, count, whole_line),
            Role::Spaced => (0..count).try_for_each(|index| {
                self.part_words();
                let one_word = closing.map(|text| Marker {
                    text,
                    start: self.parsed.text.len(),
                });
                let marker = one_word.or(whole_line.filter(|_| index + 1 == count));
                self.word(item.field, path.and(index as u32), marker)
            }),
            _ => self.word(item.field, path, whole_line),
        }?;
        if let Some(closing) = closing {
            self.source.closing_word(closing)?;
            self.part_words();
            self.parsed.text += closing;
        }
        Some(())
    }

    fn word(&mut self, field: usize, path: Path, marker: Option<Marker>) -> Option<()> {
        if let Some(length) = self.fields[field].length {
            let count = self.take(length, path, None)?;
            return self.letters(field, path, count, marker);
        }
        self.part_words();
        self.take(field, path, self.completing(field, marker))
            .map(drop)
    }

    fn letters(
        &mut self,
        field: usize,
        path: Path,
        count: i64,
        marker: Option<Marker>,
    ) -> Option<()> {
        if count > 0 {
            self.part_words();
        }
        for index in 0..count {
            let forbidden = if index + 1 == count {
                self.completing(field, marker)
            } else {
                (index == 0 && self.fields[field].is_long_number).then_some(b'0'.into())
            };
            self.take(field, path.and(index as u32), forbidden)?;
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

    fn take(&mut self, index: usize, path: Path, forbidden: Option<i64>) -> Option<i64> {
        self.step()?;
        let field = &self.fields[index];
        let allowed = forbidden
            .into_iter()
            .fold(field.allowed(&self.known), Allowed::without);
        let slot = Slot {
            index,
            field,
            path,
            allowed: &allowed,
            known: &self.known,
        };
        let value = self.source.value(&slot)?;
        self.known[index] = value;
        self.parsed
            .cells
            .push(self.cell(index, path, value, &allowed));
        if field.is_written() {
            field.value_type.write(value, &mut self.parsed.text);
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

    fn step(&mut self) -> Option<()> {
        self.steps += 1;
        (self.steps <= MOST_STEPS).then_some(())
    }

    fn part_words(&mut self) {
        let text = &mut self.parsed.text;
        if !text.is_empty() && !text.ends_with(['\n', ' ']) {
            text.push(' ');
        }
    }

    fn break_line(&mut self) {
        self.parsed.text.push('\n');
        self.line += 1;
        self.end_marker = None;
    }
}
