//! `stdio.h`, apart from formatted input and output.

use ranklab_cc::bytecode::Scalar;

use super::cost::{INPUT_OUTPUT, LIGHT, TRIVIAL};
use super::streams::{Mode, OpenFile, STDIN, STDOUT, Target, pointer_to};
use super::{Entry, FAILED, errno, plain, system};
use crate::run::Flow;
use crate::system::World;
use crate::{Folder, Vm};

pub const FUNCTIONS: &[Entry] = &[
    system("puts", INPUT_OUTPUT, |vm, world| {
        let line = [vm.text(0)?, vec![b'\n']].concat();
        Ok(if vm.put(world, STDOUT, &line)? { line.len() as u64 } else { FAILED })
    }),
    system("fputs", INPUT_OUTPUT, |vm, world| {
        let (text, stream) = (vm.text(0)?, vm.stream(1)?);
        Ok(if vm.put(world, stream, &text)? { 1 } else { FAILED })
    }),
    system("putchar", LIGHT, |vm, world| put_byte(vm, world, STDOUT)),
    system("fputc", LIGHT, put_byte_to_stream),
    system("putc", LIGHT, put_byte_to_stream),
    system("fwrite", INPUT_OUTPUT, |vm, world| {
        let [from, size, count] = vm.words();
        let (stream, bytes) = (vm.stream(3)?, vm.read(from, size.saturating_mul(count))?);
        Ok(if size > 0 && vm.put(world, stream, &bytes)? { count } else { 0 })
    }),
    system("fflush", LIGHT, |vm, world| {
        if vm.word(0) == 0 || matches!(file(vm, 0)?, Some(OpenFile { target: Target::Output(_), .. })) {
            vm.flush_output(world.system);
        }
        Ok(0)
    }),
    system("getchar", LIGHT, |vm, world| get_byte(vm, world, STDIN)),
    system("fgetc", LIGHT, get_byte_from_stream),
    system("getc", LIGHT, get_byte_from_stream),
    plain("ungetc", LIGHT, |vm| {
        let byte = (vm.int(0) != -1).then_some(vm.word(0) as u8);
        let (Some(byte), Some(file @ OpenFile { pushed: None, .. })) = (byte, file(vm, 1)?) else {
            return Ok(FAILED);
        };
        (file.pushed, file.at_end) = (Some(byte), false);
        Ok(byte.into())
    }),
    system("fgets", INPUT_OUTPUT, |vm, world| {
        let (stream, Ok(most)) = (vm.stream(2)?, u64::try_from(i64::from(vm.int(1)) - 1)) else {
            return Ok(0);
        };
        let line = vm.take(world, stream, |input| input.take_until(Some(b'\n'), most))?;
        let Some(line) = line.filter(|line| !line.is_empty() || most == 0) else { return Ok(0) };
        vm.write_string(vm.word(0), &line).map(|()| vm.word(0))
    }),
    system("gets", INPUT_OUTPUT, |vm, world| {
        let line = vm.take(world, STDIN, |input| input.take_until(Some(b'\n'), u64::MAX))?;
        let Some(line) = line.filter(|line| !line.is_empty()) else { return Ok(0) };
        vm.write_string(vm.word(0), line.strip_suffix(b"\n").unwrap_or(&line)).map(|()| vm.word(0))
    }),
    system("getline", INPUT_OUTPUT, |vm, world| get_line(vm, world, b'\n', 2)),
    system("getdelim", INPUT_OUTPUT, |vm, world| get_line(vm, world, vm.word(2) as u8, 3)),
    system("fread", INPUT_OUTPUT, |vm, world| {
        let ([to, size, count], stream) = (vm.words(), vm.stream(3)?);
        let bytes = vm
            .take(world, stream, |input| input.take_until(None, size.saturating_mul(count)))?
            .unwrap_or_default();
        vm.write(to, &bytes).map(|()| (bytes.len() as u64).checked_div(size).unwrap_or(0))
    }),
    system("fopen", INPUT_OUTPUT, |vm, world| Ok(open_named(vm, world)?.map_or(0, pointer_to))),
    system("freopen", INPUT_OUTPUT, |vm, world| {
        let old = vm.stream(2)?;
        if vm.word(0) != 0 {
            let Some(new) = open_named(vm, world)? else { return Ok(0) };
            vm.close(world, old);
            vm.library.streams.table().swap(old, new);
        }
        Ok(pointer_to(old))
    }),
    system("tmpfile", INPUT_OUTPUT, |vm, world| {
        let names = (0..).map(|number| format!("{}{}-{number}", Folder::HIDDEN, vm.rank));
        let name = names.into_iter().find(|name| !world.system.folder.exists(name)).unwrap_or_default();
        let mode = Mode { read: true, write: true, create: true, ..Mode::default() };
        Ok(vm.open(world, name, mode)?.map_or(0, pointer_to))
    }),
    system("fclose", INPUT_OUTPUT, |vm, world| {
        vm.stream(0).map(|stream| if vm.close(world, stream) { 0 } else { FAILED })
    }),
    system("fseek", LIGHT, seek),
    system("fseeko", LIGHT, seek),
    system("rewind", LIGHT, |vm, world| {
        clear_flags(vm)?;
        vm.stream(0).and_then(|stream| vm.seek(world, stream, 0, 0)).map(|_| 0)
    }),
    plain("ftell", LIGHT, tell),
    plain("ftello", LIGHT, tell),
    plain("fgetpos", LIGHT, |vm| match tell(vm)? {
        FAILED => Ok(FAILED),
        position => vm.store(Scalar::I64, vm.word(1), position.into()).map(|()| 0),
    }),
    system("fsetpos", LIGHT, |vm, world| {
        let (stream, position) = (vm.stream(0)?, vm.fetch(Scalar::I64, vm.word(1))?);
        Ok(vm.seek(world, stream, position as i64, 0)?.map_or(FAILED, |_| 0))
    }),
    plain("feof", TRIVIAL, |vm| Ok(file(vm, 0)?.is_some_and(|file| file.at_end).into())),
    plain("ferror", TRIVIAL, |vm| Ok(file(vm, 0)?.is_some_and(|file| file.failed).into())),
    plain("clearerr", TRIVIAL, clear_flags),
    plain("fileno", TRIVIAL, |vm| Ok(vm.stream(0)? as u64)),
    plain("setvbuf", TRIVIAL, leave_buffering),
    plain("setbuf", TRIVIAL, leave_buffering),
    plain("setlinebuf", TRIVIAL, leave_buffering),
    system("remove", INPUT_OUTPUT, remove),
    system("unlink", INPUT_OUTPUT, remove),
    system("rename", INPUT_OUTPUT, |vm, world| {
        let renamed = world.system.folder.rename(&vm.file_name(0)?, &vm.file_name(1)?);
        if renamed { Ok(0) } else { vm.fail_with(errno::NO_FILE, FAILED) }
    }),
];

