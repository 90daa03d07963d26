//! Evenly spaced lines in the caller's memory, and copies between them and a packed buffer.

use crate::host::Place;

/// So many elements of each line are copied together. Their cache lines all fit one set, whatever the stride.
const TILE: usize = 8;

#[derive(Clone, Copy)]
pub struct Lines<E> {
    start: Place<E>,
    pub count: usize,
    length: usize,
    stride: usize,
    distance: usize,
}

impl<E: Copy> Lines<E> {
    /// # Safety
    /// Every element is valid, and no other thread writes one while this value is in use.
    pub unsafe fn new(start: Place<E>, count: usize, length: usize, stride: usize, distance: usize) -> Self {
        Self { start, count, length, stride, distance }
    }

    /// The lines as one slice, if nothing lies between their elements.
    pub fn packed(&mut self) -> Option<&mut [E]> {
        let is_packed = self.stride == 1 && (self.count == 1 || self.distance == self.length);
        // SAFETY: These are exactly the elements of the lines.
        is_packed.then(|| unsafe { std::slice::from_raw_parts_mut(self.start.get(), self.count * self.length) })
    }

    pub fn line(self, index: usize) -> Self {
        assert!(index < self.count);
        Self { start: self.start.offset((index * self.distance) as i64), count: 1, ..self }
    }

    pub fn has_rows(&self) -> bool {
        self.stride == 1
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        self.start.get() == other.start.get()
    }

    /// Copies the lines into a buffer, `pitch` elements apart.
    pub fn gather(self, buffer: &mut [E], pitch: usize) {
        // SAFETY: `pair` gives valid elements.
        self.pair(buffer, pitch, |packed, own, count| unsafe { packed.copy_from_nonoverlapping(own, count) });
    }

    pub fn scatter(self, buffer: &mut [E], pitch: usize) {
        // SAFETY: `pair` gives valid elements.
        self.pair(buffer, pitch, |packed, own, count| unsafe { own.copy_from_nonoverlapping(packed, count) });
    }

    /// Visits runs of elements in the buffer and in the lines.
    #[inline(always)]
    fn pair(self, buffer: &mut [E], pitch: usize, visit: impl Fn(*mut E, *mut E, usize)) {
        assert!(buffer.len() >= (self.count - 1) * pitch + self.length);
        let (packed, own) = (buffer.as_mut_ptr(), self.start.get());
        let at = |line: usize, index: usize, count: usize| {
            let own = own.wrapping_add(line * self.distance + index * self.stride);
            visit(packed.wrapping_add(line * pitch + index), own, count);
        };
        if self.stride == 1 {
            return (0..self.count).for_each(|line| at(line, 0, self.length));
        }
        let whole = self.length / TILE * TILE;
        for first in (0..whole).step_by(TILE) {
            (0..self.count).for_each(|line| (0..TILE).for_each(|index| at(line, first + index, 1)));
        }
        (whole..self.length).for_each(|index| (0..self.count).for_each(|line| at(line, index, 1)));
    }
}
