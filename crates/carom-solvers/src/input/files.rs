//! Files, pipes and terminals as sources.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use crate::input::source::{LONGEST_PASTE, Reread, Source};

impl<'a> Source<'a> {
    /// Only a file on a disk can be read again.
    #[inline]
    pub fn file(mut file: File, is_on_disk: bool) -> Self {
        match file.stream_position() {
            Ok(start) if is_on_disk => Self(Box::new(Regular { file, start })),
            _ => Self::stream(file),
        }
    }

    pub(in crate::input) fn stream(reader: impl Read + Send + 'a) -> Self {
        Self(Box::new(Stream {
            reader,
            kept: Vec::new(),
            ended: false,
        }))
    }
}

/// A regular file is simply read again, from where it stood at first.
struct Regular {
    file: File,
    start: u64,
}

impl Read for Regular {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl Reread for Regular {
    fn reread(&mut self) -> io::Result<Vec<u8>> {
        let mut all = Vec::new();
        self.file.seek(SeekFrom::Start(self.start))?;
        (&self.file)
            .take(LONGEST_PASTE as u64 + 1)
            .read_to_end(&mut all)?;
        Ok(all)
    }
}

/// A pipe or a terminal is copied as it goes by, up to just past the limit.
struct Stream<R> {
    reader: R,
    kept: Vec<u8>,
    /// After its end-of-file key, a terminal would wait for more.
    ended: bool,
}

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        let count = self.reader.read(buffer)?;
        self.ended = count == 0;
        if self.kept.len() <= LONGEST_PASTE {
            self.kept.extend_from_slice(&buffer[..count]);
        }
        Ok(count)
    }
}

impl<R: Read + Send> Reread for Stream<R> {
    fn reread(&mut self) -> io::Result<Vec<u8>> {
        if !std::mem::replace(&mut self.ended, true) {
            let room = (LONGEST_PASTE + 1).saturating_sub(self.kept.len());
            self.reader
                .by_ref()
                .take(room as u64)
                .read_to_end(&mut self.kept)?;
        }
        Ok(self.kept.clone())
    }
}
