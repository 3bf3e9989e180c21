//! Runs the `console` blocks of the manual. With `UPDATE_MANUAL=1`, it rewrites their output
//! instead.

use crate::*;

fn pages() -> Vec<String> {
    let listed = ["docs", "docs/problems"].into_iter().flat_map(|folder| {
        let names = Path::new(ROOT)
            .join(folder)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        names.map(move |name| format!("{folder}/{}", name.to_str().unwrap()))
    });
    listed
        .chain(["README.md", "README.ko.md"].map(String::from))
        .filter(|page| page.ends_with(".md"))
        .collect()
}

/// A block ends at a fence as long as its own, so that it can show a file which holds a shorter
/// one.
fn console_blocks(text: &str) -> Vec<String> {
    let mut lines = text.lines();
    let mut blocks = Vec::new();
    while let Some(fence) = lines.find_map(|line| {
        line.strip_suffix("console")
            .filter(|it| it.starts_with("```"))
    }) {
        blocks.push(
            lines
                .by_ref()
                .take_while(|&line| line != fence)
                .map(|line| format!("{line}\n"))
                .collect(),
        );
    }
    blocks
}

/// Times and memory differ from run to run. So then do the line breaks, and the number of inputs
/// tried, since a quicker search takes more of them at once.
fn steady(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_unit = |word: &str| ["ms", "s", "MB"].contains(&word.trim_end_matches([',', '.', ';']));
    let is_measured = text.contains(" MB");
    let kept = (0..words.len())
        .filter(|&at| !is_unit(words[at]) && !words.get(at + 1).is_some_and(|next| is_unit(next)))
        .filter(|&at| !words[..at].ends_with(&["Tried"]));
    if is_measured {
        kept.map(|at| words[at]).collect::<Vec<_>>().join(" ")
    } else {
        text.to_owned()
    }
}

/// The block as it should read: each `$` line, and then what it prints.
fn run(block: &str, scratch: &Scratch, locale: &str) -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_carom"))
        .parent()
        .unwrap()
        .display();
    let output = |line: &str| {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {line}")])
            .current_dir(scratch.path(""))
            .env("COLUMNS", "100")
            .env("CAROM_CACHE", env!("CARGO_TARGET_TMPDIR"))
            .env("LANG", locale);
        shell
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES")
            .env_remove("CLICOLOR_FORCE");
        let printed = shell
            .env(
                "PATH",
                format!("{folder}:{}", std::env::var("PATH").unwrap()),
            )
            .output()
            .unwrap()
            .stdout;
        format!("$ {line}\n{}", String::from_utf8(printed).unwrap())
    };
    block
        .lines()
        .filter_map(|line| line.strip_prefix("$ "))
        .map(output)
        .collect()
}

fn check(needs_python: bool) {
    let scratch = Scratch::new();
    let mut checked = 0;
    for folder in ["examples", "tests"] {
        std::os::unix::fs::symlink(format!("{ROOT}/{folder}"), scratch.path(folder)).unwrap();
    }
    for page in pages() {
        let mut text = text_of(&page);
        let blocks = console_blocks(&text);
        for block in blocks
            .iter()
            .filter(|block| block.contains(".py") == needs_python)
        {
            let actual = run(
                block,
                &scratch,
                if page.ends_with(".ko.md") {
                    "ko_KR.UTF-8"
                } else {
                    "C.UTF-8"
                },
            );
            if std::env::var_os("UPDATE_MANUAL").is_some() {
                text = text.replace(
                    &format!("```console\n{block}```"),
                    &format!("```console\n{actual}```"),
                );
                std::fs::write(Path::new(ROOT).join(&page), &text).unwrap();
            } else {
                assert!(
                    steady(&actual) == steady(block),
                    "{page} shows\n{block}\nbut that prints\n{actual}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    check(false);
}

#[test]
#[ignore = "needs python3"]
fn the_python_examples_print_what_the_manual_shows() {
    check(true);
}

#[test]
fn every_link_within_the_manual_leads_somewhere() {
    for page in pages().into_iter().chain(["ARCHITECTURE.md".into()]) {
        let text = text_of(&page);
        for target in text
            .split("](")
            .skip(1)
            .map(|rest| &rest[..rest.find([')', '#']).unwrap()])
            .filter(|it| !it.contains(':'))
        {
            assert!(
                Path::new(ROOT).join(&page).with_file_name(target).exists(),
                "{page} links to {target}"
            );
        }
    }
}
