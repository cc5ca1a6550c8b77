//! Memory access on the program's behalf, by its own code or the library: it heeds holds, watches
//! and the "keep going" setting, and spends fuel by size.

use std::ops::Range;

use ranklab_cc::bytecode::{Register, Scalar};
use ranklab_trace::{Finding, Place, Severity, text};

use super::{Flow, Stop, Vm};
use crate::arithmetic;
use crate::explain::Use;
use crate::memory::{Access, AccessError, How, Marked, Problem, Touch};

/// The fuel for an access or a report that only the exact interpreter can make.
const UNUSUAL_EFFORT: u64 = 32;
const BYTES_PER_EFFORT: u64 = 4;

/// What is reported only once per place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Once {
    Unset,
    Touch,
    OutOfBounds,
    Format,
}

impl Vm {
    pub(crate) fn load(&mut self, ty: Scalar, address: u64) -> Flow<Marked> {
        if self.admit(address, ty.size(), Access::Read)? != (0..ty.size()) {
            return Ok(0.into());
        }
        let value = self.memory.load(address, ty.size().min(8))?;
        if value.is_unset() {
            self.effort += UNUSUAL_EFFORT;
            return Ok(value);
        }
        Ok(Marked { bits: arithmetic::from_memory(ty, value.bits), ..value })
    }

    pub(crate) fn store(&mut self, ty: Scalar, address: u64, value: Marked) -> Flow {
        if self.admit(address, ty.size(), Access::Write)? == (0..ty.size()) {
            let before = self.memory.in_use();
            self.memory.store(
                address,
                ty.size(),
                Marked { bits: arithmetic::to_memory(ty, value.bits), ..value },
            )?;
            self.effort += (self.memory.in_use() - before) / BYTES_PER_EFFORT;
        }
        Ok(())
    }

    pub(crate) fn copy(&mut self, to: u64, from: u64, length: u64) -> Flow {
        let (source, target) =
            (self.admit(from, length, Access::Read)?, self.admit(to, length, Access::Write)?);
        let both = source.start.max(target.start)..source.end.min(target.end);
        if !both.is_empty() {
            self.memory.copy(
                to.wrapping_add(both.start),
                from.wrapping_add(both.start),
                both.end - both.start,
            )?;
            self.spend_on(both.end - both.start);
        }
        Ok(())
    }

    pub(crate) fn fill(&mut self, to: u64, length: u64, byte: u8) -> Flow {
        let part = self.admit(to, length, Access::Write)?;
        self.memory.fill(to.wrapping_add(part.start), part.end - part.start, byte)?;
        self.spend_on(part.end - part.start);
        Ok(())
    }

    /// Unset bytes read as zero, with no warning.
    pub(crate) fn read(&mut self, address: u64, length: u64) -> Flow<Vec<u8>> {
        let part = self.admit(address, length, Access::Read)?;
        self.memory.reserve(length)?;
        self.memory.unreserve(length);
        let too_large = Problem::TooLarge.at(address, length, Access::Read);
        let mut bytes = vec![0; i32::try_from(length).map_err(|_| too_large)? as usize];
        self.memory.read_bytes(
            address.wrapping_add(part.start),
            &mut bytes[part.start as usize..part.end as usize],
        )?;
        self.spend_on(length);
        Ok(bytes)
    }

    pub(crate) fn write(&mut self, address: u64, bytes: &[u8]) -> Flow {
        let part = self.admit(address, bytes.len() as u64, Access::Write)?;
        self.memory
            .write_bytes(address.wrapping_add(part.start), &bytes[part.start as usize..part.end as usize])?;
        self.spend_on(bytes.len() as u64);
        Ok(())
    }

    /// Checks an access and gives the part of it that may go ahead, as distances from `address`.
    /// That is all of it, unless the run keeps going past an object's bounds.
    pub(crate) fn admit(&mut self, address: u64, length: u64, access: Access) -> Flow<Range<u64>> {
        let Err(error) = self.memory.check(address, length, access) else {
            self.observe(address, length, if access == Access::Read { How::Read } else { How::Write });
            return Ok(0..length);
        };
        self.forgive(error)?;
        let (base, size) = self.memory.object(address).map_or((0, 0), |object| (object.base, object.size));
        let within = |end: u64| (end.wrapping_sub(address) as i64).max(0).cast_unsigned().min(length);
        Ok(within(base)..within(base + size))
    }

    /// Turns the error into a warning, if the run is to keep going past it.
    pub(crate) fn forgive(&mut self, error: AccessError) -> Flow {
        if !(self.keep_going && error.problem == Problem::OutOfBounds) {
            return Err(error.into());
        }
        let place = self.place();
        self.warn(place, Once::OutOfBounds, |vm| {
            let finding = vm.explain(error, place, vm.library.running());
            finding.with_severity(Severity::Warning).note(text!("vm-kept-going"))
        });
        Ok(())
    }

    /// Tells the host of an access to held or watched bytes.
    #[inline]
    pub(crate) fn observe(&mut self, address: u64, length: u64, how: How) {
        if self.memory.is_guarded(address) {
            let place = self.place();
            if let Some(touch) = self.memory.observe(Touch { address, length, how, place }, &mut self.effort)
                && self.reported.insert((place, Once::Touch))
            {
                self.notices.push_back(Stop::Touched(touch));
            }
        }
    }

    #[cold]
    pub(crate) fn report_unset(&mut self, source: u64, register: Option<Register>, how: Use, place: Place) {
        self.warn(place, Once::Unset, |vm| vm.unset_finding(source, register, how, place));
    }

    pub(crate) fn warn(&mut self, place: Place, kind: Once, finding: impl FnOnce(&Self) -> Finding) {
        self.effort += UNUSUAL_EFFORT;
        if self.reported.insert((place, kind)) {
            self.notices.push_back(Stop::Warning(Box::new(finding(self))));
        }
    }

    pub(crate) fn spend_on(&mut self, bytes: u64) {
        self.effort += UNUSUAL_EFFORT + bytes / BYTES_PER_EFFORT;
    }
}
