//! Questions about the inside of a run.

use ranklab_mpi::Inspector;
use ranklab_trace::{
    Block, Cell, Content, Job, LineStep, Owner, Query, RankState, Reply, Run, Sample, Snapshot, Time,
};

use crate::{clean, job, sample};

fn inspect(job: &Job) -> (Run, Inspector) {
    let mut inspector = Inspector::new(job);
    while !inspector.prepare(Time::MAX, 100_000) {}
    (clean(job), inspector)
}

fn moment(inspector: &Inspector, time: Time, since: Option<Time>) -> Snapshot {
    let Reply::Moment(snapshot) = inspector.answer(&Query::Moment { time, since, ranks: 0..8 }) else {
        panic!("not a moment")
    };
    snapshot
}

fn cells<'s>(state: &'s RankState, name: &str) -> Vec<&'s Cell> {
    fn collect<'c>(content: &'c Content, into: &mut Vec<&'c Cell>) {
        match content {
            Content::Cell(cell) => into.push(cell),
            Content::Array { elements, .. } => elements.iter().for_each(|element| collect(element, into)),
            Content::Struct(members) => members.iter().for_each(|(_, member)| collect(member, into)),
        }
    }
    let mut variables = state.heap.iter().chain(state.frames.iter().flat_map(|frame| &frame.variables));
    let mut found = Vec::new();
    collect(
        &variables
            .find(|variable| variable.name == name)
            .unwrap_or_else(|| panic!("no {name} in {state:?}"))
            .content,
        &mut found,
    );
    found
}

fn values(state: &RankState, name: &str) -> Vec<Sample> {
    cells(state, name).iter().map(|cell| cell.value).collect()
}

fn step(inspector: &Inspector, from: Time, step: LineStep) -> Option<Time> {
    let Reply::Line(time) = inspector.answer(&Query::Line { rank: 0, from, step }) else {
        panic!("not a line")
    };
    time
}

#[test]
fn values_keep_their_origin_through_copies_and_lose_it_when_computed_with() {
    let body = "int mine[2] = {10 * rank, 10 * rank + 1}, got[2], sum; MPI_Request r;
        MPI_Irecv(got, 2, MPI_INT, (rank + 2) % 3, 0, W, &r); MPI_Send(mine, 2, MPI_INT, (rank + 1) % 3, 0, W); MPI_Wait(&r, IGNORE);
        int copy = got[0], computed = got[1] + 1; MPI_Allreduce(&computed, &sum, 1, MPI_INT, MPI_SUM, W);";
    let (run, inspector) = inspect(&job(3, body));
    let early = moment(&inspector, 2_000_000, None);
    let waiting = &early.ranks[1];
    assert_eq!(
        cells(waiting, "got").iter().map(|cell| (cell.value, cell.owned)).collect::<Vec<_>>(),
        [(Sample::Uninitialized, Some(Owner::Receive)); 2]
    );
    assert_eq!((waiting.posted[0].from, waiting.requests[0].function.as_str()), (Some(0), "MPI_Irecv"));
    assert_eq!(
        waiting.buffers.iter().map(|buffer| buffer.name.as_str()).collect::<Vec<_>>(),
        ["got", "mine"]
    );

    let end = moment(&inspector, run.time, Some(2_000_000));
    let last = &end.ranks[1];
    let origin = |name| cells(last, name)[0].origin.map(|index| &end.origins[index as usize]);
    assert_eq!((values(last, "got"), last.place), (vec![Sample::Signed(0), Sample::Signed(1)], None));
    assert_eq!((&origin("copy").unwrap().ranks[..], origin("computed")), (&[0][..], None));
    assert_eq!(run.trace.messages[origin("got").unwrap().message.unwrap() as usize].to, 1);
    assert_eq!(
        (&origin("sum").unwrap().ranks[..], origin("sum").unwrap().op.as_deref()),
        (&[0, 1, 2][..], Some("MPI_SUM"))
    );
    assert_eq!((cells(last, "got")[0].changed, cells(last, "mine")[0].changed), (true, false));
    assert_eq!(cells(last, "r")[0].word.as_deref(), Some("MPI_REQUEST_NULL"));
}

#[test]
fn stepping_by_lines_goes_forth_and_back() {
    let (_, inspector) = inspect(&job(2, "int x = 1;\nint unset;\nx += 2;\nMPI_Barrier(W);\nx *= 5;\nx--;"));
    let mut time = step(&inspector, 0, LineStep::To { file: 0, line: 2 }).unwrap();
    let mut seen = Vec::new();
    for _ in 0..4 {
        let next = step(&inspector, time, LineStep::Next).unwrap();
        assert_eq!(step(&inspector, next, LineStep::Previous), Some(time));
        let state = &moment(&inspector, next, None).ranks[0];
        seen.push((state.place.unwrap().line - 1, values(state, "x")[0]));
        time = next;
    }
    assert_eq!(seen, [(3, 1), (4, 3), (5, 3), (6, 15)].map(|(line, x)| (line, Sample::Signed(x))));
    assert_eq!(step(&inspector, time, LineStep::To { file: 0, line: 2 }), None);
}

