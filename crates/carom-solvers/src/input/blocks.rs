//! Cuts a stream into blocks of whole lines, tokenizes them, and hands them over in order.
//!
//! Every thread does all three in turn: it reads a block, tokenizes it, then waits for the block
//! before to be consumed and consumes its own. A block never leaves the core whose cache holds it,
//! and the buffers are the only memory used, so a file and a pipe are read alike.

use std::io::{self, Read};
use std::iter;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::error::{Cause, ReadError};
use super::source::LONGEST_PASTE;
use super::tokenizer::{Tokens, is_line_end};
use crate::engine::{Engine, InTurns, Progress, on_threads};

/// Threads may stall for this long in all before their share of the time is looked at.
const LONGEST_STALL: Duration = Duration::from_millis(3);

#[derive(Default)]
pub(super) struct Block {
    buffer: Vec<u8>,
    length: usize,
    /// The block is the start of a line too long to hold.
    pub endless: bool,
    pub tokens: Tokens,
}

impl Block {
    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    fn tokenize(&mut self, engine: &Engine) {
        self.tokens
            .read(&self.buffer[..self.length], engine.backend);
    }
}

struct Cutter<R> {
    reader: R,
    /// The unfinished line at the end of the last block.
    carried: Vec<u8>,
    bytes: u64,
    blocks: u64,
    ended: bool,
}

impl<R: Read> Cutter<R> {
    /// Fills `block` with about `size` bytes of whole lines.
    fn cut(&mut self, block: &mut Block, size: usize) -> io::Result<()> {
        let buffer = &mut block.buffer;
        let mut filled = self.carried.len();
        let mut wanted = size.max(2 * filled);
        buffer.resize(buffer.len().max(wanted), 0);
        buffer[..filled].copy_from_slice(&self.carried);
        block.length = loop {
            while filled < wanted && !self.ended {
                match self.reader.read(&mut buffer[filled..wanted]) {
                    Ok(count) => (filled, self.ended) = (filled + count, count == 0),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Err(error) => return Err(error),
                }
            }
            if self.ended {
                break filled;
            }
            // A final CR may be half of a CRLF.
            let settled = buffer[..filled]
                .strip_suffix(b"\r")
                .unwrap_or(&buffer[..filled]);
            if let Some(end) = settled.iter().rposition(|&byte| is_line_end(byte)) {
                break end + 1;
            }
            if filled > LONGEST_PASTE {
                block.endless = true;
                self.ended = true;
                break filled;
            }
            wanted = (2 * wanted).min(LONGEST_PASTE + 2);
            buffer.resize(buffer.len().max(wanted), 0);
        };
        self.carried.clear();
        self.carried
            .extend_from_slice(&buffer[block.length..filled]);
        self.bytes += block.length as u64;
        Ok(())
    }
}

/// Gives `consume` each block of `reader` in order, until the end or the first error.
///
/// Where threads share the work, each calls `prepare` before its block's turn, and `consume` gets
/// the result.
pub(super) fn for_each<A, C>(
    reader: impl Read + Send,
    engine: &Engine,
    prepare: impl Fn(&Block) -> A + Sync,
    mut consume: C,
) -> Result<(), ReadError>
where
    C: FnMut(&Block, Option<A>) -> Result<(), ReadError> + Send,
{
    let mut cutter = Cutter {
        reader,
        carried: Vec::new(),
        bytes: 0,
        blocks: 0,
        ended: false,
    };
    let mut block = Block::default();
    while !cutter.ended && cutter.bytes < engine.thresholds.threads_after {
        cutter
            .cut(&mut block, engine.thresholds.block)
            .map_err(Cause::Io)?;
        block.tokenize(engine);
        consume(&block, None)?;
    }
    if cutter.ended {
        return Ok(());
    }

    let cutter = Mutex::new(cutter);
    let in_turns = InTurns::new((consume, Ok(())), 0);
    let threads = engine.most_threads();
    // Not every system says how many cores are idle, and that may change. So a thread also leaves
    // when much of the time goes on waiting for one that has lost its core.
    let started = (threads > 1).then(Instant::now);
    let spare_threads = AtomicUsize::new(threads - 1);
    let should_leave = || {
        let stalled = in_turns.stalled();
        let take_one = |spare: usize| spare.checked_sub(1);
        stalled > LONGEST_STALL
            && started.is_some_and(|started| stalled > started.elapsed() / 2)
            && spare_threads
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, take_one)
                .is_ok()
    };
    let blocks = iter::once(block).chain(iter::repeat_with(Block::default));
    on_threads(threads, blocks.take(threads), |mut block| {
        let _guard = in_turns.abandon_on_panic();
        while let Some(mut cutter) = in_turns.wait(|| cutter.try_lock().ok())
            && !cutter.ended
        {
            let cut = cutter.cut(&mut block, engine.thresholds.shared_block);
            let number = cutter.blocks;
            let bytes = cutter.bytes;
            cutter.blocks += 1;
            drop(cutter);

            block.tokenize(engine);
            let prepared = prepare(&block);
            in_turns.in_turn(number, |(consume, outcome)| {
                *outcome = match cut {
                    Ok(()) => consume(&block, Some(prepared)),
                    Err(error) => Err(Cause::Io(error).into()),
                };
                if outcome.is_err() {
                    in_turns.abandon();
                }
            });
            engine.report(Progress::Reading { bytes });
            if should_leave() {
                break;
            }
        }
    });
    in_turns.into_state().1
}
