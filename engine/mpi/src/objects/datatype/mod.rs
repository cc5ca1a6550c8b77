//! Datatypes as trees, never as flat type maps: a vector of a billion blocks takes a few words.

mod predefined;
mod recipe;
mod signature;

use std::rc::Rc;

pub use predefined::*;
pub use recipe::{Part, Recipe};
pub use signature::first_difference;

use super::handles::Handle;

/// How deep datatypes may nest; walking one recurses.
pub const DEEPEST: u32 = 256;
const LARGEST: i128 = 1 << 62;

#[derive(Clone, Debug)]
pub struct Datatype {
    pub shape: Shape,
    /// Bytes of data in one element.
    pub size: u64,
    pub lb: i64,
    pub ub: i64,
    pub true_lb: i64,
    pub true_ub: i64,
    /// How many scalars one element holds.
    pub scalars: u64,
    /// Set if this is a predefined type.
    pub predefined: Option<&'static Predefined>,
    /// The one predefined type that it is built from, if there is only one. A pair counts as one.
    pub leaf: Option<&'static Predefined>,
    /// Whether one element's data is a single stretch of memory, in order.
    pub dense: bool,
    /// Whether each bound was set on purpose; such a bound overrules those of plain data.
    marked: [bool; 2],
    alignment: u64,
    depth: u32,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Scalar(&'static Predefined),
    /// The block `repeats` times, `stride` bytes apart.
    Strided {
        block: Block,
        repeats: u64,
        stride: i64,
    },
    /// Only blocks that hold data, each with the bytes and scalars that come before it.
    Blocks(Vec<(Block, Prefix)>),
}

/// `count` elements in a row, `offset` bytes from the start.
#[derive(Clone, Debug)]
pub struct Block {
    pub offset: i64,
    pub count: u64,
    pub datatype: Rc<Datatype>,
}

#[derive(Clone, Copy, Debug)]
pub struct Prefix {
    bytes: u64,
    scalars: u64,
}

/// What a derived datatype's handle stands for.
#[derive(Clone)]
pub struct TypeState {
    pub datatype: Rc<Datatype>,
    pub recipe: Rc<Recipe>,
    pub committed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TooBig {
    Bytes,
    Depth,
}

impl Datatype {
    #[inline(never)]
    pub fn predefined(handle: Handle) -> Option<Rc<Self>> {
        thread_local! {
            static BUILT: Vec<Rc<Datatype>> = PREDEFINED.iter().map(|entry| Rc::new(Datatype::build(entry))).collect();
        }
        let index = PREDEFINED.iter().position(|known| known.handle == handle)?;
        Some(BUILT.with(|built| built[index].clone()))
    }

    pub fn of(predefined: &'static Predefined) -> Rc<Self> {
        Self::predefined(predefined.handle).expect("every predefined type is listed")
    }

    fn build(entry: &'static Predefined) -> Self {
        if let Class::Pair(value, index) = entry.class {
            let member = |offset: u64, part| Block {
                offset: offset as i64,
                count: 1,
                datatype: Rc::new(Self::build(part)),
            };
            let members = vec![member(0, value), member(value.size.next_multiple_of(index.size), index)];
            let pair = Self::blocks(members).expect("a pair is small").padded();
            return Self { predefined: Some(entry), leaf: Some(entry), ..pair };
        }
        let size = entry.size;
        Self {
            shape: Shape::Scalar(entry),
            size,
            lb: 0,
            ub: size as i64,
            true_lb: 0,
            true_ub: size as i64,
            scalars: size.min(1),
            predefined: Some(entry),
            leaf: Some(entry),
            dense: true,
            marked: [entry.class == Class::LowerBound, entry.class == Class::UpperBound],
            alignment: if entry.class == Class::Complex { size / 2 } else { size.max(1) },
            depth: 0,
        }
    }

    pub fn blocks(blocks: Vec<Block>) -> Result<Self, TooBig> {
        let mut sum = Sum::default();
        let mut kept = Vec::new();
        for block in blocks {
            let prefix = Prefix { bytes: sum.size as u64, scalars: sum.scalars as u64 };
            sum.add(&block, 1, 0)?;
            if block.bytes() > 0 {
                kept.push((block, prefix));
            }
        }
        sum.finish(Shape::Blocks(kept))
    }

    pub fn strided(block: Block, repeats: u64, stride: i64) -> Result<Self, TooBig> {
        let mut sum = Sum::default();
        sum.add(&block, repeats, stride)?;
        sum.finish(Shape::Strided { block, repeats, stride })
    }

    /// Rounds the extent up to the strictest alignment inside, as a C struct is.
    #[must_use]
    pub fn padded(mut self) -> Self {
        if self.marked == [false; 2] {
            self.ub += (-self.extent()).rem_euclid(self.alignment as i64);
        }
        self
    }

    pub fn resized(old: Rc<Self>, lb: i64, extent: i64) -> Result<Self, TooBig> {
        let (lb, ub) = (checked(lb.into())?, checked(i128::from(lb) + i128::from(extent))?);
        Ok(Self {
            lb,
            ub,
            marked: [true; 2],
            ..Self::blocks(vec![Block { offset: 0, count: 1, datatype: old }])?
        })
    }