#[test]
fn an_answer_does_not_depend_on_the_checkpoints() {
    let body = "long n = rank, got = 0; double *grid = calloc(8, sizeof *grid);
        for (int i = 0; i < 30; i++) { for (int j = 0; j < 9000; j++) grid[j % 8] += n;
            MPI_Sendrecv(&n, 1, MPI_LONG, (rank + 1) % 3, 0, &got, 1, MPI_LONG, (rank + 2) % 3, 0, W, IGNORE); n += got; } free(grid);";
    let job = job(3, body);
    let (run, prepared) = inspect(&job);
    let fresh = Inspector::new(&job);
    for time in [run.time / 3, run.time / 2 + 1, run.time - 9_000_000] {
        let snapshot = moment(&prepared, time, None);
        assert_eq!(values(&snapshot.ranks[2], "grid").len(), 8);
        assert_eq!(snapshot, moment(&fresh, time, None));
    }
}

#[test]
fn a_column_is_shown_over_its_matrix() {
    let body = "int m[3][4], row[3] = {0}; MPI_Datatype column; MPI_Type_vector(3, 1, 4, MPI_INT, &column); MPI_Type_commit(&column);
        for (int i = 0; i < 12; i++) m[i / 4][i % 4] = i;
        if (rank) MPI_Recv(row, 3, MPI_INT, 0, 0, W, IGNORE); else MPI_Send(&m[0][1], 1, column, 1, 0, W); MPI_Type_free(&column);";
    let (run, inspector) = inspect(&job(2, body));
    let Reply::Transfer(Some(transfer)) = inspector.answer(&Query::transfer(&run.trace, 0)) else {
        panic!("no transfer")
    };
    let matrix = transfer.send.object.as_ref().unwrap();
    assert_eq!(
        (matrix.name.as_str(), &matrix.dimensions[..], matrix.start, transfer.send.extent),
        ("m", &[3, 4][..], 4, 36)
    );
    assert_eq!(transfer.send.entries.iter().map(|entry| entry.offset).collect::<Vec<_>>(), [0, 16, 32]);
    assert_eq!(transfer.wire, [1, 5, 9].map(Sample::Signed));
    let last = transfer.receive.unwrap().object.unwrap().scalars.remove(2);
    assert_eq!((last.before, last.after), (Sample::Signed(0), Sample::Signed(9)));
}

#[test]
fn blocks_are_followed_through_collectives() {
    let body = "int a[4] = {rank, rank, rank, rank}, b[4]; MPI_Alltoall(a, 1, MPI_INT, b, 1, MPI_INT, W); MPI_Allreduce(a, b, 1, MPI_INT, MPI_SUM, W);";
    let (run, inspector) = inspect(&job(4, body));
    let holdings = |index: usize| match inspector.answer(&Query::collective(&run.trace.collectives[index])) {
        Reply::Collective(mut holdings) => holdings.remove(2),
        other => panic!("{other:?}"),
    };
    let names = |blocks: &[Block]| {
        blocks
            .iter()
            .map(|block| format!("{:?}{}@{}", block.terms, block.index, block.displacement))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        [names(&holdings(0).before), names(&holdings(0).after)],
        ["[2]0@0 [2]1@1 [2]2@2 [2]3@3", "[0]2@0 [1]2@1 [2]2@2 [3]2@3"]
    );
    let reduced = holdings(1);
    assert_eq!(
        (names(&reduced.stages[1].blocks), names(&reduced.after)),
        ("[2, 3]0@0".into(), "[0, 1, 2, 3]0@0".into())
    );
    assert_eq!(reduced.after[0].values, [Sample::Signed(6)]);
    assert_eq!(run.trace.messages.iter().filter(|message| message.collective == Some(1)).count(), 8);
}

#[test]
fn arrays_of_rows_and_of_structs_can_be_pictured() {
    let body = "int *rows[2], flat[6] = {1, 2, 3, 4, 5, 6}; rows[0] = flat + 3; rows[1] = flat;
        struct { float x, y; } *p = calloc(3, sizeof *p); p[2].y = 7; MPI_Barrier(W); free(p);";
    let (_, inspector) = inspect(&job(2, body));
    let numbers = |name: &str| match inspector.answer(&Query::Array {
        time: 2_000_000,
        ranks: 1..2,
        name: name.into(),
    }) {
        Reply::Array(mut found) => found.remove(0),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        (numbers("rows").dimensions, numbers("rows").values),
        (vec![2, 3], vec![4.0, 5.0, 6.0, 1.0, 2.0, 3.0])
    );
    assert_eq!(
        (numbers("p").dimensions, numbers("p").members, numbers("p").values[5]),
        (vec![3, 2], vec!["x".into(), "y".into()], 7.0)
    );
}

#[test]
fn every_step_message_and_collective_of_the_samples_can_be_asked_about() {
    for name in ["collectives", "datatypes", "send_modes", "server", "split", "user_ops"] {
        let (run, inspector) = inspect(&sample(&format!("programs/{name}.c")));
        for step in run.trace.steps.iter().step_by(run.trace.steps.len() / 8) {
            assert!(
                moment(&inspector, step.time, None).ranks.iter().all(|state| !state.frames.is_empty()),
                "{name} at {step:?}"
            );
        }
        for (id, _) in (0..).zip(&run.trace.messages).filter(|(_, message)| message.collective.is_none()) {
            assert!(
                matches!(inspector.answer(&Query::transfer(&run.trace, id)), Reply::Transfer(Some(found)) if found.receive.is_some())
            );
        }
        for record in run.trace.collectives.iter().filter(|record| record.moves_data) {
            assert!(
                matches!(inspector.answer(&Query::collective(record)), Reply::Collective(all) if all.len() == record.members.len())
            );
        }
    }
}

#[test]
fn every_rank_has_finished_when_the_run_has() {
    let (run, inspector) = inspect(&sample("programs/hello_ring.c"));
    assert_eq!(inspector.answer(&Query::Places { time: run.time }), Reply::Places(vec![None; 5]));
}
