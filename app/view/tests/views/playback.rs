use ranklab_view::Stops;

#[test]
fn simultaneous_steps_are_one_stop() {
    let stops = Stops::new([0, 10, 10, 30], 50);
    assert_eq!(stops.last(), 3);
    assert_eq!([0.0, 1.0, 1.5, 2.0, 3.0].map(|position| stops.time_at(position)), [0, 10, 20, 30, 50]);
}

#[test]
fn a_time_is_found_again() {
    let stops = Stops::new([7, 1_000_003, 5_000_000_000], 5_000_000_001);
    for time in [0, 6, 7, 8, 1_000_002, 77_777_777, 5_000_000_001] {
        assert_eq!(stops.time_at(stops.position_of(time)), time);
    }
}

#[test]
fn playback_gives_tiny_and_huge_gaps_a_like_time() {
    let stops = Stops::new([1, 2, 1_000_000_000_000], 1_000_000_000_000);
    assert!(stops.advance(0.0, 0.3) < 1.0);
    assert_eq!(stops.advance(2.0, 1.6), 3.0);
}

#[test]
fn a_long_run_plays_in_about_a_minute() {
    let stops = Stops::new(0..1_000_000, 1_000_000);
    assert!(stops.advance(0.0, 30.0) < 1e6);
    assert_eq!(stops.advance(0.0, 90.0), 1e6);
}
