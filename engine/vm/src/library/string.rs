//! `string.h` and `strings.h`.

use ranklab_cc::bytecode::Scalar;

use super::cost::{HEAVY, LIGHT};
use super::{Entry, int, plain};
use crate::Vm;
use crate::memory::Access;
use crate::run::Flow;

const WHOLE: u64 = u64::MAX;

pub const FUNCTIONS: &[Entry] = &[
    plain("memcpy", LIGHT, |vm| copy(vm, vm.words())),
    plain("memmove", LIGHT, |vm| copy(vm, vm.words())),
    plain("mempcpy", LIGHT, |vm| Ok(copy(vm, vm.words())?.wrapping_add(vm.word(2)))),
    plain("bcopy", LIGHT, |vm| copy(vm, [vm.word(1), vm.word(0), vm.word(2)])),
    plain("memset", LIGHT, |vm| fill(vm, vm.words())),
    plain("bzero", LIGHT, |vm| fill(vm, [vm.word(0), 0, vm.word(1)])),
    plain("memcmp", LIGHT, compare_memory),
    plain("bcmp", LIGHT, compare_memory),
    plain("memchr", LIGHT, |vm| {
        let [start, wanted, length] = vm.words();
        let distance = vm.memory.search(start, length, wanted as u8)?;
        vm.admit(start, length.min(distance.saturating_add(1)), Access::Read)?;
        vm.spend_on(distance);
        vm.charge_bytes(distance);
        Ok(if distance < length { start + distance } else { 0 })
    }),
    plain("strlen", LIGHT, |vm| length(vm, vm.word(0), WHOLE)),
    plain("strnlen", LIGHT, |vm| length(vm, vm.word(0), vm.word(1))),
    plain("strcpy", LIGHT, |vm| copy_string(vm, vm.word(0), WHOLE).map(|_| vm.word(0))),
    plain("stpcpy", LIGHT, |vm| copy_string(vm, vm.word(0), WHOLE)),
    plain("strncpy", LIGHT, |vm| {
        let [to, from, size] = vm.words();
        let length = length(vm, from, size)?;
        vm.admit(to, size, Access::Write)?;
        vm.copy(to, from, length)?;
        fill(vm, [to.wrapping_add(length), 0, size - length]).map(|_| to)
    }),
    plain("strcat", LIGHT, |vm| append(vm, WHOLE)),
    plain("strncat", LIGHT, |vm| append(vm, vm.word(2))),
    plain("strdup", HEAVY, |vm| duplicate(vm, WHOLE)),
    plain("strndup", HEAVY, |vm| duplicate(vm, vm.word(1))),
    plain("strcmp", LIGHT, |vm| compare_strings(vm, WHOLE, false)),
    plain("strcoll", LIGHT, |vm| compare_strings(vm, WHOLE, false)),
    plain("strncmp", LIGHT, |vm| compare_strings(vm, vm.word(2), false)),
    plain("strcasecmp", LIGHT, |vm| compare_strings(vm, WHOLE, true)),
    plain("strncasecmp", LIGHT, |vm| compare_strings(vm, vm.word(2), true)),
    plain("strchr", LIGHT, find_first),
    plain("index", LIGHT, find_first),
    plain("strrchr", LIGHT, find_last),
    plain("rindex", LIGHT, find_last),
    plain("strstr", LIGHT, |vm| find_text(vm, false)),
    plain("strcasestr", LIGHT, |vm| find_text(vm, true)),
    plain("strspn", LIGHT, |vm| Ok(span(vm, vm.word(0), true)?.0)),
    plain("strcspn", LIGHT, |vm| Ok(span(vm, vm.word(0), false)?.0)),
    plain("strpbrk", LIGHT, |vm| {
        let (distance, more) = span(vm, vm.word(0), false)?;
        Ok(if more { vm.word(0) + distance } else { 0 })
    }),
    plain("strtok", LIGHT, |vm| {
        let (token, next) = token(vm, if vm.word(0) == 0 { vm.library.next_token } else { vm.word(0) })?;
        vm.library.next_token = next;
        Ok(token)
    }),
    plain("strtok_r", LIGHT, |vm| {
        let start = if vm.word(0) == 0 { vm.fetch(Scalar::U64, vm.word(2))? } else { vm.word(0) };
        let (token, next) = token(vm, start)?;
        vm.store(Scalar::U64, vm.word(2), next.into()).map(|()| token)
    }),
    plain("strsep", LIGHT, |vm| {
        let start = vm.fetch(Scalar::U64, vm.word(0))?;
        if start != 0 {
            let (next, more) = cut(vm, start)?;
            vm.store(Scalar::U64, vm.word(0), if more { next } else { 0 }.into())?;
        }
        Ok(start)
    }),
    plain("wcslen", LIGHT, |vm| Ok(vm.wide_string(vm.word(0))?.chars().count() as u64)),
];

impl Vm {
    pub(super) fn wide_string(&mut self, mut address: u64) -> Flow<String> {
        let mut text = String::new();
        while let unit @ 1.. = self.fetch(Scalar::U32, address)? {
            text.push(char::from_u32(unit as u32).unwrap_or(char::REPLACEMENT_CHARACTER));
            address = address.wrapping_add(4);
            self.spend_on(4);
        }
        Ok(text)
    }
}

