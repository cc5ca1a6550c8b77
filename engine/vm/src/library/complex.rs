//! `complex.h`. A complex argument arrives as an address, and a complex result goes to a hidden first one.

use ranklab_cc::bytecode::Scalar;

use super::cost::{HEAVY, TRIVIAL};
use super::{Entry, plain};
use crate::run::Flow;
use crate::{Vm, arithmetic};

type Complex = (f64, f64);

macro_rules! with_twins {
    ($($name:ident $cost:ident $shape:ident $function:expr),+ $(,)?) => {
        &[$(
            plain(stringify!($name), $cost, |vm| $shape(vm, Scalar::F64, $function)),
            plain(concat!(stringify!($name), "l"), $cost, |vm| $shape(vm, Scalar::LongDouble, $function)),
            plain(concat!(stringify!($name), "f"), $cost, |vm| $shape(vm, Scalar::F32, $function)),
        )+]
    };
}

pub const FUNCTIONS: &[Entry] = with_twins! {
    creal TRIVIAL to_real |(re, _)| re,
    cimag TRIVIAL to_real |(_, im)| im,
    cabs HEAVY to_real |(re, im)| libm::hypot(re, im),
    carg HEAVY to_real |(re, im)| libm::atan2(im, re),
    conj TRIVIAL of_one |(re, im)| (re, -im),
    cexp HEAVY of_one exp,
    clog HEAVY of_one log,
    csqrt HEAVY of_one sqrt,
    csinh HEAVY of_one sinh,
    ccosh HEAVY of_one cosh,
    ctanh HEAVY of_one tanh,
    casinh HEAVY of_one asinh,
    catanh HEAVY of_one atanh,
    csin HEAVY of_one |z| over_i(sinh(times_i(z))),
    ccos HEAVY of_one |z| cosh(times_i(z)),
    ctan HEAVY of_one |z| over_i(tanh(times_i(z))),
    casin HEAVY of_one |z| over_i(asinh(times_i(z))),
    catan HEAVY of_one |z| over_i(atanh(times_i(z))),
    cacos HEAVY of_one acos,
    cacosh HEAVY of_one |z| if z.1.is_sign_negative() { over_i(acos(z)) } else { times_i(acos(z)) },
    cpow HEAVY of_two |z, w| if z == (0.0, 0.0) && w.0 > 0.0 { z } else { exp(times(w, log(z))) },
};

fn to_real(vm: &mut Vm, ty: Scalar, function: fn(Complex) -> f64) -> Flow<u64> {
    Ok(arithmetic::convert(ty, Scalar::F64, function(argument(vm, ty, 0)?).to_bits()))
}

fn of_one(vm: &mut Vm, ty: Scalar, function: fn(Complex) -> Complex) -> Flow<u64> {
    let value = function(argument(vm, ty, 1)?);
    result(vm, ty, value)
}

fn of_two(vm: &mut Vm, ty: Scalar, function: fn(Complex, Complex) -> Complex) -> Flow<u64> {
    let value = function(argument(vm, ty, 1)?, argument(vm, ty, 2)?);
    result(vm, ty, value)
}

fn argument(vm: &mut Vm, ty: Scalar, index: usize) -> Flow<Complex> {
    let address = vm.word(index);
    Ok((
        f64::from_bits(vm.fetch(ty, address)?),
        f64::from_bits(vm.fetch(ty, address.wrapping_add(ty.size()))?),
    ))
}

fn result(vm: &mut Vm, ty: Scalar, (re, im): Complex) -> Flow<u64> {
    let address = vm.word(0);
    vm.store(ty, address, re.to_bits().into())?;
    vm.store(ty, address.wrapping_add(ty.size()), im.to_bits().into()).map(|()| address)
}

fn times((a, b): Complex, (c, d): Complex) -> Complex {
    (a * c - b * d, a * d + b * c)
}

fn times_i((re, im): Complex) -> Complex {
    (-im, re)
}

fn over_i((re, im): Complex) -> Complex {
    (im, -re)
}

fn exp((re, im): Complex) -> Complex {
    (libm::exp(re) * libm::cos(im), libm::exp(re) * libm::sin(im))
}

fn log((re, im): Complex) -> Complex {
    (libm::log(libm::hypot(re, im)), libm::atan2(im, re))
}

fn sqrt((re, im): Complex) -> Complex {
    let larger = libm::sqrt((libm::hypot(re, im) + re.abs()) / 2.0);
    let smaller = if larger == 0.0 { 0.0 } else { im.abs() / (2.0 * larger) };
    if re >= 0.0 { (larger, smaller.copysign(im)) } else { (smaller, larger.copysign(im)) }
}

fn sinh((re, im): Complex) -> Complex {
    (libm::sinh(re) * libm::cos(im), libm::cosh(re) * libm::sin(im))
}

fn cosh((re, im): Complex) -> Complex {
    (libm::cosh(re) * libm::cos(im), libm::sinh(re) * libm::sin(im))
}

fn tanh((re, im): Complex) -> Complex {
    let divisor = libm::cosh(2.0 * re) + libm::cos(2.0 * im);
    let real = if divisor.is_infinite() { re.signum() } else { libm::sinh(2.0 * re) / divisor };
    (real, libm::sin(2.0 * im) / divisor)
}

/// Worked out in the first quadrant, where nothing cancels.
fn asinh((re, im): Complex) -> Complex {
    let z = (re.abs(), im.abs());
    let square = times(z, z);
    let root = sqrt((square.0 + 1.0, square.1));
    let value = log((z.0 + root.0, z.1 + root.1));
    (value.0.copysign(re), value.1.copysign(im))
}

fn acos(z: Complex) -> Complex {
    let (re, im) = over_i(asinh(times_i(z)));
    (std::f64::consts::FRAC_PI_2 - re, -im)
}

fn atanh((re, im): Complex) -> Complex {
    let (above, below) = (log((1.0 + re, im)), log((1.0 - re, -im)));
    ((above.0 - below.0) / 2.0, (above.1 - below.1) / 2.0)
}
