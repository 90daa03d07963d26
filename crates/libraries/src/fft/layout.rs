//! Where the elements of a transform lie, and the lines along each axis.

use super::INVALID_SIZE;
use crate::{Error, Result};

/// The batch, and then three axes. A transform of lower rank starts with axes of one element.
pub type Axes = [usize; 4];
pub const LAST: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Complex,
    FromReal,
    ToReal,
}

/// An advanced layout, as the caller gives it.
pub struct Embedding {
    pub sizes: Vec<i64>,
    pub stride: i64,
    pub distance: i64,
}

/// The input or the output, in its own elements.
#[derive(Clone, Copy)]
pub struct Side {
    pub counts: Axes,
    pub strides: Axes,
    /// From the first element to just past the last.
    pub span: usize,
}

impl Side {
    fn new(counts: Axes, embedding: Option<&Embedding>, row: usize) -> Result<Self> {
        let product = |a: usize, b: usize| a.checked_mul(b).ok_or(INVALID_SIZE);
        let (mut sizes, mut strides) = ([counts[0], counts[1], counts[2], row], [1; 4]);
        if let Some(Embedding { sizes: given, stride, .. }) = embedding {
            strides[LAST] = usize::try_from(*stride).ok().filter(|&it| it > 0).ok_or(Error::InvalidValue)?;
            // The outermost size has no effect.
            for (axis, &size) in (1..=LAST).rev().zip(given[1..].iter().rev()) {
                sizes[axis] = usize::try_from(size).ok().filter(|&it| it > 0).ok_or(INVALID_SIZE)?;
            }
        }
        for axis in (0..LAST).rev() {
            strides[axis] = product(strides[axis + 1], sizes[axis + 1])?;
        }
        if let Some(embedding) = embedding.filter(|_| counts[0] > 1) {
            strides[0] = usize::try_from(embedding.distance).or(Err(Error::InvalidValue))?;
        }
        let extend =
            |span: usize, axis: usize| span.checked_add(product(counts[axis] - 1, strides[axis])?).ok_or(INVALID_SIZE);
        counts.into_iter().try_fold(16, product)?;
        Ok(Self { counts, strides, span: (0..=LAST).try_fold(1, extend)? })
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub kind: Kind,
    /// The transform's own sizes. The complex side of a real one has about half the last.
    pub counts: Axes,
    /// The input and the output: out of place, and then in place.
    sides: [[Side; 2]; 2],
}

impl Layout {
    pub fn new(kind: Kind, sizes: &[i64], batch: i64, embeddings: Option<[Embedding; 2]>) -> Result<Self> {
        let mut counts = [1; 4];
        let given = (1..=LAST).rev().zip(sizes.iter().rev()).chain([(0, &batch)]);
        for (axis, &count) in given {
            counts[axis] = usize::try_from(count).ok().filter(|&count| count > 0).ok_or(INVALID_SIZE)?;
        }
        let halved = [counts[0], counts[1], counts[2], counts[LAST] / 2 + 1];
        let side = |index: usize, is_in_place: bool| {
            let (own, row) = match (kind, index) {
                (Kind::FromReal, 1) | (Kind::ToReal, 0) => (halved, halved[LAST]),
                (Kind::FromReal | Kind::ToReal, _) if is_in_place => (counts, 2 * halved[LAST]),
                _ => (counts, counts[LAST]),
            };
            Side::new(own, embeddings.as_ref().map(|both| &both[index]), row)
        };
        let sides = |is_in_place| Ok::<_, Error>([side(0, is_in_place)?, side(1, is_in_place)?]);
        Ok(Self { kind, counts, sides: [sides(false)?, sides(true)?] })
    }

    pub fn sides(&self, is_in_place: bool) -> [Side; 2] {
        self.sides[usize::from(is_in_place)]
    }

    /// How many floats the elements of the input and the output have.
    pub fn widths(&self) -> [usize; 2] {
        [Kind::FromReal, Kind::ToReal].map(|real| if self.kind == real { 1 } else { 2 })
    }

    /// Whether, in place, the result of one line could overwrite another that is yet to be read.
    pub fn lines_collide(&self) -> bool {
        let ([input, output], [from, to]) = (self.sides(true), self.widths());
        let is_same = |axis: usize| self.counts[axis] == 1 || input.strides[axis] * from == output.strides[axis] * to;
        let are_rows = input.strides[LAST] == 1 && output.strides[LAST] == 1;
        !((0..LAST).all(is_same) && (are_rows || self.kind == Kind::Complex && is_same(LAST)))
    }
}

/// A count, with its strides in the source and the target.
#[derive(Clone, Copy)]
pub struct Run {
    pub count: usize,
    pub from: usize,
    pub to: usize,
}

/// The lines along one axis.
#[derive(Clone, Copy)]
pub struct Pass {
    pub axis: usize,
    /// Within a line. The source's and the target's lengths may differ, so the count is not used.
    pub along: Run,
    /// From line to line, nearest first.
    pub across: [Run; 3],
}

impl Pass {
    pub fn new(axis: usize, source: &Side, target: &Side) -> Self {
        let run =
            |axis: usize| Run { count: source.counts[axis], from: source.strides[axis], to: target.strides[axis] };
        let mut others: Vec<_> = (0..=LAST).filter(|&other| other != axis).map(run).filter(|it| it.count > 1).collect();
        others.sort_by_key(|run| run.from.min(run.to));
        others.dedup_by(|outer, inner| {
            let follows = outer.from == inner.count * inner.from && outer.to == inner.count * inner.to;
            inner.count *= if follows { outer.count } else { 1 };
            follows
        });
        let across =
            std::array::from_fn(|index| others.get(index).copied().unwrap_or(Run { count: 1, from: 0, to: 0 }));
        Self { axis, along: run(axis), across }
    }

    pub fn lines(&self) -> usize {
        self.across.iter().map(|run| run.count).product()
    }

    /// Where a line starts in the source and the target, and how many lines from it on are evenly spaced.
    pub fn locate(&self, line: usize) -> Run {
        let [near, middle, far] = self.across;
        if line == 0 {
            return Run { count: near.count, from: 0, to: 0 };
        }
        let (index, rest) = (line % near.count, line / near.count);
        let place = |stride: fn(Run) -> usize| {
            index * stride(near) + rest % middle.count * stride(middle) + rest / middle.count * stride(far)
        };
        Run { count: near.count - index, from: place(|run| run.from), to: place(|run| run.to) }
    }
}
