//! What the `printf` and `scanf` families share: length letters, and the arguments after the format.

use ranklab_cc::bytecode::{Scalar, TypeId, TypeKind};
use ranklab_trace::{Finding, Kind, Text, Value, text};

use super::input::Input;
use crate::Vm;
use crate::run::{Flow, Once};

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Char,
    Short,
    Plain,
    Long,
    LongDouble,
}

/// What a conversion needs its argument to be.
#[derive(Clone, Copy)]
pub enum Wanted {
    Integer,
    Real,
    Pointer,
    PointerTo(Scalar),
}

pub struct Arguments {
    /// Which argument of the call the format is.
    format: usize,
    /// Whether the next one is a `va_list`.
    listed: bool,
    pub next: usize,
}

impl Length {
    pub fn read(format: &mut Input) -> Self {
        match &format.take_while(|byte| b"hlLqjzZt".contains(&byte))[..] {
            b"" => Self::Plain,
            b"hh" => Self::Char,
            b"h" => Self::Short,
            b"L" => Self::LongDouble,
            _ => Self::Long,
        }
    }

    pub fn integer(self, signed: bool) -> Scalar {
        let pair = match self {
            Self::Char => [Scalar::U8, Scalar::I8],
            Self::Short => [Scalar::U16, Scalar::I16],
            Self::Plain => [Scalar::U32, Scalar::I32],
            Self::Long | Self::LongDouble => [Scalar::U64, Scalar::I64],
        };
        pair[usize::from(signed)]
    }
}

/// A width, a precision or an argument's number.
pub fn number(format: &mut Input) -> Option<usize> {
    let digits = format.take_while(|byte| byte.is_ascii_digit());
    let add = |value: u32, digit: &u8| value.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
    (!digits.is_empty()).then(|| digits.iter().fold(0, add) as usize)
}

impl Arguments {
    pub fn after(format: usize) -> Self {
        Self { format, listed: false, next: 0 }
    }

    pub fn in_list_after(format: usize) -> Self {
        Self { format, listed: true, next: 0 }
    }

    pub fn format(&self, vm: &mut Vm) -> Flow<Vec<u8>> {
        vm.text(self.format)
    }

    /// `None` if the call has no more.
    pub fn take(&mut self, vm: &mut Vm, wanted: Wanted, conversion: &[u8]) -> Flow<Option<u64>> {
        let index = self.next;
        self.next = index.saturating_add(1);
        if self.listed {
            return vm.fetch(Scalar::U64, vm.word(self.format + 1).wrapping_add(8 * index as u64)).map(Some);
        }
        let index = index.saturating_add(self.format + 1);
        let value = vm.call.values.get(index).copied();
        let site = &vm.image.program().call_site(vm.call.site).arguments;
        // The compiler has already checked a format that is written in the call.
        if site.get(self.format).is_some_and(|format| !format.spelling.starts_with('"')) {
            let complaint = match site.get(index) {
                None => Some(text!("vm-format-lacks-argument")),
                Some(argument) => (!fits(vm, argument.ty, wanted)).then(|| {
                    let ty = Value::code(&vm.image.program().ty(argument.ty).name);
                    text!("vm-format-mismatch", argument = Value::code(&argument.spelling), type = ty)
                }),
            };
            complaint.into_iter().for_each(|text| complain(vm, text, index, conversion));
        }
        Ok(value)
    }
}

fn complain(vm: &mut Vm, text: Text, index: usize, conversion: &[u8]) {
    let place = vm.argument_place(index);
    let text = text.with("conversion", Value::code(String::from_utf8_lossy(conversion)));
    vm.warn(place, Once::Format, |vm| {
        Finding::new(Kind::TypeMismatch, text.with("name", Value::code(vm.function_name()))).at(place)
    });
}

fn fits(vm: &Vm, ty: TypeId, wanted: Wanted) -> bool {
    let kind = |ty| &vm.image.program().ty(ty).kind;
    match (wanted, kind(ty)) {
        (Wanted::Real, TypeKind::Number(number)) => number.is_floating(),
        (Wanted::Integer, TypeKind::Number(number)) => !number.is_floating(),
        (Wanted::Integer, TypeKind::Bool | TypeKind::Char | TypeKind::Enum(..)) => true,
        (Wanted::PointerTo(wanted), TypeKind::Pointer(pointee)) => match kind(*pointee) {
            TypeKind::Number(given) => {
                (given.size(), given.is_floating()) == (wanted.size(), wanted.is_floating())
            }
            _ => true,
        },
        (Wanted::Pointer, TypeKind::Pointer(_)) => true,
        _ => false,
    }
}
