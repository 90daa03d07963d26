//! The three generators, each working on a tile of subsequences at once.
//!
//! XORWOW and MRG32k3a are linear. To skip `n` steps, take x^n modulo the step's characteristic polynomial: its
//! coefficients weigh the next few states, and their sum is the state that is wanted.

use multiversion::multiversion;
use std::array::from_fn;
use std::ops::Range;

pub const LANES: usize = 256;

/// Each word of the state, for each lane.
pub type Tile = [[u32; LANES]; 6];
type State = [u32; 6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Xorwow,
    Mrg,
    Philox,
}

impl Engine {
    /// How many values in a row come from one lane.
    pub fn run(self) -> usize {
        if self == Self::Philox { 4 } else { 1 }
    }

    /// The first tile: subsequences 0 and up, each after `draws` draws.
    pub fn start(self, seed: u64, draws: u64) -> Tile {
        let halves = [seed as u32, (seed >> 32) as u32];
        match self {
            Self::Xorwow => start::<Xorwow>(halves, draws),
            Self::Mrg => start::<Mrg>(halves, draws),
            Self::Philox => {
                let mut tile = [draws as u32, (draws >> 32) as u32, 0, 0, halves[0], halves[1]].map(|it| [it; LANES]);
                tile[2] = from_fn(|lane| lane as u32);
                tile
            }
        }
    }

    /// The tile whose subsequences are `count` further on.
    pub fn later(self, tile: &Tile, count: usize) -> Tile {
        match self {
            Self::Xorwow => jump::<Xorwow>(tile, power::<Xorwow>(Xorwow::subsequence(), count as u64)),
            Self::Mrg => jump::<Mrg>(tile, power::<Mrg>(Mrg::subsequence(), count as u64)),
            Self::Philox => {
                let mut tile = *tile;
                tile[2].iter_mut().for_each(|subsequence| *subsequence += count as u32);
                tile
            }
        }
    }

    /// Draws `K` words from each of these lanes. For Philox, `K` is a multiple of 4.
    #[inline(always)]
    pub fn draw<const K: usize>(self, tile: &mut Tile, lanes: Range<usize>, words: &mut [[u32; K]; LANES]) {
        // A closure would not be inlined, and so not get the caller's instruction set.
        macro_rules! each {
            ($draw:expr) => {
                for lane in lanes.start..lanes.end.min(LANES) {
                    let mut state = get(tile, lane);
                    words[lane] = $draw(&mut state);
                    set(tile, lane, state);
                }
            };
        }
        match self {
            Self::Xorwow => each!(draws::<Xorwow, K>),
            Self::Mrg => each!(draws::<Mrg, K>),
            Self::Philox => each!(philox),
        }
    }
}

#[inline(always)]
fn get(tile: &Tile, lane: usize) -> State {
    [tile[0][lane], tile[1][lane], tile[2][lane], tile[3][lane], tile[4][lane], tile[5][lane]]
}

#[inline(always)]
fn set(tile: &mut Tile, lane: usize, state: State) {
    [tile[0][lane], tile[1][lane], tile[2][lane], tile[3][lane], tile[4][lane], tile[5][lane]] = state;
}

/// Philox4x32-10. The state is a counter of four words and a key of two.
#[inline(always)]
fn philox<const K: usize>(state: &mut State) -> [u32; K] {
    let mut words = [0; K];
    for block in words.as_chunks_mut::<4>().0 {
        let [mut a, mut b, mut c, mut d, mut low, mut high] = *state;
        for _ in 0..10 {
            let (first, second) = (u64::from(a) * 0xd251_1f53, u64::from(c) * 0xcd9e_8d57);
            [a, b, c, d] =
                [(second >> 32) as u32 ^ b ^ low, second as u32, (first >> 32) as u32 ^ d ^ high, first as u32];
            (low, high) = (low.wrapping_add(0x9e37_79b9), high.wrapping_add(0xbb67_ae85));
        }
        *block = [a, b, c, d];
        state[0] = state[0].wrapping_add(1);
        state[1] = state[1].wrapping_add((state[0] == 0).into());
    }
    words
}

/// Takes back the last `blocks` blocks of one lane of Philox.
pub fn rewind_philox(tile: &mut Tile, lane: usize, blocks: u32) {
    let (low, borrow) = tile[0][lane].overflowing_sub(blocks);
    (tile[0][lane], tile[1][lane]) = (low, tile[1][lane].wrapping_sub(borrow.into()));
}

/// A power of x, modulo a characteristic polynomial.
type Polynomial = [u32; 6];

trait Linear {
    const ONE: Polynomial;
    const X: Polynomial;
    fn seed(halves: [u32; 2]) -> State;
    fn step(state: &mut State) -> u32;
    fn multiply(a: Polynomial, b: Polynomial) -> Polynomial;
    /// The jump from one subsequence to the next.
    fn subsequence() -> Polynomial;
    fn jump(tile: &Tile, polynomial: Polynomial) -> Tile;
}

