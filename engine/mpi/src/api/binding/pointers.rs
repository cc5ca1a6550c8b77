//! The roles of arguments that point at single values, arrays and strings.

use std::marker::PhantomData;

use ranklab_trace::{Kind, text};
use ranklab_vm::Access;

use super::declare::role;
use super::{Call, Failure, Outcome};
use crate::constants::{ERR_ARG, MAX_OBJECT_NAME};
use crate::objects::handles::Handle;

role!(IntOut: "int *" Out -> Slot<i32> = Slot::writable);
role!(IntInOut: "int *" InOut -> Slot<i32> = Slot::writable);
role!(IntsIn: "const int[]" In -> Array<i32> = Array::at);
role!(IntsOut: "int[]" Out -> Array<i32> = Array::at);
role!(AintsIn: "const MPI_Aint[]" In -> Array<i64> = Array::at);
role!(NameIn: "const char *" In -> Vec<u8> = |call, index| call.string(index, MAX_OBJECT_NAME));
role!(AintOut: "MPI_Aint *" Out -> Slot<i64> = Slot::writable);
role!(CountOut: "MPI_Count *" Out -> Slot<i64> = Slot::writable);
role!(
    /// Declared `void *`, and meant to point at a pointer.
    AddressOut: "void *" Out -> Slot<u64> = Slot::writable
);
role!(TypesIn: "const MPI_Datatype[]" In -> Array<Handle> = Array::at);
role!(RequestOut: "MPI_Request *" Out -> Slot<Handle> = Slot::writable);
role!(StringOut: "char *" Out -> Array<u8> = Array::at);

/// A value as it lies in guest memory.
pub trait Word: Copy + 'static {
    const SIZE: usize = size_of::<Self>();
    fn from_bits(bits: u64) -> Self;
    fn to_bits(self) -> u64;
}

macro_rules! words {
    ($($word:ty),+) => {$(
        impl Word for $word {
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }

            fn to_bits(self) -> u64 {
                self as u64
            }
        }
    )+};
}
words!(u8, i32, u32, i64, u64);

/// Where the argument at `index` points.
#[derive(Clone, Copy)]
pub struct Slot<T> {
    pub address: u64,
    pub index: usize,
    word: PhantomData<T>,
}

/// An array whose length the call works out. If that is zero, it may be null.
#[derive(Clone, Copy)]
pub struct Array<T>(pub Slot<T>);

impl<T: Word> Slot<T> {
    pub fn new(address: u64, index: usize) -> Self {
        Self { address, index, word: PhantomData }
    }

    pub fn writable(call: &mut Call, index: usize) -> Outcome<Self> {
        let slot = Self::new(call.raw(index), index);
        call.check_pointer(index, slot.address, T::SIZE as u64, Access::Write)?;
        Ok(slot)
    }

    pub fn get(self, call: &mut Call) -> Outcome<T> {
        let mut bytes = [0; 8];
        let is_set = call
            .memory()
            .read_bytes(self.address, &mut bytes[..T::SIZE])
            .map_err(|error| call.bad_access(error))?;
        if !is_set {
            call.warn_unset(self.index, call.process().vm.describe(self.address));
        }
        Ok(T::from_bits(u64::from_le_bytes(bytes)))
    }

    pub fn set(self, call: &mut Call, value: T) -> Outcome {
        let written = call.memory_mut().write_bytes(self.address, &value.to_bits().to_le_bytes()[..T::SIZE]);
        written.map_err(|error| call.bad_access(error))
    }
}

impl<T: Word> Array<T> {
    pub fn at(call: &mut Call, index: usize) -> Outcome<Self> {
        Ok(Self(Slot::new(call.raw(index), index)))
    }

    pub fn index(self) -> usize {
        self.0.index
    }

    pub fn element(self, position: usize) -> Slot<T> {
        Slot::new(self.0.address.wrapping_add(position as u64 * T::SIZE as u64), self.0.index)
    }

    pub fn check(self, call: &mut Call, length: u64, access: Access) -> Outcome {
        let bytes = length.saturating_mul(T::SIZE as u64);
        call.check_pointer(self.0.index, self.0.address, bytes, access)?;
        call.require_room(bytes.saturating_mul(8))?;
        call.world.budget.steps += 10 * length;
        Ok(())
    }

    pub fn read(self, call: &mut Call, length: u64) -> Outcome<Vec<T>> {
        self.check(call, length, Access::Read)?;
        (0..length as usize).map(|position| self.element(position).get(call)).collect()
    }

    pub fn write(self, call: &mut Call, values: &[T]) -> Outcome {
        self.check(call, values.len() as u64, Access::Write)?;
        values.iter().enumerate().try_for_each(|(position, value)| self.element(position).set(call, *value))
    }
}

impl Array<i32> {
    pub fn read_counts(self, call: &mut Call, length: u64) -> Outcome<Vec<u64>> {
        self.read(call, length)?
            .into_iter()
            .map(|count| call.non_negative(self.index(), count.into()))
            .collect()
    }
}

impl Array<u8> {
    /// Writes the text and its terminator, and gives its length.
    pub fn write_string(self, call: &mut Call, text: &[u8], length: Slot<i32>) -> Outcome {
        self.write(call, &[text, b"\0"].concat())?;
        length.set(call, text.len() as i32)
    }
}

impl Call<'_> {
    /// The string argument at `index`, cut so that it fits `room` bytes with its terminator.
    pub fn string(&self, index: usize, room: i32) -> Outcome<Vec<u8>> {
        self.check_pointer(index, self.raw(index), 1, Access::Read)?;
        self.memory().read_string(self.raw(index), room as u64 - 1).map_err(|error| self.bad_access(error))
    }

    /// The address is the argument at `index`.
    pub fn check_pointer(&self, index: usize, address: u64, length: u64, access: Access) -> Outcome {
        match address {
            _ if length == 0 => Ok(()),
            0 => Err(Failure::new(ERR_ARG, self.about(Kind::NullPointer, index, text!("mpi-null-argument")))),
            _ => self.memory().check(address, length, access).map_err(|error| self.bad_access(error)),
        }
    }
}
