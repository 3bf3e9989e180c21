//! Why there is no verdict.

use crate::problem::ProblemError;
use crate::run;

#[derive(Debug)]
pub(crate) enum Error {
    Run(run::Error),
    Problem(ProblemError),
}

impl From<run::Error> for Error {
    fn from(error: run::Error) -> Self {
        Self::Run(error)
    }
}

impl From<ProblemError> for Error {
    fn from(error: ProblemError) -> Self {
        Self::Problem(error)
    }
}
