//! A rank's variables as plain data, for the views.

mod numbers;
mod object;

use ranklab_cc::bytecode::{BitField, Scalar, TypeId, TypeKind};
use ranklab_trace::{Cell, Content, Frame, Owner, Place, RankState, Sample, Value, Variable};

use crate::Vm;
use crate::explain::{Location, Named};
use crate::memory::{Access, Marked};

const MOST_FRAMES: usize = 8;
const MOST_VARIABLES: usize = 64;
const MOST_HEAP_BLOCKS: usize = 24;
const MOST_ROWS: u64 = 16;
const MOST_COLUMNS: u64 = 64;
/// Naming what a pointer points to searches the heap, so only this many are named.
const MOST_POINTERS_NAMED: u32 = 48;

/// The host's name for a value of a type, such as `MPI_COMM_WORLD` for an `MPI_Comm`.
pub type HostWords<'a> = &'a dyn Fn(&str, u64) -> Option<String>;

struct Reader<'a> {
    vm: &'a Vm,
    words: HostWords<'a>,
    pointers_named: std::cell::Cell<u32>,
}

impl Vm {
    /// Its stack, globals and heap, with about `cells` values of each variable. A cell's origin is the host's tag.
    pub fn variables(&self, cells: u64, words: HostWords) -> RankState {
        let reader = Reader { vm: self, words, pointers_named: 0.into() };
        let variable = |named: Named, place: Place| Variable {
            c_type: self.type_name(named.ty, &named),
            place,
            content: reader.content(&named, cells),
            pictured: self.shape_of_array(&named).is_some(),
            name: named.name,
        };
        let mut frames: Vec<_> =
            self.frames.iter().filter(|frame| frame.function != self.image.relay).collect();
        let frames_left_out = frames.len().saturating_sub(MOST_FRAMES);
        if frames_left_out > 0 {
            frames.drain(1..=frames_left_out);
        }
        let frames = frames.into_iter().map(|frame| {
            let declared = self.locals(frame).zip(self.visible(frame)).take(MOST_VARIABLES);
            Frame {
                function: self.image.function(frame.function).name.clone(),
                place: self.place_of(frame),
                variables: declared.map(|(named, (_, declared))| variable(named, declared.place)).collect(),
            }
        });
        let made_at = |named: &Named| match named.location {
            Location::Memory(address) => {
                self.object_at(address).map(|object| object.made_at).unwrap_or_default()
            }
            Location::Register(_) => Place::default(),
        };
        let mut blocks: Vec<_> =
            self.heap_pointers(None).into_iter().filter(|(base, _)| self.is_live(*base)).collect();
        blocks.sort_by(|(_, a), (_, b)| (a.name.len(), &a.name).cmp(&(b.name.len(), &b.name)));
        let heap = blocks.into_iter().take(MOST_HEAP_BLOCKS).map(|(base, first)| {
            let (place, length) = (made_at(&first), self.elements_from(base, &first));
            let alone = length == 1 && self.is_struct(first.ty);
            Variable {
                c_type: format!(
                    "{}{}",
                    self.type_name(first.ty, &first),
                    if alone { String::new() } else { format!("[{length}]") }
                ),
                place,
                content: if alone {
                    reader.content(&first, cells)
                } else {
                    reader.array(&first, base, length, cells)
                },
                pictured: self.shape_of_block(base, &first).is_some(),
                name: first.name,
            }
        });
        RankState {
            rank: self.rank,
            place: Some(self.place()),
            frames: frames.collect(),
            frames_left_out: frames_left_out as u32,
            globals: self
                .globals()
                .take(MOST_VARIABLES)
                .map(|named| variable(named.clone(), made_at(&named)))
                .collect(),
            heap: heap.collect(),
            ..RankState::default()
        }
    }

    pub fn has_left_main(&self) -> bool {
        self.frames.first().is_none_or(|frame| frame.function != self.image.program().main)
    }

