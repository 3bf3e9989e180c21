//! Bytes that can be read a second time, as pasted text, if there are not too many.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

/// The most bytes of pasted text, and of one line of clean input.
pub(super) const LONGEST_PASTE: usize = 16 << 20;

pub(crate) enum Source<'a> {
    Text {
        all: &'a [u8],
        unread: &'a [u8],
    },
    /// A regular file is simply read again, from where it stood at first.
    File {
        file: File,
        start: u64,
    },
    /// A pipe or a terminal is copied as it goes by, up to just past the limit.
    Stream {
        reader: Box<dyn Read + Send + 'a>,
        kept: Vec<u8>,
        ended: bool,
    },
}

impl<'a> Source<'a> {
    pub(crate) fn text(all: &'a [u8]) -> Self {
        Self::Text { all, unread: all }
    }

    pub(crate) fn file(mut file: File) -> io::Result<Self> {
        let kind = file.metadata()?.file_type();
        if kind.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        Ok(match file.stream_position() {
            Ok(start) if kind.is_file() => Self::File { file, start },
            _ => Self::Stream {
                reader: Box::new(file),
                kept: Vec::new(),
                ended: false,
            },
        })
    }

    /// All of the bytes from the start, unless there are more than [`LONGEST_PASTE`].
    pub(crate) fn again(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut all = Vec::new();
        match self {
            Self::Text { all: text, .. } => {
                all.extend_from_slice(&text[..text.len().min(LONGEST_PASTE + 1)])
            }
            Self::File { file, start } => {
                file.seek(SeekFrom::Start(*start))?;
                file.take(LONGEST_PASTE as u64 + 1).read_to_end(&mut all)?;
            }
            Self::Stream {
                reader,
                kept,
                ended,
            } => {
                // After its end-of-file key, a terminal would wait for more.
                if !std::mem::replace(ended, true) {
                    reader
                        .take((LONGEST_PASTE + 1).saturating_sub(kept.len()) as u64)
                        .read_to_end(kept)?;
                }
                all.clone_from(kept);
            }
        }
        Ok((all.len() <= LONGEST_PASTE).then_some(all))
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Text { unread, .. } => unread.read(buffer),
            Self::File { file, .. } => file.read(buffer),
            Self::Stream { ended: true, .. } => Ok(0),
            Self::Stream {
                reader,
                kept,
                ended,
            } => {
                let count = reader.read(buffer)?;
                *ended = count == 0;
                if kept.len() <= LONGEST_PASTE {
                    kept.extend_from_slice(&buffer[..count]);
                }
                Ok(count)
            }
        }
    }
}
