//! Runs one rank under a host whose one function is `pause_here`.

use std::rc::Rc;

use ranklab_catalogue::Catalogue;
use ranklab_cc::Options;
use ranklab_trace::{Finding, Kind, SourceFile, Stream, Time};
use ranklab_vm::{Config, HEADERS, Image, Stop, System, SystemOutcome, Vm};

/// What `test.h` holds.
const EVERYTHING: &str = "#include <assert.h>\n#include <math.h>\n#include <stdarg.h>\n#include <stdio.h>\n\
    #include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nint pause_here(void *, ...);\n";

pub const CONFIG: Config = Config {
    arguments: &[],
    rank: 0,
    ranks: 1,
    seed: 0,
    keep_going: false,
    call_depth: 100_000,
    track_origins: false,
};

#[derive(Clone)]
pub struct Rank {
    pub vm: Vm,
    pub system: System,
    pub now: Time,
    pub fuel_used: i64,
    pub operations: u64,
    pub stdout: String,
    pub stderr: String,
    pub findings: Vec<Finding>,
}

pub fn link(source: &str) -> Rc<Image> {
    let headers = [HEADERS, &[("test.h", EVERYTHING)]].concat();
    let sources = [SourceFile { name: "main.c".into(), text: source.into() }];
    let compilation = ranklab_cc::compile(&sources, &Options { defines: &[], headers: &headers });
    let program = compilation.program.unwrap_or_else(|| panic!("{source}\n{}", words(&compilation.findings)));
    Rc::new(Image::link(program, &|name| (name == "pause_here").then_some(7)))
}

/// A whole program from a test's text: top-level code, then `main:` and its statements.
pub fn program(text: &str) -> String {
    let (top, body) = text.split_once("main:").unwrap_or(("", text));
    format!("#include <test.h>\n{top}int main(int argc, char **argv) {{{body}\nreturn 0; }}")
}

pub fn words(findings: &[Finding]) -> String {
    let catalogue = Catalogue::english();
    let one = |finding: &Finding| {
        let labels =
            finding.labels.iter().filter_map(|label| Some((label.place.line - 1, label.text.as_ref()?)));
        let labels: String =
            labels.map(|(line, text)| format!(" [{line}: {}]", catalogue.string(text))).collect();
        catalogue.wording(&finding.clone().on_ranks([0])).paragraph() + &labels
    };
    findings.iter().map(one).collect::<Vec<_>>().join("\n")
}

/// Runs a test's text to its end.
pub fn run(text: &str) -> Rank {
    Rank::new(text).finished()
}

/// Asserts that the text gives one finding, of this kind, with all these phrases.
#[track_caller]
pub fn assert_finds(text: &str, kind: Kind, phrases: &[&str]) {
    let findings = run(text).findings;
    let words = words(&findings);
    assert_eq!(findings.iter().map(|finding| finding.kind).collect::<Vec<_>>(), [kind], "{text}\n{words}");
    for phrase in phrases {
        assert!(words.contains(phrase), "{text}\nwanted: {phrase}\ngot: {words}");
    }
}

impl Rank {
    pub fn new(text: &str) -> Self {
        Self::of(link(&program(text)), &CONFIG)
    }

    pub fn of(image: Rc<Image>, config: &Config) -> Self {
        let mut vm = Vm::new(image, config);
        vm.set_memory_allowance(32 << 20);
        Self {
            vm,
            system: System::new(&[], Some(Vec::new()), config.seed),
            now: 0,
            fuel_used: 0,
            operations: 0,
            stdout: String::new(),
            stderr: String::new(),
            findings: Vec::new(),
        }
    }

    pub fn finished(mut self) -> Self {
        let stop = self.advance();
        assert!(matches!(stop, Stop::Exited(_) | Stop::Fault(_)), "{stop:?}");
        self
    }

    /// Runs to the next `pause_here`, lets it return, and gives its arguments.
    #[track_caller]
    pub fn pause(&mut self) -> Vec<u64> {
        assert_eq!(self.advance(), Stop::Host(7), "{}", words(&self.findings));
        let arguments = self.vm.arguments().to_vec();
        self.vm.finish_call(0);
        arguments
    }

    pub fn advance(&mut self) -> Stop {
        self.advance_with(|vm, fuel| vm.run(fuel), 500_000_000)
    }

    /// Serves system calls and collects findings. `Stop::System` means that input is needed.
    pub fn advance_with(&mut self, run: impl Fn(&mut Vm, &mut i64) -> Stop, slice: i64) -> Stop {
        let mut fuel = slice;
        let stop = loop {
            let stop = run(&mut self.vm, &mut fuel);
            self.operations += self.vm.take_operations();
            match stop {
                Stop::Warning(finding) => self.findings.push(*finding),
                Stop::System if self.system_call() => {}
                Stop::Fault(ref finding) => {
                    self.findings.push(*finding.clone());
                    break stop;
                }
                stop => break stop,
            }
        };
        self.fuel_used += slice - fuel;
        stop
    }

    fn system_call(&mut self) -> bool {
        let outcome = self.vm.system_call(&mut self.system, self.now);
        for (stream, bytes) in self.system.take_output() {
            let text = if stream == Stream::Stdout { &mut self.stdout } else { &mut self.stderr };
            text.push_str(&String::from_utf8_lossy(&bytes));
        }
        if let SystemOutcome::Done { sleep, .. } = outcome {
            self.now += sleep;
        }
        outcome != SystemOutcome::NeedsInput
    }
}
