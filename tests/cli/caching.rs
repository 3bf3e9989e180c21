//! Builds that are kept between runs.

use crate::*;

/// The exit status, and whether a build came from the cache.
fn judged(scratch: &Scratch, cache: &str, arguments: &str) -> (i32, bool) {
    let mut command = scratch.command(format!("judge {arguments} --no-explain --verbose"));
    let ran = finish(command.env("CAROM_CACHE", scratch.path(cache)), b"");
    (ran.status, ran.err.contains("its build is in the cache"))
}

#[test]
fn an_edited_source_or_a_damaged_entry_is_built_again() {
    let scratch = Scratch::new();
    scratch.write("a.rs", text_of(WRONG));
    let judged = |cache| judged(&scratch, cache, "fishing a.rs");
    assert_eq!([judged("cache"), judged("cache")], [(1, false), (1, true)]);
    for entry in Path::new(&scratch.path("cache/builds-1"))
        .read_dir()
        .unwrap()
    {
        std::fs::write(entry.unwrap().path(), "x".repeat(99)).unwrap();
    }
    assert_eq!(judged("cache"), (1, false));
    // No folder can be made below a file.
    assert_eq!(judged("a.rs/cache"), (1, false));
    scratch.write("a.rs", text_of(RIGHT));
    assert_eq!(judged("cache"), (0, false));
}

#[test]
#[ignore = "needs gcc"]
fn a_changed_header_is_never_judged_by_its_old_build() {
    let scratch = Scratch::new();
    let program = |answer| format!("#include <stdio.h>\nint main(void) {{ puts({answer}); }}\n");
    scratch.write(
        "right.c",
        format!("#include \"outer.h\"\n{}", program("ANSWER")),
    );
    scratch.write("outer.h", "#include \"deep/inner.h\"\n");
    scratch.write("mine.c", program("\"1\""));
    scratch.write("1.in", "5\n");
    let arguments = "mine.c --reference right.c --sample 1.in";
    for (answer, status) in [(1, 0), (2, 1)] {
        scratch.write("deep/inner.h", format!("#define ANSWER \"{answer}\"\n"));
        assert_eq!(judged(&scratch, "cache", arguments).0, status);
    }
}
