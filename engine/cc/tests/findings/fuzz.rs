//! Seeded mutations of real programs must give a program or worded findings at real places, and never a panic.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use ranklab_catalogue::Catalogue;
use ranklab_vm::{Config, Image, Stop, System, SystemOutcome, Vm};

use crate::messages::{CASES, cases};
use crate::{compile_text, on_small_stack};

const ODD_PIECES: &str = "0 -1 1e999 0x7fffffffffffffff 2147483648 1.0i ' \" \\ \\\n \n \n# ## /* */ // “ \u{a0} \0 ... [] [*] {} () \
    ({ }) ?: :0 && void const static extern typedef struct union enum _Bool _Complex float long typeof sizeof goto \
    __real__ __auto_type __VA_OPT__ __VA_ARGS__ _Pragma __attribute__((packed)) defined";

struct Mutator {
    state: u64,
}

impl Mutator {
    /// Xorshift.
    fn below(&mut self, end: usize) -> usize {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 7;
        self.state ^= self.state << 17;
        (self.state >> 16) as usize % end.max(1)
    }

    fn mutate(&mut self, programs: &[Vec<&str>]) -> String {
        let odd: Vec<&str> = ODD_PIECES.split(' ').collect();
        let mut pieces = programs[self.below(programs.len())].clone();
        for _ in 0..=self.below(3) {
            let donor = &programs[self.below(programs.len())];
            let (at, from) = (self.below(pieces.len()), self.below(donor.len()));
            let end = (at + self.below(4)).min(pieces.len());
            let stretch = &donor[from..(from + 1 + self.below(12)).min(donor.len())];
            match self.below(8) {
                0 => _ = pieces.splice(at..end, [" ", odd[self.below(odd.len())], " "]),
                1 => _ = pieces.splice(at..end, stretch.iter().copied()),
                2 => _ = pieces.drain(at..end),
                // Like for like mostly keeps the syntax, and so reaches the later stages.
                _ => {
                    let kind = |piece: &str| {
                        piece.starts_with(|first: char| first.is_alphanumeric()) as u8
                            + 2 * "+-*/%&|^<>".contains(piece) as u8
                    };
                    let alike: Vec<usize> = (0..pieces.len())
                        .filter(|at| kind(pieces[*at]) == 1 + (from % 4 == 0) as u8)
                        .collect();
                    if !alike.is_empty() {
                        let (to, from) = (alike[self.below(alike.len())], alike[self.below(alike.len())]);
                        pieces[to] = pieces[from];
                    }
                }
            }
        }
        let mut bytes = pieces.concat().into_bytes();
        if self.below(10) == 0 && !bytes.is_empty() {
            let at = self.below(bytes.len());
            bytes[at] = self.below(256) as u8;
        }
        String::from_utf8_lossy(&bytes).into()
    }
}

/// Words, and every other character by itself.
fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let word = text.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(text.len());
        pieces.push(text.split_at(word.max(first.len_utf8())).0);
        text = &text[word.max(first.len_utf8())..];
    }
    pieces
}

fn programs() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../vm/tests/language/programs");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let correct: Vec<String> = paths.iter().filter_map(|path| fs::read_to_string(path).ok()).collect();
    let wrong = CASES.iter().flat_map(|(_, text)| cases(text)).map(|mut case| case.sources.remove(0).text);
    wrong.chain(correct.iter().cycle().take(25 * correct.len()).cloned()).collect()
}

/// Says whether it compiled. The machine then checks the code by linking it and running its start.
fn try_source(source: &str, catalogue: &Catalogue) -> bool {
    let compilation = compile_text(source);
    for finding in &compilation.findings {
        assert!(!catalogue.wording(finding).paragraph().is_empty());
        let lines = source.split(['\n', '\r']).count() as u32;
        assert!(
            finding
                .labels
                .iter()
                .all(|label| label.place.file == 0 && (1..=lines).contains(&label.place.line))
        );
    }
    let Some(program) = compilation.program else { return false };
    let config = Config {
        arguments: &[],
        rank: 0,
        ranks: 1,
        seed: 0,
        keep_going: false,
        call_depth: 100,
        track_origins: false,
    };
    let (mut vm, mut system) =
        (Vm::new(Rc::new(Image::link(program, &|_| None)), &config), System::new(&[], None, 0));
    vm.set_memory_allowance(1 << 20);
    let mut fuel = 20_000;
    while match vm.run(&mut fuel) {
        Stop::System => matches!(vm.system_call(&mut system, 0), SystemOutcome::Done { .. }),
        stop => matches!(stop, Stop::Warning(_)),
    } {}
    true
}

/// `RANKLAB_FUZZ=2000000 cargo test --release -p ranklab-cc fuzz` makes it a long search.
#[test]
fn mutated_programs_never_break_the_compiler() {
    let rounds = std::env::var("RANKLAB_FUZZ").map_or(1500, |rounds| rounds.parse().unwrap());
    on_small_stack(|| {
        let (programs, catalogue) = (programs(), Catalogue::english());
        let programs: Vec<Vec<&str>> = programs.iter().map(|program| pieces(program)).collect();
        let (mut mutator, mut compiled) = (Mutator { state: 0x9e37_79b9_7f4a_7c15 ^ rounds }, 0);
        for _ in 0..rounds {
            let source = mutator.mutate(&programs);
            let outcome =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| try_source(&source, &catalogue)));
            compiled += u64::from(outcome.unwrap_or_else(|_| panic!("this broke the compiler:\n{source}")));
        }
        assert!(compiled > rounds / 20, "only {compiled} of the mutants reached the code generator");
    });
}
