//! The tools of other systems, or stand-ins for them.

use crate::*;

/// What the compiler said, where only the tools in the scratch folder's `bin` are found.
fn compiler_message(scratch: &Scratch, source: &str) -> String {
    scratch.write(source, "refused");
    let mut judge = scratch.command(format!("judge fishing {source}"));
    let found = report_of(judge.env("PATH", scratch.path("bin")));
    found["compiler_message"].as_str().unwrap().to_owned()
}

/// A compiler that refuses every source but carom's own trivial one, saying how it was called.
fn fake_compiler(scratch: &Scratch, name: &str, machine: &str) {
    let body = format!(
        r#"PATH=/usr/bin:/bin
        [ "$1" = -dumpmachine ] && echo {machine} && exit
        [ "$1" = --version ] && echo {name} && exit
        grep -q refused main.* && echo {name} "$@" && exit 1
        printf '#!/bin/sh\n' >program && chmod +x program"#
    );
    scratch.script(&format!("bin/{name}"), &body);
}

#[test]
fn the_newest_gcc_is_found_under_a_versioned_name() {
    let scratch = Scratch::new();
    for name in ["g++-9", "g++-21", "g++-ar-22"] {
        fake_compiler(&scratch, name, "");
    }
    assert_has(&compiler_message(&scratch, "a.cpp"), &["g++-21 -O2"]);
}

#[test]
fn only_a_clang_that_targets_msvc_goes_without_the_maths_library() {
    for (machine, has_it) in [
        ("x86_64-pc-windows-msvc", false),
        ("x86_64-w64-windows-gnu", true),
    ] {
        let scratch = Scratch::new();
        fake_compiler(&scratch, "clang", machine);
        assert_eq!(compiler_message(&scratch, "a.c").contains(" -lm"), has_it);
    }
}

#[test]
#[ignore = "needs clang and libc++"]
fn gccs_catch_all_header_compiles_with_apples_kind_of_library() {
    let scratch = Scratch::new();
    let path = std::env::var("PATH").unwrap();
    scratch.script(
        "bin/g++",
        &format!("PATH='{path}' exec clang++ -stdlib=libc++ \"$@\""),
    );
    let code = "#include <bits/stdc++.h>
        int main() { std::map<int, std::optional<int>> m; std::cout << _LIBCPP_VERSION * 0 - 7; }";
    scratch.write("a.cpp", code);
    let mut judge = scratch.command("judge fishing a.cpp --no-explain");
    let found = report_of(judge.env("PATH", scratch.path("bin")));
    assert_eq!(found["counterexample"]["actual"], "-7", "{found}");
}

#[test]
#[ignore = "needs PowerShell"]
fn korean_completions_survive_any_code_page() {
    let script = carom("completions powershell --locale ko").success();
    assert!(script.is_ascii());
    let asking = "(TabExpansion2 'carom ju' 8).CompletionMatches.ToolTip";
    let scratch = Scratch::new();
    let file = scratch.write("complete.ps1", format!("{script}\n{asking}\n"));
    let mut shell = Command::new("pwsh");
    shell
        .args(["-NoProfile", "-File", &file])
        .env("POWERSHELL_TELEMETRY_OPTOUT", "1");
    let said = String::from_utf8(shell.output().unwrap().stdout).unwrap();
    assert_has(&said, &["코드를 빌드해 채점하고, 틀렸다면"]);
}
