//! Numbers from strings, and the integer arithmetic of `stdlib.h` and `strings.h`.

use ranklab_cc::bytecode::{Binary, Number, Scalar};
use ranklab_trace::{Finding, Kind, Value, text};

use super::cost::{HEAVY, TRIVIAL};
use super::input::{Input, is_space};
use super::{Entry, errno, int, plain};
use crate::run::Flow;
use crate::{Vm, arithmetic};

pub const FUNCTIONS: &[Entry] = &[
    plain("atoi", HEAVY, |vm| Ok(int(integer(vm, 0, 10, true)? as i32))),
    plain("atol", HEAVY, |vm| integer(vm, 0, 10, true)),
    plain("atoll", HEAVY, |vm| integer(vm, 0, 10, true)),
    plain("atof", HEAVY, |vm| real(vm, 0, Scalar::F64)),
    plain("strtol", HEAVY, signed),
    plain("strtoll", HEAVY, signed),
    plain("strtoimax", HEAVY, signed),
    plain("strtoul", HEAVY, unsigned),
    plain("strtoull", HEAVY, unsigned),
    plain("strtoumax", HEAVY, unsigned),
    plain("strtod", HEAVY, |vm| real(vm, vm.word(1), Scalar::F64)),
    plain("strtold", HEAVY, |vm| real(vm, vm.word(1), Scalar::F64)),
    plain("strtof", HEAVY, |vm| real(vm, vm.word(1), Scalar::F32)),
    plain("abs", TRIVIAL, |vm| Ok(int(vm.int(0).wrapping_abs()))),
    plain("labs", TRIVIAL, long_magnitude),
    plain("llabs", TRIVIAL, long_magnitude),
    plain("imaxabs", TRIVIAL, long_magnitude),
    plain("div", TRIVIAL, |vm| divide(vm, Number::I32, Scalar::I32)),
    plain("ldiv", TRIVIAL, |vm| divide(vm, Number::I64, Scalar::I64)),
    plain("lldiv", TRIVIAL, |vm| divide(vm, Number::I64, Scalar::I64)),
    plain("ffs", TRIVIAL, |vm| {
        Ok(if vm.int(0) == 0 { 0 } else { u64::from(vm.int(0).trailing_zeros()) + 1 })
    }),
];

fn signed(vm: &mut Vm) -> Flow<u64> {
    integer(vm, vm.word(1), vm.int(2), true)
}

fn unsigned(vm: &mut Vm) -> Flow<u64> {
    integer(vm, vm.word(1), vm.int(2), false)
}

fn long_magnitude(vm: &mut Vm) -> Flow<u64> {
    Ok((vm.word(0) as i64).unsigned_abs())
}

fn integer(vm: &mut Vm, end: u64, base: i32, signed: bool) -> Flow<u64> {
    if !matches!(base, 0 | 2..=36) {
        return vm.fail_with(errno::INVALID, 0);
    }
    let number = parse(vm, end, |input| input.integer(base as u32))?;
    number.map_or(Ok(0), |number| number.fit(signed)).or_else(|nearest| vm.fail_with(errno::RANGE, nearest))
}

fn real(vm: &mut Vm, end: u64, ty: Scalar) -> Flow<u64> {
    let (value, out_of_range) = parse(vm, end, |input| input.real(ty))?.unwrap_or_default();
    if out_of_range { vm.fail_with(errno::RANGE, value.to_bits()) } else { Ok(value.to_bits()) }
}

/// Reads from the first argument, and stores through `end` where the number ends.
fn parse<T>(vm: &mut Vm, end: u64, read: impl Fn(&mut Input) -> Option<T>) -> Flow<Option<T>> {
    let start = vm.word(0);
    let (number, length) = vm.scan_string(start, |input| {
        input.skip_while(is_space);
        (read(input), input.position as u64)
    })?;
    vm.give(Scalar::U64, end, if number.is_some() { start.wrapping_add(length) } else { start })?;
    Ok(number)
}

fn divide(vm: &mut Vm, ty: Number, member: Scalar) -> Flow<u64> {
    let [result, left, right] = vm.words();
    for (index, op) in [Binary::Divide, Binary::Remainder].into_iter().enumerate() {
        let Some(value) = arithmetic::binary(op, ty, left, right) else {
            let name = Value::code(vm.function_name());
            let text = text!("vm-library-division", name = name, left = left as i64, right = right as i64);
            return Err(Finding::new(Kind::DivisionByZero, text).at(vm.place()).into());
        };
        vm.store(member, result.wrapping_add(index as u64 * member.size()), value.into())?;
    }
    Ok(result)
}
