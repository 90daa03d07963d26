//! Writes CUDA programs of random, race-free kernels. Each prints a hash of what every kernel wrote.

use fastrand::Rng;
use std::fmt::Write;

const VARIABLES: u32 = 5;
const BLOCKS: [[u32; 3]; 14] = [
    [1, 1, 1],
    [7, 1, 1],
    [32, 1, 1],
    [33, 1, 1],
    [96, 1, 1],
    [100, 1, 1],
    [128, 1, 1],
    [16, 4, 1],
    [8, 8, 2],
    [4, 6, 1],
    [20, 3, 1],
    [5, 3, 3],
    [64, 2, 1],
    [30, 2, 2],
];

const PRELUDE: &str = r#"#include <cstdio>
#include <vector>
typedef unsigned u32;
typedef unsigned long long u64;
constexpr int INPUTS = 4096, SLOTS = 16, COUNTERS = 16;
typedef void (*Kernel)(const u32*, u32*, u32*, int);

#define SAVE out[g] = v0 ^ v1 * 3 ^ v2 * 5 ^ v3 * 7 ^ v4 * 9 ^ __float_as_uint(f + 0.f) ^ own[v0 % 6]
#define START                                                                                                         \
  __shared__ u32 tile[128], tally[8];                                                                                 \
  const int size = blockDim.x * blockDim.y * blockDim.z, threads = size * gridDim.x;                                  \
  const int t = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x, g = blockIdx.x * size + t;       \
  const u32 m0 = size - t / 32 * 32 >= 32 ? ~0u : (1u << size % 32) - 1;                                              \
  u32 v0 = in[g], v1 = g, v2 = n, v3 = threadIdx.x, v4 = in[threadIdx.y] >> 28, own[6] = {1, 2, v0, 4, v1, 6};        \
  float f = v0 % 64;

__device__ u32 shuffled(u32 members, u32 value, u32 source) {
  u32 present = __ballot_sync(members, true), other = __shfl_sync(members, value, source % 32);
  return present >> source % 32 & 1 ? other : 0;
}

void run(int number, Kernel kernel, dim3 block) {
  int threads = 3 * block.x * block.y * block.z, outputs = SLOTS * threads;
  std::vector<u32> host(INPUTS + outputs + COUNTERS);
  u32 state = number, *device;
  for (int i = 0; i < INPUTS; i++) state = state * 1664525 + 1013904223, host[i] = state ^ state >> 15;
  cudaMalloc(&device, 4 * host.size());
  cudaMemcpy(device, host.data(), 4 * host.size(), cudaMemcpyHostToDevice);
  kernel<<<3, block>>>(device, device + INPUTS, device + INPUTS + outputs, threads - threads / 5);
  cudaMemcpy(host.data(), device, 4 * host.size(), cudaMemcpyDeviceToHost);
  u64 hash = 0;
  for (u32 word : host) hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15 + word;
  printf("kernel %d: %016llx, %s\n", number, hash, cudaGetErrorString(cudaGetLastError()));
  cudaFree(device);
}
"#;

/// What the code at some point may do.
#[derive(Clone, Copy)]
struct Place {
    depth: u32,
    /// All threads of the block that have not returned are here together.
    whole_block: bool,
    /// The number of a variable that names the lanes which are here together.
    members: Option<u32>,
    /// The innermost loop has no warp function or barrier that a jump could miss.
    may_jump: bool,
    /// The number of the innermost loop's counter.
    counter: Option<u32>,
}

struct Generator {
    rng: Rng,
    text: String,
    names: u32,
    uses_warps: bool,
    uses_barriers: bool,
}

/// Kernel `k` depends on `k` alone, so one that fails can be made again by itself.
pub fn program(kernels: std::ops::Range<u64>) -> String {
    let (mut text, mut launches) = (PRELUDE.to_owned(), String::new());
    for number in kernels {
        let mut rng = Rng::with_seed(number);
        let [x, y, z] = BLOCKS[rng.usize(..BLOCKS.len())];
        let (uses_warps, uses_barriers) = (rng.bool(), rng.bool());
        let mut generator = Generator { rng, text: String::new(), names: 0, uses_warps, uses_barriers };
        generator.kernel();
        let signature = "const u32* in, u32* out, u32* counters, int n";
        writeln!(text, "\n__global__ void kernel{number}({signature}) {{\nSTART\n{}SAVE;\n}}", generator.text).unwrap();
        writeln!(launches, "  run({number}, kernel{number}, dim3({x}, {y}, {z}));").unwrap();
    }
    format!("{text}\nint main() {{\n{launches}}}\n")
}

