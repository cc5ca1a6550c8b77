//! Datatypes, groups, communicators and topologies: mistakes with them, their records, and what MPICH
//! cannot vouch for. Their ordinary use is compared with MPICH in the command's tests.

use ranklab_trace::Kind::{self, *};

use crate::{assert_says, clean, finding, job, sorted_lines};

const NAMES: &str =
    "MPI_Datatype t, u; MPI_Group g, h; MPI_Comm c, d; MPI_Aint lb, extent; int a[8] = {0}, n = 0;";
const WORLD_GROUP: &str = "MPI_Comm_group(W, &g);";
const GRID: &str = "MPI_Cart_create(W, 2, (int[]){2, 2}, (int[]){0, 1}, 0, &c);";
const HALVES: &str = "MPI_Comm_split(W, rank / 2, 0, &c);";
const ACROSS: &str =
    "MPI_Comm_split(W, rank / 2, 0, &c); MPI_Intercomm_create(c, 0, W, 2 - rank / 2 * 2, 0, &d);";

fn assert_mistakes(cases: &[(&str, &str, Kind, &str)]) {
    for (setup, mistake, kind, words) in cases {
        assert_says(&finding(&job(4, &format!("{NAMES} {setup} {mistake}")), *kind), words);
    }
}

fn printed(ranks: u32, body: &str) -> Vec<String> {
    sorted_lines(&clean(&job(ranks, &format!("{NAMES} {body}"))).stdout())
}

#[test]
fn mistakes_with_datatypes_are_explained() {
    let subarray =
        "MPI_Type_create_subarray(2, (int[]){4, 6}, (int[]){2, 4}, (int[]){0, rank}, ORDER, MPI_INT, &t);";
    let darray = "MPI_Type_create_darray(4, rank, 1, (int[]){9}, (int[]){MPI_DISTRIBUTE_BLOCK}, (int[]){2}, &n, MPI_ORDER_C, MPI_INT, &t);";
    assert_mistakes(&[
        (
            "",
            "MPI_Type_vector(2, -1, 3, MPI_INT, &t);",
            InvalidArgument,
            "`blocklength` of `MPI_Type_vector` is negative",
        ),
        ("t = MPI_INT;", "MPI_Type_free(&t);", InvalidArgument, "predefined"),
        (
            "MPI_Type_dup(MPI_INT, &t); u = t; MPI_Type_free(&t);",
            "MPI_Type_commit(&u);",
            InvalidArgument,
            "no longer exists",
        ),
        ("enum { ORDER = MPI_ORDER_C };", subarray, InvalidArgument, "`array_of_starts[1]` cannot be 3"),
        ("enum { ORDER };", subarray, InvalidArgument, "`MPI_ORDER_C` and `MPI_ORDER_FORTRAN`"),
        ("n = 2;", darray, InvalidArgument, "multiply to 2, but the size is 4"),
        ("n = 4;", darray, InvalidArgument, "must be 3 or more"),
        ("", "MPI_Type_get_contents(MPI_INT, 0, 0, 0, 0, 0, 0);", InvalidArgument, "not made of others"),
        (
            "MPI_Type_dup(MPI_INT, &t);",
            "MPI_Type_get_contents(t, 0, 0, 0, 0, 0, 0);",
            InvalidArgument,
            "has 1 entry",
        ),
        ("", "MPI_Type_match_size(MPI_TYPECLASS_REAL, 3, &t);", InvalidArgument, "with 3 bytes"),
        (
            "char b[10]; n = 4;",
            "MPI_Pack(a, 2, MPI_INT, b, 10, &n, W);",
            Truncation,
            "The position is 4 already",
        ),
        ("char b[4] = {0};", "MPI_Unpack(b, 4, &n, a, 2, MPI_INT, W);", Truncation, "before unpacking"),
        ("char b[4];", "MPI_Pack(a, 2, MPI_INT, b, 100, &n, W);", OutOfBounds, "`b`"),
        (
            "t = MPI_INT;",
            "for (;;) MPI_Type_contiguous(1 << 30, t, &t);",
            InvalidArgument,
            "larger than any memory",
        ),
        ("t = MPI_INT;", "for (;;) MPI_Type_dup(t, &t);", Limit, "nested more than 256 deep"),
        ("", "MPI_Type_dup(MPI_INT, &t);", ResourceLeak, "`MPI_Type_free`"),
    ]);
}

