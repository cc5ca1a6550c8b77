//! Recognises languages and libraries that Ranklab does not run, to say so in one sentence.

use ranklab_trace::{Text, Value, text};

use crate::context::Context;
use crate::lex::{Token, TokenKind, lex};
use crate::source::{FileId, Span};

const CPP_HEADERS: &str = "algorithm array atomic bits/stdc++.h bitset chrono complex deque exception filesystem \
    fstream functional iomanip ios iostream iostream.h istream iterator limits list map memory mutex numeric \
    optional ostream queue random set sstream stack stdexcept string thread tuple type_traits unordered_map \
    unordered_set utility valarray vector";

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

pub fn is_header_file(name: &str) -> bool {
    matches!(extension(name).to_lowercase().as_str(), "h" | "hh" | "hpp" | "hxx" | "inc" | "def")
}

pub fn is_cpp_file(name: &str) -> bool {
    extension(name) == "C" || matches!(extension(name).to_lowercase().as_str(), "cpp" | "cc" | "cxx" | "c++")
}

pub fn is_cpp_header(name: &str) -> bool {
    CPP_HEADERS.split(' ').any(|known| known == name)
}

fn language(name: &str) -> Text {
    text!("cc-other-language", language = Value::plain(name))
}

/// For a file whose name says that it is not C.
pub fn explain_file(name: &str) -> Option<Text> {
    Some(language(match extension(name).to_lowercase().as_str() {
        "f" | "for" | "f77" | "f90" | "f95" | "f03" | "f08" => "Fortran",
        "cu" | "cuh" => "CUDA",
        "py" => "Python",
        "java" => "Java",
        "jl" => "Julia",
        "rs" => "Rust",
        "go" => "Go",
        _ => return None,
    }))
}

pub fn explain_header(name: &str) -> Option<Text> {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    Some(match name {
        _ if is_cpp_header(name) || starts(&["boost/"]) => text!("cc-cpp"),
        "cstdio" | "cstdlib" | "cmath" | "cstring" | "ctime" | "cassert" | "cstdint" | "climits" => {
            text!("cc-cpp")
        }
        _ if starts(&["cuda", "cublas", "curand"]) => language("CUDA"),
        "mpif.h" => language("Fortran"),
        "pthread.h" | "threads.h" | "semaphore.h" | "stdatomic.h" => text!("cc-threads"),
        "windows.h" | "Windows.h" | "conio.h" | "stdafx.h" | "pch.h" | "tchar.h" => {
            text!("cc-windows", name = Value::code(name))
        }
        _ => return None,
    })
}

/// For a function that is called and that nothing defines.
pub fn explain_function(name: &str) -> Option<Text> {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    Some(match name {
        _ if starts(&["pthread_", "thrd_"]) => text!("cc-threads"),
        _ if starts(&["cuda"]) => language("CUDA"),
        _ if starts(&[
            "__builtin_",
            "__sync_",
            "__atomic_",
            "_mm_",
            "_mm256_",
            "MPE_",
            "MPIX_",
            "cblas_",
            "gsl_",
        ]) =>
        {
            text!("cc-no-function", name = Value::code(name))
        }
        _ => return None,
    })
}

/// For a name that is used as a type and that nothing declares.
pub fn explain_type(name: &str) -> Option<Text> {
    let is_gccs = ["__float", "_Float", "_Decimal", "__m128", "__m256", "__m512"]
        .iter()
        .any(|prefix| name.starts_with(prefix));
    is_gccs.then(|| text!("cc-no-type", name = Value::code(name)))
}

/// Looks through a file that did not compile for signs that it is not C at all.
pub fn explain_contents(context: &mut Context, file: FileId) -> Option<(Span, Text)> {
    let source = context.sources.file(file);
    let tokens = lex(&source.text, source.base, &mut context.symbols);
    (0..tokens.len()).find_map(|at| Some((tokens[at].span, sign(context, &tokens[at..])?)))
}

fn sign(context: &Context, tokens: &[Token]) -> Option<Text> {
    let words: [&str; 4] =
        std::array::from_fn(|at| tokens.get(at).map_or("", |token| context.text(token.symbol)));
    let is_word =
        |at: usize| tokens.get(at).is_some_and(|token| token.kind == TokenKind::Word && !token.starts_line);
    let starts_line = tokens[0].starts_line;
    let is = |at: usize, word: &str| words[at].eq_ignore_ascii_case(word);
    Some(match words {
        ["__global__" | "__device__", ..] | [_, "<<", "<", _] => language("CUDA"),
        ["from", _, "import", _] | ["import", "numpy" | "mpi4py" | "sys", ..] | ["def", _, "(", _]
            if starts_line =>
        {
            language("Python")
        }
        ["public", "class" | "static", ..] | ["import", "java" | "mpi", ".", _] if starts_line => {
            language("Java")
        }
        _ if starts_line && ((is(0, "use") && is(1, "mpi")) || (is(0, "implicit") && is(1, "none"))) => {
            language("Fortran")
        }
        _ if starts_line && is(0, "call") && words[1].to_lowercase().starts_with("mpi_") => {
            language("Fortran")
        }
        ["cout" | "cerr", "<<", ..]
        | ["cin", ">>", ..]
        | ["template" | "static_cast" | "reinterpret_cast" | "vector", "<", ..] => text!("cc-cpp"),
        ["class" | "namespace", _, "{" | ":", _] | ["delete", "[", "]", _] | ["try", "{", ..] => {
            text!("cc-cpp")
        }
        ["=" | "(" | "return", "new", ..] if is_word(2) => text!("cc-cpp"),
        ["int" | "double" | "float" | "long" | "char" | "auto", "&", ..] if is_word(2) => text!("cc-cpp"),
        [_, ":", ":", _] if tokens[0].is_name() && is_word(3) && !tokens[2].follows_space => text!("cc-cpp"),
        ["using", "namespace", ..]
            if !is_cpp_file(&context.sources.file(context.sources.file_of(tokens[0].span)).name) =>
        {
            text!("cc-cpp")
        }
        ["string", ..]
            if is_word(1)
                && is_cpp_file(&context.sources.file(context.sources.file_of(tokens[0].span)).name) =>
        {
            text!("cc-cpp")
        }
        _ => return None,
    })
}

/// Drops `using namespace std;` and `std::`, which is all the C++ in many `.cpp` files.
pub fn drop_std(context: &Context, tokens: &mut Vec<Token>, packing: &mut [(usize, Option<u64>)]) {
    let (mut kept, mut at, mut packs) = (Vec::with_capacity(tokens.len()), 0, packing.iter_mut().peekable());
    while at < tokens.len() {
        while let Some((from, _)) = packs.next_if(|(from, _)| *from <= at) {
            *from = kept.len();
        }
        let words: [&str; 3] = std::array::from_fn(|ahead| {
            tokens.get(at + ahead).map_or("", |token| context.text(token.symbol))
        });
        if matches!(words, ["using", "namespace", "std"] | ["std", ":", ":"]) {
            at += words.len();
        } else {
            kept.push(tokens[at]);
            at += 1;
        }
    }
    *tokens = kept;
}
