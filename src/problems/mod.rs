//! The built-in problems, one folder each. A folder's `tools/` holds what only the command needs.

pub mod ants;
pub mod fireballs;
pub mod fishing;
mod grid;
mod solver;

cfg_if::cfg_if! {
    if #[cfg(feature = "cli")] {
        mod tools;

        pub(crate) use tools::{BuiltIn, Solution};
        #[cfg(test)]
        pub(crate) use {solver::Solver, tools::{Solvers, testing}};

        pub(crate) static ALL: [&BuiltIn; 3] = [
            &ants::tools::BUILT_IN,
            &fishing::tools::BUILT_IN,
            &fireballs::tools::BUILT_IN,
        ];
    }
}
