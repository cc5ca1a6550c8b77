//! The views of the inside of a run, on real runs and their replays.

mod messages;
mod pictures;
mod variables;
mod windows;

use ranklab_catalogue::Catalogue;
use ranklab_mpi::Inspector;
use ranklab_trace::{Job, Query, Reply, Snapshot, Text, Time, Trace};
use ranklab_view::Recording;
use ranklab_view::examples::EXAMPLES;

struct Replayed {
    recording: Recording,
    inspector: Inspector,
    catalogue: Catalogue,
}

impl Replayed {
    fn new(job: &Job) -> Self {
        let run = ranklab_mpi::run(job);
        assert!(!run.trace.lanes.is_empty(), "{:?}", run.findings);
        let mut inspector = Inspector::new(job);
        while !inspector.prepare(Time::MAX, 1_000_000) {}
        Self { recording: Recording::new(run), inspector, catalogue: Catalogue::english() }
    }

    fn example(name: &str, ranks: u32) -> Self {
        let example = EXAMPLES.iter().find(|example| example.name == name).expect("an example");
        Self::new(&Job::new(example.source, ranks))
    }

    fn body(body: &str, ranks: u32) -> Self {
        let source = format!(
            "#include <mpi.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {{\nint rank;\n\
             MPI_Init(&argc, &argv);\nMPI_Comm_rank(MPI_COMM_WORLD, &rank);\n{body}\nMPI_Finalize();\n}}"
        );
        Self::new(&Job::new(&source, ranks))
    }

    fn trace(&self) -> &Trace {
        self.recording.trace()
    }

    fn snapshot(&self, time: Time) -> Snapshot {
        let query = Query::Moment { time, since: None, ranks: 0..self.recording.rank_count() };
        let Reply::Moment(snapshot) = self.inspector.answer(&query) else { panic!("a moment") };
        snapshot
    }

    fn words(&self, text: &Text) -> String {
        self.catalogue.phrase(text).without_marks()
    }
}
