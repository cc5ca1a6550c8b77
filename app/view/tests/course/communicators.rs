//! The split lab's programs, and what the Communicators view makes of a run.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Kind, SplitRecord};
use ranklab_view::communicators::{Family, Seating, name, split_at};
use ranklab_view::geometry::rect;
use ranklab_view::labs::split::{Argument, Settings, presets};

fn split(settings: &Settings) -> SplitRecord {
    let mut run = ranklab_mpi::run(&settings.job().unwrap());
    assert_eq!(run.findings, []);
    run.trace.splits.remove(0)
}

/// One character per old rank.
fn new_ranks(settings: &Settings) -> String {
    split(settings).rows.iter().map(|row| row.result.map_or("-".into(), |(_, new)| new.to_string())).collect()
}

fn with(colour: &str, key: &str) -> Settings {
    let mut settings = Settings::default();
    settings.set_expression(Argument::Colour, colour);
    settings.set_expression(Argument::Key, key);
    settings
}

#[test]
fn the_lab_opens_on_ten_ranks_dealt_into_three() {
    assert_eq!(Settings::default(), with("rank % 3", "rank / 3"));
    let results = presets().map(|preset| new_ranks(&with(preset.colour, preset.key)));
    assert_eq!(results, ["0001112223", "0123012301", "9876543210", "0011223344", "-012345678"]);
}

#[test]
fn cells_override_the_expression_until_it_is_rewritten() {
    let mut settings = Settings::default();
    settings.set_cell(Argument::Key, 9, " -5 ");
    settings.set_cell(Argument::Colour, 1, "-");
    assert_eq!(new_ranks(&settings), "1-02013120");
    settings.set_expression(Argument::Key, "rank");
    assert_eq!(new_ranks(&settings), "0-01012123");
    settings.set_cell(Argument::Colour, 1, "");
    assert!(!settings.has_cells());
}

#[test]
fn bad_settings_are_named() {
    let refusal = |settings: &Settings| Catalogue::english().string(&settings.job().unwrap_err());
    let mut settings = Settings::default();
    settings.set_cell(Argument::Colour, 4, "-2");
    assert!(refusal(&settings).starts_with("`-2` cannot be the colour of rank 4."));
    settings.ranks = "65".into();
    assert!(refusal(&settings).starts_with("The lab takes from 1 to 64 ranks."));
    assert!(refusal(&with(" ", "0")).starts_with("Write an expression"));
    for (colour, kind) in
        [("rank %", Kind::Compile), ("-7", Kind::InvalidArgument), ("6 / rank", Kind::DivisionByZero)]
    {
        assert_eq!(ranklab_mpi::run(&with(colour, "0").job().unwrap()).findings[0].kind, kind);
    }
}

#[test]
fn every_rank_sits_in_its_colours_room_in_its_new_order() {
    for (ranks, colour) in
        [("1", "0"), ("10", "rank % 3"), ("64", "rank % 7 ? rank % 2 : MPI_UNDEFINED"), ("20", "rank")]
    {
        let mut settings = with(colour, "-rank");
        settings.ranks = ranks.into();
        let split = split(&settings);
        for width in [330.0, 820.0] {
            let Seating { parent, rooms, seats, seat_size, height } = Seating::new(&split, width);
            for (index, room) in rooms.iter().enumerate() {
                assert!(rect(0.0, parent.bottom(), width, height - parent.bottom()).contains(room.area));
                assert!(rooms[..index].iter().all(|other| !other.area.overlaps(room.area)));
            }
            for (row, (before, after)) in split.rows.iter().zip(&seats) {
                let room = rooms.iter().find(|room| room.colour == row.color).unwrap();
                assert!(parent.contains(rect(before.x, before.y, seat_size.0, seat_size.1)));
                assert!(room.area.contains(rect(after.x, after.y, seat_size.0, seat_size.1)));
                let room_mates = split.rows.iter().zip(&seats).filter(|(other, _)| other.color == row.color);
                let ahead = room_mates.filter(|(_, (_, seat))| (seat.y, seat.x) < (after.y, after.x)).count();
                assert!(row.result.is_none_or(|(_, new)| new as usize == ahead));
            }
        }
    }
}

#[test]
fn the_family_tree_follows_parents() {
    let statements = "MPI_Comm half, pair, bridge, grid; int sides[] = {2, 4}, wraps[] = {0, 1};
        MPI_Comm_split(W, rank % 2, 0, &half);
        MPI_Comm_split(half, rank / 4, 0, &pair);
        MPI_Intercomm_create(half, 0, W, 1 - rank % 2, 0, &bridge);
        MPI_Cart_create(W, 2, sides, wraps, 0, &grid);";
    let trace = crate::run(8, statements).trace;
    let members = Family::new(&trace).members;
    let (bridges, others): (Vec<_>, Vec<_>) =
        members.iter().partition(|member| member.record.name == "bridge");
    let lines =
        others.iter().map(|member| (member.depth, member.record.name.as_str(), member.record.members[0]));
    let expected = [
        (1, "half", 0),
        (2, "pair", 0),
        (2, "pair", 4),
        (1, "half", 1),
        (2, "pair", 1),
        (2, "pair", 5),
        (1, "grid", 0),
    ];
    assert_eq!(Vec::from_iter(lines), expected);
    let [bridge] = bridges[..] else { panic!("both sides are one communicator") };
    assert_eq!((bridge.depth, name(&trace, bridge.other_parents[0])), (2, "half"));
    let parent_at = |time| name(&trace, trace.splits[split_at(&trace, time).unwrap()].parent);
    assert_eq!([0, u64::MAX].map(parent_at), ["MPI_COMM_WORLD", "half"]);
}
