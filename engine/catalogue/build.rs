//! Joins each language's `.ftl` files into one, so that adding a file touches no Rust.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    for language in fs::read_dir("locales")? {
        let language = language?;
        let mut files =
            fs::read_dir(language.path())?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
        files.sort();
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(Path::new(&out).join(language.file_name()).with_extension("ftl"), texts.join("\n"))?;
    }
    Ok(())
}
