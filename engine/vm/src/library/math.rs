//! `math.h`. The `libm` crate gives the same bits on every target.

use ranklab_cc::bytecode::Scalar;

use super::cost::{HEAVY, LIGHT, TRIVIAL};
use super::{Entry, MathFunction, Run, errno, int, plain};
use crate::run::Flow;
use crate::{Vm, arithmetic};

/// Each function with its `float` and `long double` twins.
macro_rules! on_numbers {
    ($($cost:ident: $($name:ident $(= $other:ident)? ($($parameter:ident),+)),+;)+) => {
        &[$($(
            math(stringify!($name), $cost, on_numbers!(@closure f64, [$($other)? $name], $($parameter),+)),
            math(concat!(stringify!($name), "l"), $cost, on_numbers!(@closure f64, [$($other)? $name], $($parameter),+)),
            math(concat!(stringify!($name), "f"), $cost, on_numbers!(@closure f32, [$($other)? $name], $($parameter),+)),
        )+)+]
    };
    (@closure $ty:ty, [$function:ident $($unused:ident)?], $x:ident) => { |$x, _| f64::from(libm::$function($x) as $ty) };
    (@closure $ty:ty, [$function:ident $($unused:ident)?], $x:ident, $y:ident) => {
        |$x, $y| f64::from(libm::$function($x, $y) as $ty)
    };
}

pub const ON_NUMBERS: &[Entry] = on_numbers! {
    TRIVIAL: fabs(x), floor(x), ceil(x), round(x), trunc(x), rint(x), nearbyint = rint(x),
        fmin(x, y), fmax(x, y), fdim(x, y), copysign(x, y);
    LIGHT: sqrt(x);
    HEAVY: sin(x), cos(x), tan(x), asin(x), acos(x), atan(x), sinh(x), cosh(x), tanh(x), asinh(x), acosh(x),
        atanh(x), exp(x), exp2(x), exp10(x), expm1(x), log(x), log2(x), log10(x), log1p(x), cbrt(x), erf(x),
        erfc(x), tgamma(x), lgamma(x), pow(x, y), atan2(x, y), hypot(x, y), fmod(x, y), remainder(x, y);
};

/// Likewise for functions that take or give other things. They are told the type of their numbers.
macro_rules! others {
    ($($name:ident $cost:ident $function:ident),+; $($single:expr),+ $(,)?) => {
        &[$(
            plain(stringify!($name), $cost, |vm| $function(vm, Scalar::F64)),
            plain(concat!(stringify!($name), "l"), $cost, |vm| $function(vm, Scalar::LongDouble)),
            plain(concat!(stringify!($name), "f"), $cost, |vm| $function(vm, Scalar::F32)),
        )+ $($single),+]
    };
}

pub const OTHERS: &[Entry] = others! {
    frexp LIGHT split_exponent, ldexp LIGHT scale, scalbn LIGHT scale, modf LIGHT split_fraction,
    fma TRIVIAL multiply_add, lround TRIVIAL round_away, llround TRIVIAL round_away, lrint TRIVIAL round_even,
    llrint TRIVIAL round_even, ilogb LIGHT exponent, logb LIGHT real_exponent, nextafter LIGHT next_after;
    math("j0", HEAVY, |x, _| libm::j0(x)),
    math("j1", HEAVY, |x, _| libm::j1(x)),
    plain("nan", TRIVIAL, |_| Ok(f64::NAN.to_bits())),
    plain("nanf", TRIVIAL, |_| Ok(f64::NAN.to_bits())),
    plain("isnan", TRIVIAL, |vm| Ok(vm.double(0).is_nan().into())),
    plain("isinf", TRIVIAL, |vm| Ok(if vm.double(0).is_infinite() { int(vm.double(0).signum() as i32) } else { 0 })),
    plain("isfinite", TRIVIAL, |vm| Ok(vm.double(0).is_finite().into())),
    plain("finite", TRIVIAL, |vm| Ok(vm.double(0).is_finite().into())),
    plain("signbit", TRIVIAL, |vm| Ok(vm.word(0) >> 63)),
    plain("__fpclassify", TRIVIAL, |vm| {
        let class = if vm.word(1) == 4 { (vm.double(0) as f32).classify() } else { vm.double(0).classify() };
        use std::num::FpCategory::*;
        Ok([Nan, Infinite, Zero, Subnormal].iter().position(|known| *known == class).unwrap_or(4) as u64)
    }),
};

const fn math(name: &'static str, cost: u32, function: MathFunction) -> Entry {
    Entry { name, cost, run: Run::Math(function) }
}

impl Vm {
    /// For a finite result this must do just what the quick loop does.
    pub(super) fn call_math(&mut self, function: MathFunction) -> Flow<u64> {
        let (x, y) = (self.double(0), self.double(self.call.values.len().saturating_sub(1)));
        let result = function(x, y);
        if !result.is_finite() {
            self.spend_on(0);
        }
        if result.is_nan() && !x.is_nan() && !y.is_nan() {
            self.fail_with(errno::DOMAIN, ())?;
        } else if result.is_infinite() && x.is_finite() && y.is_finite() {
            self.fail_with(errno::RANGE, ())?;
        }
        Ok(result.to_bits())
    }
}

fn rounded(ty: Scalar, value: f64) -> Flow<u64> {
    Ok(arithmetic::convert(ty, Scalar::F64, value.to_bits()))
}

fn split_exponent(vm: &mut Vm, _: Scalar) -> Flow<u64> {
    let (fraction, exponent) = libm::frexp(vm.double(0));
    vm.store(Scalar::I32, vm.word(1), int(exponent).into()).map(|()| fraction.to_bits())
}

fn split_fraction(vm: &mut Vm, ty: Scalar) -> Flow<u64> {
    let (fraction, whole) = libm::modf(vm.double(0));
    vm.store(ty, vm.word(1), whole.to_bits().into()).map(|()| fraction.to_bits())
}

fn scale(vm: &mut Vm, ty: Scalar) -> Flow<u64> {
    rounded(ty, libm::scalbn(vm.double(0), vm.int(1)))
}

fn multiply_add(vm: &mut Vm, ty: Scalar) -> Flow<u64> {
    rounded(ty, libm::fma(vm.double(0), vm.double(1), vm.double(2)))
}

fn round_away(vm: &mut Vm, _: Scalar) -> Flow<u64> {
    rounded(Scalar::I64, libm::round(vm.double(0)))
}

fn round_even(vm: &mut Vm, _: Scalar) -> Flow<u64> {
    rounded(Scalar::I64, libm::rint(vm.double(0)))
}

fn exponent(vm: &mut Vm, _: Scalar) -> Flow<u64> {
    Ok(int(libm::ilogb(vm.double(0))))
}

fn real_exponent(vm: &mut Vm, ty: Scalar) -> Flow<u64> {
    let x = vm.double(0);
    rounded(ty, if x == 0.0 || !x.is_finite() { libm::log2(x.abs()) } else { libm::ilogb(x).into() })
}

fn next_after(vm: &mut Vm, ty: Scalar) -> Flow<u64> {
    let (x, y) = (vm.double(0), vm.double(1));
    rounded(
        ty,
        if ty == Scalar::F32 { libm::nextafterf(x as f32, y as f32).into() } else { libm::nextafter(x, y) },
    )
}
