//! How library functions get at their arguments, and at the strings and numbers those point to.

use ranklab_cc::bytecode::Scalar;

use super::input::Input;
use crate::Vm;
use crate::explain::Use;
use crate::memory::{Access, How};
use crate::run::Flow;

/// How much of a string is read at first when only its start may matter.
const FIRST_READ: u64 = 64;

impl Vm {
    /// A pointer, size or `long`. One that the call left out is 0.
    pub(super) fn word(&self, index: usize) -> u64 {
        self.call.values.get(index).copied().unwrap_or(0)
    }

    pub(super) fn words<const N: usize>(&self) -> [u64; N] {
        std::array::from_fn(|index| self.word(index))
    }

    pub(super) fn int(&self, index: usize) -> i32 {
        self.word(index) as i32
    }

    pub(super) fn double(&self, index: usize) -> f64 {
        f64::from_bits(self.word(index))
    }

    /// The string that an argument points to.
    pub(super) fn text(&mut self, index: usize) -> Flow<Vec<u8>> {
        self.string(self.word(index), u64::MAX)
    }

    pub(super) fn file_name(&mut self, index: usize) -> Flow<String> {
        Ok(String::from_utf8_lossy(&self.text(index)?).into_owned())
    }

    /// The bytes before the first zero, or the first `most`.
    pub(super) fn string(&mut self, address: u64, most: u64) -> Flow<Vec<u8>> {
        let length = self.string_length(address, most)?;
        self.read(address, length)
    }

    pub(super) fn string_length(&mut self, address: u64, most: u64) -> Flow<u64> {
        let length = match self.memory.search(address, most, 0) {
            Ok(length) => length,
            Err(error) => self.forgive(error).map(|()| error.length - 1)?,
        };
        self.note_text_read(address, most.min(length + 1));
        Ok(length)
    }

    /// Scans the start of a string, and takes time only for the part that `scan` looks at.
    pub(super) fn scan_string<T>(&mut self, address: u64, mut scan: impl FnMut(&mut Input) -> T) -> Flow<T> {
        let object = self.memory.object(address).map(|object| object.base + object.size);
        let room = object.map_or(0, |end| end.saturating_sub(address));
        let mut most = FIRST_READ;
        loop {
            let (bytes, complete) = match self.memory.read_string(address, most.min(room)) {
                Ok(bytes) if most <= 2 * room.max(FIRST_READ / 2) => {
                    let complete = (bytes.len() as u64) < most.min(room);
                    (bytes, complete)
                }
                _ => return Ok(scan(&mut Input::new(None, &self.string(address, u64::MAX)?))),
            };
            self.spend_on(bytes.len() as u64);
            let mut input = Input::new(None, &bytes);
            let result = scan(&mut input);
            if complete || !input.met_end {
                let looked_at = if input.met_end { bytes.len() } else { input.position };
                self.note_text_read(address, room.min(looked_at as u64 + 1));
                self.charge_bytes(looked_at as u64);
                return Ok(result);
            }
            most *= 2;
        }
    }

    pub(super) fn write_string(&mut self, address: u64, bytes: &[u8]) -> Flow {
        self.write(address, &[bytes, &[0]].concat())
    }

    /// A number in memory whose value the library needs.
    pub(super) fn fetch(&mut self, ty: Scalar, address: u64) -> Flow<u64> {
        let value = self.load(ty, address)?;
        if value.is_unset() {
            self.report_unset(value.bits, None, Use::Argument(self.function_name()), self.place());
        }
        Ok(value.value())
    }

    /// Stores a result, unless the pointer for it is null.
    pub(super) fn give(&mut self, ty: Scalar, address: u64, value: u64) -> Flow {
        if address == 0 { Ok(()) } else { self.store(ty, address, value.into()) }
    }

    /// Stores consecutive `long`s, as in a `struct timeval`.
    pub(super) fn write_longs(&mut self, address: u64, values: &[u64]) -> Flow {
        self.write(address, &values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>())
    }

    pub(super) fn function_name(&self) -> &'static str {
        self.library.running.unwrap_or_default()
    }

    /// An unset byte reads as zero, so only the last byte of a string can be one.
    fn note_text_read(&mut self, address: u64, length: u64) {
        if length > 0 && self.memory.check(address, length, Access::Read).is_ok() {
            self.observe(address, length, How::Read);
            self.effort += length / 2;
            if let Some(unset) = self.memory.first_uninitialized(address + length - 1, 1) {
                self.report_unset(unset, None, Use::Text(self.function_name()), self.place());
            }
        }
    }
}
