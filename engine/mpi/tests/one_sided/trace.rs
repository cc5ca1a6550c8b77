//! What the trace tells a view about windows, epochs and accesses.

use ranklab_trace::windows::{AccessKind, EpochKind};
use ranklab_trace::{Event, Purpose, Sample};

use crate::{passes, with_window};

const BODY: &str = "cells[5] = 40 + rank; FENCE; if (rank) { PUT(0, 2); GET(0, 5); } FENCE; if (rank) { LOCK(0); UNLOCK(0); }";

#[test]
fn windows_epochs_and_accesses_are_recorded() {
    let trace = passes(&with_window(2, BODY)).trace;
    let [window] = &trace.one_sided.windows[..] else { panic!("there is one window") };
    let regions: Vec<_> = window
        .regions
        .iter()
        .map(|region| (region.rank, trace.name(region.variable), region.size, region.unit))
        .collect();
    assert_eq!(regions, [(0, "cells", 4000, 4), (1, "cells", 4000, 4)]);
    assert!(window.regions.iter().all(|region| region.withdrawn > Some(region.offered)));

    let epochs: Vec<_> = trace.one_sided.epochs.iter().filter(|epoch| epoch.rank == 1).collect();
    let kinds: Vec<_> = epochs.iter().map(|epoch| (epoch.kind, &epoch.partners[..])).collect();
    assert_eq!(
        kinds,
        [(EpochKind::Fence, &[][..]), (EpochKind::Fence, &[]), (EpochKind::ExclusiveLock, &[0])]
    );
    assert!(
        epochs
            .iter()
            .all(|epoch| trace.call(1, epoch.opened_by).end == Some(epoch.start) && epoch.end.is_some())
    );

    let [put, get] = &trace.one_sided.accesses[..] else { panic!("there are two accesses") };
    let base = window.regions[0].address;
    assert_eq!(
        (put.kind, put.origin, put.target, put.addresses.clone()),
        (AccessKind::Put, 1, 0, base + 8..base + 12)
    );
    for (access, carrier, value) in [(put, put.message, 1), (get, get.reply.unwrap(), 40)] {
        let times =
            [Some(epochs[0].start), Some(access.issued), access.applied, access.completed, epochs[0].end];
        assert!(times.is_sorted(), "{times:?}");
        let message = &trace.messages[carrier as usize];
        assert_eq!(
            (message.purpose, trace.preview(message)),
            (Purpose::OneSided, &[Sample::Signed(value)][..])
        );
        let packet = trace.packets.iter().find(|packet| packet.message == carrier).unwrap();
        let step =
            trace.steps.iter().find(|step| step.event == Event::Receives { message: carrier }).unwrap();
        assert_eq!((step.time, step.rank), (packet.delivered, message.to));
    }
}

#[test]
fn cutting_the_trace_anywhere_changes_nothing_else() {
    let mut job = with_window(2, BODY);
    let whole = passes(&job);
    for records in (0..150).step_by(7) {
        job.limits.trace_records = records;
        let cut = passes(&job);
        assert_eq!(cut.time, whole.time);
        assert!(
            cut.trace
                .one_sided
                .accesses
                .iter()
                .all(|access| (access.message as usize) < cut.trace.messages.len())
        );
    }
}
