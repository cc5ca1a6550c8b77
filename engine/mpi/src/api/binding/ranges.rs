//! Checks that a number is one of those that its parameter allows.

use std::ops::RangeInclusive;

use ranklab_trace::{Value, text};

use super::{Call, Outcome};
use crate::constants::ERR_ARG;

impl Call<'_> {
    /// The value is the argument at `index`, or the entry at `position` of that array.
    pub fn within(
        &self,
        index: usize,
        position: Option<usize>,
        value: i32,
        range: RangeInclusive<i32>,
    ) -> Outcome<i32> {
        if range.contains(&value) {
            return Ok(value);
        }
        let name = self.function().parameters[index].name;
        let what = Value::Code(position.map_or(name.into(), |position| format!("{name}[{position}]")));
        let (least, most) = range.into_inner();
        let case = Value::variant(if most == i32::MAX {
            "open"
        } else if least == most {
            "only"
        } else {
            "closed"
        });
        let text =
            text!("mpi-out-of-range", what = what, value = value, least = least, most = most, case = case);
        Err(self.invalid(index, ERR_ARG, text))
    }

    /// The value is the argument at `index`, or lies behind it.
    pub fn one_of(&self, index: usize, value: i32, constants: &[(&str, i32)]) -> Outcome<i32> {
        if constants.iter().any(|(_, constant)| *constant == value) {
            return Ok(value);
        }
        let names = Value::List(constants.iter().map(|(name, _)| Value::code(name)).collect());
        Err(self.invalid(index, ERR_ARG, text!("mpi-not-a-choice", value = value, choices = names)))
    }

    /// The argument at `index` says that an array has `room` entries.
    pub fn require_entries(&self, index: usize, room: u64, needed: usize) -> Outcome {
        if room >= needed as u64 {
            return Ok(());
        }
        Err(self.invalid(index, ERR_ARG, text!("mpi-too-few-entries", room = room, needed = needed)))
    }
}
