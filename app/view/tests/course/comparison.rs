//! Compared runs share an axis, and their labels are there and never collide.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{MICROSECOND, Machine, NANOSECOND};
use ranklab_view::comparison::{Axis, Compared, Drawing};
use ranklab_view::geometry::rect;

fn sent(function: &str, bytes: u32, late: u32) -> Compared {
    let statements = format!(
        "if (rank == 0) {function}(data, {bytes}, MPI_CHAR, 1, 0, W);
        else {{ usleep({late}); MPI_Recv(data, {bytes}, MPI_CHAR, 0, 0, W, MPI_STATUS_IGNORE); }}"
    );
    let run = crate::run(2, &statements);
    let call = run.trace.lanes[0].calls.iter().position(|call| run.trace.name(call.function) == function);
    Compared { watched: call.map(|call| (0, call as u32)), run }
}

fn labels(drawing: &Drawing) -> Vec<&str> {
    drawing.labels.iter().map(|label| label.text.as_str()).collect()
}

#[test]
fn a_late_synchronous_send_is_told_in_words() {
    let runs = [sent("MPI_Ssend", 1, 10)];
    let axis = Axis::new(&runs, &Machine::default());
    assert_eq!((axis.end(), axis.folds()), (22_500 * NANOSECOND, vec![]));
    assert_eq!(axis.share(10 * MICROSECOND), 2.0 * axis.share(5 * MICROSECOND));
    assert_eq!(runs[0].waiting(), Some(14 * MICROSECOND));
    let drawing = Drawing::new(&runs[0], &axis, 760.0, &Catalogue::english());
    for words in
        ["returns at 18.5 µs", "waits for the receiver", "may I?", "go ahead", "data", "busy", "Recv"]
    {
        assert!(labels(&drawing).contains(&words), "{words}: {:?}", labels(&drawing));
    }
}

#[test]
fn a_long_transfer_is_folded_so_that_its_handshake_shows() {
    let runs = [sent("MPI_Send", 1 << 20, 10)];
    let axis = Axis::new(&runs, &Machine::default());
    let [fold] = axis.folds()[..] else { panic!("{:?}", axis.folds()) };
    assert_eq!(fold.left_out, (6 * ((1 << 20) - 1) - 27_500) * NANOSECOND);
    let drawing = Drawing::new(&runs[0], &axis, 760.0, &Catalogue::english());
    assert!(["may I?", "go ahead"].iter().all(|words| labels(&drawing).contains(words)));
}

#[test]
fn a_failed_send_is_marked_and_does_not_claim_to_return() {
    let runs = [sent("MPI_Rsend", 1, 10)];
    let drawing =
        Drawing::new(&runs[0], &Axis::new(&runs, &Machine::default()), 760.0, &Catalogue::english());
    assert!(drawing.returns.is_none() && !drawing.failures.is_empty());
}

#[test]
fn labels_stay_inside_and_apart_at_every_width() {
    let catalogue = Catalogue::english();
    for (bytes, late) in [(1, 0), (1, 25), (4096, 3), (65535, 10), (1 << 20, 0)] {
        let runs = ["MPI_Send", "MPI_Ssend", "MPI_Rsend"].map(|function| sent(function, bytes, late));
        let axis = Axis::new(&runs, &Machine::default());
        for (compared, width) in
            runs.iter().flat_map(|compared| [300.0, 520.0, 760.0].map(|width| (compared, width)))
        {
            let drawing = Drawing::new(compared, &axis, width, &catalogue);
            let says_return = labels(&drawing).iter().any(|words| words.starts_with("returns at"));
            assert_eq!(says_return, compared.error().is_none());
            for (index, label) in drawing.labels.iter().enumerate() {
                assert!(rect(0.0, 0.0, width, drawing.height).contains(label.area), "{label:?}");
                assert!(
                    drawing.labels[..index].iter().all(|other| !other.area.overlaps(label.area)),
                    "{label:?}"
                );
            }
        }
    }
}
