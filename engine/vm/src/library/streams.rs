//! A rank's open files, and reading and writing through them.
//!
//! A `FILE *` stands for the descriptor of the same number. Files are not buffered: what one rank has
//! written, the others can read at once.

use ranklab_trace::{Finding, Kind, Stream, Value, text};

use super::errno;
use super::input::Input;
use crate::memory::address::{self, FILES, HANDLE_STEP};
use crate::run::{Flow, Trap};
use crate::system::World;
use crate::{Folder, FolderFull, System, Vm};

pub const STDIN: usize = 0;
pub const STDOUT: usize = 1;
pub const STDERR: usize = 2;

const MOST_OPEN: usize = 1024;
const LONGEST_NAME: usize = 4096;
/// An unfinished line is let out once it is this long.
const LONGEST_HELD_LINE: usize = 8192;
const OUTPUTS: [Stream; 2] = [Stream::Stdout, Stream::Stderr];

#[derive(Clone, Default, Hash)]
pub struct Streams {
    /// Empty until first used.
    open: Vec<Option<OpenFile>>,
    /// The unfinished lines of the two outputs.
    lines: [Vec<u8>; 2],
    /// The last file that could not be opened, for the finding if its null pointer is used.
    missing: Option<String>,
}

#[derive(Clone, Default, Hash)]
pub struct OpenFile {
    pub target: Target,
    mode: Mode,
    pub position: u64,
    pub pushed: Option<u8>,
    pub at_end: bool,
    pub failed: bool,
}

#[derive(Clone, Default, Hash)]
pub enum Target {
    #[default]
    Nowhere,
    Stdin,
    /// An index into `OUTPUTS`.
    Output(usize),
    File(String),
}

#[derive(Clone, Copy, Default, Hash)]
pub struct Mode {
    pub read: bool,
    pub write: bool,
    pub append: bool,
    pub create: bool,
    pub truncate: bool,
    pub exclusive: bool,
}

impl Streams {
    pub fn has_unfinished_line(&self) -> bool {
        self.lines.iter().any(|line| !line.is_empty())
    }

    pub fn table(&mut self) -> &mut Vec<Option<OpenFile>> {
        if self.open.is_empty() {
            let standard = [Target::Stdin, Target::Output(0), Target::Output(1)].map(|target| {
                let read = matches!(target, Target::Stdin);
                Some(OpenFile {
                    target,
                    mode: Mode { read, write: !read, ..Mode::default() },
                    ..OpenFile::default()
                })
            });
            self.open = standard.into();
        }
        &mut self.open
    }

    pub fn get(&mut self, descriptor: usize) -> Option<&mut OpenFile> {
        self.table().get_mut(descriptor)?.as_mut()
    }
}

pub fn pointer_to(descriptor: usize) -> u64 {
    FILES + HANDLE_STEP * descriptor as u64
}

impl Vm {
    /// Lets out the rank's unfinished lines.
    pub fn flush_output(&mut self, system: &mut System) {
        for (line, stream) in self.library.streams.lines.iter_mut().zip(OUTPUTS) {
            system.emit(stream, std::mem::take(line));
        }
    }

    /// The descriptor of a `FILE *` argument.
    pub(super) fn stream(&mut self, index: usize) -> Flow<usize> {
        let pointer = self.word(index);
        let descriptor = address::handle_index(pointer, FILES);
        if let Some(descriptor) = descriptor
            && (descriptor <= STDERR || self.library.streams.get(descriptor).is_some())
        {
            return Ok(descriptor);
        }
        let name = Value::code(self.function_name());
        let finding = match (descriptor, &self.library.streams.missing) {
            (Some(_), _) => Finding::new(Kind::UseAfterFree, text!("vm-closed-file", name = name)),
            _ if pointer != 0 => Finding::new(Kind::InvalidArgument, text!("vm-not-a-file", name = name)),
            (_, missing) => {
                let mut finding = Finding::new(Kind::NullPointer, text!("vm-null-file", name = name));
                finding
                    .notes
                    .extend(missing.iter().map(|file| text!("vm-missing-file", file = Value::code(file))));
                finding
            }
        };
        Err(self.with_callers(finding.at(self.argument_place(index))).into())
    }

    /// Gives the new descriptor, or sets `errno`.
    pub(super) fn open(&mut self, world: &mut World, name: String, mode: Mode) -> Flow<Option<usize>> {
        let table = self.library.streams.table();
        let descriptor = (STDERR + 1..).find(|index| table.get(*index).is_none_or(Option::is_none));
        let Some(descriptor) = descriptor.filter(|descriptor| *descriptor < MOST_OPEN) else {
            return self.fail_with(errno::TOO_MANY_FILES, None);
        };
        let folder = &mut world.system.folder;
        let target = match &*name {
            "/dev/null" => Target::Nowhere,
            "/dev/stdin" => Target::Stdin,
            "/dev/stdout" => Target::Output(0),
            "/dev/stderr" => Target::Output(1),
            _ if folder.exists(&name) && mode.exclusive => return self.fail_with(errno::EXISTS, None),
            _ if name.len() > LONGEST_NAME => return self.fail_with(errno::INVALID, None),
            _ if name.is_empty() || !folder.exists(&name) && !mode.create => {
                self.library.streams.missing = Some(name);
                return self.fail_with(errno::NO_FILE, None);
            }
            _ => {
                folder.create(&name).map_err(|full| self.folder_full(full))?;
                if mode.truncate {
                    folder.set_len(&name, 0).map_err(|full| self.folder_full(full))?;
                }
                Target::File(name)
            }
        };
        let position = match &target {
            Target::File(name) if mode.append && !mode.read => folder.len(name),
            _ => 0,
        };
        let table = self.library.streams.table();
        table.resize(table.len().max(descriptor + 1), None);
        table[descriptor] = Some(OpenFile { target, mode, position, ..OpenFile::default() });
        Ok(Some(descriptor))
    }

