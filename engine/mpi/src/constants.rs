//! MPI's constants, with MPICH's values, so that a program prints here what it prints on a cluster.

use ranklab_trace::ConstantEntry;

use crate::objects::datatype::{Class, PREDEFINED};
use crate::objects::handles::{Handle, HandleKind};
use crate::objects::op::BUILTINS;
use crate::objects::{comm, errhandler};

macro_rules! constants {
    ($($topic:literal: $($name:ident = $value:literal),+;)+) => {
        $($(pub const $name: i32 = $value;)+)+

        /// Topic, name without `MPI_`, and value.
        pub const NUMBERS: &[(&str, &str, i32)] = &[$($(($topic, stringify!($name), $name)),+),+];
    };
}

constants! {
    "environment": VERSION = 4, SUBVERSION = 0, UNDEFINED = -32766, MAX_PROCESSOR_NAME = 128,
        MAX_LIBRARY_VERSION_STRING = 8192, MAX_OBJECT_NAME = 128, MAX_PORT_NAME = 256, THREAD_SINGLE = 0,
        THREAD_FUNNELED = 1, THREAD_SERIALIZED = 2, THREAD_MULTIPLE = 3;
    "point-to-point": PROC_NULL = -1, ANY_SOURCE = -2, ANY_TAG = -1, BSEND_OVERHEAD = 96;
    "collectives": ROOT = -3;
    "datatypes": ORDER_C = 56, ORDER_FORTRAN = 57, DISTRIBUTE_BLOCK = 121, DISTRIBUTE_CYCLIC = 122,
        DISTRIBUTE_NONE = 123, DISTRIBUTE_DFLT_DARG = -49767, TYPECLASS_REAL = 1, TYPECLASS_INTEGER = 2,
        TYPECLASS_COMPLEX = 3, COMBINER_NAMED = 1, COMBINER_DUP = 2, COMBINER_CONTIGUOUS = 3,
        COMBINER_VECTOR = 4, COMBINER_HVECTOR = 6, COMBINER_INDEXED = 7, COMBINER_HINDEXED = 9,
        COMBINER_INDEXED_BLOCK = 10, COMBINER_HINDEXED_BLOCK = 19, COMBINER_STRUCT = 12,
        COMBINER_SUBARRAY = 13, COMBINER_DARRAY = 14, COMBINER_RESIZED = 18;
    "communicators": IDENT = 0, CONGRUENT = 1, SIMILAR = 2, UNEQUAL = 3, COMM_TYPE_SHARED = 1,
        KEYVAL_INVALID = 0x2400_0000, TAG_UB = 0x6440_0001, HOST = 0x6440_0003, IO = 0x6440_0005,
        WTIME_IS_GLOBAL = 0x6440_0007, UNIVERSE_SIZE = 0x6440_0009, LASTUSEDCODE = 0x6440_000b,
        APPNUM = 0x6440_000d;
    "topologies": GRAPH = 1, CART = 2, DIST_GRAPH = 3;
    "one-sided": LOCK_EXCLUSIVE = 234, LOCK_SHARED = 235, MODE_NOCHECK = 1024, MODE_NOSTORE = 2048,
        MODE_NOPUT = 4096, MODE_NOPRECEDE = 8192, MODE_NOSUCCEED = 16384, WIN_BASE = 0x6600_0001,
        WIN_SIZE = 0x6600_0003, WIN_DISP_UNIT = 0x6600_0005, WIN_CREATE_FLAVOR = 0x6600_0007,
        WIN_MODEL = 0x6600_0009, WIN_FLAVOR_CREATE = 1, WIN_FLAVOR_ALLOCATE = 2, WIN_FLAVOR_DYNAMIC = 3,
        WIN_FLAVOR_SHARED = 4, WIN_SEPARATE = 1, WIN_UNIFIED = 2;
    "files": MODE_RDONLY = 2, MODE_RDWR = 8, MODE_WRONLY = 4, MODE_CREATE = 1, MODE_EXCL = 64,
        MODE_DELETE_ON_CLOSE = 16, MODE_UNIQUE_OPEN = 32, MODE_APPEND = 128, MODE_SEQUENTIAL = 256,
        SEEK_SET = 600, SEEK_CUR = 602, SEEK_END = 604, DISPLACEMENT_CURRENT = -54278278,
        MAX_DATAREP_STRING = 128;
    "info": MAX_INFO_KEY = 255, MAX_INFO_VAL = 1024;
    "errors": SUCCESS = 0, MAX_ERROR_STRING = 512, ERR_BUFFER = 1, ERR_COUNT = 2, ERR_TYPE = 3, ERR_TAG = 4,
        ERR_COMM = 5, ERR_RANK = 6, ERR_ROOT = 7, ERR_TRUNCATE = 14, ERR_GROUP = 8, ERR_OP = 9,
        ERR_REQUEST = 19, ERR_TOPOLOGY = 10, ERR_DIMS = 11, ERR_ARG = 12, ERR_OTHER = 15, ERR_UNKNOWN = 13,
        ERR_INTERN = 16, ERR_IN_STATUS = 17, ERR_PENDING = 18, ERR_ACCESS = 20, ERR_AMODE = 21,
        ERR_BAD_FILE = 22, ERR_CONVERSION = 23, ERR_DUP_DATAREP = 24, ERR_FILE_EXISTS = 25,
        ERR_FILE_IN_USE = 26, ERR_FILE = 27, ERR_IO = 32, ERR_NO_SPACE = 36, ERR_NO_SUCH_FILE = 37,
        ERR_READ_ONLY = 40, ERR_UNSUPPORTED_DATAREP = 43, ERR_INFO = 28, ERR_INFO_KEY = 29,
        ERR_INFO_VALUE = 30, ERR_INFO_NOKEY = 31, ERR_NAME = 33, ERR_NO_MEM = 34, ERR_NOT_SAME = 35,
        ERR_PORT = 38, ERR_QUOTA = 39, ERR_SERVICE = 41, ERR_SPAWN = 42, ERR_UNSUPPORTED_OPERATION = 44,
        ERR_WIN = 45, ERR_BASE = 46, ERR_LOCKTYPE = 47, ERR_KEYVAL = 48, ERR_RMA_CONFLICT = 49,
        ERR_RMA_SYNC = 50, ERR_SIZE = 51, ERR_DISP = 52, ERR_ASSERT = 53, ERR_RMA_RANGE = 55,
        ERR_RMA_ATTACH = 56, ERR_RMA_SHARED = 57, ERR_RMA_FLAVOR = 58, ERR_SESSION = 75,
        ERR_PROC_ABORTED = 76, ERR_VALUE_TOO_LARGE = 77, ERR_LASTCODE = 0x3fff_ffff;
}

