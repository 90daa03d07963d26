//! Numbers the blocks of a grid's interior and edges, so that one row of blocks can be launched for them all.

use crate::interior::Extent;
use anychip_llvm::{Builder, IntPredicate, Value};
use std::ops::Range;

/// An extent, and how many of its blocks along each axis one launched block stands for.
pub struct Tile {
    pub extent: Extent,
    pub step: [u32; 3],
}

impl Tile {
    fn counts(&self) -> [u32; 3] {
        std::array::from_fn(|axis| self.extent[axis].len() as u32 / self.step[axis])
    }

    /// How many blocks are launched for it.
    pub fn size(&self) -> u64 {
        self.counts().into_iter().map(u64::from).product()
    }

    /// The index of the first block that the tile's launched block at `position` stands for.
    pub fn locate(&self, b: &Builder, position: Value) -> [Value; 3] {
        use anychip_llvm::Opcode::{UDiv, URem};
        let (counts, mut rest) = (self.counts(), position);
        std::array::from_fn(|axis| {
            let is_last = counts[axis + 1..].iter().all(|&count| count == 1);
            let index = match counts[axis] {
                1 => Value::i32(0),
                _ if is_last => rest,
                count => b.binary(URem, rest, Value::i32(count)),
            };
            rest = b.binary(UDiv, rest, Value::i32(counts[axis]));
            b.add(b.mul(index, Value::i32(self.step[axis])), Value::i32(self.extent[axis].start))
        })
    }
}

/// The whole steps that fit in `interior`, and tiles of single blocks for the rest of the grid.
pub fn divide(grid: [u32; 3], interior: &Extent, step: [u32; 3]) -> (Tile, Vec<Tile>) {
    let (mut rest, mut edges) = (grid.map(|size| 0..size), Vec::new());
    for axis in (0..3).rev() {
        let Range { start, end } = interior[axis];
        let end = end - (end - start) % step[axis];
        for side in [0..start, end..grid[axis]].into_iter().filter(|side| !side.is_empty()) {
            rest[axis] = side;
            edges.push(Tile { extent: rest.clone(), step: [1; 3] });
        }
        rest[axis] = start..end;
    }
    (Tile { extent: rest, step }, edges)
}

/// As `locate`, for tiles that are launched one after another.
pub fn locate_among(b: &Builder, tiles: &[Tile], position: Value) -> [Value; 3] {
    let (mut found, mut start) = ([Value::i32(0); 3], 0);
    for tile in tiles {
        let (own, is_reached) = (
            tile.locate(b, b.sub(position, Value::i32(start))),
            b.icmp(IntPredicate::Uge, position, Value::i32(start)),
        );
        found = std::array::from_fn(|axis| b.select(is_reached, own[axis], found[axis]));
        start += tile.size() as u32;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_is_run_once() {
        let b = Builder::new();
        for (grid, margin, step) in [([11, 1, 1], 0, [4, 1, 1]), ([9, 7, 4], 1, [2, 4, 1]), ([8, 1, 5], 0, [4, 1, 1])] {
            let (inner, edges) = divide(grid, &grid.map(|size| margin..size - margin), step);
            let numbers = |index: [Value; 3]| index.map(|value| value.as_uint().unwrap() as u32);
            let mut seen: Vec<_> = (0..edges.iter().map(Tile::size).sum::<u64>() as u32)
                .map(|position| numbers(locate_among(&b, &edges, Value::i32(position))))
                .collect();
            for [x, y, z] in (0..inner.size() as u32).map(|position| numbers(inner.locate(&b, Value::i32(position)))) {
                seen.extend((0..step[0] * step[1]).map(|copy| [x + copy % step[0], y + copy / step[0], z]));
            }
            seen.sort_by_key(|&[x, y, z]| (z, y, x));
            let all = (0..grid.iter().product()).map(|n| [n % grid[0], n / grid[0] % grid[1], n / grid[0] / grid[1]]);
            assert_eq!(seen, all.collect::<Vec<_>>());
        }
    }
}
