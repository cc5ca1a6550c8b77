//! The `printf` family. Floating-point digits come from `fish-printf`, which rounds as glibc does.

use fish_printf::Arg;
use ranklab_cc::bytecode::Scalar;
use ranklab_trace::{Finding, Kind, Value, text};

use super::conversion::{Arguments, Length, Wanted, number};
use super::cost::INPUT_OUTPUT;
use super::input::Input;
use super::streams::STDOUT;
use super::{Entry, FAILED, plain, system};
use crate::run::Flow;
use crate::system::World;
use crate::{Vm, arithmetic};

/// The most that one call may produce.
const LONGEST_TEXT: usize = 16 << 20;
/// The fuel for one conversion.
const CONVERSION_EFFORT: u64 = 64;

pub const FUNCTIONS: &[Entry] = &[
    system("printf", INPUT_OUTPUT, |vm, world| print(vm, world, STDOUT, Arguments::after(0))),
    system("vprintf", INPUT_OUTPUT, |vm, world| print(vm, world, STDOUT, Arguments::in_list_after(0))),
    system("fprintf", INPUT_OUTPUT, |vm, world| {
        vm.stream(0).and_then(|to| print(vm, world, to, Arguments::after(1)))
    }),
    system("vfprintf", INPUT_OUTPUT, |vm, world| {
        vm.stream(0).and_then(|to| print(vm, world, to, Arguments::in_list_after(1)))
    }),
    system("dprintf", INPUT_OUTPUT, |vm, world| {
        print(vm, world, vm.word(0) as u32 as usize, Arguments::after(1))
    }),
    plain("sprintf", INPUT_OUTPUT, |vm| into_buffer(vm, u64::MAX, Arguments::after(1))),
    plain("vsprintf", INPUT_OUTPUT, |vm| into_buffer(vm, u64::MAX, Arguments::in_list_after(1))),
    plain("snprintf", INPUT_OUTPUT, |vm| into_buffer(vm, vm.word(1), Arguments::after(2))),
    plain("vsnprintf", INPUT_OUTPUT, |vm| into_buffer(vm, vm.word(1), Arguments::in_list_after(2))),
    plain("asprintf", INPUT_OUTPUT, |vm| into_block(vm, Arguments::after(1))),
    plain("vasprintf", INPUT_OUTPUT, |vm| into_block(vm, Arguments::in_list_after(1))),
];

fn print(vm: &mut Vm, world: &mut World, stream: usize, arguments: Arguments) -> Flow<u64> {
    let text = format(vm, arguments)?;
    Ok(if vm.put(world, stream, &text)? { text.len() as u64 } else { FAILED })
}

fn into_buffer(vm: &mut Vm, size: u64, arguments: Arguments) -> Flow<u64> {
    let text = format(vm, arguments)?;
    vm.charge_bytes(text.len() as u64);
    if size > 0 {
        vm.write_string(vm.word(0), &text[..(size - 1).min(text.len() as u64) as usize])?;
    }
    Ok(text.len() as u64)
}

fn into_block(vm: &mut Vm, arguments: Arguments) -> Flow<u64> {
    let text = format(vm, arguments)?;
    vm.charge_bytes(text.len() as u64);
    let block = vm.allocate_string(&text)?;
    vm.store(Scalar::U64, vm.word(0), block.into()).map(|()| text.len() as u64)
}

fn format(vm: &mut Vm, mut arguments: Arguments) -> Flow<Vec<u8>> {
    let source = arguments.format(vm)?;
    let (mut format, mut text) = (Input::new(None, &source), Vec::with_capacity(source.len() + 16));
    while let Some(byte) = format.next_if(|_| true) {
        if byte != b'%' {
            text.push(byte);
            continue;
        }
        let start = format.position - 1;
        let conversion = Conversion::read(vm, &mut format, &mut arguments)?;
        if text.len().max(conversion.width).max(conversion.digits()) > LONGEST_TEXT {
            let text = text!(
                "vm-text-too-long",
                name = Value::code(vm.function_name()),
                most = Value::Bytes(LONGEST_TEXT as u64)
            );
            return Err(Finding::new(Kind::Limit, text).at(vm.place()).into());
        }
        conversion.write(vm, &mut arguments, &source[start..format.position], &mut text)?;
        vm.effort += CONVERSION_EFFORT;
    }
    vm.effort += text.len() as u64;
    Ok(text)
}

struct Conversion {
    flags: Vec<u8>,
    width: usize,
    precision: Option<usize>,
    length: Length,
    letter: Option<u8>,
}

