//! A problem's reader and solvers with their types erased, so that one list can hold every
//! problem's.
//!
//! Each function is still compiled for its own problem: the only indirect call is the first.

use crate::engine::{Budget, Engine, SolveError};
use crate::input::{self, Breaches, Note, ReadError, Reading, Sink, Source, Streamed, Tables};
use crate::problem::{Input, NoAnswer, Oracle};
use crate::problems::solver::{self, Solver, push_line};

pub(crate) struct Solvers {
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

pub(crate) enum Solution {
    /// The input was clean, and has been solved as it went by.
    Solved {
        output: Result<String, SolveError>,
        notes: Vec<Note>,
    },
    /// It has only been read.
    Held(Reading),
}

impl Solvers {
    pub(crate) const fn of<P: Solver>() -> Self {
        Self {
            stream: stream::<P>,
            read: read::<P>,
            validate: |source, engine| {
                input::validate::<P>(source, engine, solver::settle_doubts::<P>)
            },
            fast: solver::answer::<P>,
            plain: plain::<P>,
        }
    }
}

impl Oracle for Solvers {
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Option<String>>, NoAnswer> {
        let solve = |tables| (self.fast)(tables, &Engine::default());
        let answers = inputs
            .iter()
            .map(|input| input.tables.as_ref().map(solve).transpose());
        answers
            .collect::<Result<_, _>>()
            .map_err(|error| NoAnswer(error.to_string()))
    }
}

struct Answerer<'a> {
    engine: &'a Engine<'a>,
    output: Result<String, SolveError>,
}

impl<P: Solver> Sink<P> for Answerer<'_> {
    #[inline(always)]
    fn case(&mut self, case: &P::Case) {
        if let Ok(output) = &mut self.output {
            match P::fast(case, self.engine) {
                Ok(answer) => push_line(output, answer),
                Err(error) => self.output = Err(error),
            }
        }
    }
}

fn stream<P: Solver>(source: &mut Source, engine: &Engine) -> Result<Solution, ReadError> {
    let mut answerer = Answerer {
        engine,
        output: Ok(String::new()),
    };
    Ok(match input::stream::<P>(source, engine, &mut answerer)? {
        Streamed::Clean(notes) => Solution::Solved {
            output: answerer.output,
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
