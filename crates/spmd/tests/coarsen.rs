//! Random functions give the same answers coarsened as when each copy runs by itself. LLVM's own JIT runs them.

use anychip_llvm::{Module, Opcode, TOOLS, Value};
use anychip_spmd::{Role, coarsen};
use fastrand::Rng;
use std::{fs, process::Command};

const FUNCTIONS: u64 = 60;
const COPIES: u32 = 2;

/// `a` and `b` start alike in every copy, and `c` and `d` do not.
fn expression(rng: &mut Rng) -> String {
    let [left, right] = [(); 2].map(|()| ["a", "a", "b", "c", "d"][rng.usize(..5)]);
    match rng.u8(..5) {
        0 => format!("in[{left} % 64]"),
        1 => format!("own[{left} % 4]"),
        2 => format!("{left} * {} + 1", rng.u8(..)),
        _ => format!("({left} >> 1 ^ {right})"),
    }
}

fn statements(rng: &mut Rng, depth: u32, is_in_loop: bool) -> String {
    let mut statement = |_| {
        let (value, name) = (expression(rng), ["a", "b", "b", "c", "d"][rng.usize(..5)]);
        let test = format!("({value}) % {} == 0", rng.u8(2..9));
        let mut inner = |is_in_loop| statements(rng, depth.saturating_sub(1), is_in_loop);
        let (first, second, round) =
            if depth > 0 { (inner(is_in_loop), inner(is_in_loop), inner(true)) } else { Default::default() };
        match rng.u8(..14) {
            0 | 1 => format!("if ({test}) {{ {first} }} else {{ {second} }}"),
            2 | 3 => format!("for (unsigned i = ({value}) % 3; i < 4; i++) {{ {name} += i; {round} }}"),
            4 if is_in_loop => format!("if ({test}) {};", ["break", "continue"][rng.usize(..2)]),
            5 => format!("if ({test}) goto end;"),
            7..10 if depth == 0 => format!(
                "for (unsigned i = c % 3, n = 0;; n++) {{ own[1] += n; i++;
                   if ((i < 7) & ({test})) continue;
                   {name} += i; if (i > 3) break; }}"
            ),
            6 => format!("own[{name} % 4] += {value};"),
            _ => format!("{name} += {value};"),
        }
    };
    (0..3).map(&mut statement).collect()
}

fn program() -> String {
    let (mut functions, mut checks) = (String::new(), String::new());
    for seed in 0..FUNCTIONS {
        let body = statements(&mut Rng::with_seed(seed), 2, false);
        for name in ["alone", "joined"] {
            functions += &format!(
                "void {name}{seed}(const unsigned* in, unsigned* out, unsigned a, unsigned copy) {{
                   unsigned b = a / 3, c = in[(a + copy) % 64], d = copy * (a % 2), own[4] = {{1, 2, 3}};
                   {body} end: out[copy] = a + 3 * b + 5 * c + 7 * d + own[1]; }}\n"
            );
        }
        checks += &format!(
            "for (int copy = 0; copy < {COPIES}; copy++) alone{seed}(in, wanted, a, copy);
             joined{seed}(in, got, a, 0);
             if (__builtin_memcmp(got, wanted, sizeof got)) return 1 + {seed};\n"
        );
    }
    format!(
        "{functions} int main() {{ unsigned in[64], wanted[{COPIES}], got[{COPIES}];
           for (unsigned i = 0; i < 64; i++) in[i] = i * 2654435761u >> 9 & -(i % 3 != 0);
           for (unsigned a = 0; a < 200; a++) {{ {checks} }} }}"
    )
}

#[test]
fn copies_together_agree_with_copies_alone() {
    let folder = tempfile::tempdir().unwrap();
    let tool = |name| {
        let mut command = Command::new(format!("{TOOLS}/{name}"));
        command.current_dir(&folder);
        command
    };
    fs::write(folder.path().join("all.c"), program()).unwrap();
    let clang =
        tool("clang").args("-O1 -w -Xclang -disable-llvm-passes -emit-llvm -c all.c -o -".split(' ')).output().unwrap();
    let mut module = Module::parse(&clang.stdout).unwrap();
    module
        .run_passes(
            "function(sroa,simplifycfg,jump-threading,simplifycfg,lower-switch,mergereturn,loop-simplify,lcssa)",
            None,
        )
        .unwrap();

    let role = |one: Value| if one.is(Opcode::Load) { Role::Slow } else { Role::Alone };
    for seed in 0..FUNCTIONS {
        coarsen(module.function(&format!("joined{seed}")).unwrap(), COPIES, role).unwrap();
    }
    module.verify().unwrap();
    fs::write(folder.path().join("all.bc"), module.to_bitcode()).unwrap();
    let status = tool("lli").args(["-O0", "all.bc"]).status().unwrap();
    assert_eq!(status.code(), Some(0), "one more than the seed that differs");
}
