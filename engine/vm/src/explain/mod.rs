//! Puts a rank's state into a learner's terms: names for addresses, and findings for faults.

mod access;
mod names;
mod scope;
mod unset;

use std::collections::BTreeMap;

use ranklab_cc::bytecode::{Scalar, TypeId, TypeKind};
use ranklab_trace::{Finding, Kind, Place, Value, text};

use crate::Vm;
use crate::arithmetic::from_memory;
use crate::memory::Owner;
pub(crate) use scope::{Location, Named};
pub(crate) use unset::{Source, Use};

/// How many of the calls that led to a fault are shown.
const CALLERS_SHOWN: usize = 3;
/// How much of a failed assertion is searched for variables.
const WORDS_LOOKED_UP: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct ObjectInfo {
    pub name: Option<String>,
    pub base: u64,
    pub size: u64,
    pub made_at: Place,
    pub storage: Storage,
    /// A heap block has none.
    pub ty: Option<TypeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Static,
    /// A string literal or a `const` object.
    ReadOnly,
    Stack,
    Heap,
    /// `argv`, or a buffer that a library function returned.
    Library,
}

impl Vm {
    /// The object that an address points into or was derived from, even if it has ended. This is quick.
    pub fn object_at(&self, address: u64) -> Option<ObjectInfo> {
        let object = self.memory.object(address)?;
        let storage = match object.owner {
            Owner::Static(id) if self.image.program().statics[id.index()].read_only => Storage::ReadOnly,
            Owner::Static(_) => Storage::Static,
            Owner::Variable(..) | Owner::Alloca | Owner::VariadicArguments => Storage::Stack,
            Owner::Heap => Storage::Heap,
            Owner::Library => Storage::Library,
        };
        let declared = self.declaration(object);
        Some(ObjectInfo {
            name: declared.map(|(name, _)| name.to_owned()).filter(|name| !name.is_empty()),
            base: object.base,
            size: object.size,
            made_at: object.made_at,
            storage,
            ty: declared.map(|(_, ty)| ty),
        })
    }

    /// A note for each place that allocated blocks which are still there.
    pub fn leaks(&self) -> Vec<Finding> {
        let mut by_place = BTreeMap::<Place, (u64, u64)>::new();
        for block in self.memory.heap_blocks() {
            let (count, bytes) = by_place.entry(block.made_at).or_default();
            (*count, *bytes) = (*count + 1, *bytes + block.size);
        }
        let note = |(place, (count, bytes))| {
            Finding::new(Kind::MemoryLeak, text!("vm-memory-leak", count = count, size = Value::Bytes(bytes)))
                .at(place)
        };
        by_place.into_iter().map(note).collect()
    }

    /// With the values of the plain variables that the condition mentions.
    pub(crate) fn failed_assertion(&self, condition: &str) -> Finding {
        let text = text!("vm-assertion-failed", condition = Value::code(condition));
        let mut finding = Finding::new(Kind::Abort, text).at(self.place());
        let variables: Vec<_> = self.globals().chain(self.locals(self.top())).collect();
        let words = condition.split(|letter: char| !letter.is_alphanumeric() && !"_.>".contains(letter));
        for word in words.take(WORDS_LOOKED_UP).map(|word| word.trim_matches('>')) {
            let Some(variable) = variables.iter().rfind(|variable| variable.name == word) else { continue };
            let TypeKind::Number(ty) = self.image.program().ty(variable.ty).kind else { continue };
            let bits = self.value_at(variable.location, ty.size()).value();
            let bits = if let Location::Memory(_) = variable.location { from_memory(ty, bits) } else { bits };
            let value = match ty {
                Scalar::F32 => format!("{:?}", f64::from_bits(bits) as f32),
                _ if ty.is_floating() => format!("{:?}", f64::from_bits(bits)),
                Scalar::U64 => bits.to_string(),
                _ => (bits as i64).to_string(),
            };
            let note = text!("vm-variable-was", name = Value::code(word), value = Value::Plain(value));
            if !finding.notes.contains(&note) {
                finding.notes.push(note);
            }
        }
        self.with_callers(finding)
    }

    /// Adds the calls that led to the function that the rank is in.
    pub(crate) fn with_callers(&self, mut finding: Finding) -> Finding {
        let calls =
            self.frames.windows(2).rev().filter(|pair| pair.iter().all(|f| f.function != self.image.relay));
        for pair in calls.take(CALLERS_SHOWN) {
            let place = self.place_of(&pair[0]);
            if finding.labels.iter().all(|label| label.place != place) {
                let name = Value::code(&self.image.function(pair[1].function).name);
                finding = finding.label(place, text!("vm-called-here", name = name));
            }
        }
        finding
    }
}
