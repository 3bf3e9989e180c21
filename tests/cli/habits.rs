//! Languages, help, `gen` and `export`.

use serde_json::Value;

use crate::*;

const COMMANDS: [&str; 10] = [
    "solve",
    "validate",
    "rules",
    "trace",
    "replay",
    "gen",
    "judge",
    "stress",
    "export",
    "completions",
];

fn has_hangul(text: &str) -> bool {
    text.chars()
        .any(|character| ('가'..='힣').contains(&character))
}

#[test]
fn the_locale_chooses_the_language_and_the_flag_overrides_it() {
    let error = |variable: &str, line: &str| {
        finish(
            command(line)
                .env_remove("LC_ALL")
                .env_remove("LC_MESSAGES")
                .env("LANG", variable),
            b"2 2 1",
        )
        .refusal()
    };
    assert_has(&error("ko_KR.UTF-8", "solve fishing"), &["오류", "도움말"]);
    assert_has(&error("en_US.UTF-8", "--locale=ko solve 낚시왕"), &["오류"]);
    assert!(!has_hangul(&error(
        "ko_KR.UTF-8",
        "solve fishing --locale en"
    )));
    assert!(!has_hangul(&error("kok_IN", "solve fishing")));
}

#[test]
fn every_help_opens_with_examples_and_every_option_is_in_korean_too() {
    for name in COMMANDS {
        assert!(
            carom(format!("help '{name}'")).success().lines().nth(2) == Some("Examples:"),
            "{name}"
        );
        let korean = carom(format!("'{name}' --help --locale ko")).success();
        let entries: Vec<_> = korean
            .lines()
            .filter(|line| line.trim_start().starts_with(['-', '<', '[']))
            .collect();
        assert!(
            entries.len() > 2 && entries.iter().all(|line| has_hangul(line)),
            "{korean}"
        );
    }
}

#[test]
fn json_differs_between_languages_only_in_its_sentences() {
    fn without_sentences(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(without_sentences),
            Value::Object(fields) => {
                fields.retain(|key, _| {
                    !["title", "text", "header", "rows", "notes"].contains(&&**key)
                });
                fields.values_mut().for_each(without_sentences);
            }
            _ => {}
        }
    }
    for problem in ["ants", "fishing", "fireballs"] {
        let [english, korean] = ["en", "ko"].map(|locale| {
            let lines = carom(format!(
                "trace {problem} examples/inputs/{problem}.txt --json --locale {locale}"
            ))
            .success();
            assert_eq!(has_hangul(&lines), locale == "ko");
            let mut all = lines
                .lines()
                .map(|line| line.parse::<Value>().unwrap())
                .collect();
            without_sentences(&mut all);
            all
        });
        assert_eq!(english, korean);
    }
}

#[test]
fn a_guess_at_the_flag_for_korean_is_led_to_locale() {
    for (line, meant) in [
        ("judge ants main.py --lang ko", "--locale ko"),
        ("judge ants main.py --language=ko", "--locale ko"),
        ("rules --language en", "--locale en"),
        ("judge ants main.py --lang python", "--language"),
        ("judge ants main.py --stric --lang ko", "--strict"),
    ] {
        carom(line).assert_refused(&[&format!("did you mean `{meant}`")]);
    }
}

#[test]
fn a_slip_gets_a_suggestion() {
    carom("solve fising").assert_refused(&["did you mean `fishing`"]);
    carom("judge 17134 main.py").assert_refused(&["did you mean `fishing`"]);
    carom("rules 20057").assert_refused(&["does not know the problem `20057`"]);
    carom("jugde").assert_refused(&["did you mean `judge`"]);
    carom("solve ants --engin plain --locale ko").assert_refused(&["혹시 `--engine`"]);
    carom("export ants").assert_refused(&["--format", "is missing"]);
}