impl Conversion {
    fn read(vm: &mut Vm, format: &mut Input, arguments: &mut Arguments) -> Flow<Self> {
        let position = numbered_argument(format);
        let mut flags = format.take_while(|byte| b"-+ #0'".contains(&byte));
        let mut amount = |format: &mut Input| -> Flow<Option<i64>> {
            if !format.eat(b'*') {
                return Ok(number(format).map(|number| number as i64));
            }
            arguments.next = numbered_argument(format).unwrap_or(arguments.next);
            Ok(arguments.take(vm, Wanted::Integer, b"*")?.map(|value| (value as i32).into()))
        };
        let width = amount(format)?.unwrap_or(0);
        flags.extend((width < 0).then_some(b'-'));
        let precision = if format.eat(b'.') { amount(format)?.unwrap_or(0).try_into().ok() } else { None };
        arguments.next = position.unwrap_or(arguments.next);
        let (length, letter) = (Length::read(format), format.next_if(|_| true));
        Ok(Self { flags, width: width.unsigned_abs() as usize, precision, length, letter })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    /// How many digits the precision asks for.
    fn digits(&self) -> usize {
        self.precision.filter(|_| self.letter != Some(b's')).unwrap_or(0)
    }

    fn write(&self, vm: &mut Vm, arguments: &mut Arguments, spelling: &[u8], text: &mut Vec<u8>) -> Flow {
        let mut next =
            |vm: &mut Vm, wanted| arguments.take(vm, wanted, spelling).map(|value| value.unwrap_or(0));
        match self.letter {
            Some(b'%') => text.push(b'%'),
            Some(letter @ (b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'b')) => {
                self.integer(letter, self.length, next(vm, Wanted::Integer)?, text);
            }
            Some(letter @ (b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A')) => {
                vm.effort += 4 * CONVERSION_EFFORT;
                self.real(letter, f64::from_bits(next(vm, Wanted::Real)?), text);
            }
            Some(b'c') if self.length == Length::Long => {
                let character = char::from_u32(next(vm, Wanted::Integer)? as u32).unwrap_or('?');
                self.pad(character.to_string().as_bytes(), text);
            }
            Some(b'c') => self.pad(&[next(vm, Wanted::Integer)? as u8], text),
            Some(b's') => match next(vm, Wanted::Pointer)? {
                0 => {
                    self.pad(if self.precision.is_some_and(|most| most < 6) { b"" } else { b"(null)" }, text)
                }
                address if self.length == Length::Long => self.pad(vm.wide_string(address)?.as_bytes(), text),
                address => {
                    self.pad(&vm.string(address, self.precision.map_or(u64::MAX, |most| most as u64))?, text)
                }
            },
            Some(b'p') => match next(vm, Wanted::Pointer)? {
                0 => self.pad(b"(nil)", text),
                address => self.pad(format!("{address:#x}").as_bytes(), text),
            },
            Some(b'n') => {
                let address = next(vm, Wanted::Pointer)?;
                vm.store(self.length.integer(true), address, (text.len() as u64).into())?;
            }
            Some(b'm') => self.pad(vm.error_message()?.as_bytes(), text),
            Some(_) => text.extend(spelling),
            None => {}
        }
        Ok(())
    }

    fn integer(&self, letter: u8, length: Length, value: u64, text: &mut Vec<u8>) {
        let signed = matches!(letter, b'd' | b'i');
        let value = arithmetic::from_memory(length.integer(signed), value);
        let mut digits = match letter {
            _ if value == 0 && self.precision == Some(0) => String::new(),
            b'o' => format!("{value:o}"),
            b'x' => format!("{value:x}"),
            b'X' => format!("{value:X}"),
            b'b' => format!("{value:b}"),
            b'u' => value.to_string(),
            _ => (value as i64).unsigned_abs().to_string(),
        };
        digits.insert_str(0, &"0".repeat(self.digits().saturating_sub(digits.len())));
        let prefix = match letter {
            _ if signed && (value as i64) < 0 => vec![b'-'],
            _ if signed => [b'+', b' '].into_iter().find(|flag| self.has(*flag)).into_iter().collect(),
            b'o' if self.has(b'#') && !digits.starts_with('0') => vec![b'0'],
            b'x' | b'X' | b'b' if self.has(b'#') && value != 0 => vec![b'0', letter],
            _ => Vec::new(),
        };
        let with_zeros = self.has(b'0') && !self.has(b'-') && self.precision.is_none();
        let zeros = if with_zeros { self.width.saturating_sub(prefix.len() + digits.len()) } else { 0 };
        self.pad(&[prefix, vec![b'0'; zeros], digits.into_bytes()].concat(), text);
    }

    fn real(&self, letter: u8, value: f64, text: &mut Vec<u8>) {
        let flags: String = "-+ #0".chars().filter(|flag| self.has(*flag as u8)).collect();
        let precision = self.precision.map_or(-1, |digits| digits as i64);
        let mut values = [Arg::SInt(self.width as i64, 64), Arg::SInt(precision, 64), Arg::Float(value)];
        let mut digits = String::new();
        // The format is valid and its amounts are bounded, so this cannot fail.
        fish_printf::printf_c_locale(
            &mut digits,
            format!("%{flags}*.*{}", char::from(letter)).as_str(),
            &mut values,
        )
        .ok();
        text.extend(digits.bytes());
    }

    fn pad(&self, body: &[u8], text: &mut Vec<u8>) {
        let spaces = self.width.saturating_sub(body.len());
        let (before, after) = if self.has(b'-') { (0, spaces) } else { (spaces, 0) };
        text.resize(text.len() + before, b' ');
        text.extend_from_slice(body);
        text.resize(text.len() + after, b' ');
    }
}

/// The `2$` of `%2$d`, as an index.
fn numbered_argument(format: &mut Input) -> Option<usize> {
    let start = format.position;
    let index = number(format).filter(|_| format.eat(b'$')).and_then(|number| number.checked_sub(1));
    format.position = if index.is_some() { format.position } else { start };
    index
}
