//! cuRAND's order of values: a fixed number of subsequences, the lanes, take turns.

use super::distribution::{Distribution, GRAIN};
use super::engine::{Engine, LANES, Tile, rewind_philox};
use crate::host::Place;
use crate::{Host, PtrMut, Result};
use bytemuck::{Zeroable, pod_read_unaligned};
use multiversion::multiversion;
use parking_lot::Mutex;
use std::ops::Range;
use std::sync::OnceLock;

/// A generator's state. It moves when the work runs, so each launch of a graph gets new values.
pub struct Lanes {
    engine: Engine,
    seed: u64,
    offset: u64,
    /// Where in a round of all lanes the next turn is. Each value of a run counts.
    cursor: Mutex<usize>,
    first: OnceLock<Box<Tile>>,
    /// Each is seeded when it is first needed.
    groups: Vec<Mutex<Option<Box<Group>>>>,
}

struct Group {
    tile: Tile,
    kept: [Option<u32>; LANES],
}

/// A call's part of the sequence of turns, counted from the start of the current round.
struct Request<'a, D: Distribution> {
    distribution: &'a D,
    turns: Range<usize>,
    values_per_turn: usize,
    output: Place<D::Value>,
}

impl Lanes {
    pub fn new(engine: Engine, count: usize, seed: u64, offset: u64) -> Self {
        let cursor = Mutex::new((offset % (count * engine.run()) as u64) as usize);
        let groups = (0..count / LANES).map(|_| Mutex::default()).collect();
        Self { engine, seed, offset, cursor, first: OnceLock::new(), groups }
    }

    fn round(&self) -> usize {
        self.groups.len() * LANES * self.engine.run()
    }

    /// How many values one turn gives. A call must ask for whole turns.
    pub fn values_per_turn<D: Distribution>(&self) -> usize {
        if D::IS_PAIRED && !D::KEEPS_SECOND && self.engine.run() == 1 { 2 } else { 1 }
    }

    fn seed(&self, index: usize) -> Box<Group> {
        let (engine, round) = (self.engine, self.round() as u64);
        let first = self.first.get_or_init(|| Box::new(engine.start(self.seed, self.offset / round)));
        let mut group = Box::new(Group { tile: engine.later(first, index * LANES), kept: [None; LANES] });
        let ahead = ((self.offset % round) as usize / engine.run()).saturating_sub(index * LANES);
        draw(engine, &mut group.tile, 0..ahead, engine.run(), &mut [0; 8 * LANES]);
        group
    }

    pub fn generate<D: Distribution>(
        &self, host: &Host, distribution: &D, output: PtrMut<D::Value>, count: usize,
    ) -> Result<()> {
        let (output, values_per_turn) = (host.strided_mut(output, count, 1, count)?, self.values_per_turn::<D>());
        let mut cursor = self.cursor.lock();
        let request =
            Request { distribution, turns: *cursor..*cursor + count / values_per_turn, values_per_turn, output };
        *cursor = request.turns.end % self.round();
        let span = LANES * self.engine.run();
        let first = request.turns.start / span;
        host.each((request.turns.end.div_ceil(span) - first).min(self.groups.len()), |later| {
            let index = (first + later) % self.groups.len();
            let mut group = self.groups[index].lock();
            let group = group.get_or_insert_with(|| self.seed(index));
            self.serve(group, (first + later) * span, &request);
            Ok(())
        })
    }

    /// Takes all of one group's turns. Its first lane's first is at `start`.
    fn serve<D: Distribution>(&self, group: &mut Group, start: usize, request: &Request<D>) {
        let (engine, run, Request { distribution, turns, values_per_turn, output }) =
            (self.engine, self.engine.run(), request);
        let values_per_lane = if run == 1 && D::IS_PAIRED { 2 } else { run };
        let words_per_value = if engine == Engine::Mrg { 1 } else { size_of::<D::Value>() / 4 };
        let (mut words, mut values) = ([0; 8 * LANES], [D::Value::zeroed(); 4 * LANES]);
        for start in (start..turns.end).step_by(self.round()) {
            let own = turns.start.saturating_sub(start)..(turns.end - start).min(LANES * run);
            let lanes = own.start / run..own.end.div_ceil(run);
            let keeps = D::KEEPS_SECOND && run == 1;
            if keeps {
                let mut next = lanes.start;
                for alike in group.kept[lanes.clone()].chunk_by(|a, b| a.is_some() == b.is_some()) {
                    let lanes = next..next + alike.len();
                    next = lanes.end;
                    if alike[0].is_none() {
                        draw(engine, &mut group.tile, lanes, 2, &mut words);
                    }
                }
            } else {
                draw(engine, &mut group.tile, lanes.clone(), values_per_lane * words_per_value, &mut words);
            }
            if own.end % run != 0 {
                // The lane moves on once all four of its values have been taken.
                rewind_philox(&mut group.tile, lanes.end - 1, words_per_value as u32);
            }

            let made =
                lanes.start * values_per_lane / GRAIN * GRAIN..(lanes.end * values_per_lane).next_multiple_of(GRAIN);
            let words = &words[made.start * words_per_value..made.end * words_per_value];
            convert(*distribution, engine, words, &mut values[made]);
            if keeps {
                for lane in lanes {
                    let (kept, second) =
                        (group.kept[lane], pod_read_unaligned(bytemuck::bytes_of(&values[2 * lane + 1])));
                    values[lane] = kept.map_or(values[2 * lane], |kept| pod_read_unaligned(&kept.to_ne_bytes()));
                    group.kept[lane] = kept.is_none().then_some(second);
                }
            }

            let to = output.offset(((start + own.start - turns.start) * values_per_turn) as i64).get();
            for (index, &value) in values[own.start * values_per_turn..own.end * values_per_turn].iter().enumerate() {
                // SAFETY: These turns lie within the request, and no other group has them.
                unsafe { to.add(index).write(distribution.finish(value)) };
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn convert<D: Distribution>(distribution: &D, engine: Engine, words: &[u32], values: &mut [D::Value]) {
    distribution.convert(engine, words, values);
}

/// Fills `words` with `count` of them for each lane.
#[multiversion(targets("x86_64+avx2+fma"))]
fn draw(engine: Engine, tile: &mut Tile, lanes: Range<usize>, count: usize, words: &mut [u32; 8 * LANES]) {
    match count {
        1 => engine.draw::<1>(tile, lanes, rows(words)),
        2 => engine.draw::<2>(tile, lanes, rows(words)),
        4 => engine.draw::<4>(tile, lanes, rows(words)),
        _ => Engine::Philox.draw::<8>(tile, lanes, rows(words)),
    }
}

fn rows<const K: usize>(words: &mut [u32]) -> &mut [[u32; K]; LANES] {
    words.as_chunks_mut().0.first_chunk_mut().expect("there is a row for each lane")
}
