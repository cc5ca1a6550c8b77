//! Pairs of instructions that are common enough in loops to run as one.

use super::op::Fast;

/// One instruction that does both.
pub fn fuse(first: Fast, second: Fast) -> Option<Fast> {
    Some(match (first, second) {
        (Fast::MultiplyInt(a), Fast::AddInt(b)) => Fast::MultiplyAddInt(a, b),
        (Fast::AddInt(a), Fast::MultiplyInt(b)) => Fast::AddMultiplyInt(a, b),
        (Fast::SubtractInt(a), Fast::MultiplyInt(b)) => Fast::SubtractMultiplyInt(a, b),
        (Fast::MultiplyDouble(a), Fast::AddDouble(b)) => Fast::MultiplyAddDouble(a, b),
        (Fast::LoadWord(to, at), Fast::AddDouble(b)) => Fast::LoadAddDouble(to, at, b),
        (Fast::LoadWord(to, at), Fast::MultiplyDouble(b)) => Fast::LoadMultiplyDouble(to, at, b),
        (Fast::AddInt(a), Fast::JumpIfLess(left, right, jump)) => {
            Fast::AddIntJumpIfLess(a, left, right, jump)
        }
        (Fast::AddInt(a), Fast::JumpIfNotLess(left, right, jump)) => {
            Fast::AddIntJumpIfNotLess(a, left, right, jump)
        }
        // These use the sum as the index, and write it only once the access has worked.
        (Fast::AddInt(a), Fast::LoadWord(to, at)) if at.index == a.to && at.base != a.to => {
            Fast::AddIntLoadWord(a, to, at)
        }
        (Fast::AddInt(a), Fast::StoreWord(from, at))
            if at.index == a.to && at.base != a.to && from != a.to =>
        {
            Fast::AddIntStoreWord(a, from, at)
        }
        _ => return None,
    })
}
