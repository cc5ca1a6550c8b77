//! The C front end: source files in, typed bytecode with debug tables out.
//!
//! Each file goes through `lex`, `preprocess` and `parse`. `check` then types and links all of them
//! into one `tree`, from which `generate` makes the [`bytecode`].

mod arithmetic;
mod ast;
pub mod bytecode;
mod check;
mod context;
mod foreign;
mod generate;
mod lex;
mod limits;
mod literal;
mod parse;
mod preprocess;
mod source;
mod stray;
mod symbol;
mod tree;
mod types;

use ranklab_trace::{Finding, Kind, SourceFile, Value, text};

use check::Unit;
use context::{Context, Reported, Result};

pub struct Options<'a> {
    /// As given with `-D`.
    pub defines: &'a [(String, String)],
    /// The system headers, by name.
    pub headers: &'a [(&'a str, &'a str)],
}

pub struct Compilation {
    /// `None` if there is an error among the findings.
    pub program: Option<bytecode::Program>,
    pub findings: Vec<Finding>,
}

/// Compiles and links the sources. Headers, and files that another file includes, are not compiled by themselves.
pub fn compile(sources: &[SourceFile], options: &Options) -> Compilation {
    let mut context = Context::new(options.headers);
    let program = load(&mut context, sources, options).and_then(|()| translate(&mut context, options)).ok();
    if program.is_none() {
        explain_failure(&mut context);
    }
    Compilation { program, findings: context.findings }
}

/// Takes in the user's files, unless they cannot be C at all.
fn load(context: &mut Context, sources: &[SourceFile], options: &Options) -> Result<()> {
    let defines = options.defines.iter().map(|(name, value)| name.len() + value.len());
    let size: usize = sources.iter().map(|source| source.text.len()).chain(defines).sum();
    if size > limits::SOURCE_BYTES || sources.len() > limits::FILES {
        let text = text!("cc-limit-source", most = limits::SOURCE_BYTES >> 20, files = limits::FILES);
        return Err(context.report(Finding::new(Kind::Limit, text)));
    } else if sources.is_empty() {
        return Err(context.report(Finding::new(Kind::Compile, text!("cc-no-main"))));
    }
    for source in sources {
        context.sources.add_user_file(&source.name, &source.text);
    }
    for (id, source) in sources.iter().enumerate() {
        let (start, name) = (context.sources.start_of(id), Value::code(&source.name));
        let head = &source.text.as_bytes()[..source.text.len().min(200)];
        let zeros = head.iter().filter(|byte| **byte == 0).count();
        if let Some(text) = foreign::explain_file(&source.name) {
            return Err(context.unsupported(start, text));
        } else if zeros > 0 {
            // In UTF-16, every second byte of ASCII text is zero, and hardly two in a row are.
            let is_utf16 = !head.windows(3).any(|bytes| bytes == [0; 3]);
            let text =
                if is_utf16 { text!("cc-utf16", name = name) } else { text!("cc-binary", name = name) };
            return Err(context.error(start, text));
        }
    }
    Ok(())
}

fn translate(context: &mut Context, options: &Options) -> Result<bytecode::Program> {
    let mut inputs = Vec::new();
    let mut is_included = vec![false; context.sources.user_files().len()];
    for id in 0..is_included.len() {
        let name = &context.sources.file(id).name;
        if !foreign::is_header_file(name) && !is_included[id] {
            let is_cpp = foreign::is_cpp_file(name);
            let input = preprocess::preprocess(context, id, options.defines, is_cpp)?;
            for &included in input.included.iter().filter(|&&included| included != id) {
                if let Some(flag) = is_included.get_mut(included) {
                    *flag = true;
                }
            }
            inputs.push((id, input, is_cpp));
        }
    }
    let mut units = Vec::new();
    for (_, mut input, is_cpp) in inputs.into_iter().filter(|(id, ..)| !is_included[*id]) {
        if is_cpp {
            foreign::drop_std(context, &mut input.tokens, &mut input.packing);
        }
        units.extend(parse::parse(context, &input, is_cpp).map(|items| Unit {
            items,
            macros: input.macros,
            is_cpp,
        }));
    }
    if context.has_errors() {
        return Err(Reported);
    }
    let (module, main) = check::check(context, &units)?;
    generate::generate(context, &module, main)
}

/// If the first error is in a file in another language, one sentence replaces all that was found.
fn explain_failure(context: &mut Context) {
    let first = context
        .findings
        .iter()
        .find(|finding| finding.is_error())
        .filter(|first| first.kind == Kind::Compile);
    let Some(file) = first.and_then(Finding::place).map(|place| place.file as usize) else { return };
    if let Some((span, text)) = foreign::explain_contents(context, file) {
        context.findings = vec![Finding::new(Kind::Unsupported, text).at(context.sources.place(span))];
    } else if foreign::is_cpp_file(&context.sources.file(file).name)
        && let Some(first) = context.findings.iter_mut().find(|finding| finding.is_error())
    {
        first.notes.push(text!("cc-compiled-as-c"));
    }
}