    /// Who owns the byte at an address.
    pub fn owner_at(&self, address: u64) -> Option<Owner> {
        let is_barred = |access| self.memory.conflict(address, 1, access).is_some();
        is_barred(Access::Write).then(|| if is_barred(Access::Read) { Owner::Receive } else { Owner::Send })
    }

    fn is_live(&self, address: u64) -> bool {
        self.memory.check(address, 1, Access::Read).is_ok()
    }

    /// With the lengths of variable-length arrays put in.
    fn type_name(&self, ty: TypeId, within: &Named) -> String {
        let program = self.image.program();
        if program.ty(ty).size > 0 {
            return program.ty(ty).name.clone();
        }
        let (lengths, element) = self.dimensions(ty, within);
        format!(
            "{}{}",
            program.ty(element).name,
            lengths.iter().map(|length| format!("[{length}]")).collect::<String>()
        )
    }

    /// An array type's lengths, and what it is an array of.
    fn dimensions(&self, mut ty: TypeId, within: &Named) -> (Vec<u64>, TypeId) {
        let mut lengths = Vec::new();
        while let TypeKind::Array(element, length) = self.image.program().ty(ty).kind {
            lengths.push(self.length(length, within.frame));
            ty = element;
        }
        (lengths, ty)
    }

    /// How many of `element` fit between an address and the end of its object. `void` counts bytes.
    fn elements_from(&self, address: u64, element: &Named) -> u64 {
        let room =
            self.object_at(address).map_or(0, |object| (object.base + object.size).saturating_sub(address));
        room / self.size_of(element.ty, element.frame).max(1)
    }

    /// The value of a scalar; of a complex number, its real part.
    fn sample(&self, ty: TypeId, location: Location) -> (Sample, Marked) {
        let scalar = match self.image.program().ty(ty).kind {
            TypeKind::Number(scalar) | TypeKind::Enum(scalar, _) | TypeKind::Complex(scalar) => scalar,
            TypeKind::Pointer(_) => Scalar::U64,
            _ => Scalar::U8,
        };
        let value = self.value_at(location, scalar_size(scalar));
        let unused = 64 - 8 * scalar_size(scalar).min(8);
        let sample = match scalar {
            _ if value.is_unset() => Sample::Uninitialized,
            _ if self.image.program().ty(ty).kind == TypeKind::Char => Sample::Char(value.bits as u8),
            Scalar::F32 if matches!(location, Location::Memory(_)) => {
                Sample::Float(f32::from_bits(value.bits as u32))
            }
            Scalar::F32 => Sample::Float(f64::from_bits(value.bits) as f32),
            Scalar::F64 | Scalar::LongDouble => Sample::Double(f64::from_bits(value.bits)),
            Scalar::I8 | Scalar::I16 | Scalar::I32 | Scalar::I64 => {
                Sample::Signed((value.bits << unused) as i64 >> unused)
            }
            Scalar::U8 | Scalar::U16 | Scalar::U32 | Scalar::U64 => Sample::Unsigned(value.bits),
        };
        (sample, value)
    }
}

fn scalar_size(scalar: Scalar) -> u64 {
    match scalar {
        Scalar::I8 | Scalar::U8 => 1,
        Scalar::I16 | Scalar::U16 => 2,
        Scalar::I32 | Scalar::U32 | Scalar::F32 => 4,
        Scalar::I64 | Scalar::U64 | Scalar::F64 => 8,
        Scalar::LongDouble => 16,
    }
}

/// A part of a value, some bytes into it. A variable that has no address yet has none of its parts either.
fn part<'a>(whole: &Named<'a>, address: u64, offset: u64, ty: TypeId) -> Named<'a> {
    let location = Location::Memory(if address == 0 { 0 } else { address.wrapping_add(offset) });
    Named { name: String::new(), ty, location, frame: whole.frame }
}

