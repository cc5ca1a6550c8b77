//! Arguments that do not fit the window, each other, or an info object.

use ranklab_trace::Job;
use ranklab_trace::Kind::{
    InvalidArgument, OutOfBounds, ResourceLeak, Truncation, TypeMismatch, Uninitialized,
};

use crate::{finds, passes, program, with_window};

fn fenced(body: &str) -> Job {
    with_window(2, &format!("int data[4] = {{0}}; float real = 0; FENCE;\nif (rank) {{ {body}; }} FENCE;"))
}

#[test]
fn an_access_must_lie_within_the_window() {
    passes(&fenced(
        "PUT(0, 999); PUT(MPI_PROC_NULL, 1000); MPI_Put(0, 0, MPI_INT, 0, 5000, 0, MPI_INT, win)",
    ));
    finds(&fenced("GET(0, -1)"), OutOfBounds, &[2, 1], "bytes -4 to -1");
    finds(&fenced("PUT(0, 1L << 62)"), OutOfBounds, &[2, 1], "outside the window of rank 0");
    let past = fenced("MPI_Put(data, 4, MPI_INT, 0, 997, 4, MPI_INT, win)");
    finds(&past, OutOfBounds, &[2, 1], "bytes 3988 to 4003, and the window has 4000 bytes");
    let run = finds(&Job { keep_going: true, ..past }, OutOfBounds, &[2, 1], "");
    assert_eq!(run.ending, ranklab_trace::Ending::Finished);
    finds(
        &program(1, "MPI_Win_create(&one, 8, 4, MPI_INFO_NULL, W, &win);"),
        OutOfBounds,
        &[1],
        "is to have 8 bytes",
    );
}

#[test]
fn a_dynamic_window_has_only_what_is_attached() {
    let dynamic = |body: &str| {
        let start = "MPI_Win_create_dynamic(MPI_INFO_NULL, W, &win); MPI_Win_attach(win, cells, 8); LOCK(0);";
        program(1, &format!("{start}\n{body}; UNLOCK(0); MPI_Win_free(&win);"))
    };
    passes(&dynamic("MPI_Win_attach(win, cells + 2, 4); PUT(0, (MPI_Aint)&cells[2])"));
    finds(&dynamic("PUT(0, (MPI_Aint)&cells[2])"), OutOfBounds, &[2], "has not attached");
    finds(
        &dynamic("MPI_Win_detach(win, cells); PUT(0, (MPI_Aint)cells)"),
        OutOfBounds,
        &[2],
        "has not attached",
    );
    finds(&dynamic("MPI_Win_attach(win, cells + 1, 8)"), InvalidArgument, &[2, 1], "attached already");
    finds(&dynamic("MPI_Win_detach(win, cells + 1)"), InvalidArgument, &[2], "is not attached");
}

#[test]
fn origin_target_and_window_must_agree_on_the_type() {
    finds(
        &fenced("MPI_Put(&real, 1, MPI_FLOAT, 0, 0, 1, MPI_INT, win)"),
        TypeMismatch,
        &[2],
        "takes `MPI_FLOAT` and stores it as `MPI_INT`",
    );
    finds(
        &fenced("MPI_Get(&real, 1, MPI_FLOAT, 0, 0, 1, MPI_FLOAT, win)"),
        TypeMismatch,
        &[2, 1],
        "holds `int`",
    );
    finds(
        &fenced("MPI_Get(data, 2, MPI_INT, 0, 0, 3, MPI_INT, win)"),
        Truncation,
        &[2],
        "only 2 × `MPI_INT`",
    );
    passes(&fenced("MPI_Put(data, 2, MPI_INT, 0, 0, 3, MPI_INT, win); PUT(0, 2)"));
    let allocated = |body: &str| {
        program(
            1,
            &format!(
                "int *base; MPI_Win_allocate(16, 1, MPI_INFO_NULL, W, &base, &win); FENCE;\n{body}; FENCE; MPI_Win_free(&win);"
            ),
        )
    };
    finds(&allocated("PUT(0, 1)"), TypeMismatch, &[2, 1], "each step of the displacement is 1 byte");
    finds(&allocated("ADD(0, 4, MPI_SUM)"), Uninitialized, &[2, 1], "`base[1]`");
    passes(&allocated("ADD(0, 4, MPI_REPLACE)"));
}

#[test]
fn wrong_arguments_are_named() {
    for (body, words) in [
        ("PUT(2, 0)", "no rank 2"),
        ("ADD(0, 0, MPI_NO_OP)", "only for calls that fetch"),
        ("ADD(0, 0, MPI_MAXLOC)", "pairs"),
        ("MPI_Fetch_and_op(&got, &got, MPI_INT, 0, 0, MPI_SUM, win)", "overlap"),
        ("MPI_Compare_and_swap(&real, &real, &real, MPI_FLOAT, 0, 0, win)", "integer"),
        ("MPI_Win_lock(0, MPI_LOCK_SHARED % 2, 0, win)", "`MPI_LOCK_EXCLUSIVE`"),
        ("MPI_Win_fence(MPI_MODE_NOCHECK, win)", "Pass 0"),
        ("MPI_Win_attach(win, data, 4)", "needs a dynamic window"),
        ("MPI_Win_create(data, 4, 0, MPI_INFO_NULL, W, &win)", "must be 1 or more"),
        ("MPI_Info_set(MPI_INFO_ENV, \"a\", \"b\")", "a copy of your own"),
        ("MPI_Info info; MPI_Info_create(&info); MPI_Info_set(info, \"\", \"b\")", "is empty"),
        ("MPI_Info info; MPI_Info_create(&info); MPI_Info_delete(info, \"a\")", "no key `a`"),
        ("char key[9]; MPI_Info_get_nthkey(MPI_INFO_ENV, 2, key)", "has 2 keys"),
        ("void *block; MPI_Alloc_mem(1L << 60, MPI_INFO_NULL, &block)", "could not allocate"),
    ] {
        finds(&fenced(body), InvalidArgument, &[2], words);
    }
    finds(&program(2, "CREATE;"), ResourceLeak, &[1, 2], "`MPI_Win_free`");
}
