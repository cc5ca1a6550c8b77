//! The warning for a value that was never set.

use ranklab_cc::bytecode::{FunctionId, Register, VariableId};
use ranklab_trace::{Finding, Kind, Place, Value, text};

use crate::Vm;
use crate::memory::{Owner, address};

/// Where an unset value came from. A register that holds one keeps this in place of the value.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Memory(u64),
    Variable(FunctionId, VariableId),
    MissingResult(FunctionId),
    MissingArgument,
}

/// What an unset value was used for.
#[derive(Clone, Copy)]
pub(crate) enum Use {
    Computation,
    Decision,
    Address,
    Size,
    Argument(&'static str),
    /// The library function read it as part of a string.
    Text(&'static str),
}

const VARIABLE_BITS: u32 = 17;
const NO_VARIABLE: u64 = (1 << VARIABLE_BITS) - 1;

impl Source {
    pub fn bits(self) -> u64 {
        let in_function =
            |function: FunctionId, variable| (u64::from(function.0) + 1) << VARIABLE_BITS | variable;
        match self {
            Self::Memory(address) => address,
            Self::Variable(function, variable) => in_function(function, variable.0.into()),
            Self::MissingResult(function) => in_function(function, NO_VARIABLE),
            Self::MissingArgument => 0,
        }
    }

    fn from_bits(bits: u64) -> Self {
        let function = FunctionId(((bits >> VARIABLE_BITS) as u32).wrapping_sub(1));
        match bits & NO_VARIABLE {
            _ if address::slot(bits) != 0 => Self::Memory(bits),
            _ if bits == 0 => Self::MissingArgument,
            NO_VARIABLE => Self::MissingResult(function),
            variable => Self::Variable(function, VariableId(variable as u32)),
        }
    }
}

impl Vm {
    #[cold]
    pub(crate) fn unset_finding(
        &self,
        source: u64,
        register: Option<Register>,
        how: Use,
        place: Place,
    ) -> Finding {
        let (name, remedy, made) = match Source::from_bits(source) {
            Source::Memory(address) => {
                let object = self.memory.object(address);
                let in_heap = object.is_some_and(|object| object.owner == Owner::Heap);
                let label = if in_heap { text!("vm-allocated-unset") } else { text!("vm-declared-unset") };
                let made = object.map(|object| (object.made_at, label));
                (self.describe(address), if in_heap { "heap" } else { "variable" }, made)
            }
            Source::Variable(function, variable) => {
                let variable = &self.image.function(function).variables[variable.index()];
                (Value::code(&variable.name), "variable", Some((variable.place, text!("vm-declared-unset"))))
            }
            Source::MissingResult(function) => {
                let function = self.image.function(function);
                let name = text!("vm-the-result", name = Value::code(&function.name));
                (name.into(), "result", Some((function.place, text!("vm-returned-nothing"))))
            }
            Source::MissingArgument => (text!("vm-a-missing-argument").into(), "argument", None),
        };
        let (used, function) = match how {
            Use::Computation => ("computation", ""),
            Use::Decision => ("decision", ""),
            Use::Address => ("address", ""),
            Use::Size => ("size", ""),
            Use::Argument(function) => ("argument", function),
            Use::Text(function) => ("text", function),
        };
        let copy = register.and_then(|register| self.register_name(register)).map(Value::code);
        let note = copy
            .filter(|copy| *copy != name)
            .map(|copy| text!("vm-unset-copy", copy = copy, name = name.clone()));
        let text = text!(
            "vm-uninitialized",
            name = name,
            used = Value::variant(used),
            function = Value::code(function),
            remedy = Value::variant(if used == "text" { used } else { remedy }),
        );
        let mut finding = Finding::new(Kind::Uninitialized, text).at(place);
        finding.notes.extend(note);
        match made {
            Some((made_at, label)) if made_at.line != 0 => finding.label(made_at, label),
            _ => finding,
        }
    }
}
