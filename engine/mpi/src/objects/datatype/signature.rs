//! A datatype's signature: the scalars that its packed bytes hold, element after element.

use super::{Class, Datatype, Predefined, Shape, step};

/// One scalar of a run of elements.
#[derive(Clone, Copy, Debug)]
pub struct Scalar {
    pub datatype: &'static Predefined,
    /// How many scalars come before it.
    pub index: u64,
    /// Where it lies in memory, from the buffer's address.
    pub offset: i64,
    /// How far the byte that was asked for is into it.
    pub within: u64,
    /// At least this many packed bytes from that byte on are of the same type.
    pub alike: u64,
}

impl Datatype {
    /// The scalar that a packed byte belongs to. The type must not be empty.
    pub fn scalar_at(&self, packed: u64) -> Scalar {
        let (element, packed) = (packed / self.size, packed % self.size);
        let mut scalar = match &self.shape {
            Shape::Scalar(datatype) => Scalar { datatype, index: 0, offset: 0, within: packed, alike: 0 },
            Shape::Strided { block, stride, .. } => {
                let repeat = packed / block.bytes();
                let inner = block.datatype.scalar_at(packed % block.bytes());
                let before = repeat * block.count * block.datatype.scalars;
                inner.moved(before, step(block.offset as u64, repeat, *stride), self.size - packed)
            }
            Shape::Blocks(blocks) => {
                let (block, prefix) =
                    &blocks[blocks.partition_point(|(_, prefix)| prefix.bytes <= packed) - 1];
                let inside = packed - prefix.bytes;
                block.datatype.scalar_at(inside).moved(
                    prefix.scalars,
                    block.offset as u64,
                    block.bytes() - inside,
                )
            }
        };
        if self.only_scalar().is_some() {
            scalar.alike = u64::MAX;
        }
        scalar.moved(element * self.scalars, step(0, element, self.extent()), u64::MAX)
    }

    /// The type of every scalar in it, if all have the same.
    pub fn only_scalar(&self) -> Option<&'static Predefined> {
        match self.leaf?.class {
            Class::Pair(value, index) => (value == index).then_some(value),
            _ => self.leaf,
        }
    }
}

impl Scalar {
    fn moved(self, scalars: u64, bytes: u64, most_alike: u64) -> Self {
        let offset = self.offset.wrapping_add(bytes as i64);
        Self { index: self.index + scalars, offset, alike: self.alike.min(most_alike), ..self }
    }
}

/// The first scalars that differ within the first `bytes` packed bytes. `MPI_PACKED` matches anything.
pub fn first_difference(a: &Datatype, b: &Datatype, bytes: u64) -> Option<(Scalar, Scalar)> {
    let packed = |datatype: &Datatype| datatype.leaf.is_some_and(|leaf| leaf.class == Class::Packed);
    if std::ptr::eq(a, b) || a.size == 0 || b.size == 0 || packed(a) || packed(b) {
        return None;
    }
    // Two periodic sequences that agree for the sum of their periods agree for ever.
    let bytes = bytes.min(a.size + b.size);
    let mut at = 0;
    while at < bytes {
        let (left, right) = (a.scalar_at(at), b.scalar_at(at));
        if left.datatype != right.datatype {
            return Some((left, right));
        }
        at = at.saturating_add(left.alike.min(right.alike));
    }
    None
}
