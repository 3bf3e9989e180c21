//! The `carom` command.

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: carom::cli::HugePages = carom::cli::HugePages;

// With the unwinder linked in, there is one shared library fewer to load, which shows on a small
// solve.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code)]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    carom::cli::main()
}
