//! A search that begins where the last one ended. Neighbouring ranks have mostly come equally far, and among
//! thousands of lanes each step of a plain bisection waits for memory.

#[derive(Default)]
pub struct Near(usize);

impl Near {
    pub fn at(index: usize) -> Self {
        Self(index)
    }

    /// As `partition_point`: how many items at the start of the list have passed.
    pub fn count<T>(&mut self, list: &[T], has_passed: impl Fn(&T) -> bool) -> usize {
        let start = self.0.min(list.len());
        let (mut low, mut high, mut reach) = (start, start, 1);
        while low > 0 && !has_passed(&list[low - 1]) {
            (high, low, reach) = (low - 1, low.saturating_sub(reach), 2 * reach);
        }
        while high < list.len() && has_passed(&list[high]) {
            (low, high, reach) = (high + 1, list.len().min(high + reach), 2 * reach);
        }
        self.0 = low + list[low..high].partition_point(has_passed);
        self.0
    }
}

/// The same along one list in even steps of time, where it begins as far ahead as the last search went.
#[derive(Default)]
pub struct Onward {
    last: usize,
    stride: usize,
}

impl Onward {
    pub fn count<T>(&mut self, list: &[T], has_passed: impl Fn(&T) -> bool) -> usize {
        let count = Near(self.last + self.stride).count(list, has_passed);
        (self.last, self.stride) = (count, count.saturating_sub(self.last));
        count
    }
}

#[test]
fn it_finds_what_bisection_finds_from_anywhere() {
    let list: Vec<usize> = (0..40).collect();
    for (start, passed) in (0..45).flat_map(|start| (0..=40).map(move |passed| (start, passed))) {
        assert_eq!(Near(start).count(&list, |item| *item < passed), passed);
    }
}
