//! The helper's side: runs each request, cold or warm.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use carom_words::decode;

use super::protocol::{Cutoffs, Finish, Request};
use super::supervised::{HUNG_UP, Supervised};
use crate::warm::{ENDS_FILE, ERRORS_FILE};
use crate::{environment, platform};

/// Of standard error, this much of the start and this much of the end are kept.
const KEPT: usize = 16 << 10;

/// Where a stray child cannot be swept up, it may hold standard error open for ever.
const DRAINING: Duration = Duration::from_millis(500);

/// Answers requests until standard input closes.
pub fn serve() -> io::Result<()> {
    platform::adopt_orphans();
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            let _ = sender.send(line);
        }
        HUNG_UP.store(true, Ordering::Relaxed);
    });
    let mut server = None;
    for line in requests {
        let request: Request = serde_json::from_str(&line)?;
        let outcome = if request.is_warm {
            run_warm(&request, &mut server)
        } else {
            run_cold(&request)
        };
        let reply = serde_json::to_string(&outcome.map_err(|error| error.to_string()))?;
        io::stdout().write_all((reply + "\n").as_bytes())?;
    }
    Ok(())
}

fn command(request: &Request) -> Command {
    let program = Path::new(&request.command[0]);
    // Systems differ on which folder a relative program is looked for in.
    let is_a_path = program.components().count() > 1;
    let program = if is_a_path {
        Path::new(&request.folder).join(program)
    } else {
        program.to_owned()
    };
    let mut command = platform::command(&program, &request.command[1..]);
    command.current_dir(&request.folder);
    // Whatever it leaves lying about goes where carom will remove it.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &request.folder)));
    environment::clean(&mut command);
    command
}

fn run_cold(request: &Request) -> io::Result<Finish> {
    let mut command = command(request);
    command
        .stdin(File::open(&request.input)?)
        .stdout(File::options().write(true).open(&request.output)?)
        .stderr(Stdio::piped());
    let mut program = Supervised::spawn(&mut command, request.cutoffs.confinement)?;
    let pipe = program.errors.take();
    let (drained, errors) = mpsc::channel();
    thread::spawn(move || drained.send(pipe.map(both_ends).unwrap_or_default()));
    let finish = program.watch(
        request.cutoffs,
        Duration::ZERO,
        request.output.as_ref(),
        None,
    )?;
    drop(program);
    Ok(Finish {
        errors: errors.recv_timeout(DRAINING).unwrap_or_default(),
        ..finish
    })
}

/// A server that was stopped, or whose run left a process behind, is not kept.
fn run_warm(request: &Request, kept: &mut Option<Supervised>) -> io::Result<Finish> {
    let output = Path::new(&request.output);
    let mut server = match kept.take() {
        Some(server) => server,
        None => start_server(request)?,
    };
    let spent = server.spent();
    server
        .requests
        .as_ref()
        .ok_or(io::ErrorKind::BrokenPipe)?
        .write_all(b"\n")?;
    let finish = server.watch(
        request.cutoffs,
        spent,
        output,
        Some(&output.with_file_name(ENDS_FILE)),
    )?;
    *kept = Some(server).filter(Supervised::is_reusable);
    Ok(finish)
}

fn start_server(request: &Request) -> io::Result<Supervised> {
    let beside = |name| Path::new(&request.output).with_file_name(name);
    let mut command = command(request);
    command
        .env("CAROM_INPUT", &request.input)
        .env("CAROM_OUTPUT", &request.output)
        .env("CAROM_ERRORS", beside(ERRORS_FILE))
        .env("CAROM_ENDS", beside(ENDS_FILE));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Supervised::spawn(&mut command, request.cutoffs.confinement)?;
    server.watch(
        Cutoffs::ROOMY,
        Duration::ZERO,
        request.output.as_ref(),
        None,
    )?;
    Some(server)
        .filter(Supervised::is_reusable)
        .ok_or(io::ErrorKind::UnexpectedEof.into())
}

fn both_ends(mut pipe: impl Read) -> String {
    let mut start = Vec::new();
    let mut end = VecDeque::<u8>::new();
    let mut buffer = [0; KEPT];
    let _ = pipe.by_ref().take(KEPT as u64).read_to_end(&mut start);
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        end.extend(&buffer[..count]);
        end.drain(..end.len().saturating_sub(KEPT));
    }
    start.extend(end);
    // Line by line, because a compiler may speak one encoding and quote a source in another.
    start
        .split_inclusive(|&byte| byte == b'\n')
        .map(|line| decode(line).0)
        .collect()
}

#[test]
fn a_message_is_readable_in_each_lines_own_encoding() {
    let korean = encoding_rs::EUC_KR
        .encode("오류: 선언되지 않은 식별자입니다\n")
        .0;
    let message = [&*korean, "// 낚시왕\n".as_bytes()].concat();
    assert_eq!(
        both_ends(&message[..]),
        "오류: 선언되지 않은 식별자입니다\n// 낚시왕\n"
    );
}
