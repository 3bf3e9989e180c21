//! carom's host on a real machine: it builds programs, and runs them under limits.
//!
//! [`NativeHost`] implements `carom_core::host::Host`. Loading a source finds its language's tools
//! (`toolchain`), builds a copy in a temporary folder (`build`) unless the `cache` has it, and gives an `Executable`. Each
//! run goes through a `runner` to a helper process ([`launcher`]), which starts, watches and stops
//! it by the means of its operating system ([`platform`]).
//!
//! Whatever is about the machine, and not the program, is settled here: whether warm runs can be
//! trusted (`warm`), sharing the cores ([`cores`]), retries under load (`timing`), and checks of
//! the disk and the toolchain.

mod build;
mod cache;
mod command;
pub mod cores;
mod driver;
mod entry;
mod environment;
mod error;
mod executable;
mod folder;
mod host;
pub mod interrupt;
mod java;
pub mod launcher;
mod mentioned;
mod messages;
pub mod platform;
mod program;
mod runner;
mod script;
mod timing;
mod tool_table;
mod toolchain;
mod tools;
mod warm;

pub use command::{has_placeholder, quoted, split};
pub use error::Error;
pub use host::NativeHost;
