//! Cuts a stream into blocks of whole lines, tokenizes them, and hands them over in order.
//!
//! Every thread does all three in turn: it reads a block, tokenizes it, then waits for the block
//! before to be consumed and consumes its own. A block never leaves the core whose cache holds it,
//! and the buffers are the only memory used, so a file and a pipe are read alike.

use std::io::{self, Read};

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::error::{Cause, ReadError};
use super::source::LONGEST_PASTE;
use super::tokenizer::{Tokens, is_line_end};
use crate::engine::{Engine, Progress};

const POLLING: Duration = Duration::from_micros(250);
const LONGEST_NAP: Duration = Duration::from_millis(5);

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
        block
            .tokens
            .read(&block.buffer[..block.length], engine.backend);
        consume(&block, None)?;
    }
    if cutter.ended {
        return Ok(());
    }

    let threads = engine.most_threads();
    let relay = Relay {
        cutter: Mutex::new(cutter),
        consumer: Mutex::new((consume, Ok(()))),
        turn: AtomicU64::new(0),
        over: AtomicBool::new(false),
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to spare, those that did start share the work.
            let work = || relay.work(Block::default(), engine, &prepare);
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        relay.work(block, engine, &prepare);
    });
    relay
        .consumer
        .into_inner()
        .expect("the scope passes on any panic")
        .1
}

struct Relay<R, C> {
    cutter: Mutex<Cutter<R>>,
    consumer: Mutex<(C, Result<(), ReadError>)>,
    /// The number of the next block to be consumed.
    turn: AtomicU64,
    /// Set on an error or a panic, so that no thread waits for a turn that will not come.
    over: AtomicBool,
}

impl<R: Read, C> Relay<R, C> {
    fn work<A>(&self, mut block: Block, engine: &Engine, prepare: impl Fn(&Block) -> A)
    where
        C: FnMut(&Block, Option<A>) -> Result<(), ReadError>,
    {
        let _guard = EndOnPanic(&self.over);
        while let Some(mut cutter) = self
            .wait(|| self.cutter.try_lock().ok())
            .filter(|cutter| !cutter.ended)
        {
            let cut = cutter.cut(&mut block, engine.thresholds.shared_block);
            let number = cutter.blocks;
            let bytes = cutter.bytes;
            cutter.blocks += 1;
            drop(cutter);

            block
                .tokens
                .read(&block.buffer[..block.length], engine.backend);
            let prepared = prepare(&block);
            let my_turn = || {
                (self.turn.load(Ordering::Acquire) == number).then(|| self.consumer.lock().ok())?
            };
            let Some(mut consumer) = self.wait(my_turn) else {
                return;
            };
            consumer.1 = cut
                .map_err(|error| Cause::Io(error).into())
                .and_then(|()| (consumer.0)(&block, Some(prepared)));
            if consumer.1.is_err() {
                return self.over.store(true, Ordering::Release);
            }
            drop(consumer);
            self.turn.store(number + 1, Ordering::Release);
            engine.report(Progress::Reading { bytes });
        }
    }

    /// A wait is usually shorter than a sleeping thread takes to wake, so it polls before it naps.
    ///
    /// It never just yields: two threads that yield to each other stay on one core, where a nap
    /// ends on an idle one.
    fn wait<T>(&self, mut ready: impl FnMut() -> Option<T>) -> Option<T> {
        let started = Instant::now();
        while !self.over.load(Ordering::Acquire) {
            match (ready(), started.elapsed()) {
                (Some(found), _) => return Some(found),
                (None, waited) if waited < POLLING => std::hint::spin_loop(),
                (None, waited) => thread::sleep((waited / 8).min(LONGEST_NAP)),
            }
        }
        None
    }
}

struct EndOnPanic<'a>(&'a AtomicBool);

impl Drop for EndOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.store(true, Ordering::Release);
        }
    }
}
