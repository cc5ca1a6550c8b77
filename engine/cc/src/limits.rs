//! How much the front end takes before it refuses with a `limit` finding. docs/c.md lists these.

/// All of the user's files together.
pub const SOURCE_BYTES: usize = ranklab_trace::Limits::SOURCE_BYTES;
pub const FILES: usize = 256;
/// Brackets, blocks, prefix operators and types inside each other. This bounds every recursion.
pub const NESTING: u32 = 300;
pub const INCLUDE_DEPTH: usize = 100;
/// Tokens read from files or made by macros, in the whole program.
pub const TOKENS: usize = 4_000_000;
/// Text made by `#` and `##`, and the text of the string literals that reach the parser.
pub const MADE_TEXT_BYTES: usize = 16 << 20;
/// Values in all initialisers, with ranges written out.
pub const INITIALIZER_VALUES: u64 = 2_000_000;
/// The given bytes of all static objects, up to the last that is not zero in each.
pub const STATIC_BYTES: u64 = 64 << 20;
/// Sizes stay far from overflow, even when counted in bits.
pub const TYPE_BYTES: u64 = 1 << 48;
/// Members of one struct, parameters of one function or macro, and arguments of one call.
pub const LIST_LENGTH: usize = 1024;
pub const NAME_BYTES: usize = 255;
/// Nodes of the checked tree; and instructions together with the entries of the debug tables.
pub const PROGRAM_PARTS: usize = 3_000_000;
pub const ERRORS: usize = 20;
/// One macro can repeat the same error at the same place without end.
pub const REPEATED_ERRORS: usize = 200;
/// Further warnings and notes are left out.
pub const REMARKS: usize = 50;