/// The value of the attribute `MPI_TAG_UB`.
pub const LARGEST_TAG: i32 = (1 << 28) - 1;
pub const IN_PLACE: u64 = u64::MAX;
pub const STATUS_IGNORE: u64 = 1;
pub const UNWEIGHTED: u64 = 2;
pub const WEIGHTS_EMPTY: u64 = 3;
/// Stands for the copy function that copies an attribute's value as it is.
pub const DUP_FUNCTION: u64 = 1;
pub const GROUP_EMPTY: Handle = 0x4800_0000;
pub const INFO_ENV: Handle = 0x5c00_0001;
pub const MESSAGE_NO_PROC: Handle = 0x6c00_0000;

const HANDLES: &[(&str, &str, HandleKind, Handle)] = &[
    ("communicators", "MPI_COMM_WORLD", HandleKind::Comm, comm::WORLD),
    ("communicators", "MPI_COMM_SELF", HandleKind::Comm, comm::SELF),
    ("groups", "MPI_GROUP_EMPTY", HandleKind::Group, GROUP_EMPTY),
    ("info", "MPI_INFO_ENV", HandleKind::Info, INFO_ENV),
    ("point-to-point", "MPI_MESSAGE_NO_PROC", HandleKind::Message, MESSAGE_NO_PROC),
    ("errors", "MPI_ERRORS_ARE_FATAL", HandleKind::Errhandler, errhandler::ERRORS_ARE_FATAL),
    ("errors", "MPI_ERRORS_RETURN", HandleKind::Errhandler, errhandler::ERRORS_RETURN),
    ("errors", "MPI_ERRORS_ABORT", HandleKind::Errhandler, errhandler::ERRORS_ABORT),
];

