//! The folder of files that all ranks share. It exists only in memory.

use std::collections::BTreeMap;
use std::rc::Rc;

use ranklab_trace::DataFile;

#[derive(Clone, Debug, Default)]
pub struct Folder {
    files: BTreeMap<String, File>,
    bytes: u64,
}

#[derive(Clone, Debug)]
struct File {
    bytes: Rc<Vec<u8>>,
    changed: bool,
}

/// The folder would hold more than [`Folder::MOST_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FolderFull;

/// What a file counts for besides its contents and name.
const FILE_BYTES: u64 = 1024;

impl Folder {
    pub const MOST_BYTES: u64 = 256 << 20;
    /// Starts the name of a file that `tmpfile` made. No C string can hold it.
    pub(crate) const HIDDEN: char = '\0';

    pub(super) fn new(files: &[DataFile]) -> Self {
        let mut folder = Self::default();
        for DataFile { name, bytes } in files {
            folder.insert(name, File { bytes: Rc::new(bytes.clone()), changed: false });
        }
        folder
    }

    pub fn exists(&self, name: &str) -> bool {
        self.files.contains_key(plain(name))
    }

    /// Makes an empty file, unless there is one of that name.
    pub fn create(&mut self, name: &str) -> Result<(), FolderFull> {
        if !self.exists(name) {
            self.check_room(FILE_BYTES + name.len() as u64)?;
            self.insert(name, File { bytes: Rc::default(), changed: true });
        }
        Ok(())
    }

    /// Tells whether there was such a file.
    pub fn remove(&mut self, name: &str) -> bool {
        self.take(name).is_some()
    }

    pub fn rename(&mut self, from: &str, to: &str) -> bool {
        self.take(from).map(|file| self.insert(to, File { changed: true, ..file })).is_some()
    }

    /// 0 if there is no such file.
    pub fn len(&self, name: &str) -> u64 {
        self.read_at(name, 0, u64::MAX).len() as u64
    }

    /// Cuts the file or pads it with zeros. Does nothing if there is no such file.
    pub fn set_len(&mut self, name: &str, length: u64) -> Result<(), FolderFull> {
        let old = self.len(name);
        self.check_room(length.saturating_sub(old))?;
        if let Some(file) = self.files.get_mut(plain(name)) {
            let bytes = Rc::make_mut(&mut file.bytes);
            bytes.resize(length as usize, 0);
            if length < old {
                bytes.shrink_to_fit();
            }
            file.changed = true;
            self.bytes = self.bytes - old + length;
        }
        Ok(())
    }

    /// As many of the bytes as the file has.
    pub fn read_at(&self, name: &str, offset: u64, length: u64) -> &[u8] {
        let bytes = self.files.get(plain(name)).map_or(&[][..], |file| &file.bytes);
        let [start, end] =
            [offset, offset.saturating_add(length)].map(|at| at.min(bytes.len() as u64) as usize);
        &bytes[start..end]
    }

    /// Grows the file as needed. Does nothing if there is no such file.
    pub fn write_at(&mut self, name: &str, offset: u64, bytes: &[u8]) -> Result<(), FolderFull> {
        if !bytes.is_empty() {
            self.set_len(name, self.len(name).max(offset.saturating_add(bytes.len() as u64)))?;
            if let Some(file) = self.files.get_mut(plain(name)) {
                Rc::make_mut(&mut file.bytes)[offset as usize..][..bytes.len()].copy_from_slice(bytes);
            }
        }
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str).filter(|name| !name.starts_with(Self::HIDDEN))
    }

    pub(super) fn changed(&self) -> Vec<DataFile> {
        let changed = self.names().filter(|name| self.files[*name].changed);
        changed.map(|name| DataFile { name: name.into(), bytes: self.files[name].bytes.to_vec() }).collect()
    }

    pub(super) fn memory_in_use(&self) -> u64 {
        self.bytes
    }

    fn check_room(&self, more: u64) -> Result<(), FolderFull> {
        if more <= Self::MOST_BYTES.saturating_sub(self.bytes) { Ok(()) } else { Err(FolderFull) }
    }

    fn insert(&mut self, name: &str, file: File) {
        self.take(name);
        self.bytes += FILE_BYTES + (plain(name).len() + file.bytes.len()) as u64;
        self.files.insert(plain(name).into(), file);
    }

    fn take(&mut self, name: &str) -> Option<File> {
        let file = self.files.remove(plain(name))?;
        self.bytes -= FILE_BYTES + (plain(name).len() + file.bytes.len()) as u64;
        Some(file)
    }
}

fn plain(name: &str) -> &str {
    name.trim_start_matches("./")
}
