//! Which registers an instruction of the bytecode reads and writes.

use ranklab_cc::bytecode::{Address, Base, Callee, Label, Op, Operand, Register};
use smallvec::{SmallVec, smallvec};

#[derive(Default)]
pub struct Uses {
    /// Operands whose value matters.
    pub computed: SmallVec<[Operand; 3]>,
    /// Operands that are only passed on, with their marks.
    pub copied: SmallVec<[Operand; 3]>,
    pub written: Option<Register>,
}

impl Uses {
    pub fn of(op: &Op) -> Self {
        let none = SmallVec::new;
        let (computed, copied, written) = match *op {
            Op::Nothing | Op::Statement(_) | Op::Declare(_) | Op::Leave(_) | Op::Label(_) | Op::Jump(_) => {
                return Self::default();
            }
            Op::Allocate { bytes, .. } => (smallvec![bytes], none(), None),
            Op::AllocateInFrame { to, bytes } => (smallvec![bytes], none(), Some(to)),
            Op::Move { to, from } => (none(), smallvec![from], Some(to)),
            Op::Accept(register) => (smallvec![register.into()], none(), Some(register)),
            Op::Unary { to, from, .. } | Op::Convert { to, from, .. } => (smallvec![from], none(), Some(to)),
            Op::Binary { to, left, right, .. } => (smallvec![left, right], none(), Some(to)),
            Op::Compare { test, to } => (smallvec![test.left, test.right], none(), Some(to)),
            Op::AddressOf { to, address } | Op::Load { to, address, .. } => {
                (parts(address), none(), Some(to))
            }
            Op::SymbolAddress { to, .. } | Op::VariadicArguments { to } => (none(), none(), Some(to)),
            Op::Store { address, from, .. } => (parts(address), smallvec![from], None),
            Op::Copy { to, from, bytes } => (smallvec![to, from, bytes], none(), None),
            Op::Zero { to, bytes } => (smallvec![to, bytes], none(), None),
            Op::Branch { test, .. } => (smallvec![test.left, test.right], none(), None),
            Op::Switch { value, .. } => (smallvec![value], none(), None),
            Op::Call { to, callee, ref arguments, .. } => {
                let pointer = if let Callee::Pointer(pointer) = callee { smallvec![pointer] } else { none() };
                (pointer, SmallVec::from_slice(arguments), to)
            }
            Op::Return(value) => (none(), value.into_iter().collect(), None),
        };
        Self { computed, copied, written }
    }

    pub fn reads(&self, register: Register) -> bool {
        self.computed.contains(&register.into()) || self.copied.contains(&register.into())
    }
}

/// Where an instruction may jump, and whether it may also go on to the next.
pub fn successors(op: &Op) -> (SmallVec<[Label; 1]>, bool) {
    match op {
        Op::Jump(target) => (smallvec![*target], false),
        Op::Branch { target, .. } => (smallvec![*target], true),
        Op::Switch { cases, default, .. } => {
            (cases.iter().map(|case| case.target).chain([*default]).collect(), false)
        }
        _ => (SmallVec::new(), !matches!(op, Op::Return(_))),
    }
}

fn parts(address: Address) -> SmallVec<[Operand; 3]> {
    let base = if let Base::Pointer(pointer) = address.base { Some(pointer) } else { None };
    base.into_iter().chain(address.index.map(|(index, _)| index.into())).collect()
}
