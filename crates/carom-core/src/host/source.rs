//! What a user hands in, and what can be told from its text alone.

use std::path::{Path, PathBuf};

use carom_words::{decode, is_binary, shown};

use super::language::Language;

/// A source in a language, a command to run, or a command and a source for it.
#[derive(Clone, Default)]
pub struct Source {
    /// Safe to print.
    pub name: String,
    pub file: Option<(PathBuf, Vec<u8>)>,
    pub language: Option<&'static Language>,
    pub flags: Vec<String>,
    /// Whether the headers beside it are found, as a problem's own programs need. A judge has none.
    pub has_local_headers: bool,
    pub run: Option<String>,
    /// What to do once, before `run`.
    pub build: Option<String>,
    /// If it is a function, what a driver is to call with each input.
    pub call: Option<Call>,
}

/// A driver reads the arguments as one JSON value to a line, and prints the answer as JSON. What the
/// function itself prints goes to standard error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// With its package.
    pub class: Option<String>,
    pub name: String,
    /// What each argument's list is made into, for a language that declares no types.
    pub parameters: Vec<Option<Node>>,
    pub result: Option<Node>,
    /// Whether the answer is what it leaves in its first argument.
    pub is_in_place: bool,
    /// Whether it may use the standard library and the node classes unasked, as on LeetCode.
    pub has_implicit_imports: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    List,
    Tree,
}

impl Call {
    /// As the drivers read it: the class, the name, the site, and then a word for the result and
    /// for each parameter.
    pub fn description(&self) -> String {
        let word = |node: &Option<Node>| match node {
            None => "value",
            Some(Node::List) => "list",
            Some(Node::Tree) => "tree",
        };
        let site = if self.has_implicit_imports {
            "leetcode"
        } else {
            "programmers"
        };
        let result = if self.is_in_place {
            "in-place"
        } else {
            word(&self.result)
        };
        let opening = [
            self.class.as_deref().unwrap_or("-"),
            &self.name,
            site,
            result,
        ];
        let words: Vec<_> = opening
            .into_iter()
            .chain(self.parameters.iter().map(word))
            .collect();
        words.join(" ")
    }
}

/// A file of data whose name stands in the source, as in `open("sample_input.txt")`.
#[derive(Debug, PartialEq, Eq)]
pub struct NamedFile {
    pub path: PathBuf,
    /// The line that names it, counted from 1. `None` for a command's own file.
    pub line: Option<usize>,
}

const DATA_ENDINGS: [&str; 6] = [".txt", ".in", ".inp", ".input", ".dat", ".text"];

/// Every test is also in a file of this name.
pub const INPUT_FILE: &str = "input.txt";

impl Source {
    /// In the language that its extension names, with no flags.
    pub fn new(path: impl AsRef<Path>, contents: impl Into<Vec<u8>>) -> Self {
        let path = path.as_ref();
        Self {
            name: shown(path),
            file: Some((path.to_owned(), contents.into())),
            language: Language::of(path),
            ..Self::default()
        }
    }

    pub fn path(&self) -> Option<&Path> {
        Some(&self.file.as_ref()?.0)
    }

    /// Empty if there is no source, or it is a program already built.
    pub fn text(&self) -> String {
        let text = self.file.as_ref().map(|(_, bytes)| decode(bytes).0);
        text.filter(|text| !is_binary(text))
            .unwrap_or_default()
            .into_owned()
    }

    /// Whether carom itself runs it with a Python interpreter.
    pub fn is_python(&self) -> bool {
        self.run.is_none()
            && self
                .language
                .is_some_and(|language| language.extensions.contains(&"py"))
    }

    /// Whether carom itself builds it as Java.
    pub fn is_java(&self) -> bool {
        self.run.is_none() && self.language.is_some_and(|it| it.id == "java")
    }

    /// The same program with another text.
    pub fn with_text(&self, text: &str) -> Self {
        // The text goes on as UTF-8, which a declaration of another encoding would deny.
        let text = match declared_encoding(text) {
            Some(name) => text.replacen(name, "utf-8", 1),
            None => text.to_owned(),
        };
        Self {
            file: self
                .file
                .as_ref()
                .map(|(path, _)| (path.clone(), text.into_bytes())),
            ..self.clone()
        }
    }

