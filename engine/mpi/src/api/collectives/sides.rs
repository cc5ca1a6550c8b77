//! The sending or the receiving arguments of a collective, and the blocks of memory they describe.

use ranklab_net::collective::Blocks;
use smallvec::smallvec;

use crate::api::binding::prelude::*;
use crate::buffer::Buffer;
use crate::collective::{Amounts, Buffers};
use crate::objects::datatype::step;

/// The arguments, unread: on many ranks they mean nothing.
pub struct Side {
    buffer: usize,
    layout: Layout,
}

enum Layout {
    Equal(Lazy<Count>, Lazy<Committed>),
    /// Counts and displacements, in elements.
    Varying(Lazy<IntsIn>, Lazy<IntsIn>, Lazy<Committed>),
    /// Counts, displacements in bytes, and a type for each.
    Typed(Lazy<IntsIn>, Offsets, Lazy<TypesIn>),
}

type Offsets = Box<dyn Fn(&mut Call, u64) -> Outcome<Vec<i64>>>;

/// A block for each partner, not checked yet.
#[derive(Clone)]
pub struct Laid {
    /// One for all blocks if they are equal, else one each.
    pub buffers: Buffers,
    pub amounts: Amounts,
}

impl Side {
    pub fn equal<B: Role>(buffer: Lazy<B>, count: Lazy<Count>, datatype: Lazy<Committed>) -> Self {
        Self { buffer: buffer.index(), layout: Layout::Equal(count, datatype) }
    }

    pub fn varying<B: Role>(
        buffer: Lazy<B>,
        counts: Lazy<IntsIn>,
        displacements: Lazy<IntsIn>,
        datatype: Lazy<Committed>,
    ) -> Self {
        Self { buffer: buffer.index(), layout: Layout::Varying(counts, displacements, datatype) }
    }

    pub fn typed<B: Role, W: Word + Into<i64>, D: Role<Value = Array<W>> + 'static>(
        buffer: Lazy<B>,
        counts: Lazy<IntsIn>,
        offsets: Lazy<D>,
        datatypes: Lazy<TypesIn>,
    ) -> Self {
        let offsets = move |call: &mut Call, length| {
            Ok(offsets.get(call)?.read(call, length)?.into_iter().map(Into::into).collect())
        };
        Self { buffer: buffer.index(), layout: Layout::Typed(counts, Box::new(offsets), datatypes) }
    }

    pub fn varies(&self) -> bool {
        !matches!(self.layout, Layout::Equal(..))
    }

    pub fn is_in_place(&self, call: &Call) -> bool {
        call.raw(self.buffer) == IN_PLACE
    }

    pub fn read(&self, call: &mut Call, partners: u32) -> Outcome<Laid> {
        let partners = u64::from(partners);
        let pointer = Pointer { address: call.raw(self.buffer), index: self.buffer };
        let block = |call: &Call, offset: u64, amount| Buffer {
            address: pointer.address.wrapping_add(offset),
            ..pointer.unchecked(call, amount)
        };
        let buffers: Buffers = match &self.layout {
            Layout::Equal(count, datatype) => {
                let (count, datatype) = (count.get(call)?, datatype.get(call)?);
                smallvec![block(call, 0, datatype.times(count * partners))]
            }
            Layout::Varying(counts, displacements, datatype) => {
                let counts = counts.get(call)?.read_counts(call, partners)?;
                let displacements = displacements.get(call)?.read(call, partners)?;
                let datatype = datatype.get(call)?;
                let offsets =
                    displacements.into_iter().map(|elements| step(0, elements as u64, datatype.extent()));
                offsets
                    .zip(counts)
                    .map(|(offset, count)| block(call, offset, datatype.times(count)))
                    .collect()
            }
            Layout::Typed(counts, offsets, datatypes) => {
                let counts = counts.get(call)?.read_counts(call, partners)?;
                let offsets = offsets(call, partners)?;
                let handles = datatypes.get(call)?.read(call, partners)?;
                let blocks = counts.into_iter().zip(offsets).zip(handles).map(|((count, offset), handle)| {
                    // MPICH lets a null type stand for a block of nothing.
                    let datatype = match count {
                        0 => crate::buffer::Typed::of(&crate::objects::datatype::MPI_BYTE),
                        _ => call.committed(datatypes.index(), handle)?,
                    };
                    Ok(block(call, offset as u64, datatype.times(count)))
                });
                blocks.collect::<Outcome<_>>()?
            }
        };
        if buffers.iter().any(|buffer| buffer.bytes() > 0) {
            call.warn_if_unset(self.buffer);
        }
        if pointer.is_in_place() {
            return Err(call.invalid(pointer.index, ERR_BUFFER, text!("mpi-in-place-misused")));
        }
        let amounts = match (&self.layout, buffers.first()) {
            (Layout::Equal(..), Some(all)) => {
                Amounts::Equal(all.amount.datatype.times(all.amount.count / partners.max(1)))
            }
            _ => Amounts::Each(buffers.iter().map(|buffer| buffer.amount.clone()).collect()),
        };
        Ok(Laid { buffers, amounts })
    }
}

impl Laid {
    pub fn single(buffer: Buffer) -> Self {
        Self { amounts: Amounts::Equal(buffer.amount.clone()), buffers: smallvec![buffer] }
    }

    /// One partner's block.
    pub fn only(&self, partner: u32) -> Self {
        Self::single(match &self.amounts {
            Amounts::Equal(amount) => self.buffers[0].part(u64::from(partner) * amount.count, amount.count),
            _ => self.buffers[partner as usize].clone(),
        })
    }

    pub fn blocks(&self) -> Blocks {
        match &self.amounts {
            Amounts::Equal(amount) => Blocks::Equal(amount.bytes()),
            _ => Blocks::each(self.buffers.iter().map(Buffer::bytes)),
        }
    }
}
