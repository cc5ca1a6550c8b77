//! The `scanf` family. All input is matched before anything is stored, so a call that runs out of
//! typed input can simply be made again.

use ranklab_cc::bytecode::Scalar;

use super::conversion::{Arguments, Length, Wanted, number};
use super::cost::INPUT_OUTPUT;
use super::input::{Input, is_space};
use super::streams::STDIN;
use super::{Entry, FAILED, plain, system};
use crate::Vm;
use crate::run::Flow;
use crate::system::World;

pub const FUNCTIONS: &[Entry] = &[
    system("scanf", INPUT_OUTPUT, |vm, world| from_stream(vm, world, STDIN, Arguments::after(0))),
    system("vscanf", INPUT_OUTPUT, |vm, world| from_stream(vm, world, STDIN, Arguments::in_list_after(0))),
    system("fscanf", INPUT_OUTPUT, |vm, world| {
        vm.stream(0).and_then(|stream| from_stream(vm, world, stream, Arguments::after(1)))
    }),
    system("vfscanf", INPUT_OUTPUT, |vm, world| {
        vm.stream(0).and_then(|stream| from_stream(vm, world, stream, Arguments::in_list_after(1)))
    }),
    plain("sscanf", INPUT_OUTPUT, |vm| from_string(vm, Arguments::after(1))),
    plain("vsscanf", INPUT_OUTPUT, |vm| from_string(vm, Arguments::in_list_after(1))),
];

#[derive(Default)]
struct Scanned<'a> {
    /// Each with its conversion as written.
    fields: Vec<(Field, &'a [u8])>,
    /// Whether the input ended before the format did.
    ran_out: bool,
}

enum Field {
    Number(Scalar, u64),
    /// From `%n`, which does not count as a match.
    Position(Scalar, u64),
    Bytes(Vec<u8>),
    /// From `%ms`.
    Block(Vec<u8>),
}

enum Failure {
    Mismatch,
    End,
}

fn from_stream(vm: &mut Vm, world: &mut World, stream: usize, arguments: Arguments) -> Flow<u64> {
    let format = arguments.format(vm)?;
    let scanned = vm.take(world, stream, |input| scan(&format, input))?;
    scanned.map_or(Ok(FAILED), |scanned| assign(vm, scanned, arguments))
}

fn from_string(vm: &mut Vm, arguments: Arguments) -> Flow<u64> {
    let format = arguments.format(vm)?;
    let scanned = vm.scan_string(vm.word(0), |input| scan(&format, input))?;
    assign(vm, scanned, arguments)
}

fn assign(vm: &mut Vm, scanned: Scanned, mut arguments: Arguments) -> Flow<u64> {
    let mut count = 0;
    for (field, spelling) in scanned.fields {
        count += u64::from(!matches!(field, Field::Position(..)));
        vm.spend_on(512);
        let wanted = if let Field::Number(ty, _) = field { Wanted::PointerTo(ty) } else { Wanted::Pointer };
        let address = arguments.take(vm, wanted, spelling)?.unwrap_or(0);
        match field {
            Field::Number(ty, value) | Field::Position(ty, value) => vm.store(ty, address, value.into())?,
            Field::Bytes(bytes) => vm.write(address, &bytes)?,
            Field::Block(bytes) => {
                let block = vm.allocate_string(&bytes)?;
                vm.store(Scalar::U64, address, block.into())?;
            }
        }
    }
    Ok(if count == 0 && scanned.ran_out { FAILED } else { count })
}

fn scan<'a>(source: &'a [u8], input: &mut Input) -> Scanned<'a> {
    let (mut format, mut scanned) = (Input::new(None, source), Scanned::default());
    while let Some(byte) = format.next_if(|_| true) {
        let start = format.position - 1;
        if is_space(byte) || byte == b'%' && format.peek() == Some(b'%') {
            input.skip_while(is_space);
        }
        let outcome = match byte {
            _ if is_space(byte) => Ok(None),
            b'%' if !format.eat(b'%') => convert(&mut format, input),
            _ if input.peek().is_none() => Err(Failure::End),
            _ => input.eat(byte).then_some(None).ok_or(Failure::Mismatch),
        };
        input.limit = usize::MAX;
        match outcome {
            Ok(field) => scanned.fields.extend(field.map(|field| (field, &source[start..format.position]))),
            Err(failure) => return Scanned { ran_out: matches!(failure, Failure::End), ..scanned },
        }
    }
    scanned
}

/// `None` for a conversion with `*`, which stores nothing.
fn convert(format: &mut Input, input: &mut Input) -> Result<Option<Field>, Failure> {
    let (kept, width, allocates) =
        (!format.eat(b'*'), number(format).filter(|width| *width > 0), format.eat(b'm'));
    let (length, letter) = (Length::read(format), format.next_if(|_| true).ok_or(Failure::Mismatch)?);
    if letter == b'n' {
        return Ok(kept.then_some(Field::Position(length.integer(true), input.position as u64)));
    } else if !matches!(letter, b'c' | b'[') {
        input.skip_while(is_space);
    }
    input.peek().ok_or(Failure::End)?;
    input.limit = input.position.saturating_add(width.unwrap_or(if letter == b'c' { 1 } else { usize::MAX }));
    let string = |bytes: Vec<u8>| match bytes.is_empty() {
        true => None,
        false if allocates => Some(Field::Block(bytes)),
        false => Some(Field::Bytes([bytes, vec![0]].concat())),
    };
    let mut integer = |base, signed, length: Length| {
        let value = input.integer(base)?.fit(signed).unwrap_or_else(|nearest| nearest);
        Some(Field::Number(length.integer(signed), value))
    };
    let field = match letter {
        b'd' => integer(10, true, length),
        b'i' => integer(0, true, length),
        b'u' => integer(10, false, length),
        b'o' => integer(8, false, length),
        b'x' | b'X' => integer(16, false, length),
        b'p' => integer(16, false, Length::Long),
        b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => {
            let ty = match length {
                Length::Long => Scalar::F64,
                Length::LongDouble => Scalar::LongDouble,
                _ => Scalar::F32,
            };
            input.real(ty).map(|(value, _)| Field::Number(ty, value.to_bits()))
        }
        b'c' => Some(Field::Bytes(input.take_while(|_| true))),
        b's' => string(input.take_while(|byte| !is_space(byte))),
        b'[' => read_set(format).and_then(|set| string(input.take_while(|byte| set[usize::from(byte)]))),
        _ => None,
    };
    field.map(|field| kept.then_some(field)).ok_or(Failure::Mismatch)
}

/// Which bytes `%[…]` accepts.
fn read_set(format: &mut Input) -> Option<[bool; 256]> {
    let negated = format.eat(b'^');
    let mut listed: Vec<u8> = format.next_if(|byte| byte == b']').into_iter().collect();
    listed.extend(format.take_while(|byte| byte != b']'));
    let (mut set, mut rest) = ([negated; 256], &listed[..]);
    loop {
        let (first, last);
        (first, last, rest) = match rest {
            [first, b'-', last, later @ ..] if first <= last => (first, last, later),
            [only, later @ ..] => (only, only, later),
            [] => return format.eat(b']').then_some(set),
        };
        set[usize::from(*first)..=usize::from(*last)].fill(!negated);
    }
}
