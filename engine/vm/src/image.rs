//! A linked program: everything that the ranks of a run share.

use ranklab_cc::bytecode::{
    CallSite, CallSiteId, Callee, Function, FunctionId, Home, ImportId, Instruction, Op, Program, Register,
    StaticId, Symbol,
};
use ranklab_trace::Place;

use crate::fast::Plan;
use crate::library::{self, Entry};
use crate::memory::address::{self, FIRST_SHARED_SLOT, FUNCTIONS, HANDLE_STEP};
use crate::memory::{Memory, Object, Owner};

pub struct Image {
    program: Program,
    pub(crate) bindings: Vec<Binding>,
    pub(crate) plans: Vec<Plan>,
    static_addresses: Vec<u64>,
    /// For each static object, whether it is no function's `static` local.
    pub(crate) is_global: Vec<bool>,
    /// The static objects as every rank starts with them.
    pub(crate) memory: Memory,
    /// Calls its first argument with the other two, so that the library can call an import back.
    pub(crate) relay: FunctionId,
}

/// Who answers a call of an import.
#[derive(Clone, Copy)]
pub(crate) enum Binding {
    Host(u32),
    Library(&'static Entry),
    Unsupported,
}

impl Image {
    /// `host` claims the imports that it implements, and gives each a number.
    pub fn link(mut program: Program, host: &dyn Fn(&str) -> Option<u32>) -> Self {
        let bind = |name: &String| {
            let binding = host(name).map(Binding::Host).or_else(|| library::find(name).map(Binding::Library));
            binding.unwrap_or(Binding::Unsupported)
        };
        let (mut own, mut shared) = (0, FIRST_SHARED_SLOT - 1);
        let static_addresses = program.statics.iter().map(|object| {
            let slot = if object.read_only { &mut shared } else { &mut own };
            *slot += 1;
            address::first_base(*slot)
        });
        let mut is_global = vec![true; program.statics.len()];
        for variable in program.functions.iter().flat_map(|function| &function.variables) {
            if let Home::Static(id) = variable.home {
                is_global[id.index()] = false;
            }
        }
        let mut image = Self {
            is_global,
            static_addresses: static_addresses.collect(),
            bindings: program.imports.iter().map(bind).collect(),
            relay: add_relay(&mut program),
            program,
            plans: Vec::new(),
            memory: Memory::default(),
        };
        image.memory = image.static_memory();
        let mut pools = Plan::SHARED_POOL + 1;
        image.plans =
            image.program.functions.iter().map(|function| Plan::new(function, &image, &mut pools)).collect();
        image
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn imports(&self, name: &str) -> bool {
        self.program.imports.iter().any(|import| import == name)
    }

    pub(crate) fn function(&self, id: FunctionId) -> &Function {
        &self.program.functions[id.index()]
    }

    #[inline(always)]
    pub(crate) fn place_in(&self, function: FunctionId, pc: usize) -> &Place {
        let function = self.function(function);
        function.code.get(pc).map_or(&function.place, |instruction| &instruction.place)
    }

    pub(crate) fn address_of(&self, symbol: Symbol) -> u64 {
        let index = match symbol {
            Symbol::Static(id) => return self.static_addresses[id.index()],
            Symbol::Function(id) => id.index(),
            Symbol::Import(id) => self.program.functions.len() + id.index(),
        };
        FUNCTIONS + HANDLE_STEP * index as u64
    }

    /// The function or import that a pointer stands for.
    pub(crate) fn callee_at(&self, address: u64) -> Option<Callee> {
        let index = address::handle_index(address, FUNCTIONS)?;
        match index.checked_sub(self.program.functions.len()) {
            None => Some(Callee::Function(FunctionId(index as u32))),
            Some(import) => (import < self.bindings.len()).then_some(Callee::Import(ImportId(import as u32))),
        }
    }

    fn static_memory(&self) -> Memory {
        let mut memory = Memory::default();
        for (index, object) in self.program.statics.iter().enumerate() {
            let pointers = object.relocations.iter().map(|relocation| {
                let address = self.address_of(relocation.target).wrapping_add_signed(relocation.addend);
                (relocation.offset, address.to_le_bytes())
            });
            let pointers: Vec<_> = pointers.collect();
            let mut contents = vec![(0, &object.bytes[..])];
            contents.extend(pointers.iter().map(|(offset, bytes)| (*offset, &bytes[..])));
            let owner = Owner::Static(StaticId(index as u32));
            memory.add_static(
                Object::at(self.static_addresses[index], owner, object.place),
                object.size,
                &contents,
            );
        }
        memory
    }
}

fn add_relay(program: &mut Program) -> FunctionId {
    let call = Op::Call {
        to: Some(Register(0)),
        callee: Callee::Pointer(Register(0).into()),
        arguments: Box::new([Register(1).into(), Register(2).into()]),
        site: CallSiteId(program.call_sites.len() as u32),
    };
    let code = [call, Op::Return(Some(Register(0).into()))];
    let code = code.map(|op| Instruction { op, place: Place::default(), operations: 0 }).into();
    program.call_sites.push(CallSite::default());
    program.functions.push(Function { parameters: 3, registers: 3, code, ..Function::default() });
    FunctionId(program.functions.len() as u32 - 1)
}