impl Generator {
    fn line(&mut self, line: String) {
        writeln!(self.text, "{line}").unwrap();
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn name(&mut self) -> u32 {
        self.names += 1;
        self.names
    }

    fn variable(&mut self) -> String {
        format!("v{}", self.rng.u32(..VARIABLES))
    }

    fn kernel(&mut self) {
        if self.uses_barriers {
            self.line("tile[t] = v0; for (int i = t; i < 8; i += size) tally[i] = 0; __syncthreads();".into());
        }
        let place = Place { depth: 0, whole_block: true, members: Some(0), may_jump: false, counter: None };
        (0..self.rng.u32(3..7)).for_each(|_| self.statement(place));
    }

    /// An `int` from 0 to about 2000, made of thread indices in the ways that the vectoriser tracks.
    fn index(&mut self, place: Place) -> String {
        let base = self.pick(&["g", "g", "t", "(int)threadIdx.x", "(int)threadIdx.y", "(int)blockIdx.x", "n"]);
        let (small, power) = (self.rng.u32(1..6), 1 << self.rng.u32(1..7));
        let counter = place.counter.map_or("3".into(), |number| format!("i{number}"));
        match self.rng.u32(..14) {
            0 => format!("({base} + {small})"),
            1 => format!("({base} * {small} + {counter})"),
            2 => format!("(700 - {base})"),
            3 => format!("({base} % {power})"),
            4 => format!("({base} / {power})"),
            5 => format!("({base} ^ {power})"),
            6 => format!("min(max({base} - {small}, 0), n - 1)"),
            7 => format!("(({base} + {counter}) % (n / {small} + 1))"),
            8 => format!("(int)(threadIdx.y * {power} + threadIdx.x + {counter})"),
            9 => format!("({base} / (n / 2 + 1) * 70 + {base} % (n / 2 + 1))"),
            10 => format!("(({base} + {small}) & {})", power * 8 - 1),
            11 => format!("(({base} & ~{}) + {counter})", power - 1),
            _ => base.into(),
        }
    }

    fn expression(&mut self, place: Place, depth: u32) -> String {
        if depth == 0 {
            return match self.rng.u32(..10) {
                0 => format!("{}u", self.rng.u32(..) >> self.rng.u32(..32)),
                1 => format!("(u32){}", self.index(place)),
                2 | 3 => format!("in[{}]", self.index(place)),
                4 => format!("((const {}*)in)[{}]", self.pick(&["unsigned char", "unsigned short"]), self.index(place)),
                5 => format!("own[{} % 6]", if self.rng.bool() { self.variable() } else { self.index(place) }),
                _ => self.variable(),
            };
        }
        let (a, b) = (self.expression(place, depth - 1), self.expression(place, depth - 1));
        match self.rng.u32(..14) {
            0 => format!("((u32){a} {} ({b} | 1u))", self.pick(&["/", "%"])),
            1 => format!("(u32)((int)((u32){a} | 1) {} (int)((u32){b} % 200 * 2 - 199))", self.pick(&["/", "%"])),
            2 => format!("((u32){a} {} {b} % 32)", self.pick(&["<<", ">>"])),
            3 => format!("({} ? (u32){a} : (u32){b})", self.condition(place)),
            4 => format!("{}((u32){a}, (u32){b})", self.pick(&["min", "max", "__umulhi"])),
            5 => format!("in[(u32){a} % INPUTS]"),
            6 => format!("(u32)(((u64){a} << {} | 5) / ((u64){b} + 1))", self.pick(&[0, 20])),
            7 => format!("(u32)__popc({a})"),
            _ => format!("((u32){a} {} (u32){b})", self.pick(&["+", "-", "*", "^", "&", "|"])),
        }
    }

    fn condition(&mut self, place: Place) -> String {
        match self.rng.u32(..7) {
            0 => "g < n".into(),
            1 => format!(
                "{} {} {}",
                self.index(place),
                self.pick(&["<", ">", "==", ">="]),
                self.pick(&[0, 5, 16, 32, 63])
            ),
            2 => format!("blockIdx.x != {}", self.rng.u32(..3)),
            3 => format!("{} % 7 == 0", self.variable()),
            4 => format!("({} && {})", self.condition(place), self.condition(place)),
            _ => format!("({} >> {} & 1)", self.variable(), self.rng.u32(..8)),
        }
    }

    fn block(&mut self, opening: String, place: Place) {
        self.line(opening);
        (0..self.rng.u32(1..4)).for_each(|_| self.statement(Place { depth: place.depth + 1, ..place }));
        self.line("}".into());
    }

    fn statement(&mut self, place: Place) {
        let (v, depth) = (self.variable(), self.rng.u32(..3));
        let (value, condition) = (self.expression(place, depth), self.condition(place));
        let members = place.members.filter(|_| self.uses_warps);
        let line = match (self.rng.u32(..20), members) {
            (0..=6, _) if place.depth < 3 => return self.compound(place),
            (7, _) if place.may_jump => format!("if ({condition}) {};", self.pick(&["break", "continue"])),
            (8, _) if self.rng.u32(..3) == 0 => format!("if ({condition}) {{ SAVE; return; }}"),
            (9, _) => format!("own[{} % 6] = {value};", if self.rng.bool() { v } else { self.index(place) }),
            (10, _) => format!("f = {condition} ? fmaf(f, 0.5f, (float)({value} % 256)) : fabsf(f - 3.25f);"),
            (11, _) => self.store(&value),
            (12, _) => match self.rng.u32(..3) {
                0 => format!("atomicAdd(&counters[{} % 8], {value});", self.index(place)),
                1 => format!("atomicMax(&counters[8 + blockIdx.x], (u32){value});"),
                _ => format!("atomicXor(&counters[12 + {v} % 4], (u32){value});"),
            },
            (13..=15, Some(m)) => match self.rng.u32(..6) {
                0 => format!("{v} ^= __ballot_sync(m{m}, {condition});"),
                1 => format!("{v} += __reduce_{}_sync(m{m}, (u32){value});", self.pick(&["add", "min", "xor"])),
                2 => format!("{v} += __match_any_sync(m{m}, (u32){value} % 4);"),
                3 => format!("{v} += shuffled(m{m}, {value}, {});", self.variable()),
                _ => format!("{v} += shuffled(m{m}, {value}, {});", self.index(place)),
            },
            (16..=18, _) if place.whole_block && self.uses_barriers => {
                let (from, to) = (self.index(place), self.index(place));
                match self.rng.u32(..4) {
                    0 => format!("{v} += __syncthreads_count({condition});"),
                    1 => format!(
                        "atomicAdd(&tally[{to} % 8], {value}); __syncthreads(); {v} ^= tally[{from} % 8]; __syncthreads();"
                    ),
                    _ => format!(
                        "if ({condition}) tile[t] = {value}; __syncthreads(); {v} += tile[{from} % size]; __syncthreads();"
                    ),
                }
            }
            _ => format!("{v} {}= {value};", self.pick(&["", "+", "^"])),
        };
        self.line(line);
    }

    /// Each layout has slots of its own, and gives each thread different ones.
    fn store(&mut self, value: &str) -> String {
        match self.rng.u32(..7) {
            0 => format!("out[threads + g] += {value};"),
            1 => format!("out[3 * threads - 1 - g] = {value};"),
            2 => format!("out[3 * threads + 2 * g + v0 % 2] = {value};"),
            3 => format!("((unsigned char*)(out + 5 * threads))[g] = {value};"),
            4 => {
                format!("{{ uint3 p = ((const uint3*)in)[g]; p.y ^= {value}; ((uint3*)(out + 6 * threads))[g] = p; }}")
            }
            5 => format!("((uint4*)(out + 12 * threads))[g] = make_uint4(v1, {value}, v3, ((const uint2*)in)[g].y);"),
            _ => format!("if (g > 0) out[9 * threads + (u32)g - 1] = {value} + in[(u32)g - 1];"),
        }
    }

    fn compound(&mut self, place: Place) {
        let (id, v, condition) = (self.name(), self.variable(), self.condition(place));
        let apart = Place { whole_block: false, members: None, ..place };
        let looping = Place { may_jump: true, counter: Some(id), ..apart };
        let together = Place { may_jump: false, counter: Some(id), ..place };
        match (self.rng.u32(..9), place.members.filter(|_| self.uses_warps)) {
            (0, _) => self.block(format!("for (int i{id} = 0; i{id} < n % 3 + 2; i{id}++) {{"), together),
            (1, _) => self.block(format!("for (int i{id} = 0, e = {v} % 5; i{id} < e; i{id}++) {{"), looping),
            (2, _) => self.block(format!("for (int i{id} = t; i{id} < n / 2; i{id} += size) {{"), looping),
            (3, _) => self.block("if (blockIdx.x != 1) {".into(), place),
            (4, _) => {
                self.line(format!("switch ({v} % 4) {{"));
                for label in ["case 0", "case 2", "default"] {
                    self.block(format!("{label}: {{"), apart);
                    let ending = self.pick(&["break;", ""]);
                    self.line(ending.into());
                }
                self.line("}".into());
            }
            (5, Some(m)) => {
                let head = format!(
                    "for (u32 i{id} = 0, m{id} = m{m}, e = {v} % 5; m{id} = __ballot_sync(m{id}, i{id} < e), i{id} < e; i{id}++) {{"
                );
                self.block(head, Place { whole_block: false, members: Some(id), ..together });
            }
            (6 | 7, Some(m)) => {
                let other = self.name();
                self.line(format!("bool c{id} = {condition};"));
                self.line(format!("u32 m{id} = __ballot_sync(m{m}, c{id}), m{other} = m{m} & ~m{id};"));
                self.block(format!("if (c{id}) {{"), Place { members: Some(id), ..apart });
                self.block("else {".into(), Place { members: Some(other), ..apart });
            }
            _ => {
                self.block(format!("if ({condition}) {{"), apart);
                if self.rng.bool() {
                    self.block("else {".into(), apart);
                }
            }
        }
    }
}

/// The kernels that `ANYCHIP_RANDOM_KERNELS=FIRST..END` picks.
pub fn chosen(usual: std::ops::Range<u64>) -> std::ops::Range<u64> {
    let Ok(setting) = std::env::var("ANYCHIP_RANDOM_KERNELS") else { return usual };
    let (first, end) = setting.split_once("..").expect("the setting is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}
