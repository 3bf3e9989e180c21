//! A problem's reader and solvers with their types erased, so that one list can hold every
//! problem's.
//!
//! Each function is still compiled for its own problem: the only indirect call is the first.

use crate::engine::{Budget, Engine, SolveError};
use crate::input::{Breaches, Note, ReadError, Readable, Reading, Sink, Source, Streamed, Tables};
use crate::solver::{Solver, push_line};
use crate::{input, solver};

pub struct Solvers {
    /// Solves clean input without holding more than one case.
    pub stream: fn(&mut Source, &Engine) -> Result<Solution, ReadError>,
    /// Reads every input, as numbers.
    pub read: fn(&mut Source, &Engine) -> Result<Reading, ReadError>,
    pub validate: fn(&mut Source, &Engine) -> Result<Validation, ReadError>,
    pub fast: fn(&Tables, &Engine) -> Result<String, SolveError>,
    pub plain: fn(&Tables, &mut Budget) -> Result<String, SolveError>,
}

/// What each input of a text breaks, and the reader's notes.
type Validation = (Vec<Breaches>, Vec<Note>);

pub enum Solution {
    /// The input was clean, and has been solved as it went by.
    Solved {
        /// In pieces.
        output: Result<Vec<String>, SolveError>,
        notes: Vec<Note>,
    },
    /// It has only been read.
    Held(Reading),
}

impl Solvers {
    pub const fn of<P: Solver>() -> Self {
        Self::validating_as::<P, P>()
    }

    /// `V` reads the same format, and keeps less of it.
    pub const fn validating_as<P: Solver, V: Readable>() -> Self {
        Self {
            stream: stream::<P>,
            read: read::<P>,
            validate: |source, engine| {
                input::validate::<V>(source, engine, solver::settle_doubts::<P>)
            },
            fast: solver::answer::<P>,
            plain: plain::<P>,
        }
    }
}

struct SolvingSink<'a, P: Solver> {
    engine: &'a Engine<'a>,
    /// Printing guesses at each answer's sign and length. In a batch, a wrong guess does not also
    /// have to wait for the answer.
    unprinted: Vec<P::Answer>,
    /// All that comes before `output`. A branch's output is kept as it is, since other threads
    /// would wait while it was copied.
    pieces: Vec<String>,
    output: String,
    failure: Option<SolveError>,
}

impl<'a, P: Solver> SolvingSink<'a, P> {
    const BATCH: usize = 64;

    fn new(engine: &'a Engine) -> Self {
        Self {
            engine,
            unprinted: Vec::new(),
            pieces: Vec::new(),
            output: String::new(),
            failure: None,
        }
    }

    fn print(&mut self) {
        for answer in self.unprinted.drain(..) {
            push_line(&mut self.output, answer);
        }
    }

    fn finish(mut self) -> Result<Vec<String>, SolveError> {
        self.print();
        self.pieces.push(self.output);
        self.failure.map_or(Ok(self.pieces), Err)
    }
}

impl<P: Solver> Sink<P> for SolvingSink<'_, P> {
    #[inline(always)]
    fn case(&mut self, case: &P::Case) {
        if self.failure.is_some() {
            return;
        }
        match P::fast(case, self.engine) {
            Ok(answer) => self.unprinted.push(answer),
            Err(error) => self.failure = Some(error),
        }
        if self.unprinted.len() == Self::BATCH {
            self.print();
        }
    }

    fn branch(&self) -> Option<Self> {
        Some(Self::new(self.engine))
    }

    fn merge(&mut self, branch: Self) {
        self.print();
        match branch.finish() {
            Ok(pieces) => {
                self.pieces.push(std::mem::take(&mut self.output));
                self.pieces.extend(pieces)
            }
            Err(error) => self.failure = self.failure.take().or(Some(error)),
        }
    }
}

fn stream<P: Solver>(source: &mut Source, engine: &Engine) -> Result<Solution, ReadError> {
    let mut answerer = SolvingSink::<P>::new(engine);
    Ok(match input::stream::<P>(source, engine, &mut answerer)? {
        Streamed::Clean(notes) => Solution::Solved {
            output: answerer.finish(),
            notes,
        },
        Streamed::Pasted(mut reading) => {
            solver::settle_doubts::<P>(&mut reading, engine)?;
            Solution::Held(reading)
        }
    })
}

fn read<P: Solver>(source: &mut Source, engine: &Engine) -> Result<Reading, ReadError> {
    let mut reading = input::read::<P>(source, engine)?;
    solver::settle_doubts::<P>(&mut reading, engine)?;
    Ok(reading)
}

fn plain<P: Solver>(input: &Tables, budget: &mut Budget) -> Result<String, SolveError> {
    let mut output = String::new();
    for table in &input.cases {
        let (case, _) = table.to_case::<P>(&Engine::default());
        push_line(&mut output, P::plain(&case, budget)?);
    }
    Ok(output)
}