    /// Tells whether it was open.
    pub(super) fn close(&mut self, world: &mut World, descriptor: usize) -> bool {
        let file = self.library.streams.table().get_mut(descriptor).and_then(Option::take);
        match &file {
            Some(OpenFile { target: Target::Output(_), .. }) => self.flush_output(world.system),
            Some(OpenFile { target: Target::File(name), .. }) if name.starts_with(Folder::HIDDEN) => {
                world.system.folder.remove(name);
            }
            _ => {}
        }
        file.is_some()
    }

    /// Tells whether the bytes could be written.
    pub(super) fn put(&mut self, world: &mut World, descriptor: usize, bytes: &[u8]) -> Flow<bool> {
        self.charge_bytes(bytes.len() as u64);
        let Some(file) = self.permitted(descriptor, |mode| mode.write) else {
            return self.fail_with(errno::BAD_FILE, false);
        };
        match &file.target {
            Target::Nowhere | Target::Stdin => {}
            &Target::Output(index) => {
                let line = &mut self.library.streams.lines[index];
                let last_newline = bytes.iter().rposition(|byte| *byte == b'\n');
                let (finished, rest) = bytes.split_at(last_newline.map_or(0, |index| index + 1));
                if !finished.is_empty() {
                    line.extend_from_slice(finished);
                    world.system.emit(OUTPUTS[index], std::mem::take(line));
                }
                line.extend_from_slice(rest);
                if line.len() >= LONGEST_HELD_LINE {
                    world.system.emit(OUTPUTS[index], std::mem::take(line));
                }
            }
            Target::File(name) => {
                let folder = &mut world.system.folder;
                let length = folder.len(name);
                let position = if file.mode.append { length } else { file.position };
                let written = folder.write_at(name, position, bytes);
                file.position = position + bytes.len() as u64;
                written.map_err(|full| self.folder_full(full))?;
                self.spend_on(position.saturating_sub(length));
            }
        }
        Ok(true)
    }

    /// Lets `read` take from the stream. If it wants more than standard input has so far, nothing
    /// is taken and the call has to wait. Gives `None` if the stream cannot be read.
    pub(super) fn take<T>(
        &mut self,
        world: &mut World,
        descriptor: usize,
        read: impl FnOnce(&mut Input) -> T,
    ) -> Flow<Option<T>> {
        if let Some(OpenFile { target: Target::Stdin, .. }) = self.library.streams.get(descriptor) {
            self.flush_output(world.system);
        }
        let has_stdin = self.rank == 0;
        let Some(file) = self.permitted(descriptor, |mode| mode.read) else {
            return self.fail_with(errno::BAD_FILE, None);
        };
        let System { folder, stdin, stdin_ended, .. } = &*world.system;
        let (bytes, complete) = match &file.target {
            Target::Stdin if has_stdin => {
                (stdin.get(file.position as usize..).unwrap_or_default(), *stdin_ended)
            }
            Target::File(name) => (folder.read_at(name, file.position, u64::MAX), true),
            _ => (&[][..], true),
        };
        let mut input = Input::new(file.pushed, bytes);
        let result = read(&mut input);
        if input.met_end && !complete {
            return Err(Trap::NeedsInput);
        }
        let taken = input.position as u64;
        if taken > 0 {
            file.position += taken - u64::from(file.pushed.take().is_some());
        }
        file.at_end |= input.met_end;
        self.effort += 2 * taken;
        self.charge_bytes(taken);
        Ok(Some(result))
    }

    /// Gives the new position, or sets `errno`.
    pub(super) fn seek(
        &mut self,
        world: &World,
        descriptor: usize,
        offset: i64,
        whence: i32,
    ) -> Flow<Option<u64>> {
        let Some(file) = self.library.streams.get(descriptor) else {
            return self.fail_with(errno::BAD_FILE, None);
        };
        let Target::File(name) = &file.target else { return self.fail_with(errno::CANNOT_SEEK, None) };
        let start = match whence {
            0 => Some(0),
            1 => Some(file.position.saturating_sub(file.pushed.is_some().into())),
            2 => Some(world.system.folder.len(name)),
            _ => None,
        };
        let position = start.and_then(|start| (start as i64).checked_add(offset)?.try_into().ok());
        let Some(position) = position else { return self.fail_with(errno::INVALID, None) };
        (file.position, file.pushed, file.at_end) = (position, None, false);
        Ok(Some(position))
    }

    pub(super) fn folder_full(&self, _: FolderFull) -> Finding {
        Finding::new(Kind::Limit, text!("vm-folder-full", most = Value::Bytes(Folder::MOST_BYTES)))
            .at(self.place())
    }

    fn permitted(&mut self, descriptor: usize, allows: fn(Mode) -> bool) -> Option<&mut OpenFile> {
        let file = self.library.streams.get(descriptor)?;
        file.failed |= !allows(file.mode);
        allows(file.mode).then_some(file)
    }
}
