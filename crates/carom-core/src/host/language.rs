//! The languages, as a judge treats them. How each is built is up to the host.

use std::path::Path;
use std::time::Duration;

use super::job::Limits;

#[derive(Debug)]
pub struct Language {
    /// For `--language`, and in the JSON report.
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    pub name: &'static str,
    /// The first language with a file's extension is that file's.
    pub extensions: &'static [&'static str],
    /// The judge multiplies a limit by the first of each pair, and adds the second.
    seconds: (u32, u64),
    megabytes: (u64, u64),
    /// What its runtime says on running out of memory.
    pub out_of_memory: &'static str,
    /// A faster way to run the same source.
    pub faster: Option<&'static str>,
}

const C: Language = Language {
    id: "c",
    aliases: &["gcc"],
    name: "C",
    extensions: &["c"],
    seconds: (1, 0),
    megabytes: (1, 0),
    out_of_memory: "std::bad_alloc",
    faster: None,
};

const PYTHON: Language = Language {
    id: "python",
    aliases: &["py", "python3"],
    name: "Python",
    extensions: &["py"],
    seconds: (3, 2),
    megabytes: (2, 32),
    out_of_memory: "MemoryError",
    faster: Some("pypy"),
};

const JAVA: Language = Language {
    id: "java",
    aliases: &[],
    name: "Java",
    extensions: &["java"],
    seconds: (2, 1),
    megabytes: (2, 16),
    out_of_memory: "java.lang.OutOfMemoryError",
    ..C
};

pub static LANGUAGES: [Language; 9] = [
    C,
    Language {
        id: "cpp",
        aliases: &["c++", "g++", "cxx"],
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        ..C
    },
    PYTHON,
    Language {
        id: "pypy",
        aliases: &["pypy3"],
        name: "PyPy",
        megabytes: (2, 128),
        faster: None,
        ..PYTHON
    },
    JAVA,
    Language {
        id: "kotlin",
        aliases: &["kt"],
        name: "Kotlin",
        extensions: &["kt"],
        ..JAVA
    },
    Language {
        id: "javascript",
        aliases: &["js", "node", "nodejs"],
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        seconds: (3, 2),
        megabytes: (2, 0),
        out_of_memory: "heap out of memory",
        ..C
    },
    Language {
        id: "rust",
        aliases: &["rs"],
        name: "Rust",
        extensions: &["rs"],
        out_of_memory: "memory allocation of",
        ..C
    },
    Language {
        id: "go",
        aliases: &["golang"],
        name: "Go",
        extensions: &["go"],
        seconds: (1, 2),
        megabytes: (1, 512),
        out_of_memory: "out of memory",
        ..C
    },
];

impl Language {
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.id == name || language.aliases.contains(&&*name))
    }

    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&&*extension))
    }

    /// About how many times as long as C++ it takes over a tight loop, at worst.
    pub fn slowness(&self) -> u32 {
        match self.id {
            "python" => 30,
            "pypy" | "java" | "kotlin" | "javascript" => 3,
            _ => 1,
        }
    }

    /// A problem's limits, with the judge's allowances for this language.
    pub fn allow(&self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * self.seconds.0 + Duration::from_secs(self.seconds.1),
            megabytes: limits.megabytes * self.megabytes.0 + self.megabytes.1,
        }
    }
}