    pub fn named_files(&self) -> Vec<NamedFile> {
        named_files(&self.text())
    }
}

fn named_files(text: &str) -> Vec<NamedFile> {
    let mut files = Vec::new();
    for (code, line) in text.lines().map(str::trim_start).zip(1..) {
        if ["//", "#", "/*", "*"]
            .iter()
            .any(|mark| code.starts_with(mark))
        {
            continue;
        }
        let pieces: Vec<_> = code.split(['"', '\'', '`']).collect();
        for [before, literal] in pieces.as_chunks().0 {
            let is_data = DATA_ENDINGS.iter().any(|ending| {
                literal.to_lowercase().ends_with(ending) && literal.len() > ending.len()
            });
            let is_a_stream = literal.trim_start_matches(['.', '/']).starts_with("dev/");
            if (is_data || before.ends_with("open("))
                && !is_a_stream
                && !is_for_writing(code, before, literal)
            {
                files.push(NamedFile {
                    path: literal.replace(r"\\", r"\").into(),
                    line: Some(line),
                });
            }
        }
    }
    files
}

/// Whether a line opens this file to write it, or its name says that it is written.
fn is_for_writing(code: &str, before: &str, name: &str) -> bool {
    const WRITERS: [&str; 7] = [
        "ofstream",
        "Writer(",
        "OutputStream(",
        "PrintStream(",
        "writeFile",
        "appendFile",
        "reate(",
    ];
    const OUTPUT_NAMES: [&str; 5] = ["out", "log", "debug", "result", "ans"];
    let after = code.split_once(name).map_or("", |(_, after)| after);
    let mode = after
        .split([')', ';'])
        .next()
        .and_then(|rest| rest.split(['"', '\'']).nth(2));
    let is_written_by_mode =
        mode.is_some_and(|it| it.len() <= 3 && it.starts_with(['w', 'x', 'a']));
    let name = name.to_lowercase();
    let is_named_so = OUTPUT_NAMES.iter().any(|word| name.contains(word))
        && !name.contains("in")
        && mode.is_none();
    let statement = before.rsplit(';').next().unwrap_or(before);
    is_written_by_mode || is_named_so || WRITERS.iter().any(|call| statement.contains(call))
}

/// The encoding that a Python source declares in the way of PEP 263.
pub fn declared_encoding(text: &str) -> Option<&str> {
    let opening = text.lines().take(2).map(str::trim_start);
    let comments = opening.take_while(|line| line.is_empty() || line.starts_with('#'));
    let mut values = comments
        .flat_map(|line| line.split("coding").skip(1))
        .filter_map(|rest| rest.strip_prefix([':', '=']));
    values.find_map(|value| {
        let is_name = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
        value
            .trim_start_matches([' ', '\t'])
            .split(|it| !is_name(it))
            .next()
            .filter(|name| !name.is_empty())
    })
}

#[test]
fn local_input_files_are_found_outside_comments() {
    let text = r#"sys.stdin = open('sample input.txt', 'r')
        // freopen("old.txt", "r", stdin);
        System.setIn(new FileInputStream("res\\17143.IN"));
        log = open("trace.txt", "x"); freopen("o.txt", "w", stdout); ofstream f("a.dat"); LOG = "debug.txt"
        data = open("input").read() + open("/dev/stdin").read() + "a" + ".txt""#;
    let found: Vec<_> = named_files(text)
        .into_iter()
        .map(|file| (file.line.unwrap(), file.path))
        .collect();
    assert_eq!(
        found,
        [
            (1, "sample input.txt".into()),
            (3, r"res\17143.IN".into()),
            (5, "input".into())
        ]
    );
}

#[test]
fn only_what_pep_263_describes_declares_an_encoding() {
    assert_eq!(
        declared_encoding("#!/usr/bin/python\n# -*- coding: cp949 -*-"),
        Some("cp949")
    );
    assert_eq!(
        declared_encoding("# vim: set fileencoding=euc-kr :"),
        Some("euc-kr")
    );
    for text in [
        "# coding test: 낚시왕",
        "# coding: 낚시왕",
        "x = 1\n# coding: cp949",
        "\n\n# coding: cp949",
    ] {
        assert_eq!(declared_encoding(text), None, "{text}");
    }
}
