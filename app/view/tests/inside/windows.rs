use ranklab_view::inside::windows::{
    accesses_around, aimed_at, bands, epoch_text, offers, open_epochs, target_of,
};
use ranklab_view::timeline::{Scale, Window};

use crate::Replayed;

#[test]
fn a_put_is_aimed_at_its_cell_from_issue_to_completion() {
    let run = Replayed::example("windows", 4);
    let trace = run.trace();
    let put = trace.one_sided.accesses.iter().find(|access| access.origin == 0).unwrap();
    let aimed = |time| {
        let snapshot = run.snapshot(time);
        aimed_at(&offers(trace, &snapshot.ranks[1], time)[0], &accesses_around(trace, time), time)
    };
    assert_eq!(target_of(trace, put), "slots[0]");
    assert_eq!([put.issued, put.completed.unwrap()].map(aimed), [[Some(0), None], [None, None]]);
}

#[test]
fn epochs_are_named_and_each_has_a_band() {
    let run = Replayed::example("windows", 4);
    let trace = run.trace();
    let accesses = trace.one_sided.accesses.iter().filter(|access| access.origin == 2);
    let epochs = accesses.flat_map(|access| open_epochs(trace, 0, 2, access.issued));
    assert_eq!(
        epochs.map(|epoch| run.words(&epoch_text(epoch))).collect::<Vec<_>>(),
        ["fence", "lock on rank 0"]
    );
    let shapes = bands(trace, &Scale::new(Window::whole(&run.recording), 4, 800.0, 236.0), &run.catalogue);
    assert_eq!(shapes.iter().filter(|shape| shape.class == "band").count(), 8);
}