#[test]
fn a_path_names_the_problem_only_if_it_names_just_one() {
    let scratch = Scratch::new();
    let inferred = |name| {
        let source = scratch.write(name, "");
        carom(format!("judge '{source}' --run no-such-tool")).refusal()
    };
    assert_has(&inferred("BOJ_17143.py"), &["the problem `fishing`"]);
    assert_has(
        &inferred("3163. 떨어지는 개미/Main.java"),
        &["the problem `ants`"],
    );
    let decomposed = "\u{1102}\u{1161}\u{11a9}\u{1109}\u{1175}\u{110b}\u{116a}\u{11bc}.cpp";
    for (name, problem) in [
        (decomposed, "`fishing`"),
        ("생명과학부 랩 인턴/a.py", "`fishing`"),
        ("atom-collision.py", "`fireballs`"),
        ("파이어볼.py", "`fireballs`"),
        ("w1/개미.py", "`ants`"),
    ] {
        assert_has(&inferred(name), &["the problem ", problem]);
    }
    for name in [
        "개미굴.py",
        "constants/main.py",
        "120056.py",
        "ants/20056.py",
    ] {
        assert_has(&inferred(name), &["does not name exactly one problem"]);
    }
}

#[test]
fn completions_offer_the_commands_and_the_problems() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        carom(format!("completions {shell}")).assert_printed(&COMMANDS);
    }
    carom("completions bash").assert_printed(&["ants fishing fireballs"]);
}

#[test]
fn gen_is_seeded_and_legal_unless_asked_for_more() {
    for problem in ["ants", "fishing", "fireballs"] {
        let [one, again, other] =
            ["1", "1", "2"].map(|seed| carom(format!("gen {problem} --seed {seed}")).success());
        assert!(one == again && one != other);
        carom(format!("gen {problem} --list")).assert_printed(&["smallest", "largest"]);
        piped(
            format!("validate {problem}"),
            carom(format!("gen {problem} --shape largest")).success(),
        )
        .success();
    }
    let beyond = carom("gen fishing --shape largest --size 150").success();
    assert_eq!(
        (
            piped("validate fishing", &beyond).status,
            piped("solve fishing", &beyond).status
        ),
        (1, 0)
    );
    carom("gen ants --shape round").assert_refused(&["choose from random"]);
}

#[test]
fn export_writes_right_answers_and_overwrites_only_when_forced() {
    let scratch = Scratch::new();
    let home = scratch.path("");
    let list = scratch.path("tests.json");
    carom(format!("export fireballs --format cph -o '{list}'")).success();
    let tests: Vec<Value> = serde_json::from_str(&text_of(&list)).unwrap();
    let last = tests.last().unwrap();
    assert_eq!(
        last["output"],
        piped("solve fireballs", last["input"].as_str().unwrap()).success()
    );

    let mine = scratch.write("test/002-smallest-5-1.out", "mine");
    let oj = format!("export fireballs --format oj -o '{home}'");
    carom(&oj).assert_refused(&["--force"]);
    assert_eq!((scratch.count("test"), &*text_of(&mine)), (1, "mine"));
    carom(oj + " --force").success();
    assert_eq!(
        text_of(&mine),
        carom(format!("solve fireballs '{}'", mine.replace(".out", ".in"))).success()
    );
}

#[test]
#[ignore = "needs online-judge-tools"]
fn oj_runs_the_exported_suite() {
    let scratch = Scratch::new();
    scratch.carom("export fishing --format oj -o .").success();
    // oj asks PyPI for updates unless its cache says that it just has.
    let fresh = r#"{"online-judge-tools": {"time": 4e9, "version": "0.0"},
        "online-judge-api-client": {"time": 4e9, "version": "0.0"}}"#;
    scratch.write("cache/online-judge-tools/pypi.json", fresh);
    let oj = |solver: &str| {
        let mut oj = Command::new("oj");
        oj.args(["test", "-c", solver])
            .current_dir(scratch.path(""))
            .env("XDG_CACHE_HOME", scratch.path("cache"))
            .output()
            .unwrap()
    };
    let right = oj(&format!("'{}' solve fishing", env!("CARGO_BIN_EXE_carom")));
    assert_has(
        &String::from_utf8_lossy(&right.stdout),
        &[&format!("{} cases", scratch.count("test") / 2)],
    );
    assert!(right.status.success() && !oj("echo 0").status.success());
}
