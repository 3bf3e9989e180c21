//! Keeps builds between runs of carom, so that only a source that has changed is compiled again.
//!
//! A build is stored under a `key` of all that it depends on. Whatever goes wrong here, the source is
//! simply compiled.

mod key;
mod store;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use carom_core::host::Run;
use key::{Key, files_in};
use store::Store;

use crate::build::{Build, Compiled};
use crate::error::Error;
use crate::runner::Runner;

const WHOLE_LIBRARY: &str = "bits/stdc++.h";

pub(crate) fn compile(build: &Build, runner: &Runner, flags: &[&str]) -> Result<Compiled, Error> {
    let compiler = Key::of_compiler(build);
    let key = compiler.clone().and_then(|it| it.of_build(build, flags));
    let (Some(store), Some(compiler), Some(key)) = (Store::open(), compiler, key) else {
        return build.compile(runner, flags);
    };
    if store
        .read(key)
        .and_then(|bytes| unpack(&bytes, &build.folder))
        .is_some()
    {
        tracing::debug!(source = build.file_name, "its build is in the cache");
        return Ok(Compiled::Yes);
    }
    let before = files_in(&build.folder);
    let header = place_header(&store, compiler, build, runner, flags);
    let quick = header
        .as_ref()
        .map(|_| build.compile_once(runner, &[&["-Iprecompiled"], flags].concat()));
    header.inspect(|path| drop(fs::remove_file(path)));
    // An error is reported only as the compiler gives it with no help.
    let compiled = match quick.transpose()? {
        Some(Compiled::Yes) => Compiled::Yes,
        _ => build.compile(runner, flags)?,
    };
    if let (Compiled::Yes, Some(bytes)) = (&compiled, pack(&build.folder, &before)) {
        let _ = store.write(key, &bytes);
    }
    Ok(compiled)
}

/// Puts GCC's precompiled header in the build's folder, if the source starts with it. Reading that
/// header is most of the time that a solution takes to compile.
fn place_header(
    store: &Store,
    mut key: Key,
    build: &Build,
    runner: &Runner,
    flags: &[&str],
) -> Option<PathBuf> {
    /// Several sources may be built at once, and one header serves them all.
    static MAKING: Mutex<()> = Mutex::new(());

    let text = fs::read_to_string(build.folder.join(&build.file_name)).ok()?;
    let first = text
        .lines()
        .find(|line| line.trim_start().starts_with('#'))?;
    let is_gcc = build
        .builder
        .file_stem()?
        .to_string_lossy()
        .starts_with("g++")
        && cfg!(target_os = "linux");
    let has_its_flags = !flags
        .iter()
        .any(|it| it.starts_with("-O") || it.starts_with("-std="));
    if !first.contains(WHOLE_LIBRARY)
        || !is_gcc
        || !has_its_flags
        || !build.compiled.contains(&build.file_name)
    {
        return None;
    }
    key.add(WHOLE_LIBRARY);
    let key = key.finish();
    let path = build
        .folder
        .join(format!("precompiled/{WHOLE_LIBRARY}.gch"));
    fs::create_dir_all(path.parent()?).ok()?;
    let _making = MAKING.lock();
    if store.is_whole(key) {
        // GCC reads no further than its own data, so the hash after that does no harm.
        let linked = fs::hard_link(store.path(key), &path);
        return linked
            .or_else(|_| fs::copy(store.path(key), &path).map(drop))
            .ok()
            .map(|()| path);
    }
    let source = build.folder.join("precompiled/all.h");
    fs::write(&source, format!("#include <{WHOLE_LIBRARY}>\n")).ok()?;
    let words = build.language.build.split(' ').skip(1);
    let own_flags = words.take_while(|it| it.starts_with('-'));
    let mut command: Vec<OsString> = vec![build.builder.clone().into()];
    command.extend(own_flags.map(Into::into));
    command.extend(["-x", "c++-header", "precompiled/all.h", "-o"].map(Into::into));
    command.push(path.clone().into());
    let run = runner.run_tool(&command, &build.folder);
    let _ = fs::remove_file(source);
    run.ok().filter(Run::has_ended_well)?;
    let _ = store.write(key, &fs::read(&path).ok()?);
    Some(path)
}

/// The files that were not there before, as an archive.
fn pack(folder: &Path, before: &[PathBuf]) -> Option<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for path in files_in(folder).iter().filter(|it| !before.contains(it)) {
        archive
            .append_path_with_name(path, path.strip_prefix(folder).ok()?)
            .ok()?;
    }
    archive.into_inner().ok()
}

fn unpack(bytes: &[u8], folder: &Path) -> Option<()> {
    tar::Archive::new(bytes).unpack(folder).ok()
}
