//! One rank of a run: checked memory, execution and the C library.
