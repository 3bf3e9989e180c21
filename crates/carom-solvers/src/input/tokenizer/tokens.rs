//! What every tokenizer makes, and what all of them take for spacing and for a line.

#[derive(Debug, Default)]
pub struct Tokens {
    pub values: Vec<i64>,
    /// For each line, how many values lie on it and before it.
    pub line_ends: Vec<u32>,
    /// Whether a word that is no integer cut the work short. It is on the line after the last in
    /// `line_ends`.
    pub stopped: bool,
}

impl Tokens {
    /// The index of a line's first value. The line may be the one after the last in `line_ends`.
    #[inline(always)]
    pub fn line_start(&self, line: usize) -> usize {
        line.checked_sub(1)
            .map_or(0, |above| self.line_ends[above] as usize)
    }

    pub fn line(&self, line: usize) -> &[i64] {
        &self.values[self.line_start(line)..self.line_start(line + 1)]
    }
}

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub const fn is_spacing(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The lines of `text`, without their ends, as the tokenizer counts them.
pub fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = text
            .iter()
            .position(|&byte| is_line_end(byte))
            .or((!text.is_empty()).then_some(text.len()))?;
        let (line, rest) = text.split_at(length);
        text = rest
            .strip_prefix(b"\r\n")
            .or(rest.get(1..))
            .unwrap_or_default();
        Some(line)
    })
}
