//! The browser as a host. Where it differs from a real runtime, there is no verdict.

use std::time::Duration;

use carom_core::Error;
use carom_core::host::{
    Call, Exit, Host, Job, Limits, LoadError, Program, Run, Source, Stop, Usage,
};
use serde::Deserialize;
use serde_json::json;

use crate::bridge::{ask, milliseconds};

/// What a runtime says on reaching a limit that only a browser has: a shallow stack, or 32-bit sizes.
const BROWSER_LIMITS: [&str; 4] = [
    "Maximum call stack size",
    "too much recursion",
    "C ssize_t",
    "index-sized integer",
];

pub struct BrowserHost;

/// The script knows it by its name.
struct BrowserProgram(String);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reply {
    status: i32,
    stopped: Option<Stop>,
    /// Scaled to what a real runtime would take.
    milliseconds: f64,
    output: String,
    errors: String,
    /// What it used that the page does not have.
    lacking: Option<String>,
}

impl Host for BrowserHost {
    fn load(&self, source: &Source, _: Limits) -> Result<Box<dyn Program>, LoadError> {
        let call = source.call.as_ref().map(Call::description);
        let reply =
            ask(&json!({"load": {"name": source.name, "text": source.text(), "call": call}}));
        match (reply["syntaxError"].as_str(), reply["lacking"].as_str()) {
            (Some(message), _) => Err(LoadError::Compile(message.to_owned())),
            (_, Some(lacking)) => Err(LoadError::Host(Error::new(lacks(&source.name, lacking)))),
            _ => Ok(Box::new(BrowserProgram(source.name.clone()))),
        }
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    /// The page stops the whole worker instead.
    fn cancelled(&self) -> bool {
        false
    }

    fn quote(&self, word: &str) -> String {
        word.to_owned()
    }
}

impl BrowserProgram {
    fn run_job(&self, job: &Job) -> Result<Run, Error> {
        let run = json!({"name": self.0, "input": job.input, "milliseconds": job.cpu.as_millis() as u64, "outputBytes": job.output_bytes});
        let reply: Reply = serde_json::from_value(ask(&json!({"run": run}))).map_err(Error::new)?;
        if let Some(lacking) = reply.lacking {
            return Err(Error::new(lacks(&self.0, lacking)));
        }
        if reply.status != 0 && BROWSER_LIMITS.iter().any(|it| reply.errors.contains(it)) {
            return Err(Error::new(past_the_browser(&self.0)).quoting(&reply.errors));
        }
        Ok(Run {
            exit: Exit::Status(reply.status),
            stopped: reply.stopped,
            usage: Usage {
                cpu: Duration::from_secs_f64(reply.milliseconds / 1000.0),
                memory_kib: 0,
            },
            output: reply.output,
            errors: reply.errors,
            ..Run::default()
        })
    }
}

impl Program for BrowserProgram {
    fn run_until(
        &self,
        jobs: &[Job],
        is_last: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            runs.push(self.run_job(job)?);
            if is_last(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }
}

carom_words::messages! {
    lacks(name, what)
        "{name} uses {what}, which this page cannot run as a judge would"
        "{name}에서 쓰는 {what}은(는) 이 페이지에서 채점기와 똑같이 실행할 수 없습니다";
    past_the_browser(name)
        "{name} reached a limit of the browser, on its stack or its sizes, that a judge may not have"
        "{name}이(가) 브라우저의 스택 또는 크기 한계에 닿았습니다. 실제 채점기에서는 문제가 없을 수 있습니다";
}
