//! MPI-IO: what ends up in the folder, and what a program that ignores errors is told.

use ranklab_trace::Kind::{
    BufferRace, CollectiveMismatch, InvalidArgument, Limit, ResourceLeak, TypeMismatch, Unsupported,
};
use ranklab_trace::{DataFile, Ending, Job};

use crate::{finds, passes, program};

fn with_file(mode: &str, body: &str) -> Job {
    let job = program(2, &format!("OPEN(\"data\", {mode});\n{body};\nMPI_File_close(&file);"));
    Job { files: vec![DataFile { name: "data".into(), bytes: b"abcdefg".into() }], ..job }
}

#[test]
fn views_interleave_the_ranks_and_end_where_the_file_does() {
    let view = "MPI_Datatype every; MPI_Type_create_resized(MPI_CHAR, 0, 2, &every); MPI_Type_commit(&every);
        MPI_File_set_view(file, rank, MPI_CHAR, every, \"native\", MPI_INFO_NULL); MPI_Type_free(&every);";
    let append = format!(
        "{view} MPI_File_seek(file, 0, MPI_SEEK_END); BARRIER; MPI_File_write_all(file, rank ? \"XY\" : \"12\", 2, MPI_CHAR, MPI_STATUS_IGNORE)"
    );
    assert_eq!(passes(&with_file("MPI_MODE_RDWR", &append)).files[0].bytes, b"abcdefgX1Y2");
    let read = format!(
        "{view} char text[9] = \"\"; MPI_Status status; MPI_File_read(file, text, 8, MPI_CHAR, &status);
        MPI_Get_count(&status, MPI_CHAR, &got); if (rank) printf(\"%s %d\", text, got)"
    );
    assert_eq!(passes(&with_file("MPI_MODE_RDONLY", &read)).stdout(), "bdf 3");
}

#[test]
fn a_failed_open_is_returned_and_explained_only_if_it_is_ignored() {
    let heeded = "if (OPEN(\"absent\", MPI_MODE_RDONLY) == MPI_ERR_NO_SUCH_FILE && rank) puts(\"no file\");";
    assert_eq!(passes(&program(2, heeded)).stdout(), "no file\n");
    let ignored = program(
        2,
        "OPEN(\"absent\", MPI_MODE_RDONLY);\nMPI_File_read(file, &got, 1, MPI_INT, MPI_STATUS_IGNORE);",
    );
    assert_eq!(
        finds(&ignored, InvalidArgument, &[2, 1], "there is no file `absent`").ending,
        Ending::Finished
    );
    let fatal = program(
        2,
        "MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);\nOPEN(\"absent\", MPI_MODE_RDONLY);",
    );
    assert_eq!(finds(&fatal, InvalidArgument, &[2], "there is no file `absent`").ending, Ending::Failed);
}

#[test]
fn a_wrong_call_is_explained_unless_the_program_has_asked_for_error_codes() {
    let write = "if (MPI_File_write(file, &one, 1, MPI_INT, MPI_STATUS_IGNORE) != MPI_ERR_READ_ONLY) abort()";
    finds(&with_file("MPI_MODE_RDONLY", write), InvalidArgument, &[2, 1], "The call did nothing");
    passes(&with_file(
        "MPI_MODE_RDONLY",
        &format!("MPI_File_set_errhandler(file, MPI_ERRORS_RETURN); {write}"),
    ));
    finds(&with_file("MPI_MODE_CREATE", ""), InvalidArgument, &[1], "exactly one of");
}

#[test]
fn mistakes_with_an_open_file_are_found() {
    let view = |etype: &str, name: &str| {
        format!("MPI_File_set_view(file, 0, {etype}, {etype}, \"{name}\", MPI_INFO_NULL);")
    };
    let backwards = "MPI_Datatype back; MPI_Type_vector(2, 1, -1, MPI_INT, &back); MPI_Type_commit(&back);";
    for (body, kind, lines, words) in [
        ("MPI_File_seek(file, 0, SEEK_SET)".into(), InvalidArgument, &[2][..], "`MPI_SEEK_SET`"),
        ("MPI_File_seek(file, -8, MPI_SEEK_END)".into(), InvalidArgument, &[2], "before the start"),
        (
            view("MPI_FLOAT", "native") + "MPI_File_write(file, &one, 1, MPI_INT, MPI_STATUS_IGNORE)",
            TypeMismatch,
            &[2],
            "a view of `MPI_FLOAT`",
        ),
        (
            view("MPI_INT", "native") + "MPI_File_write(file, &one, 3, MPI_BYTE, MPI_STATUS_IGNORE)",
            InvalidArgument,
            &[2],
            "whole etypes",
        ),
        (view("MPI_INT", "external32"), Unsupported, &[2], "does not support"),
        (view("MPI_INT", "nativ"), InvalidArgument, &[2], "not a data representation"),
        (format!("{backwards} {}", view("back", "native")), InvalidArgument, &[2], "backwards"),
        (
            "MPI_File_write_at(file, 1L << 62, &one, 1, MPI_INT, MPI_STATUS_IGNORE)".into(),
            Limit,
            &[2],
            "no room for `data`",
        ),
        (
            "if (rank) MPI_File_write_all(file, &one, 1, MPI_INT, MPI_STATUS_IGNORE)".into(),
            CollectiveMismatch,
            &[2, 3],
            "`MPI_File_close`",
        ),
        (
            "MPI_File_iread(file, &got, 1, MPI_INT, &request);\none = got".into(),
            BufferRace,
            &[3, 2],
            "`got` was read",
        ),
    ] {
        finds(&with_file("MPI_MODE_RDWR", &body), kind, lines, words);
    }
    finds(
        &program(2, "OPEN(rank ? \"a\" : \"b\", MPI_MODE_CREATE | MPI_MODE_WRONLY);"),
        CollectiveMismatch,
        &[1],
        "`filename`",
    );
    finds(
        &program(2, "OPEN(\"a\", MPI_MODE_CREATE | MPI_MODE_WRONLY);"),
        ResourceLeak,
        &[1, 2],
        "`MPI_File_close`",
    );
}
