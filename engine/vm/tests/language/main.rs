//! The C language, with gcc as the oracle: a program must print here what it prints when gcc compiles it.

mod cost;
mod generated;
mod run;

use std::fs;
use std::path::Path;

use ranklab_trace::SourceFile;

/// A program is one file in `programs`, or a folder of files.
fn agrees_with_gcc(name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/language/programs").join(name);
    let mut paths = match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| entry.unwrap().path()).collect(),
        Err(_) => vec![path.with_extension("c")],
    };
    paths.sort();
    let read = |path: &Path| SourceFile {
        name: path.file_name().unwrap().to_str().unwrap().into(),
        text: fs::read_to_string(path).unwrap(),
    };
    let sources: Vec<SourceFile> = paths.iter().map(|path| read(path)).collect();
    let ours = run::with_ranklab(&sources);
    assert_eq!(ours.warnings, [""; 0]);
    run::assert_same_lines(&ours.output, &run::with_gcc(name, &sources));
}

macro_rules! programs {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            agrees_with_gcc(stringify!($name));
        }
    )*};
}

programs! { complex control declarations functions gnu initializers layout literals old_style preprocessor several_files variable_arrays }

#[test]
fn a_cpp_file_that_is_plain_c_runs() {
    let text = r#"
        #include <cstdio>
        #include <cmath>
        #include <iostream>
        using namespace std;
        extern "C" { int twice(int n); }
        const int N = 3;
        struct Point { double x; Point *next; };
        int table[N] = {1, 2, 3};
        int twice(int n) { return 2 * n; }
        int main() {
            Point p = {9, nullptr};
            bool ok = true;
            std::printf("%d %g %d\n", twice(table[N - 1]), std::sqrt(p.x), ok);
        }"#;
    assert_eq!(
        run::with_ranklab(&[SourceFile { name: "a.cpp".into(), text: text.into() }]).output,
        "6 3 1\n"
    );
}
