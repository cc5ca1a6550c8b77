//! Functions that call the program back: `qsort`, `bsearch`, and `exit` with its handlers.
//!
//! The VM is never re-entered, so each is a task that is resumed with the callback's result.

use super::cost::{HEAVY, LIGHT};
use super::{Entry, Run, plain};
use crate::memory::{Access, Problem};
use crate::run::{Flow, State};
use crate::{Data, Vm};

pub const FUNCTIONS: &[Entry] = &[
    Entry { name: "qsort", cost: HEAVY, run: Run::Steps(start_sort) },
    Entry { name: "bsearch", cost: LIGHT, run: Run::Steps(start_search) },
    Entry { name: "exit", cost: LIGHT, run: Run::Steps(|vm| vm.exit(vm.int(0))) },
    Entry { name: "_exit", cost: LIGHT, run: Run::Steps(exit_at_once) },
    Entry { name: "_Exit", cost: LIGHT, run: Run::Steps(exit_at_once) },
    plain("atexit", LIGHT, |vm| {
        vm.memory.reserve(8)?;
        vm.library.callbacks.exit_handlers.push(vm.word(0));
        Ok(0)
    }),
];

#[derive(Clone, Default, Hash)]
pub struct Callbacks {
    tasks: Vec<Task>,
    exit_handlers: Vec<u64>,
}

#[derive(Clone, Hash)]
enum Task {
    Sort(Box<Sort>),
    Search { key: u64, array: Array, low: u64, high: u64 },
    Exit(i32),
}

#[derive(Clone, Copy, Hash)]
struct Array {
    base: u64,
    size: u64,
    compare: u64,
}

/// A merge sort of indices. It is stable, as glibc's is, so equal elements come out in the same order.
#[derive(Clone, Hash)]
struct Sort {
    array: Array,
    /// Sorted in runs of `width`.
    order: Vec<u32>,
    /// The merged runs so far.
    merged: Vec<u32>,
    width: usize,
    /// What is left of the two runs being merged.
    left: std::ops::Range<usize>,
    right: std::ops::Range<usize>,
}

impl Array {
    fn element(self, index: u64) -> u64 {
        self.base.wrapping_add(index.wrapping_mul(self.size))
    }
}

impl Sort {
    /// What the sort needs besides the array.
    fn room(count: u64, size: u64) -> u64 {
        count * (size + 8)
    }

    /// The two elements to compare next, or `None` once `order` is sorted.
    fn next_pair(&mut self) -> Option<[u64; 2]> {
        let count = self.order.len();
        while self.left.is_empty() || self.right.is_empty() {
            self.merged.extend(self.left.by_ref().chain(self.right.by_ref()).map(|index| self.order[index]));
            if self.merged.len() == count {
                std::mem::swap(&mut self.order, &mut self.merged);
                self.merged.clear();
                self.width *= 2;
            }
            if self.width >= count {
                return None;
            }
            let [start, middle, end] = [0, 1, 2].map(|runs| count.min(self.merged.len() + runs * self.width));
            (self.left, self.right) = (start..middle, middle..end);
        }
        Some([self.left.start, self.right.start].map(|index| self.array.element(self.order[index].into())))
    }
}

impl Vm {
    pub(crate) fn exit(&mut self, status: i32) -> Flow {
        if let Some(handler) = self.library.callbacks.exit_handlers.pop() {
            return self.await_callback(Task::Exit(status), handler, [0, 0]);
        }
        let status = status & 0xff;
        self.state = if self.library.streams.has_unfinished_line() {
            State::Flushing(status)
        } else {
            State::Exited(status)
        };
        Ok(())
    }

    pub(crate) fn called_back(&mut self, result: u64) -> Flow {
        let order = result as i32;
        match self.library.callbacks.tasks.pop() {
            Some(Task::Sort(mut sort)) => {
                let taken = if order <= 0 { sort.left.next() } else { sort.right.next() };
                sort.merged.extend(taken.map(|index| sort.order[index]));
                self.sort(sort)
            }
            Some(Task::Search { key, array, low, high }) => match low.midpoint(high) {
                middle if order < 0 => self.search(key, array, low, middle),
                middle if order > 0 => self.search(key, array, middle + 1, high),
                middle => {
                    self.finish_call(array.element(middle));
                    Ok(())
                }
            },
            Some(Task::Exit(status)) => self.exit(status),
            None => Ok(()),
        }
    }

    fn await_callback(&mut self, task: Task, function: u64, arguments: [u64; 2]) -> Flow {
        self.library.callbacks.tasks.push(task);
        self.call_back(function, arguments)
    }

    fn sort(&mut self, mut sort: Box<Sort>) -> Flow {
        let Array { base, size, compare } = sort.array;
        if let Some(pair) = sort.next_pair() {
            return self.await_callback(Task::Sort(sort), compare, pair);
        }
        let (count, mut unsorted, mut sorted) = (sort.order.len() as u64, Data::default(), Data::default());
        self.memory.read_into(base, count * size, &mut unsorted)?;
        for start in sort.order.iter().map(|index| *index as usize * size as usize) {
            sorted.extend_from(&unsorted, start..start + size as usize);
        }
        self.memory.write_from(base, &sorted, 0..sorted.len())?;
        self.memory.unreserve(Sort::room(count, size));
        self.spend_on(count * size);
        self.charge_bytes(count * size);
        self.finish_call(0);
        Ok(())
    }

    fn search(&mut self, key: u64, array: Array, low: u64, high: u64) -> Flow {
        if low >= high {
            self.finish_call(0);
            return Ok(());
        }
        let arguments = [key, array.element(low.midpoint(high))];
        self.await_callback(Task::Search { key, array, low, high }, array.compare, arguments)
    }
}

fn start_sort(vm: &mut Vm) -> Flow {
    let [base, count, size, compare] = vm.words();
    let count = if size == 0 || count < 2 { 0 } else { count };
    let bytes = count.saturating_mul(size);
    vm.memory.check(base, bytes, Access::Write)?;
    vm.admit(base, bytes, Access::Write)?;
    if Sort::room(count, size.min(bytes)) > i32::MAX as u64 {
        return Err(Problem::Exhausted.at(base, bytes, Access::Write).into());
    }
    let size = size.min(bytes);
    vm.memory.reserve(Sort::room(count, size))?;
    let (array, order) = (Array { base, size, compare }, (0..count as u32).collect());
    vm.sort(Box::new(Sort { array, order, merged: Vec::new(), width: 1, left: 0..0, right: 0..0 }))
}

fn start_search(vm: &mut Vm) -> Flow {
    let [key, base, count, size, compare] = vm.words();
    vm.search(key, Array { base, size, compare }, 0, count)
}

fn exit_at_once(vm: &mut Vm) -> Flow {
    vm.library.callbacks.exit_handlers.clear();
    vm.exit(vm.int(0))
}
