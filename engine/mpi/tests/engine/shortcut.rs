//! Usual sends and receives take a shortcut past the general binding. No run may show it.

use ranklab_trace::Kind::{self, *};
use ranklab_trace::{Job, Run};

use crate::{all_words, job};

const SETUP: &str = "long a[300] = {rank}, b[300] = {0}, *out = a, *in = b, *heap = malloc(8), unset[1];
    int count = 1, room = 1, to = (rank + 1) % size, from = (rank + size - 1) % size, tag = 0, wanted = 0, never;
    MPI_Datatype type = MPI_LONG; MPI_Comm comm = W, copy; MPI_Request request = MPI_REQUEST_NULL;
    MPI_Status kept = {0}, *status = IGNORE; MPI_Comm_split(W, 0, -rank, &copy); *heap = 5;";

const EXCHANGES: [&str; 2] = [
    "MPI_Sendrecv(out, count, type, to, tag, in, room, type, from, wanted, comm, status);",
    "MPI_Send(out, count, type, to, tag, comm); MPI_Recv(in, room, type, from, wanted, comm, status);",
];

/// What changes before the third turn, once the call is a known one, and what each exchange must then find.
const CHANGES: &[(&str, [Option<Kind>; 2])] = &[
    ("", [None; 2]),
    ("status = &kept;", [None; 2]),
    ("count = 0;", [None; 2]),
    ("count = 7, room = 9, status = &kept;", [None; 2]),
    ("to = from = MPI_PROC_NULL, status = &kept;", [None; 2]),
    ("to = from = rank;", [None; 2]),
    ("wanted = MPI_ANY_TAG, tag = rank, status = &kept;", [None; 2]),
    (
        "comm = copy, to = (size - rank) % size, from = (2 * size - 2 - rank) % size, status = &kept;",
        [None; 2],
    ),
    ("compute(1000 * rank * rank);", [None; 2]),
    ("out = unset;", [Some(Uninitialized); 2]),
    ("count = room = 300;", [None, Some(Deadlock)]),
    ("in = a;", [Some(InvalidArgument), None]),
    ("count = room = 2, in = a + 1;", [Some(InvalidArgument), None]),
    ("count = room = 2, in = a + 2;", [None; 2]),
    ("count = -1;", [Some(InvalidArgument); 2]),
    ("to = size;", [Some(InvalidArgument); 2]),
    ("from = -7;", [Some(InvalidArgument); 2]),
    ("tag = -1;", [Some(InvalidArgument); 2]),
    ("comm = MPI_COMM_NULL;", [Some(InvalidArgument); 2]),
    ("status = 0;", [Some(InvalidArgument); 2]),
    ("out = MPI_IN_PLACE;", [Some(InvalidArgument); 2]),
    ("out = 0;", [Some(NullPointer); 2]),
    ("status = (MPI_Status *) heap;", [Some(OutOfBounds); 2]),
    ("out = a + 299, count = room = 2;", [Some(OutOfBounds); 2]),
    ("in = (long *) \"12345678\";", [Some(OutOfBounds); 2]),
    ("free(heap); out = heap;", [Some(UseAfterFree); 2]),
    ("count = 2;", [Some(Truncation); 2]),
    ("count = 2; MPI_Comm_set_errhandler(W, MPI_ERRORS_RETURN);", [None; 2]),
    ("type = MPI_DOUBLE;", [Some(TypeMismatch); 2]),
    ("tag = wanted = never;", [Some(Uninitialized); 2]),
    ("MPI_Irecv(a, 1, MPI_LONG, from, 9, W, &request);", [Some(BufferRace); 2]),
    ("wanted = 1;", [Some(Deadlock); 2]),
    ("MPI_Finalize();", [Some(Lifecycle); 2]),
];

fn ring(change: &str, exchange: &str) -> Job {
    let turn = format!("if (turn == 2) {{ {change} }} int result; {{ result = {exchange} }}");
    let report = "printf(\"%ld %d %d %d\\n\", b[0] + b[1], result, kept.MPI_SOURCE, kept.MPI_TAG);";
    let mut job =
        job(3, &format!("{SETUP}\nfor (int turn = 0; turn < 4; turn++) {{ {turn} {report} a[0]++; }}"));
    job.machine.eager_limit = 1000;
    job
}

/// The run, once it is seen to be that of the binding. A program that names the wildcard has its causes tracked,
/// which the shortcut does not do.
#[track_caller]
fn same_either_way(job: &Job) -> Run {
    let mut general = job.clone();
    general.sources[0].text += "// MPI_ANY_SOURCE\n";
    let run = ranklab_mpi::run(job);
    assert!(run == ranklab_mpi::run(&general), "{}", job.sources[0].text);
    run
}

#[test]
fn a_call_that_has_been_usual_is_still_checked() {
    for (change, expected) in CHANGES {
        for (exchange, expected) in EXCHANGES.into_iter().zip(expected) {
            let mut findings = same_either_way(&ring(change, exchange)).findings;
            findings.retain(|finding| ![ResourceLeak, MemoryLeak].contains(&finding.kind));
            let first = findings.first().map(|finding| finding.kind);
            assert_eq!(first, *expected, "{change} {exchange} {:#?}", all_words(&findings));
        }
    }
}

#[test]
fn the_machine_and_the_limits_act_on_it_alike() {
    for exchange in EXCHANGES {
        let usual = ring("", exchange);
        for records in 0..200 {
            let mut job = usual.clone();
            (job.limits.trace_records, job.seed) = (records, records.into());
            (job.machine.noise, job.machine.nodes.cores) = (records % 3 * 50, 1 + records % 2);
            job.variation.no_buffering = records % 7 == 0;
            same_either_way(&job);
        }
    }
}