const NULLS: &[(&str, HandleKind)] = &[
    ("communicators", HandleKind::Comm),
    ("groups", HandleKind::Group),
    ("datatypes", HandleKind::Datatype),
    ("reductions", HandleKind::Op),
    ("nonblocking", HandleKind::Request),
    ("point-to-point", HandleKind::Message),
    ("errors", HandleKind::Errhandler),
    ("info", HandleKind::Info),
    ("one-sided", HandleKind::Window),
    ("files", HandleKind::File),
];

const POINTERS: &[(&str, &str, &str, u64)] = &[
    ("collectives", "MPI_IN_PLACE", "void *", IN_PLACE),
    ("datatypes", "MPI_BOTTOM", "void *", 0),
    ("point-to-point", "MPI_STATUS_IGNORE", "MPI_Status *", STATUS_IGNORE),
    ("nonblocking", "MPI_STATUSES_IGNORE", "MPI_Status *", STATUS_IGNORE),
    ("communicators", "MPI_COMM_NULL_COPY_FN", "MPI_Comm_copy_attr_function *", 0),
    ("communicators", "MPI_COMM_DUP_FN", "MPI_Comm_copy_attr_function *", DUP_FUNCTION),
    ("communicators", "MPI_COMM_NULL_DELETE_FN", "MPI_Comm_delete_attr_function *", 0),
    ("one-sided", "MPI_WIN_NULL_COPY_FN", "MPI_Win_copy_attr_function *", 0),
    ("one-sided", "MPI_WIN_DUP_FN", "MPI_Win_copy_attr_function *", DUP_FUNCTION),
    ("one-sided", "MPI_WIN_NULL_DELETE_FN", "MPI_Win_delete_attr_function *", 0),
    ("communicators", "MPI_NULL_COPY_FN", "MPI_Comm_copy_attr_function *", 0),
    ("communicators", "MPI_DUP_FN", "MPI_Comm_copy_attr_function *", DUP_FUNCTION),
    ("communicators", "MPI_NULL_DELETE_FN", "MPI_Comm_delete_attr_function *", 0),
    ("topologies", "MPI_UNWEIGHTED", "int *", UNWEIGHTED),
    ("topologies", "MPI_WEIGHTS_EMPTY", "int *", WEIGHTS_EMPTY),
    ("environment", "MPI_ERRCODES_IGNORE", "int *", 0),
    ("environment", "MPI_ARGV_NULL", "char **", 0),
];

const SYNONYMS: &[(&str, &str)] =
    &[("MPI_LONG_LONG", "MPI_LONG_LONG_INT"), ("MPI_C_COMPLEX", "MPI_C_FLOAT_COMPLEX")];

pub fn constants() -> Vec<ConstantEntry> {
    let entry = |topic: &str, name: &str, value: String| ConstantEntry {
        name: name.into(),
        topic: topic.into(),
        value,
        c_type: None,
    };
    let handle = |kind: HandleKind, handle: Handle| format!("(({}){handle:#x})", kind.c_type());
    let number = |value: i32| if value < 0 { format!("({value})") } else { value.to_string() };
    let mut all = Vec::new();
    all.extend(HANDLES.iter().map(|(topic, name, kind, value)| entry(topic, name, handle(*kind, *value))));
    all.extend(
        NUMBERS.iter().map(|(topic, name, value)| entry(topic, &format!("MPI_{name}"), number(*value))),
    );
    all.extend(
        POINTERS
            .iter()
            .map(|(topic, name, c_type, value)| entry(topic, name, format!("(({c_type}){})", *value as i64))),
    );
    all.extend(
        PREDEFINED
            .iter()
            .filter(|datatype| !matches!(datatype.class, Class::LowerBound | Class::UpperBound))
            .map(|datatype| {
                let c_type = Some(datatype.c_type.to_string()).filter(|c_type| !c_type.is_empty());
                ConstantEntry {
                    c_type,
                    ..entry("datatypes", datatype.name, handle(HandleKind::Datatype, datatype.handle))
                }
            }),
    );
    all.extend(SYNONYMS.iter().map(|(name, value)| entry("datatypes", name, value.to_string())));
    all.extend(
        BUILTINS.iter().map(|(op, name)| entry("reductions", name, handle(HandleKind::Op, op.handle()))),
    );
    all.extend(NULLS.iter().map(|(topic, kind)| entry(topic, kind.null_name(), handle(*kind, kind.null()))));
    all
}
