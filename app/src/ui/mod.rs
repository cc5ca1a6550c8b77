//! Small pieces that any page may use.

mod icon;
mod sentence;

pub use icon::{Icon, icon};
pub use sentence::{Reveal, chip, rank_class, say, sentence};
