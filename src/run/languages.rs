//! The languages, one row each.

use std::path::Path;

use super::language::{Language, allowance};
use super::platform::TOOLCHAINS;
use super::{entry, java, warm};

const C: Language = Language {
    id: "c",
    aliases: &["gcc"],
    name: "C",
    extensions: &["c"],
    package: "gcc",
    builder: TOOLCHAINS.c,
    runner: None,
    locate: &[],
    build: &[
        "{builder}",
        "-O2",
        "-std=gnu11",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "{source}",
        "-o",
        "{program}",
        "{flags}",
        "-lm",
    ],
    run: &["{program}"],
    companions: &[],
    stack_flags: TOOLCHAINS.c_stack,
    sanitizer_flags: &[
        "-O0",
        "-g",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ],
    other_flags: &[],
    module_extension: None,
    entry: entry::plain,
    trivial: "int main(void) { return 0; }",
    server: None,
    seconds: allowance(1, 0),
    megabytes: allowance(1, 0),
    out_of_memory: "std::bad_alloc",
    faster: None,
};

const PYTHON: Language = Language {
    id: "python",
    aliases: &["py", "python3"],
    name: "Python",
    extensions: &["py"],
    package: "python3",
    builder: TOOLCHAINS.python,
    locate: &[
        "-I",
        "-X",
        "utf8",
        "-c",
        "import sys; print(sys.executable)",
    ],
    build: &["{builder}", "-m", "py_compile", "{source}"],
    run: &["{builder}", "{flags}", "{folder}/{source}"],
    stack_flags: &[],
    sanitizer_flags: &[],
    seconds: allowance(3, 2),
    megabytes: allowance(2, 32),
    trivial: "",
    server: Some(warm::PYTHON),
    out_of_memory: "MemoryError",
    faster: Some("pypy"),
    ..C
};

const JAVA: Language = Language {
    id: "java",
    aliases: &[],
    name: "Java",
    extensions: &["java"],
    package: "JDK (default-jdk)",
    builder: &["javac"],
    runner: Some("java"),
    build: &[
        "{builder}",
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-encoding",
        "UTF-8",
        "-cp",
        ".",
        "-d",
        ".",
        "{flags}",
        "{source}",
    ],
    run: &[
        "{runner}",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xss128m",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-Xms{first_megabytes}m",
        "-Xmx{megabytes}m",
        "-cp",
        "{folder}",
        "{entry}",
    ],
    stack_flags: &[],
    sanitizer_flags: &[],
    entry: java::entry,
    trivial: "class Main { public static void main(String[] words) {} }",
    server: Some(warm::JAVA),
    seconds: allowance(2, 1),
    megabytes: allowance(2, 16),
    out_of_memory: "java.lang.OutOfMemoryError",
    ..C
};

pub(crate) static LANGUAGES: [Language; 9] = [
    Language {
        // A newer compiler refuses what the judge's only warns about.
        other_flags: &[&[
            "-fpermissive",
            "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=int-conversion",
            "-Wno-error=incompatible-pointer-types",
        ]],
        ..C
    },
    Language {
        id: "cpp",
        aliases: &["c++", "g++", "cxx"],
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        package: "g++",
        builder: TOOLCHAINS.cpp,
        build: &[
            "{builder}",
            "-O2",
            "-std=gnu++17",
            "-DONLINE_JUDGE",
            "-DBOJ",
            "{source}",
            "-o",
            "{program}",
            "{flags}",
            // Searched last, so that GCC's own header wins.
            "-idirafter",
            "include",
        ],
        // The early names of C++20 and C++23, which older compilers know too.
        other_flags: &[&["-std=gnu++2a"], &["-std=gnu++2b"]],
        companions: &[("include/bits/stdc++.h", include_str!("companions/stdc++.h"))],
        ..C
    },
    PYTHON,
    Language {
        id: "pypy",
        aliases: &["pypy3"],
        name: "PyPy",
        package: "pypy3",
        builder: &["pypy3", "pypy"],
        megabytes: allowance(2, 128),
        faster: None,
        ..PYTHON
    },
    JAVA,
    Language {
        id: "kotlin",
        aliases: &["kt"],
        name: "Kotlin",
        extensions: &["kt"],
        package: "Kotlin (kotlin)",
        builder: &["kotlinc", "kotlinc-jvm"],
        build: &[
            "{builder}",
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-J-Dfile.encoding=UTF-8",
            "-nowarn",
            "-include-runtime",
            "-d",
            "program.jar",
            "{flags}",
            "{source}",
        ],
        run: &[
            "{runner}",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xss128m",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-Xms{first_megabytes}m",
            "-Xmx{megabytes}m",
            "-jar",
            "{folder}/program.jar",
        ],
        entry: entry::plain,
        trivial: "fun main() {}",
        ..JAVA
    },
    Language {
        id: "javascript",
        aliases: &["js", "node", "nodejs"],
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        package: "Node.js (nodejs)",
        builder: &["node", "nodejs"],
        locate: &["-p", "process.execPath"],
        build: &["{builder}", "--check", "{source}"],
        run: &[
            "{builder}",
            if cfg!(target_os = "linux") {
                "--stack-size=60000"
            } else {
                "--stack-size=3000"
            },
            "--require",
            "{folder}/as-on-linux.cjs",
            "{flags}",
            "{folder}/{source}",
        ],
        companions: &[(
            "as-on-linux.cjs",
            include_str!("companions/as-on-linux.cjs"),
        )],
        megabytes: allowance(2, 0),
        module_extension: Some("mjs"),
        server: Some(warm::NODE),
        out_of_memory: "heap out of memory",
        faster: None,
        ..PYTHON
    },
    Language {
        id: "rust",
        aliases: &["rs"],
        name: "Rust",
        extensions: &["rs"],
        package: "Rust (rustup)",
        builder: &["rustc"],
        locate: &["--print", "sysroot"],
        trivial: "fn main() {}",
        build: &[
            "{builder}",
            "-O",
            "--edition=2021",
            "{source}",
            "-o",
            "{program}",
            "{flags}",
        ],
        stack_flags: TOOLCHAINS.rust_stack,
        sanitizer_flags: &[],
        out_of_memory: "memory allocation of",
        ..C
    },
    Language {
        id: "go",
        aliases: &["golang"],
        name: "Go",
        extensions: &["go"],
        package: "Go (golang)",
        builder: &["go"],
        locate: &["env", "GOROOT"],
        // Outside `package main`, a plain build would succeed and leave no program.
        build: &[
            "{builder}",
            "build",
            "-buildmode=exe",
            "-o",
            "{program}",
            "{flags}",
            "{source}",
        ],
        stack_flags: &[],
        sanitizer_flags: &[],
        trivial: "package main; func main() {}",
        seconds: allowance(1, 2),
        megabytes: allowance(1, 512),
        out_of_memory: "out of memory",
        ..C
    },
];

impl Language {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.id == name || language.aliases.contains(&&*name))
    }

    pub(crate) fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&&*extension))
    }
}
