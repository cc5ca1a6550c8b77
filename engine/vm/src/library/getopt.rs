//! `getopt` and `getopt_long`. As in glibc, options may follow other arguments, which move to the end.

use ranklab_cc::bytecode::Scalar;

use super::cost::{HEAVY, TRIVIAL};
use super::streams::STDERR;
use super::{Entry, FAILED, int, plain, system};
use crate::Vm;
use crate::run::Flow;
use crate::system::World;

pub const FUNCTIONS: &[Entry] = &[
    system("getopt", HEAVY, |vm, world| next_option(vm, world, 0)),
    system("getopt_long", HEAVY, |vm, world| next_option(vm, world, vm.word(3))),
    plain("__optarg", TRIVIAL, |vm| variable(vm, Variable::Argument)),
    plain("__optind", TRIVIAL, |vm| variable(vm, Variable::Index)),
    plain("__opterr", TRIVIAL, |vm| variable(vm, Variable::ReportErrors)),
    plain("__optopt", TRIVIAL, |vm| variable(vm, Variable::Offender)),
];

/// Each is its offset in the library's object.
#[derive(Clone, Copy)]
enum Variable {
    Argument = 0,
    Index = 8,
    ReportErrors = 12,
    Offender = 16,
}

const OPTION_SIZE: u64 = 32;
const REQUIRED: u64 = 1;
const UNKNOWN: u64 = b'?' as u64;

/// What one option came to.
#[derive(Default)]
struct Outcome {
    result: u64,
    argument: u64,
    /// How many elements of `argv` are finished with.
    used: usize,
    /// glibc's words, and the value for `optopt`.
    error: Option<(String, u64)>,
}

/// An element of `argv` that starts with a dash.
struct Element<'a> {
    address: u64,
    text: &'a [u8],
    following: Option<u64>,
    /// The result for an option that lacks its argument.
    missing: u64,
}

fn variable(vm: &mut Vm, variable: Variable) -> Flow<u64> {
    let initial = [0, 0, 1, 1, u32::from(b'?')].map(u32::to_le_bytes).concat();
    Ok(vm.buffer("getopt", &initial)? + variable as u64)
}

fn get(vm: &mut Vm, which: Variable) -> Flow<i32> {
    variable(vm, which).and_then(|address| vm.fetch(Scalar::I32, address)).map(|value| value as i32)
}

fn set(vm: &mut Vm, which: Variable, value: u64) -> Flow {
    let ty = if let Variable::Argument = which { Scalar::U64 } else { Scalar::I32 };
    variable(vm, which).and_then(|address| vm.store(ty, address, value.into()))
}

fn next_option(vm: &mut Vm, world: &mut World, long_options: u64) -> Flow<u64> {
    let (argv, letters) = (vm.word(1), vm.text(2)?);
    let pointers = vm.read(argv, 8 * vm.int(0).max(0) as u64)?;
    let mut elements: Vec<u64> =
        pointers.as_chunks().0.iter().map(|bytes| u64::from_le_bytes(*bytes)).collect();
    let first = get(vm, Variable::Index)?.max(1) as usize;
    let in_order = letters.starts_with(b"+");
    let letters = &letters[usize::from(in_order)..];
    set(vm, Variable::Argument, 0)?;
    set(vm, Variable::Index, first as u64)?;
    for index in first..elements.len() {
        let text = vm.string(elements[index], u64::MAX)?;
        let quiet = letters.starts_with(b":");
        let missing = if quiet { b':'.into() } else { UNKNOWN };
        let element = Element {
            address: elements[index],
            text: &text,
            following: elements.get(index + 1).copied(),
            missing,
        };
        let outcome = match text[..] {
            [b'-', b'-'] => Outcome { result: FAILED, used: 1, ..Outcome::default() },
            [b'-', b'-', ..] if long_options != 0 => long_option(vm, &element, long_options)?,
            [b'-', _, ..] => short_option(vm, &element, letters),
            _ if in_order => break,
            _ => continue,
        };
        if index > first && outcome.used > 0 {
            elements[first..index + outcome.used].rotate_right(outcome.used);
            vm.write_longs(argv, &elements)?;
        }
        set(vm, Variable::Index, (first + outcome.used) as u64)?;
        set(vm, Variable::Argument, outcome.argument)?;
        if let Some((words, offender)) = outcome.error {
            set(vm, Variable::Offender, offender)?;
            if !quiet && get(vm, Variable::ReportErrors)? != 0 {
                let line = [vm.string(elements[0], u64::MAX)?, format!(": {words}\n").into_bytes()].concat();
                vm.put(world, STDERR, &line)?;
            }
        }
        return Ok(outcome.result);
    }
    Ok(FAILED)
}

