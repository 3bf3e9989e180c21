//! The files that make a function into a program: a driver, and what its site would supply.
//!
//! The source's copy keeps every line where it is. What Java and Kotlin need goes on its first line
//! and after its last.

use carom_core::host::Call;

macro_rules! driver {
    ($name:literal) => {
        include_str!(concat!("../../../runtime/", $name))
    };
}

pub(super) const JAVA_FILE: &str = "CaromCall.java";
pub(super) const JAVA_CLASS: &str = "carom.CaromCall";

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

/// Each language's `ListNode` and `TreeNode`.
const JAVA_NODES: [&str; 2] = [
    "class ListNode { int val; ListNode next; ListNode() {} ListNode(int v) { val = v; } \
     ListNode(int v, ListNode n) { val = v; next = n; } }",
    "class TreeNode { int val; TreeNode left, right; TreeNode() {} TreeNode(int v) { val = v; } \
     TreeNode(int v, TreeNode l, TreeNode r) { val = v; left = l; right = r; } }",
];
const KOTLIN_NODES: [&str; 2] = [
    "class ListNode(var `val`: Int) { var next: ListNode? = null }",
    "class TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }",
];
const CPP_NODES: [&str; 2] = [
    "struct ListNode { int val; ListNode* next; ListNode(int v = 0, ListNode* n = nullptr) : val(v), next(n) {} };",
    "struct TreeNode { int val; TreeNode *left, *right; \
     TreeNode(int v = 0, TreeNode* l = nullptr, TreeNode* r = nullptr) : val(v), left(l), right(r) {} };",
];

#[derive(Default)]
pub(super) struct Driver {
    /// Each file's name and text.
    pub files: Vec<(&'static str, String)>,
    /// What to put in the source's copy, if that is not the source's own text.
    pub text: Option<String>,
    /// The files to compile in the source's place.
    pub compiled: Vec<String>,
    /// The file to run in the source's place.
    pub started: Option<&'static str>,
}

impl Driver {
    pub(super) fn new(language: &str, call: &Call, file_name: &str, text: &str) -> Self {
        let filled = |driver: &str| {
            driver.replacen("CAROM_SOURCE", file_name, 1).replacen(
                "CAROM_CALL",
                &call.description(),
                1,
            )
        };
        let script = |name: &'static str, driver| Self {
            files: vec![(name, filled(driver))],
            started: Some(name),
            ..Self::default()
        };
        match language {
            "javascript" => script("carom_call.cjs", driver!("call/carom_call.cjs")),
            "cpp" => Self {
                files: vec![
                    ("carom_call.cpp", driver!("call/carom_call.cpp").to_owned()),
                    (
                        "carom_streams.cpp",
                        driver!("call/carom_streams.cpp").to_owned(),
                    ),
                    ("carom_source.h", cpp_header(call, file_name, text)),
                ],
                compiled: vec!["carom_call.cpp".to_owned(), "carom_streams.cpp".to_owned()],
                ..Self::default()
            },
            "java" => Self {
                files: vec![(JAVA_FILE, filled(driver!("call/CaromCall.java")))],
                text: call
                    .has_implicit_imports
                    .then(|| completed(text, JAVA_IMPORTS, JAVA_NODES)),
                compiled: vec![file_name.to_owned(), JAVA_FILE.to_owned()],
                started: None,
            },
            "kotlin" => Self {
                files: vec![(JAVA_FILE, filled(driver!("call/CaromCall.java")))],
                text: call
                    .has_implicit_imports
                    .then(|| completed(text, "import java.util.*; ", KOTLIN_NODES)),
                ..Self::default()
            },
            _ => script("carom_call.py", driver!("python/carom_call.py")),
        }
    }
}

/// The definitions of the node classes that a source uses and does not define. LeetCode shows them
/// in a comment.
fn missing_nodes(text: &str, definitions: [&str; 2]) -> String {
    let words = crate::java::words(text);
    let is_missing = |name: &str| {
        let defines =
            |pair: &[&str]| matches!(pair, ["class" | "struct", own, "{" | "("] if *own == name);
        words.contains(&name) && !words.windows(3).any(defines)
    };
    let missing = ["ListNode", "TreeNode"]
        .into_iter()
        .zip(definitions)
        .filter(|(name, _)| is_missing(name));
    missing
        .map(|(_, definition)| format!("\n{definition}\n"))
        .collect()
}

fn completed(text: &str, imports: &str, nodes: [&str; 2]) -> String {
    let mut has_imports = false;
    let has_a_package = crate::java::words(text).first() == Some(&"package");
    let line = |line: &str| {
        if has_imports || has_a_package && !line.trim_start().starts_with("package ") {
            return line.to_owned();
        }
        has_imports = true;
        match line.split_once(';').filter(|_| has_a_package) {
            Some((package, rest)) => format!("{package}; {imports}{rest}"),
            None if has_a_package => format!("{}; {imports}\n", line.trim_end()),
            None => format!("{imports}{line}"),
        }
    };
    text.split_inclusive('\n').map(line).collect::<String>() + &missing_nodes(text, nodes)
}

fn cpp_header(call: &Call, file_name: &str, text: &str) -> String {
    let implicit = match call.has_implicit_imports {
        true => format!(
            "#include <bits/stdc++.h>\nusing namespace std;{}",
            missing_nodes(text, CPP_NODES)
        ),
        false => String::new(),
    };
    let class = call.class.as_deref().unwrap_or_default();
    let name = &call.name;
    format!(
        "{implicit}\n#include \"{file_name}\"\nvoid carom::start() {{ carom::run(&{class}::{name}); }}\n"
    )
}

#[test]
fn imports_go_after_the_package_and_move_no_line() {
    let source = "// package old;\npackage week1;\nclass Solution { ListNode f() {} }\n";
    let completed = completed(
        source,
        "import a; ",
        ["class ListNode {}", "class TreeNode {}"],
    );
    let lines: Vec<_> = completed.lines().collect();
    assert_eq!(
        lines[1..],
        [
            "package week1; import a; ",
            "class Solution { ListNode f() {} }",
            "",
            "class ListNode {}"
        ]
    );
}
