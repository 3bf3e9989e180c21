//! `--run`, and the user's files around it.

use crate::*;

/// `source` is empty, or the name of one with any further options.
fn judge_in(scratch: &Scratch, source: &str, run: &str) -> serde_json::Value {
    let line = format!("judge fishing {source} --no-explain --time-limit 60 --run");
    report_of(scratch.command(line).arg(run))
}

#[test]
fn a_stale_build_is_never_run() {
    let scratch = Scratch::new();
    scratch.script("a.out", &solver());
    scratch.script("bad.sh", "echo -1");
    assert_eq!(judge_in(&scratch, "", "./a.out")["verdict"], "accepted");
    assert_eq!(
        judge_in(&scratch, "bad.sh", "cp {} a.out && ./a.out")["verdict"],
        "wrong_answer"
    );
    let unbuilt = scratch.carom("judge fishing bad.sh --run 'false {}; ./a.out'");
    unbuilt.assert_refused(&["./a.out", "cannot start"]);
    assert_has(&text_of(scratch.path("a.out")), &["solve fishing"]);
}

#[test]
fn a_relative_name_never_reaches_the_users_file() {
    let scratch = Scratch::new();
    scratch.script("home/a.out", &solver());
    let files = ["home/out.txt", "home/log", "above.txt"].map(|name| scratch.write(name, "mine"));
    let run = "./a.out >> out.txt; echo | tee log ../above.txt >&2; cat out.txt";
    let found = report_of(
        command(format!(
            "judge fishing --run {} --time-limit 60",
            quoted(run)
        ))
        .current_dir(scratch.path("home")),
    );
    assert_eq!(
        (&found["verdict"], &*warnings(&found)),
        (&"accepted".into(), "[]")
    );
    assert_eq!(files.map(text_of), ["mine"; 3]);
}

#[test]
fn named_files_are_found_and_other_words_are_left_alone() {
    let scratch = Scratch::new();
    scratch.write("fishing/notes.txt", "");
    scratch.write("my main.sh", ". ./helper.sh");
    scratch.write("helper.sh", solver());
    for run in [
        &solver(),
        r"sh my\ main.sh",
        "sh -c '. ./helper.sh'",
        &format!("{} < input.txt", solver()),
    ] {
        let found = judge_in(&scratch, "", run);
        assert_eq!(
            (&found["verdict"], &*warnings(&found)),
            (&"accepted".into(), "[]"),
            "{run}"
        );
    }
}

#[test]
fn a_sources_name_stays_text_wherever_it_goes() {
    let scratch = Scratch::new();
    let name = "it's; $(echo x) \"풀이\".sh";
    scratch.write(name, solver());
    for run in ["sh {}", "sh -c 'sh \"{}\"'", "cp {} {}.copy && sh {}.copy"] {
        assert_eq!(
            judge_in(&scratch, &quoted(name), run)["verdict"],
            "accepted",
            "{run}"
        );
    }
    carom(r#"judge fishing --run "sh 'a""#).assert_refused(&["quote is never closed"]);
}

#[test]
fn what_one_test_writes_is_gone_by_the_next() {
    let run = format!("[ -e seen ] && exit 1; mkdir seen; {}", solver());
    assert_eq!(judge_in(&Scratch::new(), "", &run)["verdict"], "accepted");
}

#[test]
fn too_large_a_file_is_given_as_the_reason() {
    let ran = carom("judge fishing --run 'yes > log.txt' --time-limit 60 --no-explain");
    assert_has(&ran.out, &["Runtime error", "a file of over 64 MB"]);
}

#[test]
fn a_page_is_never_written_through_a_link() {
    let scratch = Scratch::new();
    let work = scratch.write("main.py", "my work");
    std::os::unix::fs::symlink(&work, scratch.path("x.html")).unwrap();
    let replay = finish(&mut scratch.command("replay fishing -o x.html"), b"2 2 0\n");
    replay.assert_refused(&["not a replay that carom wrote"]);
    scratch
        .carom("export ants --format cph --force -o x.html")
        .success();
    assert_eq!(text_of(work), "my work");
}

#[test]
fn a_dash_means_standard_output() {
    let scratch = Scratch::new();
    let run = |line: &str| finish(&mut scratch.command(line), b"2 2 0\n");
    run("replay fishing -o -").assert_printed(&["<script", "</html>"]);
    let list: serde_json::Value = run("export ants --format cph -o -")
        .success()
        .parse()
        .unwrap();
    assert!(list[0]["input"].is_string());
    run("export ants --format oj -o -").assert_refused(&["must name a folder"]);
    assert_eq!(scratch.count(""), 0);
}

#[test]
fn a_build_runs_once_and_every_run_starts_among_what_it_made() {
    let scratch = Scratch::new();
    scratch.script("bin/a", "echo stale");
    scratch.script("right.x", &solver());
    let log = scratch.path("log");
    let build = format!("echo built >>'{log}' && mkdir -p bin && cp {{}} bin/a");
    let built_by = |build| {
        judge_in(
            &scratch,
            &format!("right.x --build {}", quoted(build)),
            "bin/a",
        )
    };
    let found = built_by(&build);
    assert_eq!(found["verdict"], "accepted");
    assert_eq!(text_of(&log), "built\n");
    assert_has(&text_of(scratch.path("bin/a")), &["stale"]);

    let found = built_by("echo no >&2; false");
    assert_eq!(found["verdict"], "compile_error");
    assert_eq!(found["compiler_message"], "no\n");
    carom("judge fishing --build 'no-such-tool && true' --run ./a")
        .assert_refused(&["cannot start"]);
}
