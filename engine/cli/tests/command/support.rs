//! A scratch folder to call the command in, and the sample programs.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Desk(TempDir);

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// An MPI program with this body, which starts on line 9 and knows `rank` and `size`.
pub fn program(body: &str) -> String {
    format!(
        "#include <mpi.h>\n#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {{\n    \
         int rank, size;\n    MPI_Init(&argc, &argv);\n    MPI_Comm_rank(MPI_COMM_WORLD, &rank);\n    \
         MPI_Comm_size(MPI_COMM_WORLD, &size);\n    {body}\n    MPI_Finalize();\n}}\n"
    )
}

/// The C files in a folder of `tests/`, each with the ranks that its first line asks for.
pub fn samples(folder: &str) -> Vec<(PathBuf, u32)> {
    let entries = fs::read_dir(sample_folder(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|found| found == "c")).collect();
    paths.sort();
    assert!(!paths.is_empty());
    let ranks = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        text.lines().next().unwrap().strip_prefix("// mpiexec -n ").unwrap().parse().unwrap()
    };
    paths.into_iter().map(|path| (path.clone(), ranks(&path))).collect()
}

pub fn sample_folder(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(folder)
}

impl Desk {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a program of this body as `a.c`.
    pub fn with(body: &str) -> Self {
        Self::empty().and("a.c", program(body))
    }

    pub fn and(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// All three streams are pipes.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ranklab"));
        command.args(words.split_whitespace()).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn call(&self, words: &str) -> Outcome {
        self.call_with_input(words, "")
    }

    pub fn call_with_input(&self, words: &str, input: &str) -> Outcome {
        let mut child = self.command(words).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }
}

impl From<std::process::Output> for Outcome {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Outcome {
    pub fn clean(stdout: &str) -> Self {
        Self { status: 0, stdout: stdout.into(), stderr: String::new() }
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.stderr, "");
        serde_json::from_str(&self.stdout).unwrap()
    }
}
