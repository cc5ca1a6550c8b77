//! The C program that does what a formula describes.

use ranklab_analysis::model::{Case, Problem, Tree};
use ranklab_net::collective::{Algorithm, Collective};
use ranklab_trace::{Job, NANOSECOND, Run, SECOND, Text, Time, text};

use super::field::has_blocks;

/// Past these, a run would keep the calculator waiting.
const MOST_MESSAGES: u64 = 20_000;
const MOST_BYTES: u64 = 64 << 20;
const MOST_RANKS: u32 = 1024;

const SEND: &str = "MPI_Send(out, K, MPI_BYTE, 1, 0, MPI_COMM_WORLD);";
const RECEIVE: &str = "MPI_Recv(in, K, MPI_BYTE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);";

pub fn job(problem: &Problem) -> Result<Job, Text> {
    let (messages, bytes) = traffic(problem);
    if messages > MOST_MESSAGES || bytes > MOST_BYTES || problem.ranks > MOST_RANKS {
        return Err(text!("loggp-too-large"));
    }
    let length = if has_blocks(problem.case) { "P * K" } else { "K" };
    let body: String = body(problem).lines().map(|line| format!("  {line}\n")).collect();
    let time = if problem.case == Case::LateReceiver { "#include <time.h>\n" } else { "" };
    let source = format!(
        "#include <mpi.h>\n#include <stdlib.h>\n{time}\n#define K {} // bytes\n\n\
         int main(int argc, char **argv) {{\n  int rank, P;\n  MPI_Init(&argc, &argv);\n  \
         MPI_Comm_rank(MPI_COMM_WORLD, &rank);\n  MPI_Comm_size(MPI_COMM_WORLD, &P);\n  \
         char *out = calloc({length}, 1), *in = calloc({length}, 1);\n\n{body}\n  \
         free(out);\n  free(in);\n  MPI_Finalize();\n  return 0;\n}}\n",
        problem.bytes
    );
    Ok(Job { machine: problem.simulated_machine(), ..Job::new(&source, problem.ranks) })
}

/// Whether their runs are so small that they can all be under way at once.
pub fn fit_together(problems: &[Problem]) -> bool {
    problems.iter().map(|problem| traffic(problem).1).fold(0, u64::saturating_add) <= MOST_BYTES
}

/// When the first call that communicates begins, and when the last one ends.
pub(super) fn stretch(run: &Run) -> (Time, Time) {
    let calls = run.trace.lanes.iter().flat_map(|lane| &lane.calls);
    let calls = calls.filter(|call| !matches!(run.trace.name(call.function), "MPI_Init" | "MPI_Finalize"));
    let (starts, ends) = (calls.clone().map(|call| call.start), calls.filter_map(|call| call.end));
    (starts.min().unwrap_or(0), ends.max().unwrap_or(run.time))
}

/// It leaves out the program's setting up.
pub fn simulated_time(run: &Run) -> Time {
    let (start, end) = stretch(run);
    end - start
}

/// No fewer than the messages and bytes that all ranks send.
fn traffic(problem: &Problem) -> (u64, u64) {
    use Algorithm::*;
    let (ranks, bytes) = (u64::from(problem.ranks), problem.bytes);
    let levels = u64::from(ranks.ilog2()) + 1;
    let whole = if has_blocks(problem.case) { ranks * bytes } else { bytes };
    match problem.case {
        Case::Collective(_, Ring | ScatterRing | Pairwise | Batched) => {
            (2 * ranks * ranks, 2 * ranks * whole)
        }
        Case::Collective(_, Binomial | Linear) | Case::Tree { .. } => (ranks, ranks * bytes * levels),
        Case::Collective(..) => (ranks * levels, ranks * whole * levels),
        _ => (problem.count.into(), u64::from(problem.count) * bytes),
    }
}

fn body(problem: &Problem) -> String {
    let pair = |first: &str, second: &str| {
        let indented = |lines: &str| lines.replace('\n', "\n  ");
        format!("if (rank == 0) {{\n  {}\n}} else {{\n  {}\n}}", indented(first), indented(second))
    };
    match problem.case {
        Case::OneMessage => pair(SEND, RECEIVE),
        Case::PingPong => pair(
            &format!("{SEND}\n{}", RECEIVE.replace("0, 0,", "1, 0,")),
            &format!("{RECEIVE}\n{}", SEND.replace("1, 0,", "0, 0,")),
        ),
        Case::Stream => {
            let repeated = |call| format!("for (int i = 0; i < {}; i++)\n  {call}", problem.count);
            pair(&repeated(SEND), &repeated(RECEIVE))
        }
        Case::LateReceiver => {
            let (seconds, nanoseconds) = (problem.delay / SECOND, problem.delay % SECOND / NANOSECOND);
            pair(
                SEND,
                &format!(
                    "struct timespec late = {{{seconds}, {nanoseconds}}};\nnanosleep(&late, NULL);\n{RECEIVE}"
                ),
            )
        }
        Case::Tree { is_optimal } => tree(&Tree::new(problem, is_optimal), is_optimal),
        Case::Collective(collective, _) => call(collective),
    }
}

/// The optimal tree numbers its ranks as they get the data; the binomial one serves the farthest child first.
fn tree(tree: &Tree, is_optimal: bool) -> String {
    let parents: Vec<String> = tree.branches.iter().map(|branch| branch.parent.to_string()).collect();
    let rows: Vec<String> = parents.chunks(16).map(|row| row.join(", ")).collect();
    let children = if is_optimal { "rank + 1; child < P; child++" } else { "P - 1; child > rank; child--" };
    format!(
        "static const int parent[] = {{\n  {}\n}};\nif (rank > 0)\n  \
         MPI_Recv(out, K, MPI_BYTE, parent[rank], 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);\n\
         for (int child = {children})\n  if (parent[child] == rank)\n    \
         MPI_Send(out, K, MPI_BYTE, child, 0, MPI_COMM_WORLD);",
        rows.join(",\n  ")
    )
}

fn call(collective: Collective) -> String {
    let (moved, combined) = ("out, K, MPI_BYTE, in, K, MPI_BYTE,", "out, in, K, MPI_BYTE, MPI_BOR,");
    let start = match collective {
        Collective::Barrier => return "MPI_Barrier(MPI_COMM_WORLD);".into(),
        Collective::Bcast => "Bcast(out, K, MPI_BYTE, 0,".into(),
        Collective::Gather | Collective::Gatherv => format!("Gather({moved} 0,"),
        Collective::Scatter | Collective::Scatterv => format!("Scatter({moved} 0,"),
        Collective::Allgather | Collective::Allgatherv => format!("Allgather({moved}"),
        Collective::Alltoall | Collective::Alltoallv => format!("Alltoall({moved}"),
        Collective::Reduce => format!("Reduce({combined} 0,"),
        Collective::Allreduce => format!("Allreduce({combined}"),
        Collective::ReduceScatter => format!("Reduce_scatter_block({combined}"),
        Collective::Scan | Collective::Exscan => format!("Scan({combined}"),
    };
    format!("MPI_{start} MPI_COMM_WORLD);")
}