#[test]
fn mistakes_with_groups_and_communicators_are_explained() {
    assert_mistakes(&[
        (WORLD_GROUP, "MPI_Group_incl(g, 1, &size, &h);", InvalidArgument, "The group has no rank 4"),
        (WORLD_GROUP, "MPI_Group_excl(g, 2, a, &h);", InvalidArgument, "`a` names rank 0 twice"),
        (
            WORLD_GROUP,
            "MPI_Group_range_incl(g, 1, (int[][3]){{0, 3, -1}}, &h);",
            InvalidArgument,
            "`{0, 3, -1}` never",
        ),
        (
            WORLD_GROUP,
            "MPI_Group_range_incl(g, 1, (int[][3]){{0, 2147483647, 1}}, &h);",
            InvalidArgument,
            "no rank 4",
        ),
        (WORLD_GROUP, "MPI_Comm_create(MPI_COMM_SELF, g, &c);", InvalidArgument, "members outside"),
        (
            WORLD_GROUP,
            "MPI_Comm_create(W, rank ? g : MPI_GROUP_EMPTY, &c);",
            CollectiveMismatch,
            "rank 0 gave another",
        ),
        (
            WORLD_GROUP,
            "if (rank) MPI_Comm_create_group(W, g, 0, &c);",
            CollectiveMismatch,
            "MPI_Comm_create_group",
        ),
        ("", "MPI_Comm_split(W, rank - 1, 0, &c);", InvalidArgument, "`rank - 1` gave -1 on rank 0"),
        ("", "if (rank) MPI_Comm_split(W, 0, 0, &c);", CollectiveMismatch, "MPI_Comm_split"),
        ("MPI_Comm_split(W, MPI_UNDEFINED, 0, &c);", "MPI_Comm_free(&c);", InvalidArgument, "left out"),
        ("c = W;", "MPI_Comm_free(&c);", InvalidArgument, "predefined"),
        ("", "MPI_Comm_remote_size(W, &n);", InvalidArgument, "only on an intercommunicator"),
        (HALVES, "MPI_Intercomm_create(c, 0, W, 0, 0, &d);", InvalidArgument, "would be in both"),
        (
            HALVES,
            "MPI_Intercomm_create(c, 0, W, 2 - rank / 2 * 2, rank, &d);",
            Deadlock,
            "MPI_Intercomm_create",
        ),
        (
            ACROSS,
            "MPI_Intercomm_merge(d, rank == 3, &c);",
            CollectiveMismatch,
            "Ranks 2 and 3 are in the same group",
        ),
        (
            ACROSS,
            "MPI_Cart_create(d, 0, a, a, 0, &c);",
            InvalidArgument,
            "does not work on an intercommunicator",
        ),
        ("", "MPI_Comm_set_attr(W, MPI_TAG_UB, a);", InvalidArgument, "predefined attribute"),
        ("void *p;", "MPI_Comm_get_attr(W, 5, &p, &n);", InvalidArgument, "`5` is not an attribute key"),
        ("", "MPI_Error_class(-4, &n);", InvalidArgument, "-4 is not an error code"),
        ("", "MPI_Add_error_string(MPI_ERR_TAG, \"x\");", InvalidArgument, "that the program has added"),
        ("MPI_Errhandler e;", "MPI_Comm_create_errhandler(0, &e);", NullPointer, "name of a function"),
        ("", "MPI_Comm_call_errhandler(W, MPI_ERR_OTHER);", Abort, "error code 15"),
        ("", "MPI_Comm_disconnect(&c);", Unsupported, "`MPI_Comm_disconnect`"),
    ]);
}

#[test]
fn mistakes_with_topologies_are_explained() {
    let edge = "MPI_Dist_graph_create_adjacent(W, 0, a, a, rank == 2, a, WEIGHTS, MPI_INFO_NULL, 0, &c);";
    assert_mistakes(&[
        (
            "",
            "MPI_Cart_create(W, 2, (int[]){3, 2}, a, 0, &c);",
            InvalidArgument,
            "needs 6 ranks, but the communicator has 4",
        ),
        ("", "MPI_Cart_create(W, 2, a, a, 0, &c);", InvalidArgument, "`dims[0]` cannot be 0"),
        ("", "MPI_Cart_create(W, 1, &size, &rank, 0, &c);", CollectiveMismatch, "`periods`"),
        ("a[0] = 3;", "MPI_Dims_create(size, 2, a);", InvalidArgument, "a grid of 4 from `{3, 0}`"),
        ("a[0] = 2;", "MPI_Dims_create(size, 1, a);", InvalidArgument, "a grid of 4 from `{2}`"),
        (GRID, "MPI_Cart_shift(W, 0, 1, a, a + 1);", InvalidArgument, "is not a Cartesian grid"),
        (GRID, "MPI_Cart_shift(c, 2, 1, a, a + 1);", InvalidArgument, "no dimension 2"),
        (GRID, "MPI_Cart_rank(c, (int[]){-1, -1}, &n);", InvalidArgument, "in dimension 0"),
        (GRID, "MPI_Cart_coords(c, rank, 1, a);", InvalidArgument, "has 2 entries"),
        (GRID, "MPI_Neighbor_allgather(&n, 1, MPI_INT, a, 2, MPI_INT, c);", CollectiveMismatch, "8 bytes"),
        (
            "",
            "MPI_Neighbor_allgather(&n, 1, MPI_INT, a, 1, MPI_INT, W);",
            InvalidArgument,
            "a grid or a graph",
        ),
        ("", "MPI_Graph_create(W, 2, (int[]){2, 1}, a, 0, &c);", InvalidArgument, "`index[1]` cannot be 1"),
        ("int *WEIGHTS = a;", edge, CollectiveMismatch, "Rank 2 lists rank 0 as a destination"),
        ("int *WEIGHTS = rank ? a : MPI_UNWEIGHTED;", edge, CollectiveMismatch, "`MPI_UNWEIGHTED`"),
    ]);
}

