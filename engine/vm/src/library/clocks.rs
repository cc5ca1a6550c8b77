//! Clocks and sleeping. All of them run on simulated time.

use ranklab_cc::bytecode::Scalar;
use ranklab_trace::{MICROSECOND, MILLISECOND, NANOSECOND, SECOND, Time};

use super::cost::{HEAVY, TRIVIAL};
use super::{Entry, FAILED, errno, plain, system};
use crate::Vm;
use crate::run::Flow;
use crate::system::World;

const REAL_TIME_CLOCK: i32 = 0;
/// Eleven days. It keeps one absurd sleep from overflowing the clock.
const LONGEST_SLEEP: Time = 1_000_000 * SECOND;

pub const FUNCTIONS: &[Entry] = &[
    system("time", HEAVY, |vm, world| {
        let seconds = world.system.start + world.read_clock() / SECOND;
        vm.give(Scalar::I64, vm.word(0), seconds).map(|()| seconds)
    }),
    system("clock", HEAVY, |_, world| Ok(world.read_clock() / MICROSECOND)),
    system("gettimeofday", HEAVY, |vm, world| {
        tell_time(vm, world, vm.word(0), true, MICROSECOND).map(|()| 0)
    }),
    system("clock_gettime", HEAVY, |vm, world| {
        tell_time(vm, world, vm.word(1), vm.int(0) == REAL_TIME_CLOCK, NANOSECOND).map(|()| 0)
    }),
    system("timespec_get", HEAVY, |vm, world| {
        tell_time(vm, world, vm.word(0), true, NANOSECOND).map(|()| vm.word(1))
    }),
    system("ftime", HEAVY, |vm, world| tell_time(vm, world, vm.word(0), true, MILLISECOND).map(|()| 0)),
    plain("clock_getres", TRIVIAL, |vm| vm.write_longs(vm.word(1), &[0, 1]).map(|()| 0)),
    system("times", HEAVY, |vm, world| {
        let ticks = world.read_clock() / (SECOND / 100);
        if vm.word(0) != 0 {
            vm.write_longs(vm.word(0), &[ticks, 0, 0, 0])?;
        }
        Ok(ticks)
    }),
    system("getrusage", HEAVY, |vm, world| {
        let mut usage = [0; 18];
        usage[4] = vm.memory.in_use() / 1024;
        vm.write_longs(vm.word(1), &usage)?;
        tell_time(vm, world, vm.word(1), false, MICROSECOND).map(|()| 0)
    }),
    system("omp_get_wtime", HEAVY, |_, world| Ok((world.read_clock() as f64 / SECOND as f64).to_bits())),
    plain("omp_get_wtick", TRIVIAL, |_| Ok(1e-9f64.to_bits())),
    system("sleep", TRIVIAL, |vm, world| sleep(world, u64::from(vm.word(0) as u32).saturating_mul(SECOND))),
    system("usleep", TRIVIAL, |vm, world| sleep(world, u64::from(vm.word(0) as u32) * MICROSECOND)),
    system("nanosleep", TRIVIAL, |vm, world| {
        let seconds = vm.fetch(Scalar::I64, vm.word(0))?;
        let nanoseconds = vm.fetch(Scalar::I64, vm.word(0).wrapping_add(8))?;
        if (seconds as i64) < 0 || nanoseconds >= SECOND / NANOSECOND {
            return vm.fail_with(errno::INVALID, FAILED);
        }
        sleep(world, seconds.saturating_mul(SECOND).saturating_add(nanoseconds * NANOSECOND))
    }),
];

/// Stores whole seconds, and the rest in the given unit.
fn tell_time(vm: &mut Vm, world: &mut World, address: u64, since_1970: bool, unit: Time) -> Flow {
    let (now, start) = (world.read_clock(), if since_1970 { world.system.start } else { 0 });
    vm.write_longs(address, &[start + now / SECOND, now % SECOND / unit])
}

fn sleep(world: &mut World, time: Time) -> Flow<u64> {
    world.sleep = time.min(LONGEST_SLEEP);
    Ok(0)
}
