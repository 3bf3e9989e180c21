//! A right program is not blamed for its machine, or for its user's settings.

use crate::*;

fn with_first_on_path(scratch: &Scratch, source: &str) -> Ran {
    let path = format!("{}:{}", scratch.path("bin"), std::env::var("PATH").unwrap());
    let mut judge = command(format!("judge fishing '{source}'"));
    finish(judge.env("PATH", path), b"")
}

#[test]
fn a_broken_toolchain_is_no_compile_error() {
    let scratch = Scratch::new();
    let c = "examples/solutions/fishing/accepted/main.c";
    for (tool, source) in [("rustc", RIGHT), ("gcc", c), ("gcc-15", c)] {
        scratch.script(
            &format!("bin/{tool}"),
            "echo 'no default is configured' >&2; exit 1",
        );
        let said = with_first_on_path(&scratch, source);
        if tool != "gcc" || cfg!(target_os = "linux") {
            said.assert_refused(&["installed, but fail", "no default is configured"]);
        }
    }
}

#[test]
fn a_missing_tool_in_a_command_is_no_verdict() {
    for run in [
        "no-such-tool < input.txt",
        "no-such-tool | cat",
        "env no-such-tool",
    ] {
        carom(format!("judge fishing --run {}", quoted(run)))
            .assert_refused(&["cannot start", "no-such-tool"]);
    }
    assert_eq!(
        report("judge fishing --run 'exit 127;' --no-explain")["verdict"],
        "runtime_error"
    );
}

#[test]
fn a_temporary_folder_without_room_is_no_verdict() {
    // A cap on every file's length stands in for a full disk.
    let script = format!("trap '' XFSZ; ulimit -f 200; exec \"$0\" judge fishing {RIGHT}");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_carom")])
        .current_dir(ROOT)
        .env("LC_ALL", "C");
    let ran = finish(shell.stdout(Stdio::piped()).stderr(Stdio::piped()), b"");
    ran.assert_refused(&["temporary folder"]);
}

#[test]
fn only_a_runtimes_own_settings_are_kept_from_a_program() {
    let run = format!(
        "[ -z \"$FORCE_COLOR$_JAVA_OPTIONS\" ] && [ \"$MINE$VIRTUAL_ENV\" = ab ] && {}",
        solver()
    );
    let mut judge = command(format!(
        "judge fishing --run {} --time-limit 60",
        quoted(&run)
    ));
    judge.envs([
        ("FORCE_COLOR", "1"),
        ("_JAVA_OPTIONS", "-Xint"),
        ("MINE", "a"),
        ("VIRTUAL_ENV", "b"),
    ]);
    assert_eq!(report_of(&mut judge)["verdict"], "accepted");
}

#[test]
#[ignore = "needs python3, Node.js and a JDK"]
fn settings_for_runtimes_change_no_verdict() {
    let scratch = Scratch::new();
    scratch.write("package.json", r#"{"type": "module"}"#);
    let settings = [
        ("FORCE_COLOR", "1"),
        ("NODE_OPTIONS", "--no-such"),
        ("JAVA_TOOL_OPTIONS", "-verbose:gc"),
        ("_JAVA_OPTIONS", "-Xmx1m"),
        ("PYTHONINSPECT", "1"),
        ("PYTHONIOENCODING", "utf-16"),
        ("TMPDIR", &scratch.path("")),
    ];
    let guarded = altered(
        "examples/solutions/ants/accepted/Main.java",
        "class Main {",
        r#"class Main { static { System.getProperty("ONLINE_JUDGE").length(); }"#,
    );
    for source in [
        "examples/solutions/ants/accepted/main.js",
        "examples/solutions/ants/accepted/main.py",
        &scratch.write("Main.java", guarded),
    ] {
        let found =
            report_of(command(format!("judge ants '{source}' --time-limit 60")).envs(settings));
        assert_eq!(found["verdict"], "accepted", "{source}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn c_that_the_judges_compiler_only_warns_about_is_built() {
    let scratch = Scratch::new();
    // It refuses, as GCC 14 does, unless a later flag says otherwise.
    let strict = format!(
        "PATH='{}' exec gcc -Werror=implicit-function-declaration \"$@\"",
        std::env::var("PATH").unwrap()
    );
    scratch.script("bin/gcc", &strict);
    let source = altered(
        "examples/solutions/fishing/accepted/main.c",
        "int main(void) {",
        "int main(void) { abs(0);",
    );
    with_first_on_path(&scratch, &scratch.write("a.c", source)).success();
}