fn short_option(vm: &mut Vm, element: &Element, letters: &[u8]) -> Outcome {
    let at = (1 + std::mem::take(&mut vm.library.option_letter)).min(element.text.len() - 1);
    let (letter, is_last) = (element.text[at], at + 1 == element.text.len());
    let error = |words: &str| Some((format!("{words} -- '{}'", char::from(letter)), letter.into()));
    let found = Outcome { result: letter.into(), used: 1, ..Outcome::default() };
    let colons = letters
        .iter()
        .position(|known| *known == letter && letter != b':')
        .map(|index| &letters[index + 1..]);
    match (colons, element.following) {
        (Some([b':', ..]), _) if !is_last => Outcome { argument: element.address + at as u64 + 1, ..found },
        (Some([b':', b':', ..]), _) => found,
        (Some([b':', ..]), Some(argument)) => Outcome { argument, used: 2, ..found },
        (Some([b':', ..]), None) => {
            Outcome { result: element.missing, error: error("option requires an argument"), ..found }
        }
        (colons, _) => {
            vm.library.option_letter = if is_last { 0 } else { at };
            let found = Outcome { used: is_last.into(), ..found };
            if colons.is_some() {
                found
            } else {
                Outcome { result: UNKNOWN, error: error("invalid option"), ..found }
            }
        }
    }
}

fn long_option(vm: &mut Vm, element: &Element, table: u64) -> Flow<Outcome> {
    let equals = element.text.iter().position(|byte| *byte == b'=');
    let given = &element.text[2..equals.unwrap_or(element.text.len())];
    let mut candidates = Vec::new();
    for index in 0.. {
        let name = vm.fetch(Scalar::U64, table.wrapping_add(index * OPTION_SIZE))?;
        if name == 0 {
            break;
        }
        candidates
            .extend(Some((index, vm.string(name, u64::MAX)?)).filter(|(_, name)| name.starts_with(given)));
    }
    let failure = |result, words, offender| {
        Ok(Outcome { result, used: 1, argument: 0, error: Some((words, offender)) })
    };
    let exact = candidates.iter().find(|(_, name)| name == given);
    let Some((index, name)) = exact.or(candidates.first().filter(|_| candidates.len() == 1)) else {
        let text = String::from_utf8_lossy(element.text);
        let words = if candidates.is_empty() {
            format!("unrecognized option '{text}'")
        } else {
            format!("option '{text}' is ambiguous")
        };
        return failure(UNKNOWN, words, 0);
    };
    let (option, name) = (table + index * OPTION_SIZE, String::from_utf8_lossy(name));
    let takes = vm.fetch(Scalar::I32, option + 8)?;
    let (flag, value) = (vm.fetch(Scalar::U64, option + 16)?, vm.fetch(Scalar::I32, option + 24)?);
    let (argument, used) = match (takes, equals, element.following) {
        (0, Some(_), _) => {
            return failure(UNKNOWN, format!("option '--{name}' doesn't allow an argument"), value);
        }
        (_, Some(equals), _) => (element.address + equals as u64 + 1, 1),
        (REQUIRED, None, Some(following)) => (following, 2),
        (REQUIRED, None, None) => {
            return failure(element.missing, format!("option '--{name}' requires an argument"), value);
        }
        _ => (0, 1),
    };
    vm.give(Scalar::I32, vm.word(4), int(*index as i32))?;
    vm.give(Scalar::I32, flag, value)?;
    Ok(Outcome { result: if flag == 0 { value } else { 0 }, argument, used, error: None })
}
