//! What the front end says about wrong, odd and hostile source.

mod encodings;
mod fuzz;
mod limits;
mod messages;

use ranklab_cc::{Compilation, Options, compile};
use ranklab_trace::SourceFile;

/// The browser's stack.
const STACK_BYTES: usize = 1 << 20;

/// Enough of `mpi.h` to show how mistakes in MPI calls are worded.
const MPI: &str = r#"#pragma once
typedef int MPI_Comm, MPI_Datatype;
typedef struct { int MPI_SOURCE, MPI_TAG, MPI_ERROR; } MPI_Status;
#define MPI_COMM_WORLD ((MPI_Comm)0x44000000)
#define MPI_INT ((MPI_Datatype)0x4c000405)
int MPI_Finalize(void), MPI_Comm_rank(MPI_Comm comm, int *rank);
int MPI_Recv(void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm, MPI_Status *status);
int MPI_Address(void *location, long *address) __attribute__((deprecated("MPI_Get_address")));
"#;

fn file(name: &str, text: &str) -> SourceFile {
    SourceFile { name: name.into(), text: text.into() }
}

fn compile_with(sources: &[SourceFile], defines: &[(String, String)]) -> Compilation {
    let headers = [ranklab_vm::HEADERS, &[("mpi.h", MPI)]].concat();
    let compilation = compile(sources, &Options { defines, headers: &headers });
    assert_eq!(compilation.program.is_none(), compilation.findings.iter().any(|finding| finding.is_error()));
    compilation
}

fn compile_text(text: &str) -> Compilation {
    compile_with(&[file("main.c", text)], &[])
}

/// An unoptimised build needs several times the stack of the one that ships, and may ask for it with `RUST_MIN_STACK`.
fn on_small_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let bytes = std::env::var("RUST_MIN_STACK").map_or(STACK_BYTES, |bytes| bytes.parse().unwrap());
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work).unwrap().join().unwrap()
    })
}