fn copy(vm: &mut Vm, [to, from, length]: [u64; 3]) -> Flow<u64> {
    vm.copy(to, from, length)?;
    vm.charge_bytes(length.min(u32::MAX.into()));
    Ok(to)
}

fn fill(vm: &mut Vm, [to, byte, length]: [u64; 3]) -> Flow<u64> {
    vm.fill(to, length, byte as u8)?;
    vm.charge_bytes(length.min(u32::MAX.into()));
    Ok(to)
}

fn length(vm: &mut Vm, string: u64, most: u64) -> Flow<u64> {
    vm.string_length(string, most).inspect(|length| vm.charge_bytes(*length))
}

/// Copies the second argument, and returns where its final zero went.
fn copy_string(vm: &mut Vm, to: u64, most: u64) -> Flow<u64> {
    let length = length(vm, vm.word(1), most)?;
    vm.admit(to, length + 1, Access::Write)?;
    vm.copy(to, vm.word(1), length)?;
    let end = to.wrapping_add(length);
    vm.write(end, &[0]).map(|()| end)
}

fn append(vm: &mut Vm, most: u64) -> Flow<u64> {
    let start = vm.word(0);
    let end = start.wrapping_add(length(vm, start, WHOLE)?);
    copy_string(vm, end, most).map(|_| start)
}

fn duplicate(vm: &mut Vm, most: u64) -> Flow<u64> {
    let bytes = vm.string(vm.word(0), most)?;
    vm.charge_bytes(bytes.len() as u64);
    vm.allocate_string(&bytes)
}

fn compare_memory(vm: &mut Vm) -> Flow<u64> {
    let [left, right, length] = vm.words();
    let (left, right) = (vm.read(left, length)?, vm.read(right, length)?);
    Ok(difference(vm, &left, &right))
}

fn compare_strings(vm: &mut Vm, most: u64, ignore_case: bool) -> Flow<u64> {
    let (mut left, mut right) = (vm.string(vm.word(0), most)?, vm.string(vm.word(1), most)?);
    for string in [&mut left, &mut right] {
        string.push(0);
        if ignore_case {
            string.make_ascii_lowercase();
        }
    }
    Ok(difference(vm, &left, &right))
}

fn difference(vm: &mut Vm, left: &[u8], right: &[u8]) -> u64 {
    let first = left.iter().zip(right).position(|(left, right)| left != right);
    vm.charge_bytes(first.unwrap_or(left.len()) as u64);
    first.map_or(0, |index| int(i32::from(left[index]) - i32::from(right[index])))
}

fn find_first(vm: &mut Vm) -> Flow<u64> {
    let (start, wanted) = (vm.word(0), vm.word(1) as u8);
    vm.scan_string(start, |input| {
        let distance = input.skip_while(|byte| byte != wanted);
        if wanted == 0 || input.peek().is_some() { start.wrapping_add(distance as u64) } else { 0 }
    })
}

fn find_last(vm: &mut Vm) -> Flow<u64> {
    let text = vm.text(0)?;
    vm.charge_bytes(text.len() as u64);
    let found = text.iter().chain(&[0]).enumerate().filter(|(_, byte)| **byte == vm.word(1) as u8).last();
    Ok(found.map_or(0, |(index, _)| vm.word(0).wrapping_add(index as u64)))
}

fn find_text(vm: &mut Vm, ignore_case: bool) -> Flow<u64> {
    // With a character for each byte, the standard library's linear-time search applies.
    let as_text = |bytes: &[u8]| -> String {
        bytes
            .iter()
            .map(|byte| char::from(if ignore_case { byte.to_ascii_lowercase() } else { *byte }))
            .collect()
    };
    let (start, needle) = (vm.word(0), as_text(&vm.text(1)?));
    vm.scan_string(start, |input| {
        let text = as_text(&input.take_while(|_| true));
        let Some(found) = text.find(&needle) else { return 0 };
        let distance = text[..found].chars().count();
        (input.position, input.met_end) = ((distance + needle.chars().count()).saturating_sub(1), false);
        start.wrapping_add(distance as u64)
    })
}

/// How many bytes from `start` are, or are not, in the second argument; and whether the string goes on.
fn span(vm: &mut Vm, start: u64, inside: bool) -> Flow<(u64, bool)> {
    let mut set = [false; 256];
    vm.text(1)?.into_iter().for_each(|byte| set[usize::from(byte)] = true);
    vm.scan_string(start, |input| {
        (input.skip_while(|byte| set[usize::from(byte)] == inside) as u64, input.peek().is_some())
    })
}

/// Ends the string at its first delimiter. Returns what follows, and whether there was a delimiter.
fn cut(vm: &mut Vm, start: u64) -> Flow<(u64, bool)> {
    let (length, more) = span(vm, start, false)?;
    let end = start.wrapping_add(length);
    if more {
        vm.write(end, &[0])?;
    }
    Ok((end.wrapping_add(more.into()), more))
}

/// The next token or null, and where to go on.
fn token(vm: &mut Vm, start: u64) -> Flow<(u64, u64)> {
    let (skipped, more) = span(vm, start, true)?;
    let token = start.wrapping_add(skipped);
    Ok(if more { (token, cut(vm, token)?.0) } else { (0, token) })
}
