//! Bytes that can be read a second time, as pasted text, if there are not too many.

use std::io::{self, Read};

/// The most bytes of pasted text, and of one line of clean input.
pub(super) const LONGEST_PASTE: usize = 16 << 20;

pub struct Source<'a>(pub(super) Box<dyn Reread + 'a>);

pub(super) trait Reread: Read + Send {
    /// The bytes from the start, up to at least one past [`LONGEST_PASTE`].
    fn reread(&mut self) -> io::Result<Vec<u8>>;
}

impl Reread for io::Cursor<&[u8]> {
    fn reread(&mut self) -> io::Result<Vec<u8>> {
        let all = self.get_ref();
        Ok(all[..all.len().min(LONGEST_PASTE + 1)].to_vec())
    }
}

impl<'a> Source<'a> {
    pub fn text(all: &'a [u8]) -> Self {
        Self(Box::new(io::Cursor::new(all)))
    }

    /// All of the bytes from the start, unless there are more than [`LONGEST_PASTE`].
    pub fn again(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(Some(self.0.reread()?).filter(|all| all.len() <= LONGEST_PASTE))
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}
