//! `pack-course FOLDER OUT`: packs the lessons in FOLDER into the files that the site fetches.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use ranklab_catalogue::Catalogue;
use ranklab_lessons::author::Course;
use ranklab_trace::text;

fn main() -> ExitCode {
    let catalogue = Catalogue::english();
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, out] = arguments.as_slice() else {
        eprintln!("{}", catalogue.string(&text!("course-pack-usage")));
        return ExitCode::from(2);
    };
    match Course::read(folder).and_then(|course| course.write(out)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{}", problem.describe(&catalogue));
            ExitCode::FAILURE
        }
    }
}