#[test]
fn a_structs_bounds_are_the_standards() {
    let bounds = |setup: &str, members: &str| {
        let body = format!(
            "{setup} MPI_Type_create_struct(2, (int[]){{1, 1}}, (MPI_Aint[]){{0, 41}}, (MPI_Datatype[]){{{members}}}, &t);
            MPI_Type_get_extent(t, &lb, &extent); printf(\"%ld+%ld\", lb, extent); MPI_Type_free(&t); MPI_Type_free(&u);"
        );
        printed(1, &body)
    };
    assert_eq!(bounds("MPI_Type_dup(MPI_INT, &u);", "u, u"), ["0+48"]);
    assert_eq!(bounds("MPI_Type_create_resized(MPI_INT, -2, 9, &u);", "u, MPI_INT"), ["-2+9"]);
}

#[test]
fn grids_are_balanced_whatever_the_number() {
    let sides = |nodes: u32, count| {
        let show = format!("for (int i = 0; i < {count} && i < 4; i++) printf(\" %d\", b[i]);");
        printed(1, &format!("int b[40] = {{0}}; MPI_Dims_create({nodes}, {count}, b); {show}")).concat()
    };
    assert_eq!(sides(1008, 3), " 12 12 7");
    assert_eq!(sides(2_147_483_647, 2), " 2147483647 1");
    // Of all ints, this one has the most divisors.
    assert_eq!(sides(2_095_133_040, 2), " 46189 45360");
    assert_eq!(sides(2_095_133_040, 40), " 19 17 13 11");
}

#[test]
fn on_a_ring_of_two_each_side_gets_its_own_block() {
    let body = r#"MPI_Cart_create(W, 1, &size, &size, 0, &c);
        MPI_Neighbor_alltoall((int[]){10 * rank, 10 * rank + 1}, 1, MPI_INT, a, 1, MPI_INT, c);
        printf("%d: %d %d\n", rank, a[0], a[1]); MPI_Comm_free(&c);"#;
    assert_eq!(printed(2, body), ["0: 11 10", "1: 1 0"]);
}

#[test]
fn a_split_and_its_communicators_are_on_record() {
    let body = format!(
        "{NAMES} MPI_Comm_split(W, rank == 4 ? MPI_UNDEFINED : rank % 2, rank == 1, &c);
        if (rank < 4) {{ MPI_Intercomm_create(c, 0, W, rank % 2 ? 0 : 3, 0, &d); MPI_Comm_free(&c); MPI_Comm_free(&d); }}"
    );
    let trace = clean(&job(5, &body)).trace;
    let comm = |members: &[u32]| {
        trace.comms.iter().find(|comm| comm.name == "c" && comm.members == members).unwrap()
    };
    let (even, odd) = (comm(&[0, 2]).id, comm(&[3, 1]).id);
    let rows: Vec<_> = trace.splits[0].rows.iter().map(|row| (row.result, row.tied)).collect();
    let expected = [
        (Some((even, 0)), true),
        (Some((odd, 1)), false),
        (Some((even, 1)), true),
        (Some((odd, 0)), false),
        (None, false),
    ];
    assert_eq!(rows, expected);
    let [_, _, across] = &trace.comms[..] else { panic!("{:?}", trace.comms) };
    assert!(across.parents.contains(&even) && across.parents.contains(&odd) && across.remote.len() == 2);
}

#[test]
fn no_function_is_both_supported_and_unsupported() {
    let unsupported: Vec<_> = include_str!("../../include/unsupported.txt").split_whitespace().collect();
    let mut both: Vec<_> = ranklab_mpi::reference::functions().into_iter().map(|entry| entry.name).collect();
    both.retain(|name| unsupported.contains(&name.as_str()));
    assert_eq!(both, [""; 0]);
}