/// `None` for a standard stream that was closed.
fn file(vm: &mut Vm, index: usize) -> Flow<Option<&mut OpenFile>> {
    let descriptor = vm.stream(index)?;
    Ok(vm.library.streams.get(descriptor))
}

fn open_named(vm: &mut Vm, world: &mut World) -> Flow<Option<usize>> {
    let (name, letters) = (vm.file_name(0)?, vm.text(1)?);
    let Some(kind @ (b'r' | b'w' | b'a')) = letters.first().copied() else {
        return vm.fail_with(errno::INVALID, None);
    };
    let (both, writes) = (letters.contains(&b'+'), kind != b'r');
    let mode = Mode {
        read: both || !writes,
        write: both || writes,
        append: kind == b'a',
        create: writes,
        truncate: kind == b'w',
        exclusive: writes && letters.contains(&b'x'),
    };
    vm.open(world, name, mode)
}

fn put_byte(vm: &mut Vm, world: &mut World, stream: usize) -> Flow<u64> {
    let byte = vm.word(0) as u8;
    Ok(if vm.put(world, stream, &[byte])? { byte.into() } else { FAILED })
}

fn put_byte_to_stream(vm: &mut Vm, world: &mut World) -> Flow<u64> {
    vm.stream(1).and_then(|stream| put_byte(vm, world, stream))
}

fn get_byte(vm: &mut Vm, world: &mut World, stream: usize) -> Flow<u64> {
    Ok(vm.take(world, stream, |input| input.next_if(|_| true))?.flatten().map_or(FAILED, u64::from))
}

fn get_byte_from_stream(vm: &mut Vm, world: &mut World) -> Flow<u64> {
    vm.stream(0).and_then(|stream| get_byte(vm, world, stream))
}

fn get_line(vm: &mut Vm, world: &mut World, delimiter: u8, stream: usize) -> Flow<u64> {
    let ([buffer_at, size_at], stream) = (vm.words(), vm.stream(stream)?);
    let line =
        vm.take(world, stream, |input| input.take_until(Some(delimiter), u64::MAX))?.unwrap_or_default();
    let (mut buffer, needed) = (vm.fetch(Scalar::U64, buffer_at)?, line.len() as u64 + 1);
    if buffer == 0 || vm.fetch(Scalar::U64, size_at)? < needed {
        let size = needed.max(120);
        buffer = vm.reallocate(buffer, size)?;
        vm.store(Scalar::U64, buffer_at, buffer.into())?;
        vm.store(Scalar::U64, size_at, size.into())?;
    }
    if line.is_empty() { Ok(FAILED) } else { vm.write_string(buffer, &line).map(|()| line.len() as u64) }
}

fn seek(vm: &mut Vm, world: &mut World) -> Flow<u64> {
    let stream = vm.stream(0)?;
    Ok(vm.seek(world, stream, vm.word(1) as i64, vm.int(2))?.map_or(FAILED, |_| 0))
}

fn tell(vm: &mut Vm) -> Flow<u64> {
    match file(vm, 0)? {
        Some(OpenFile { target: Target::File(_), position, pushed, .. }) => {
            Ok(position.saturating_sub(pushed.is_some().into()))
        }
        _ => vm.fail_with(errno::CANNOT_SEEK, FAILED),
    }
}

fn clear_flags(vm: &mut Vm) -> Flow<u64> {
    if let Some(file) = file(vm, 0)? {
        (file.at_end, file.failed) = (false, false);
    }
    Ok(0)
}

/// Output always leaves a rank by lines, so that ranks do not garble each other's.
fn leave_buffering(vm: &mut Vm) -> Flow<u64> {
    vm.stream(0).map(|_| 0)
}

fn remove(vm: &mut Vm, world: &mut World) -> Flow<u64> {
    if world.system.folder.remove(&vm.file_name(0)?) { Ok(0) } else { vm.fail_with(errno::NO_FILE, FAILED) }
}
