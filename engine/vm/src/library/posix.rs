//! Files by descriptor: `open`, `read`, `write`, `stat` and the like.

use super::cost::{INPUT_OUTPUT, LIGHT, TRIVIAL};
use super::streams::{Mode, OpenFile, Target, pointer_to};
use super::{Entry, FAILED, errno, plain, system};
use crate::Vm;
use crate::run::Flow;
use crate::system::World;

const CREATE: i32 = 0o100;
const EXCLUSIVE: i32 = 0o200;
const TRUNCATE: i32 = 0o1000;
const APPEND: i32 = 0o2000;

pub const FUNCTIONS: &[Entry] = &[
    system("open", INPUT_OUTPUT, |vm, world| open(vm, world, vm.int(1))),
    system("creat", INPUT_OUTPUT, |vm, world| open(vm, world, 1 | CREATE | TRUNCATE)),
    system("close", INPUT_OUTPUT, |vm, world| {
        if vm.close(world, descriptor(vm)) { Ok(0) } else { vm.fail_with(errno::BAD_FILE, FAILED) }
    }),
    system("read", INPUT_OUTPUT, |vm, world| {
        let typed = matches!(target(vm), Some(Target::Stdin));
        let most = vm.word(2);
        let bytes = vm.take(world, descriptor(vm), |input| input.take_until(typed.then_some(b'\n'), most))?;
        bytes.map_or(Ok(FAILED), |bytes| vm.write(vm.word(1), &bytes).map(|()| bytes.len() as u64))
    }),
    system("write", INPUT_OUTPUT, |vm, world| {
        let bytes = vm.read(vm.word(1), vm.word(2))?;
        Ok(if vm.put(world, descriptor(vm), &bytes)? { bytes.len() as u64 } else { FAILED })
    }),
    system("lseek", LIGHT, |vm, world| {
        Ok(vm.seek(world, descriptor(vm), vm.word(1) as i64, vm.int(2))?.unwrap_or(FAILED))
    }),
    plain(
        "fsync",
        TRIVIAL,
        |vm| if target(vm).is_some() { Ok(0) } else { vm.fail_with(errno::BAD_FILE, FAILED) },
    ),
    plain("fdopen", LIGHT, |vm| {
        if target(vm).is_some() { Ok(pointer_to(descriptor(vm))) } else { vm.fail_with(errno::BAD_FILE, 0) }
    }),
    plain("isatty", TRIVIAL, |_| Ok(0)),
    system("access", INPUT_OUTPUT, |vm, world| {
        if world.system.folder.exists(&vm.file_name(0)?) {
            Ok(0)
        } else {
            vm.fail_with(errno::NO_FILE, FAILED)
        }
    }),
    system("stat", INPUT_OUTPUT, |vm, world| vm.file_name(0).and_then(|name| status(vm, world, &name))),
    system("fstat", INPUT_OUTPUT, |vm, world| match target(vm) {
        Some(Target::File(name)) => status(vm, world, &name),
        _ => vm.fail_with(errno::BAD_FILE, FAILED),
    }),
    // A file's name may hold slashes, so a folder needs no making.
    plain("mkdir", INPUT_OUTPUT, |vm| vm.text(0).map(|_| 0)),
    plain("getcwd", LIGHT, |vm| match vm.words() {
        [0, _] => vm.allocate_string(b"."),
        [_, 0 | 1] => vm.fail_with(errno::RANGE, 0),
        [buffer, _] => vm.write_string(buffer, b".").map(|()| buffer),
    }),
];

fn descriptor(vm: &Vm) -> usize {
    vm.word(0) as u32 as usize
}

fn target(vm: &mut Vm) -> Option<Target> {
    vm.library.streams.get(descriptor(vm)).map(|OpenFile { target, .. }| target.clone())
}

fn open(vm: &mut Vm, world: &mut World, flags: i32) -> Flow<u64> {
    let mode = Mode {
        read: flags & 3 != 1,
        write: flags & 3 != 0,
        append: flags & APPEND != 0,
        create: flags & CREATE != 0,
        truncate: flags & TRUNCATE != 0,
        exclusive: flags & EXCLUSIVE != 0,
    };
    let name = vm.file_name(0)?;
    Ok(vm.open(world, name, mode)?.map_or(FAILED, |descriptor| descriptor as u64))
}

fn status(vm: &mut Vm, world: &World, name: &str) -> Flow<u64> {
    if !world.system.folder.exists(name) {
        return vm.fail_with(errno::NO_FILE, FAILED);
    }
    let (size, time, regular_file) = (world.system.folder.len(name), world.system.start, 0o100_644);
    let members =
        [0, 0, 1, regular_file, 0, 0, size, 4096, size.div_ceil(512), time, 0, time, 0, time, 0, 0, 0, 0];
    vm.write_longs(vm.word(1), &members).map(|()| 0)
}
