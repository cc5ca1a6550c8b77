//! What the user edits, and keeping it safe.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use ranklab_trace::{Text, text};
use ranklab_view::draft::Draft;
use ranklab_view::examples::EXAMPLES;
use ranklab_view::shelf::Shelf;

use crate::storage::{self, StorageError};
use crate::words::with_catalogue;

const KEY: &str = "ranklab.drafts";
/// Where drafts that this version cannot read are moved, instead of being written over.
const UNREADABLE_KEY: &str = "ranklab.drafts.unreadable";
const SAVE_MILLISECONDS: u32 = 300;

#[derive(Clone, Copy)]
pub struct Desk {
    pub shelf: RwSignal<Shelf>,
    /// The source file on show.
    pub file: RwSignal<usize>,
    /// Fires when the source files change by anything but typing.
    pub sources_replaced: Trigger,
    pub notice: RwSignal<Option<Notice>>,
    pub storage_error: RwSignal<Option<StorageError>>,
}

#[derive(Clone, PartialEq)]
pub enum Notice {
    /// The newest of the earlier drafts is the way back.
    Kept(Text),
    /// Why something was not done. The next run clears it.
    Refused(Text),
    Told(Text),
}

/// What outlives the page while the site stays open, so that drafts survive even without storage.
#[derive(Default)]
struct Memory {
    shelf: Option<Shelf>,
    /// What this tab last found in storage or put there.
    stored: Option<String>,
    arriving: Option<Draft>,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

pub fn open_on_arrival(draft: Draft) {
    MEMORY.with_borrow_mut(|memory| memory.arriving = Some(draft));
}

impl Desk {
    pub fn new() -> Self {
        let (shelf, notice) = MEMORY.with_borrow_mut(Memory::load);
        let desk = Self {
            shelf: RwSignal::new(shelf),
            file: RwSignal::new(0),
            sources_replaced: Trigger::new(),
            notice: RwSignal::new(notice),
            storage_error: RwSignal::new(None),
        };
        if let Some(draft) = MEMORY.with_borrow_mut(|memory| memory.arriving.take()) {
            desk.open(draft);
        }
        desk.keep_saved();
        desk
    }

    /// Tracked.
    pub fn with<T>(self, read: impl FnOnce(&Draft) -> T) -> T {
        read(&self.shelf.read().draft)
    }

    /// For the user's own work, which must not be lost.
    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        self.adjust(|draft| {
            change(draft);
            draft.edited = true;
        });
    }

    /// For settings, which alone do not make an example worth keeping.
    pub fn adjust(self, change: impl FnOnce(&mut Draft)) {
        change(&mut self.shelf.write().draft);
    }

    pub fn open(self, draft: Draft) {
        let kept = self.shelf.write().open(draft);
        self.notice.set(kept.then(|| Notice::Kept(text!("app-draft-kept"))));
        self.show_new_sources(0);
    }

    /// For a change that destroys something: the draft as it was joins the earlier ones.
    pub fn edit_with_way_back(self, what: Text, change: impl FnOnce(&mut Draft)) {
        let before = Draft { edited: true, ..self.shelf.read_untracked().draft.clone() };
        self.shelf.write().keep(before);
        self.edit(change);
        self.notice.set(Some(Notice::Kept(what)));
    }

    pub fn show_new_sources(self, file: usize) {
        self.file.set(file);
        self.sources_replaced.notify();
    }

    fn keep_saved(self) {
        let pending = StoredValue::new_local(None);
        Effect::new(move || {
            self.shelf.track();
            pending.set_value(Some(Timeout::new(SAVE_MILLISECONDS, move || self.save())));
        });
        let leaving = window_event_listener(ev::pagehide, move |_| self.save());
        on_cleanup(move || {
            leaving.remove();
            self.save();
        });
    }

    fn save(self) {
        let Some(mut shelf) = self.shelf.try_get_untracked() else { return };
        let result = MEMORY.with_borrow_mut(|memory| memory.save(&mut shelf));
        if shelf.earlier != self.shelf.read_untracked().earlier {
            self.notice.set(None);
            self.shelf.set(shelf);
        }
        self.storage_error.set(result.err());
    }
}

impl Memory {
    fn load(&mut self) -> (Shelf, Option<Notice>) {
        if let Some(shelf) = self.shelf.take() {
            return (shelf, None);
        }
        let first =
            || Shelf { draft: with_catalogue(|catalogue| EXAMPLES[0].draft(catalogue)), earlier: Vec::new() };
        let stored = storage::read(KEY);
        match stored.as_deref().map(Shelf::decode) {
            None => (first(), None),
            Some(None) => (first(), Some(Notice::Told(text!("app-draft-unreadable")))),
            Some(Some(shelf)) => {
                self.stored = stored;
                (shelf, None)
            }
        }
    }

    fn save(&mut self, shelf: &mut Shelf) -> Result<(), StorageError> {
        self.shelf = Some(shelf.clone());
        // A tab with nothing new leaves alone what another tab has stored since.
        if self.stored == Some(shelf.encode()) {
            return Ok(());
        }
        if let Some(foreign) = storage::read(KEY).filter(|found| Some(found) != self.stored.as_ref()) {
            match Shelf::decode(&foreign) {
                Some(other) => shelf.absorb(other),
                None => storage::write(UNREADABLE_KEY, &foreign)?,
            }
        }
        let text = shelf.encode();
        storage::write(KEY, &text)?;
        self.stored = Some(text);
        Ok(())
    }
}
