use ranklab_view::inside::message::{Story, message_at, nearest_miss, own_messages, refusals};

use crate::Replayed;

#[test]
fn a_synchronous_send_shakes_hands_after_its_receive_is_posted() {
    let run = Replayed::example("queues", 2);
    let story = Story::new(&run.recording, 1, &run.catalogue);
    let journey: Vec<String> = story.journey.iter().map(|(_, stop)| run.words(stop)).collect();
    let expected = [
        "send begins",
        "may I send?",
        "receive posted",
        "go ahead",
        "data leaves",
        "data arrives",
        "received",
    ];
    assert_eq!(journey, expected);
    assert_eq!(story.ends[0].triple, ["&second", "1", "MPI_INT"]);
    assert_eq!(story.ends[1].envelope.as_ref().unwrap(), &["0", "2", "MPI_COMM_WORLD"]);
    assert_eq!(story.values[0].label, "20");
    assert_eq!(message_at(run.trace(), &own_messages(run.trace()), story.journey[6].0), Some(1));
}

#[test]
fn a_wrong_tag_is_the_one_part_that_differs() {
    let run = Replayed::example("wrong-tag", 2);
    let receiver = &run.snapshot(run.recording.end()).ranks[run.trace().messages[0].to as usize];
    assert_eq!(refusals(run.trace(), receiver, 0)[0].miss, Some([false, true, false]));
    assert_eq!(run.words(&nearest_miss(&receiver.unexpected[0].misses)), "its tag does not match");
    assert!(
        run.words(&Story::new(&run.recording, 0, &run.catalogue).reasons[0])
            .starts_with("No receive takes it")
    );
}

#[test]
fn an_envelope_numbers_its_source_in_its_own_communicator() {
    let body = "MPI_Comm back; MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &back); int x = 5;
        if (rank == 0) MPI_Send(&x, 1, MPI_INT, 0, 7, back);
        if (rank == 2) MPI_Recv(&x, 1, MPI_INT, 2, MPI_ANY_TAG, back, MPI_STATUS_IGNORE);";
    let run = Replayed::body(body, 3);
    let story = Story::new(&run.recording, own_messages(run.trace())[0], &run.catalogue);
    let envelopes: Vec<_> = story.ends.into_iter().filter_map(|end| end.envelope).collect();
    assert_eq!(envelopes, [["2", "7", "back"], ["2", "MPI_ANY_TAG", "back"]]);
}
