//! A file that MPI has opened, and the view through which one rank sees it.

use std::rc::Rc;

use ranklab_trace::{Place, Text};
use rustc_hash::FxHashMap;

use super::comm::{Comm, Context};
use super::datatype::{Datatype, MPI_BYTE, TypeState};
use super::errhandler::Errhandler;
use crate::world::Origin;

#[derive(Clone)]
pub struct FileState {
    pub name: Rc<str>,
    /// The file's own, so that its collective calls meet no others.
    pub comm: Rc<Comm>,
    pub opened: Origin,
    pub mode: i32,
    pub view: View,
    /// In etypes of the view.
    pub position: u64,
    pub is_atomic: bool,
    /// `None` while it is MPI's default, which returns errors.
    pub errhandler: Option<Errhandler>,
}

/// What a rank keeps about files apart from any one.
#[derive(Clone, Default)]
pub struct FileDefaults {
    /// That of `MPI_FILE_NULL`. Files start out with it.
    pub errhandler: Option<Errhandler>,
    /// Its latest open that failed, and why.
    pub failed_open: Option<Box<(Place, Text)>>,
}

/// The position that the ranks of each open file share.
pub type SharedPositions = FxHashMap<Context, u64>;

/// The filetype, repeated for ever from `displacement` on. A rank sees only its data, without the gaps.
#[derive(Clone)]
pub struct View {
    pub displacement: u64,
    pub etype: Rc<Datatype>,
    pub filetype: Rc<Datatype>,
    /// What the handles of those two stood for, unless they are predefined.
    pub derived: [Option<TypeState>; 2],
    pub representation: &'static str,
}

impl Default for View {
    fn default() -> Self {
        let bytes = Datatype::of(&MPI_BYTE);
        Self {
            displacement: 0,
            etype: bytes.clone(),
            filetype: bytes,
            derived: [None, None],
            representation: "native",
        }
    }
}

impl View {
    /// Where in the file the byte lies that has `seen` others before it in the view.
    pub fn byte_offset(&self, seen: u64) -> u64 {
        let Some(tiles) = seen.checked_div(self.filetype.size) else { return self.displacement };
        let scalar = self.filetype.scalar_at(seen % self.filetype.size);
        let start = self.displacement.saturating_add(tiles.saturating_mul(self.filetype.extent() as u64));
        start.saturating_add_signed(scalar.offset).saturating_add(scalar.within)
    }

    pub fn is_contiguous(&self) -> bool {
        self.filetype.is_contiguous(2)
    }

    /// The offsets and lengths of the stretches of the file that hold `length` bytes of the view, from `seen` on.
    pub fn runs(&self, mut seen: u64, length: u64) -> impl Iterator<Item = (u64, u64)> {
        let end = seen.saturating_add(if self.filetype.size == 0 { 0 } else { length });
        std::iter::from_fn(move || {
            let left = end.checked_sub(seen).filter(|left| *left > 0)?;
            let run = if self.is_contiguous() {
                left
            } else {
                let scalar = self.filetype.scalar_at(seen);
                left.min(scalar.datatype.size - scalar.within)
            };
            seen += run;
            Some((self.byte_offset(seen - run), run))
        })
    }

    /// The first position, in etypes, that lies at or past the end of a file of this length.
    pub fn end(&self, length: u64) -> u64 {
        let (mut low, mut high) = (0, if self.filetype.size == 0 { 0 } else { length });
        while low < high {
            let middle = low.midpoint(high);
            if self.byte_offset(middle.saturating_mul(self.etype.size)) < length {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }
}
