//! The system headers that programs can include.

macro_rules! headers {
    ($($name:literal,)+) => { &[$(($name, include_str!(concat!("../include/", $name)))),+] };
}

/// Each header's name and text, the most used first.
pub const HEADERS: &[(&str, &str)] = headers! {
    "stdio.h", "stdlib.h", "string.h", "math.h", "time.h", "unistd.h", "alloca.h", "assert.h",
    "bits/getopt.h", "bits/integers.h", "bits/size.h", "bits/time.h", "complex.h", "ctype.h", "dirent.h",
    "errno.h", "fcntl.h", "float.h", "getopt.h", "inttypes.h", "iso646.h", "libgen.h", "limits.h",
    "locale.h", "malloc.h", "memory.h", "omp.h", "pthread.h", "sched.h", "semaphore.h", "setjmp.h",
    "signal.h", "stdalign.h", "stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdnoreturn.h",
    "strings.h", "sys/errno.h", "sys/fcntl.h", "sys/file.h", "sys/mman.h", "sys/param.h",
    "sys/resource.h", "sys/select.h", "sys/signal.h", "sys/socket.h", "sys/stat.h", "sys/syscall.h",
    "sys/sysinfo.h", "sys/time.h", "sys/timeb.h", "sys/times.h", "sys/types.h", "sys/unistd.h",
    "sys/utsname.h", "sys/wait.h", "tgmath.h", "values.h", "wait.h", "wchar.h",
};