impl Reader<'_> {
    fn content(&self, value: &Named, cells: u64) -> Content {
        match (&self.vm.image.program().ty(value.ty).kind, value.location) {
            (TypeKind::Array(element, length), Location::Memory(address)) => self.array(
                &part(value, address, 0, *element),
                address,
                self.vm.length(*length, value.frame),
                cells,
            ),
            (TypeKind::Struct(members) | TypeKind::Union(members), Location::Memory(address)) => {
                let shown = members
                    .iter()
                    .filter(|member| !(member.name.is_empty() && member.bits.is_some()))
                    .take(cells.max(4) as usize);
                let contents = shown.map(|member| {
                    let part = part(value, address, member.offset, member.ty);
                    let content = match member.bits {
                        Some(bits) => Content::Cell(bit_field(self.cell(&part), bits)),
                        None if cells == 0 && self.vm.is_struct(member.ty) => Content::Struct(Vec::new()),
                        None => self.content(&part, cells / members.len() as u64),
                    };
                    (member.name.clone(), content)
                });
                Content::Struct(contents.collect())
            }
            (TypeKind::Complex(scalar), Location::Memory(address)) => {
                let half = |name: &str, offset| {
                    (name.into(), Content::Cell(self.cell(&part(value, address, offset, value.ty))))
                };
                Content::Struct(vec![half("re", 0), half("im", scalar_size(*scalar))])
            }
            _ => Content::Cell(self.cell(value)),
        }
    }

    fn array(&self, first: &Named, address: u64, length: u64, cells: u64) -> Content {
        let nested = matches!(
            self.vm.image.program().ty(first.ty).kind,
            TypeKind::Array(..) | TypeKind::Struct(_) | TypeKind::Union(_)
        );
        let shown =
            length.min(if nested { MOST_ROWS.min(cells.isqrt()) } else { MOST_COLUMNS.min(cells) }.max(1));
        let size = self.vm.size_of(first.ty, first.frame).max(1);
        let elements = (0..shown)
            .map(|index| self.content(&part(first, address, index * size, first.ty), cells / shown));
        Content::Array { length, elements: elements.collect() }
    }

    fn cell(&self, named: &Named) -> Cell {
        let ty = self.vm.image.program().ty(named.ty);
        let (value, marked) = self.vm.sample(named.ty, named.location);
        let word = match (&ty.kind, value) {
            (_, Sample::Uninitialized) => None,
            (TypeKind::Enum(_, names), _) => names
                .iter()
                .find(|(_, number)| *number as u32 == marked.bits as u32)
                .map(|(name, _)| name.clone()),
            (TypeKind::Pointer(_), _) => {
                (self.words)(&ty.name, marked.bits).or_else(|| self.pointer(marked.bits))
            }
            _ => (self.words)(&ty.name, marked.bits),
        };
        let owned =
            if let Location::Memory(address) = named.location { self.vm.owner_at(address) } else { None };
        Cell {
            value,
            word,
            origin: Some(marked.mark).filter(|mark| *mark != 0 && !marked.is_unset()),
            owned,
            changed: false,
        }
    }

    fn pointer(&self, address: u64) -> Option<String> {
        if address == 0 {
            return Some("NULL".into());
        }
        self.pointers_named.update(|named| named + 1);
        match (self.pointers_named.get() <= MOST_POINTERS_NAMED && self.vm.is_live(address))
            .then(|| self.vm.describe(address))
        {
            Some(Value::Code(path)) if !path.starts_with("0x") => Some(format!("&{path}")),
            _ => Some(format!("{address:#x}")),
        }
    }
}

fn bit_field(mut cell: Cell, BitField { shift, width }: BitField) -> Cell {
    let (above, unused) = (64 - u32::from(shift) - u32::from(width), 64 - u32::from(width).max(1));
    cell.value = match cell.value {
        Sample::Signed(bits) => Sample::Signed(bits << above.min(63) >> unused),
        Sample::Unsigned(bits) => Sample::Unsigned(bits << above.min(63) >> unused),
        other => other,
    };
    Cell { word: None, ..cell }
}
