//! The `carom` command: arguments, files, folders and printing. It holds no judging policy.
//!
//! `cli` has a file for each command. It reads problems through `problem_files`, finds a study
//! group's sources through `group`, and hands them to `carom_core::pipeline`, with `carom_native`
//! as the host.

mod cli;
mod files;
mod group;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod maths;
mod problem_files;

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: carom_native::platform::pages::HugePages =
    carom_native::platform::pages::HugePages;

// With the unwinder linked in, there is one shared library fewer to load, which shows on a small
// solve.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code)]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    cli::main()
}
