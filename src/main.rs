//! The `carom` command.

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: carom::cli::HugePages = carom::cli::HugePages;

fn main() -> std::process::ExitCode {
    carom::cli::main()
}
