//! Info objects: hints that MPI is free to ignore.

use super::binding::prelude::*;
use crate::objects::handles::{Handle, HandleKind};

role!(InfoIn: "MPI_Info" In -> () = |call, index| match call.raw(index) as Handle {
    handle if handle == HandleKind::Info.null() || handle == INFO_ENV => Ok(()),
    handle => Err(call.bad_handle(index, HandleKind::Info, handle)),
});