    /// Whether it is the predefined type with this handle, and one C scalar.
    #[inline(always)]
    pub fn is_scalar(&self, handle: Handle) -> bool {
        self.predefined.is_some_and(|predefined| predefined.handle == handle) && self.scalars == 1
    }

    pub fn extent(&self) -> i64 {
        self.ub - self.lb
    }

    /// Whether `count` elements are a single stretch of memory, in order.
    pub fn is_contiguous(&self, count: u64) -> bool {
        self.dense && (count <= 1 || self.extent() == self.size as i64)
    }

    /// Visits the address and length of each stretch of data of `count` elements, in packing order.
    pub fn runs<E>(
        &self,
        address: u64,
        count: u64,
        visit: &mut dyn FnMut(u64, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.size == 0 || count == 0 {
            return Ok(());
        }
        if self.is_contiguous(count) {
            return visit(address.wrapping_add_signed(self.true_lb), self.size.saturating_mul(count));
        }
        for element in 0..count {
            let address = step(address, element, self.extent());
            match &self.shape {
                Shape::Strided { block, repeats, stride } if !self.dense => {
                    (0..*repeats).try_for_each(|repeat| block.runs(step(address, repeat, *stride), visit))?;
                }
                Shape::Blocks(blocks) if !self.dense => {
                    blocks.iter().try_for_each(|(block, _)| block.runs(address, visit))?;
                }
                _ => self.runs(address, 1, visit)?,
            }
        }
        Ok(())
    }
}

impl Block {
    fn bytes(&self) -> u64 {
        self.count.saturating_mul(self.datatype.size)
    }

    fn runs<E>(&self, address: u64, visit: &mut dyn FnMut(u64, u64) -> Result<(), E>) -> Result<(), E> {
        self.datatype.runs(address.wrapping_add_signed(self.offset), self.count, visit)
    }
}

/// The address `steps` strides on. Guest addresses wrap.
pub fn step(address: u64, steps: u64, stride: i64) -> u64 {
    address.wrapping_add(steps.wrapping_mul(stride as u64))
}

/// The measures of the blocks added so far.
#[derive(Default)]
struct Sum {
    size: i128,
    scalars: i128,
    /// The lowest and highest bound of plain blocks, of blocks with marks, and of the data.
    plain: [Option<i128>; 2],
    marked: [Option<i128>; 2],
    data: [Option<i128>; 2],
    leaves: Vec<Option<&'static Predefined>>,
    scattered: bool,
    alignment: u64,
    depth: u32,
}

impl Sum {
    fn add(&mut self, block: &Block, repeats: u64, stride: i64) -> Result<(), TooBig> {
        let part = &block.datatype;
        self.depth = self.depth.max(part.depth + 1);
        let elements = i128::from(checked(i128::from(block.count) * i128::from(repeats))?);
        if elements == 0 || (part.size == 0 && part.marked == [false; 2]) {
            return Ok(());
        }
        let along = i128::from(block.count - 1) * i128::from(part.extent());
        let across = i128::from(repeats - 1) * i128::from(stride);
        let offset = i128::from(block.offset);
        let reach = [offset + along.min(0) + across.min(0), offset + along.max(0) + across.max(0)];
        for (side, bound) in [part.lb, part.ub].into_iter().enumerate() {
            let bounds = if part.marked[side] { &mut self.marked } else { &mut self.plain };
            widen(bounds, side, reach[side] + i128::from(bound));
        }
        if part.size == 0 {
            return Ok(());
        }
        let start = reach[0] + i128::from(part.true_lb);
        self.scattered |= !part.is_contiguous(block.count)
            || (repeats > 1 && i128::from(stride) != i128::from(block.bytes()))
            || self.data[1].is_some_and(|end| end != start);
        widen(&mut self.data, 0, start);
        widen(&mut self.data, 1, reach[1] + i128::from(part.true_ub));
        self.size = checked(self.size + elements * i128::from(part.size))?.into();
        self.scalars += elements * i128::from(part.scalars);
        self.alignment = self.alignment.max(part.alignment);
        if !self.leaves.contains(&part.leaf) {
            self.leaves.push(part.leaf);
        }
        Ok(())
    }

    fn finish(self, shape: Shape) -> Result<Datatype, TooBig> {
        if self.depth > DEEPEST {
            return Err(TooBig::Depth);
        }
        let bound = |side: usize| checked(self.marked[side].or(self.plain[side]).unwrap_or(0));
        Ok(Datatype {
            shape,
            size: self.size as u64,
            lb: bound(0)?,
            ub: bound(1)?,
            true_lb: checked(self.data[0].unwrap_or(0))?,
            true_ub: checked(self.data[1].unwrap_or(0))?,
            scalars: self.scalars as u64,
            predefined: None,
            leaf: if let [only] = self.leaves[..] { only } else { None },
            dense: !self.scattered,
            marked: self.marked.map(|bound| bound.is_some()),
            alignment: self.alignment.max(1),
            depth: self.depth,
        })
    }
}

fn widen(bounds: &mut [Option<i128>; 2], side: usize, bound: i128) {
    let wider = if side == 0 { i128::min } else { i128::max };
    bounds[side] = Some(bounds[side].map_or(bound, |old| wider(old, bound)));
}

fn checked(value: i128) -> Result<i64, TooBig> {
    if value.abs() < LARGEST { Ok(value as i64) } else { Err(TooBig::Bytes) }
}
