//! Runs a program on one virtual machine, or compiled by gcc.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;

use ranklab_catalogue::Catalogue;
use ranklab_cc::{Options, compile};
use ranklab_trace::{Finding, Severity, SourceFile};
use ranklab_vm::{Config, HEADERS, Image, Stop, System, SystemOutcome, Vm};

pub struct Outcome {
    pub output: String,
    pub warnings: Vec<String>,
    pub operations: u64,
}

fn describe(finding: &Finding) -> String {
    format!("{:?}: {}", finding.place(), Catalogue::english().wording(finding).paragraph())
}

/// The program must compile and exit with status 0.
pub fn with_ranklab(sources: &[SourceFile]) -> Outcome {
    let compilation = compile(sources, &Options { defines: &[], headers: HEADERS });
    let serious = compilation.findings.iter().filter(|finding| finding.severity > Severity::Note);
    let mut warnings: Vec<String> = serious.map(describe).collect();
    let program = compilation.program.unwrap_or_else(|| panic!("{warnings:#?}"));
    let config = Config {
        arguments: &["a.out".into()],
        rank: 0,
        ranks: 1,
        seed: 0,
        keep_going: false,
        call_depth: 1000,
        track_origins: false,
    };
    let mut vm = Vm::new(Rc::new(Image::link(program, &|_| None)), &config);
    let (mut system, mut fuel) = (System::new(&[], None, 0), 50_000_000);
    loop {
        match vm.run(&mut fuel) {
            Stop::System => assert!(matches!(vm.system_call(&mut system, 0), SystemOutcome::Done { .. })),
            Stop::Warning(finding) => warnings.push(describe(&finding)),
            Stop::Fault(finding) => panic!("{}", describe(&finding)),
            Stop::Exited(0) => break,
            _ => panic!("the program did not end well, at {:?}", vm.place()),
        }
    }
    vm.flush_output(&mut system);
    let output = system.take_output().into_iter().flat_map(|(_, bytes)| bytes).collect();
    Outcome { output: String::from_utf8(output).unwrap(), warnings, operations: vm.take_operations() }
}

/// The files are left in the build folder, to look at when a test fails.
pub fn with_gcc(name: &str, sources: &[SourceFile]) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("language").join(name);
    fs::create_dir_all(&folder).unwrap();
    for source in sources {
        fs::write(folder.join(&source.name), &source.text).unwrap();
    }
    let files = sources.iter().map(|source| &source.name).filter(|name| name.ends_with(".c"));
    let mut gcc = Command::new("gcc");
    // These make newer versions, and other processors, behave as gcc 12 does on x86-64.
    gcc.args(["-std=gnu17", "-fpermissive", "-fsigned-char", "-ffp-contract=off"]);
    let built = gcc
        .current_dir(&folder)
        .args(["-w", "-fwrapv"])
        .args(files)
        .arg("-lm")
        .output()
        .expect("gcc is installed");
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let run = Command::new(folder.join("a.out")).output().unwrap();
    assert!(run.status.success(), "{name} fails when gcc compiles it");
    String::from_utf8(run.stdout).unwrap()
}

pub fn assert_same_lines(ours: &str, gccs: &str) {
    assert!(!gccs.is_empty(), "the program prints something");
    let differing: Vec<_> =
        ours.lines().zip(gccs.lines()).filter(|(ours, gccs)| ours != gccs).take(10).collect();
    assert!(differing.is_empty(), "Ranklab, then gcc: {differing:#?}");
    assert_eq!(ours.lines().count(), gccs.lines().count());
}