#[inline(always)]
fn draws<E: Linear, const K: usize>(state: &mut State) -> [u32; K] {
    let mut words = [0; K];
    for word in &mut words {
        *word = E::step(state);
    }
    words
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn jump<E: Linear>(tile: &Tile, polynomial: Polynomial) -> Tile {
    E::jump(tile, polynomial)
}

fn power<E: Linear>(base: Polynomial, exponent: u64) -> Polynomial {
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(E::ONE, |result, bit| {
        let square = E::multiply(result, result);
        if exponent >> bit & 1 == 1 { E::multiply(square, base) } else { square }
    })
}

/// x^(2^bits).
fn doubled<E: Linear>(bits: u32) -> Polynomial {
    (0..bits).fold(E::X, |power, _| E::multiply(power, power))
}

fn start<E: Linear>(halves: [u32; 2], draws: u64) -> Tile {
    let mut tile = jump::<E>(&E::seed(halves).map(|word| [word; LANES]), power::<E>(E::X, draws));
    let mut distance = E::subsequence();
    for done in (0..LANES.ilog2()).map(|bit| 1 << bit) {
        let further = jump::<E>(&tile, distance);
        tile.iter_mut().zip(&further).for_each(|(row, further)| row[done..2 * done].copy_from_slice(&further[..done]));
        distance = E::multiply(distance, distance);
    }
    tile
}

/// Marsaglia's generator: five words of shifts and a Weyl sequence. The sixth word of a polynomial is its exponent.
struct Xorwow;

impl Xorwow {
    const WEYL: u32 = 362_437;
    /// The characteristic polynomial over GF(2), less x^160.
    const MODULUS: [u32; 5] = [0x6_0001, 0x861_0030, 0x6_2121, 0xf3c_0035, 0xf0e];
}

fn has_bit(polynomial: &Polynomial, bit: usize) -> bool {
    polynomial[bit / 32] >> (bit % 32) & 1 == 1
}

impl Linear for Xorwow {
    const ONE: Polynomial = [1, 0, 0, 0, 0, 0];
    const X: Polynomial = [2, 0, 0, 0, 0, 1];

    fn seed([low, high]: [u32; 2]) -> State {
        let (a, b) =
            ((low ^ 0xaad2_6b49).wrapping_mul(1_099_087_573), (high ^ 0xf7dc_efdd).wrapping_mul(2_591_861_531));
        let weyl = a.wrapping_add(b).wrapping_add(6_615_241);
        let [first, third, fifth] =
            [a.wrapping_add(123_456_789), b.wrapping_add(521_288_629), a.wrapping_add(5_783_321)];
        [first, a ^ 362_436_069, third, b ^ 88_675_123, fifth, weyl]
    }

    #[inline(always)]
    fn step(state: &mut State) -> u32 {
        let [a, b, c, d, e, weyl] = *state;
        let mixed = a ^ a >> 2;
        *state = [b, c, d, e, e ^ e << 4 ^ mixed ^ mixed << 1, weyl.wrapping_add(Self::WEYL)];
        state[4].wrapping_add(state[5])
    }

    fn multiply(a: Polynomial, b: Polynomial) -> Polynomial {
        let mut product = [0; 6];
        for bit in (0..160).rev() {
            let (overflow, weight) = (product[4] >> 31, u32::from(has_bit(&b, bit)));
            for word in (0..5).rev() {
                let carry = if word == 0 { 0 } else { product[word - 1] >> 31 };
                product[word] = (product[word] << 1 | carry) ^ (overflow * Self::MODULUS[word]) ^ (weight * a[word]);
            }
        }
        product[5] = a[5].wrapping_add(b[5]);
        product
    }

    fn subsequence() -> Polynomial {
        static JUMP: std::sync::LazyLock<Polynomial> = std::sync::LazyLock::new(|| doubled::<Xorwow>(67));
        *JUMP
    }

    #[inline(always)]
    fn jump(tile: &Tile, polynomial: Polynomial) -> Tile {
        let (mut current, mut sum) = (*tile, [[0; LANES]; 6]);
        for bit in 0..160 {
            if has_bit(&polynomial, bit) {
                for (sum, word) in sum[..5].as_flattened_mut().iter_mut().zip(current.as_flattened()) {
                    *sum ^= word;
                }
            }
            for lane in 0..LANES {
                let mut state = get(&current, lane);
                Self::step(&mut state);
                set(&mut current, lane, state);
            }
        }
        sum[5] = tile[5].map(|weyl| weyl.wrapping_add(Self::WEYL.wrapping_mul(polynomial[5])));
        sum
    }
}

/// L'Ecuyer's MRG32k3a: two recurrences of three words, oldest first. A polynomial has three coefficients for each.
pub struct Mrg;

impl Mrg {
    pub const MODULI: [u32; 2] = [4_294_967_087, 4_294_944_443];
    /// The weights of a recurrence's words in its next one.
    const WEIGHTS: [[u32; 3]; 2] =
        [[Self::MODULI[0] - 810_728, 1_403_580, 0], [Self::MODULI[1] - 1_370_589, 0, 527_612]];

    /// Takes a number modulo the modulus of one recurrence. That is a little below 2^32, so no division is needed.
    #[inline(always)]
    fn reduce(half: usize, mut value: u64, folds: usize) -> u32 {
        let modulus = u64::from(Self::MODULI[half]);
        for _ in 0..folds {
            value = (value >> 32) * ((1 << 32) - modulus) + (value & 0xffff_ffff);
        }
        (if value as i64 >= modulus as i64 { value - modulus } else { value }) as u32
    }

    /// a * b + c.
    #[inline(always)]
    fn accumulate(half: usize, a: u32, b: u32, c: u32) -> u32 {
        Self::reduce(half, u64::from(a) * u64::from(b) + u64::from(c), 2)
    }
}

impl Linear for Mrg {
    const ONE: Polynomial = [1, 0, 0, 1, 0, 0];
    const X: Polynomial = [0, 1, 0, 0, 1, 0];

    fn seed(halves: [u32; 2]) -> State {
        let factors = if halves == [0, 0] { [1, 1] } else { [halves[0] ^ 0x5555_5555, halves[1] ^ 0xaaaa_aaaa] };
        from_fn(|word| Self::accumulate(word / 3, factors[word % 2], 12345, 0))
    }

    /// The result is between 1 and the first modulus.
    #[inline(always)]
    fn step(state: &mut State) -> u32 {
        let ([a, b, c, d, e, f], [first, second]) = (*state, Self::MODULI);
        let term = |weight: u32, word: u32| u64::from(weight) * u64::from(word);
        let x = Self::reduce(0, term(first - Self::WEIGHTS[0][0], first - a) + term(Self::WEIGHTS[0][1], b), 1);
        let y = Self::reduce(1, term(second - Self::WEIGHTS[1][0], second - d) + term(Self::WEIGHTS[1][2], f), 2);
        *state = [b, c, x, e, f, y];
        x.wrapping_sub(y).wrapping_add(if x > y { 0 } else { first })
    }

    fn multiply(a: Polynomial, b: Polynomial) -> Polynomial {
        let mut product = [0; 6];
        for half in 0..2 {
            let (a, b, sum) = (&a[3 * half..][..3], &b[3 * half..][..3], &mut product[3 * half..][..3]);
            for &weight in b.iter().rev() {
                let (overflow, shifted) = (sum[2], [0, sum[0], sum[1]]);
                for term in 0..3 {
                    let reduced = Self::accumulate(half, overflow, Self::WEIGHTS[half][term], shifted[term]);
                    sum[term] = Self::accumulate(half, weight, a[term], reduced);
                }
            }
        }
        product
    }

    fn subsequence() -> Polynomial {
        static JUMP: std::sync::LazyLock<Polynomial> = std::sync::LazyLock::new(|| doubled::<Mrg>(76));
        *JUMP
    }

    #[inline(always)]
    fn jump(tile: &Tile, polynomial: Polynomial) -> Tile {
        let (mut current, mut sum) = (*tile, [[0; LANES]; 6]);
        for term in 0..3 {
            for lane in 0..LANES {
                let (mut state, mut total) = (get(&current, lane), get(&sum, lane));
                for word in 0..3 {
                    total[word] = Self::accumulate(0, polynomial[term], state[word], total[word]);
                    total[3 + word] = Self::accumulate(1, polynomial[3 + term], state[3 + word], total[3 + word]);
                }
                Self::step(&mut state);
                set(&mut current, lane, state);
                set(&mut sum, lane, total);
            }
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_jumps<E: Linear>() {
        let mut random = fastrand::Rng::with_seed(1);
        for steps in [0, 1, 2, 3, 159, 160, 161, 4000] {
            let mut state = E::seed([random.u32(..), random.u32(..)]);
            let jumped = E::jump(&state.map(|word| [word; LANES]), power::<E>(E::X, steps));
            (0..steps).for_each(|_| _ = E::step(&mut state));
            assert_eq!(get(&jumped, LANES - 1), state);
        }
    }

    #[test]
    fn a_jump_equals_its_steps() {
        check_jumps::<Xorwow>();
        check_jumps::<Mrg>();
    }

    fn row(words: &[u32]) -> String {
        format!("{{{}}}", words.iter().map(|word| format!("{word:#010x}")).collect::<Vec<_>>().join(", "))
    }

    /// The polynomials that device code skips ahead with.
    fn jumps() -> String {
        let digits = |place: u32| {
            let unit = doubled::<Xorwow>(4 * place);
            (1..16).map(move |digit| format!("  {},\n", row(&power::<Xorwow>(unit, digit)[..5])))
        };
        let (subsequence, sequence) = (row(&Mrg::subsequence()), row(&doubled::<Mrg>(127)));
        format!(
            "#define __ANYCHIP_MRG_SUBSEQUENCE {subsequence}\n#define __ANYCHIP_MRG_SEQUENCE {sequence}\n\n\
             // Row 15 * place + digit - 1 skips digit * 16^place steps.\n\
             static constexpr unsigned __anychip_xorwow_jumps[][5] = {{\n{}}};\n",
            (0..33).flat_map(digits).collect::<String>()
        )
    }

    crate::declare!("random_jumps", jumps);
}
