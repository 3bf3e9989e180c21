//! The tools of each language, one row each.

use carom_core::host;

use super::platform::TOOLCHAINS;
use super::tools::Tools;
use super::{entry, java, warm};

#[cfg(target_os = "linux")]
const NODE: &str =
    "{builder} --stack-size=60000 --require {folder}/as-on-linux.cjs {flags} {folder}/{started}";
#[cfg(not(target_os = "linux"))]
const NODE: &str =
    "{builder} --stack-size=3000 --require {folder}/as-on-linux.cjs {flags} {folder}/{started}";

const C: Tools = Tools {
    id: "c",
    package: "gcc",
    builder: TOOLCHAINS.c,
    runner: None,
    locate: &[],
    build: "{builder} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ {sources} -o {program} {flags} -lm",
    run: "{program}",
    companions: &[],
    stack_flags: TOOLCHAINS.c_stack,
    sanitizer_flags: "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
                      -D_GLIBCXX_ASSERTIONS",
    other_flags: &[],
    module_extension: None,
    entry: entry::plain,
    trivial: "int main(void) { return 0; }",
    server: warm::C,
};

const PYTHON: Tools = Tools {
    id: "python",
    package: "python3",
    builder: TOOLCHAINS.python,
    locate: &[
        "-I",
        "-X",
        "utf8",
        "-c",
        "import sys; print(sys.executable)",
    ],
    build: "{builder} -m py_compile {sources}",
    run: "{builder} {flags} {folder}/{started}",
    stack_flags: &[],
    sanitizer_flags: "",
    trivial: "",
    server: Some(warm::PYTHON),
    ..C
};

const JAVA: Tools = Tools {
    id: "java",
    package: "JDK (default-jdk)",
    builder: &["javac"],
    runner: Some("java"),
    // Without `stringConcat`, each `+` on strings takes milliseconds when it first runs.
    build: "{builder} -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline \
            -encoding UTF-8 -cp . -d . {flags} {sources}",
    run: "{runner} -XX:+UseSerialGC -XX:-UsePerfData -Xss128m -DONLINE_JUDGE=1 -DBOJ=1 \
          -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
          -Xms{first_megabytes}m -Xmx{megabytes}m -cp {folder} {entry}",
    stack_flags: &[],
    sanitizer_flags: "",
    entry: java::entry,
    trivial: "class Main { public static void main(String[] words) {} }",
    server: Some(warm::JAVA),
    ..C
};

static ALL: [Tools; 9] = [
    Tools {
        // A newer compiler refuses what the judge's only warns about.
        other_flags: &[
            "-fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
             -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
        ],
        ..C
    },
    Tools {
        id: "cpp",
        package: "g++",
        builder: TOOLCHAINS.cpp,
        // `include` is searched last, so that GCC's own header wins.
        build: "{builder} -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ {sources} -o {program} {flags} \
                -idirafter include",
        // The early names of C++20 and C++23, which older compilers know too.
        other_flags: &["-std=gnu++2a", "-std=gnu++2b"],
        companions: &[(
            "include/bits/stdc++.h",
            include_str!("../../../runtime/companions/stdc++.h"),
        )],
        ..C
    },
    PYTHON,
    Tools {
        id: "pypy",
        package: "pypy3",
        builder: &["pypy3", "pypy"],
        ..PYTHON
    },
    JAVA,
    Tools {
        id: "kotlin",
        package: "Kotlin (kotlin)",
        builder: &["kotlinc", "kotlinc-jvm"],
        build: "{builder} -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Dfile.encoding=UTF-8 \
                -nowarn -include-runtime -d program.jar {flags} {sources}",
        run: "{runner} -XX:+UseSerialGC -XX:-UsePerfData -Xss128m -DONLINE_JUDGE=1 -DBOJ=1 \
              -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
              -Xms{first_megabytes}m -Xmx{megabytes}m -jar {folder}/program.jar",
        entry: entry::plain,
        trivial: "fun main() {}",
        ..JAVA
    },
    Tools {
        id: "javascript",
        package: "Node.js (nodejs)",
        builder: &["node", "nodejs"],
        locate: &["-p", "process.execPath"],
        build: "{builder} --check {sources}",
        run: NODE,
        companions: &[(
            "as-on-linux.cjs",
            include_str!("../../../runtime/companions/as-on-linux.cjs"),
        )],
        module_extension: Some("mjs"),
        server: Some(warm::NODE),
        ..PYTHON
    },
    Tools {
        id: "rust",
        package: "Rust (rustup)",
        builder: &["rustc"],
        locate: &["--print", "sysroot"],
        trivial: "fn main() {}",
        build: "{builder} -O --edition=2021 {sources} -o {program} {flags}",
        stack_flags: TOOLCHAINS.rust_stack,
        sanitizer_flags: "",
        server: None,
        ..C
    },
    Tools {
        id: "go",
        package: "Go (golang)",
        builder: &["go"],
        locate: &["env", "GOROOT"],
        // Outside `package main`, a plain build would succeed and leave no program.
        build: "{builder} build -buildmode=exe -o {program} {flags} {sources}",
        stack_flags: &[],
        sanitizer_flags: "",
        trivial: "package main; func main() {}",
        server: None,
        ..C
    },
];

impl Tools {
    pub(super) fn of(language: &host::Language) -> &'static Self {
        ALL.iter()
            .find(|tools| tools.id == language.id)
            .expect("every language has a row")
    }
}

#[test]
fn the_rows_are_the_languages() {
    assert!(
        host::LANGUAGES
            .iter()
            .map(|it| it.id)
            .eq(ALL.iter().map(|it| it.id))
    );
}
