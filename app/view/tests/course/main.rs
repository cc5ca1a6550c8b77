//! The logic of the course's figures, the Communicators view and the reference, on the real engine.

mod communicators;
mod comparison;
mod reference;

use ranklab_trace::{Job, Run};

/// Runs a program whose `main` has MPI started, `rank` and `W`, and then these statements.
fn run(ranks: u32, statements: &str) -> Run {
    let source = format!(
        "#include <mpi.h>\n#include <unistd.h>\n#define W MPI_COMM_WORLD\nchar data[1 << 20];
        int main(void) {{
            int rank; MPI_Init(0, 0); MPI_Comm_rank(W, &rank);
            {statements}
            MPI_Finalize();
        }}"
    );
    let mut job = Job::new(&source, ranks);
    job.machine.operation = 0;
    ranklab_mpi::run(&job)
}
