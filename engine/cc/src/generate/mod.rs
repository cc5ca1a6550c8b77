//! From the checked module to bytecode. Each function is walked once, and nothing is optimised that
//! the virtual machine does better when it links the program.

mod call;
mod complex;
mod debug;
mod frame;
mod object;
mod statement;
mod value;

use ranklab_trace::Place;
use rustc_hash::FxHashMap;

use crate::bytecode::{self, FunctionId, ImportId, Program, Relocation, Static, StaticId, TypeId};
use crate::context::{Context, Result};
use crate::source::Span;
use crate::tree::{Module, Target};
use crate::types::Ty;

pub fn generate(context: &mut Context, module: &Module, main: usize) -> Result<Program> {
    let mut generator = Generator {
        context,
        module,
        main,
        program: Program::default(),
        functions: vec![None; module.functions.len()],
        statics: vec![None; module.globals.len()],
        waiting: Vec::new(),
        type_ids: FxHashMap::default(),
        waiting_types: Vec::new(),
        parts: 0,
        frame: frame::Frame::default(),
    };
    // A debugger can show the program's globals even if nothing uses them.
    for (index, global) in module.globals.iter().enumerate() {
        if global.name.is_some()
            && global.defined_in.is_some()
            && !generator.context.sources.is_system(global.span)
        {
            generator.static_id(index);
        }
    }
    generator.program.main = FunctionId(generator.program.functions.len() as u32);
    generator.symbol(Target::Function(main));
    while let Some(target) = generator.waiting.pop() {
        match (target, generator.symbol(target)) {
            (Target::Function(index), bytecode::Symbol::Function(id)) => {
                generator.program.functions[id.index()] = generator.function(index)?;
            }
            (Target::Global(index), bytecode::Symbol::Static(id)) => {
                generator.program.statics[id.index()] = generator.global(index)
            }
            _ => {}
        }
        generator.describe_waiting_types();
        generator.context.check_program_size(generator.parts, module.functions[main].span)?;
    }
    Ok(generator.program)
}

struct Generator<'g, 'a> {
    context: &'g mut Context<'a>,
    module: &'g Module,
    main: usize,
    program: Program,
    /// By index in the module. Only what `main` can reach is generated.
    functions: Vec<Option<bytecode::Symbol>>,
    statics: Vec<Option<StaticId>>,
    /// Numbered, but not generated yet.
    waiting: Vec<Target>,
    type_ids: FxHashMap<Ty, TypeId>,
    waiting_types: Vec<(Ty, TypeId)>,
    /// Counted against `limits::PROGRAM_PARTS`. Past that nothing more is kept.
    parts: usize,
    frame: frame::Frame<'g>,
}

impl Generator<'_, '_> {
    fn place(&self, span: Span) -> Place {
        self.context.sources.place(span)
    }

    fn symbol(&mut self, target: Target) -> bytecode::Symbol {
        let index = match target {
            Target::Global(index) => return bytecode::Symbol::Static(self.static_id(index)),
            Target::Function(index) => index,
        };
        let function = &self.module.functions[index];
        let symbol = self.functions[index].unwrap_or_else(|| {
            if function.body.is_none() {
                return bytecode::Symbol::Import(self.import(self.context.text(function.name).to_owned()));
            }
            self.waiting.push(target);
            self.program.functions.push(bytecode::Function::default());
            bytecode::Symbol::Function(FunctionId(self.program.functions.len() as u32 - 1))
        });
        *self.functions[index].insert(symbol)
    }

    fn import(&mut self, name: String) -> ImportId {
        let imports = &mut self.program.imports;
        let index = imports.iter().position(|known| *known == name).unwrap_or_else(|| {
            imports.push(name);
            imports.len() - 1
        });
        ImportId(index as u32)
    }

    fn static_id(&mut self, index: usize) -> StaticId {
        *self.statics[index].get_or_insert_with(|| {
            self.waiting.push(Target::Global(index));
            self.program.statics.push(Static::default());
            StaticId(self.program.statics.len() as u32 - 1)
        })
    }

    fn global(&mut self, index: usize) -> Static {
        let (global, types) = (&self.module.globals[index], &self.module.types);
        let addresses = global.data.iter().flat_map(|data| &data.addresses);
        let relocations = addresses
            .map(|(&offset, &(target, addend))| Relocation { offset, target: self.symbol(target), addend })
            .collect();
        Static {
            name: global.name.map_or("", |name| self.context.text(name)).into(),
            place: self.place(global.span),
            ty: self.type_id(global.ty),
            size: global.data.as_ref().map_or(types.size(global.ty).unwrap_or(0), |data| data.size),
            bytes: global.data.as_ref().map_or(Vec::new(), |data| data.bytes.clone()),
            relocations,
            read_only: global.is_string || (types.qualifiers(global.ty).is_const && global.data.is_some()),
        }
    }
}
