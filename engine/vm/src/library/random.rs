//! Random numbers, in the same sequences as glibc's.

use ranklab_cc::bytecode::Scalar;

use super::cost::LIGHT;
use super::{Entry, int, plain};
use crate::Vm;
use crate::run::Flow;

pub const FUNCTIONS: &[Entry] = &[
    plain("rand", LIGHT, next_random),
    plain("random", LIGHT, next_random),
    plain("srand", LIGHT, seed_random),
    plain("srandom", LIGHT, seed_random),
    plain("rand_r", LIGHT, |vm| {
        let (mut state, mut result) = (vm.fetch(Scalar::U32, vm.word(0))? as u32, 0);
        for bits in [11, 10, 10] {
            state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
            result = result << bits | u64::from(state >> 16) & ((1 << bits) - 1);
        }
        vm.store(Scalar::U32, vm.word(0), u64::from(state).into()).map(|()| result)
    }),
    plain("drand48", LIGHT, |vm| Ok(fraction(own_48(vm)))),
    plain("lrand48", LIGHT, |vm| Ok(own_48(vm) >> 17)),
    plain("mrand48", LIGHT, |vm| Ok(int((own_48(vm) >> 16) as i32))),
    plain("erand48", LIGHT, |vm| Ok(fraction(given_48(vm)?))),
    plain("nrand48", LIGHT, |vm| Ok(given_48(vm)? >> 17)),
    plain("jrand48", LIGHT, |vm| Ok(int((given_48(vm)? >> 16) as i32))),
    plain("srand48", LIGHT, |vm| {
        vm.library.generators.congruential =
            Congruential::starting_at(u64::from(vm.word(0) as u32) << 16 | 0x330e);
        Ok(0)
    }),
    plain("seed48", LIGHT, |vm| {
        let new = Congruential::starting_at(read_48(vm, vm.word(0))?);
        let old = std::mem::replace(&mut vm.library.generators.congruential, new);
        let buffer = vm.buffer("seed48", &[0; 6])?;
        vm.write(buffer, &old.state.to_le_bytes()[..6]).map(|()| buffer)
    }),
    plain("lcong48", LIGHT, |vm| {
        let values = vm.word(0);
        let (state, multiplier) = (read_48(vm, values)?, read_48(vm, values.wrapping_add(6))?);
        let addend = vm.fetch(Scalar::U16, values.wrapping_add(12))?;
        vm.library.generators.congruential = Congruential { state, multiplier, addend };
        Ok(0)
    }),
];

#[derive(Clone, Default, Hash)]
pub struct Generators {
    additive: Option<Box<Additive>>,
    congruential: Congruential,
}

/// Each word is the sum of the 3rd and the 31st before it.
#[derive(Clone, Hash)]
struct Additive {
    words: [u32; 31],
    rear: usize,
}

#[derive(Clone, Copy, Hash)]
struct Congruential {
    state: u64,
    multiplier: u64,
    addend: u64,
}

impl Additive {
    const DISCARDED: u64 = 310;

    fn new(seed: u32) -> Box<Self> {
        let mut words = [seed.max(1); 31];
        for index in 1..words.len() {
            words[index] = (16_807 * i64::from(words[index - 1] as i32)).rem_euclid(i32::MAX.into()) as u32;
        }
        let mut generator = Box::new(Self { words, rear: 0 });
        for _ in 0..Self::DISCARDED {
            generator.next();
        }
        generator
    }

    fn next(&mut self) -> u64 {
        let front = (self.rear + 3) % 31;
        self.words[front] = self.words[front].wrapping_add(self.words[self.rear]);
        self.rear = (self.rear + 1) % 31;
        u64::from(self.words[front] >> 1)
    }
}

impl Congruential {
    fn starting_at(state: u64) -> Self {
        Self { state, multiplier: 0x5_deec_e66d, addend: 11 }
    }

    fn after(self, state: u64) -> u64 {
        state.wrapping_mul(self.multiplier).wrapping_add(self.addend) & ((1 << 48) - 1)
    }
}

impl Default for Congruential {
    fn default() -> Self {
        Self::starting_at(0)
    }
}

fn next_random(vm: &mut Vm) -> Flow<u64> {
    Ok(vm.library.generators.additive.get_or_insert_with(|| Additive::new(1)).next())
}

fn seed_random(vm: &mut Vm) -> Flow<u64> {
    vm.effort += 2 * Additive::DISCARDED;
    vm.library.generators.additive = Some(Additive::new(vm.word(0) as u32));
    Ok(0)
}

fn own_48(vm: &mut Vm) -> u64 {
    let generator = &mut vm.library.generators.congruential;
    generator.state = generator.after(generator.state);
    generator.state
}

fn given_48(vm: &mut Vm) -> Flow<u64> {
    let old = read_48(vm, vm.word(0))?;
    let state = vm.library.generators.congruential.after(old);
    vm.write(vm.word(0), &state.to_le_bytes()[..6]).map(|()| state)
}

fn read_48(vm: &mut Vm, address: u64) -> Flow<u64> {
    (0..3).try_fold(0, |value, part| {
        Ok(value | vm.fetch(Scalar::U16, address.wrapping_add(2 * part))? << (16 * part))
    })
}

fn fraction(state: u64) -> u64 {
    (state as f64 / (1u64 << 48) as f64).to_bits()
}
