//! Launches a kernel in another shape than the program asked for. Its code is kept twice: for the interior of the grid,
//! where one thread may stand for those of several blocks, and for the edges.

use super::cooperation::{self, role};
use super::memory::STATIC_SHARED_BYTES;
use super::tiles::{self, Tile};
use crate::interior;
use crate::specialise::{register_name, register_reads};
use crate::variables::{self, SHARED};
use crate::{Result, survey};
use anychip_llvm::{Attribute, Builder, IntPredicate, Linkage, Module, Opcode, Place, Type, Value};
use anychip_protocol::Failure;
use anychip_protocol::ptx::Reshaped;
use anychip_protocol::tuning::{Coarsening, Grid, Tuning};
use anychip_spmd::{analysis::Dominators, edit};

const EDGE: &str = "anychip_edge";
const INTERIOR: &str = "anychip_interior";
const MOST_DYNAMIC_SHARED: u32 = 48 << 10;
/// Each block's shared memory starts at a multiple of this.
const SHARED_ALIGN: u32 = 128;

const CLOSE_LOOPS: &str = "function(instcombine<no-verify-fixpoint>,simplifycfg,early-cse<memssa>,loop-mssa(licm),\
    lower-switch,unreachableblockelim,mergereturn,loop-simplify,lcssa)";
const JOIN: &str = "function(mem2reg,instsimplify,simplifycfg,early-cse<memssa>,adce),always-inline,globaldce";

fn refused(reason: &str) -> Failure {
    Failure::Unsupported(format!("its threads cannot be joined: {reason}"))
}

fn run(module: &mut Module, passes: &str) -> Result<()> {
    module.run_passes(passes, None).map_err(Failure::Internal)
}

pub fn reshape(module: &mut Module, kernel: Value, block: [u32; 3], tuning: &Tuning) -> Result<Option<Reshaped>> {
    let (coarsening, grid) = (tuning.coarsening, tuning.guard.grid);
    match cooperation::obstacle(module, kernel) {
        _ if coarsening == Coarsening::NONE && grid.is_none() => return Ok(None),
        Some(_) if coarsening == Coarsening::NONE => return Ok(None),
        Some(obstacle) => return Err(refused(obstacle)),
        None if coarsening.adjacent && !cooperation::are_independent(module) => {
            return Err(refused("they work together"));
        }
        None => module.strip_debug_info(),
    }
    let mut launched = Reshaped { block, grid };
    launched.block[survey::last_axis(block)] /= coarsening.threads;
    let edge = extract_body(kernel);
    if let Some(grid) = &mut launched.grid {
        grid.shared_bytes = repeat_shared(module, edge, coarsening, grid.shared_bytes)?;
    }

    let mut bodies = vec![(edge, Coarsening { threads: coarsening.threads, ..Coarsening::NONE })];
    let tiling = grid.map(|grid| tile(module, block, grid.blocks, coarsening.blocks)).transpose()?;
    if let Some(((inner, edges), grid)) = tiling.as_ref().zip(grid) {
        let interior = edit::duplicate(edge, INTERIOR);
        interior.add_attribute(Place::Function, Attribute::flag("convergent"));
        interior::confine(interior, block_parameter(edge), &inner.extent, inner.step);
        interior::confine(edge, block_parameter(edge), &grid.blocks.map(|size| 0..size), [1; 3]);
        bodies.push((interior, coarsening));
        if edges.is_empty() {
            bodies.remove(0).0.erase_function();
        }
        let blocks = edges.iter().chain([inner]).map(Tile::size).sum::<u64>();
        let blocks = i32::try_from(blocks).map_err(|_| refused("the grid is too large"))?;
        launched.grid = launched.grid.map(|grid| Grid { blocks: [blocks as u32, 1, 1], ..grid });
    }
    bodies.iter().for_each(|&(body, coarsening)| place_copies(body, block, coarsening));
    interior::decide(module)?;
    run(module, CLOSE_LOOPS)?;
    for (body, coarsening) in bodies.into_iter().filter(|&(_, coarsening)| coarsening != Coarsening::NONE) {
        if !Dominators::new(body).is_reducible() {
            return Err(refused("a loop has several entries"));
        }
        anychip_spmd::coarsen(body, coarsening.copies(), role).map_err(refused)?;
    }
    dispatch(module, kernel, tiling);
    module.verify().map_err(Failure::Internal)?;
    run(module, JOIN)?;
    kernel.remove_attribute(Place::Function, "nvvm.minctasm");
    let threads = launched.block.iter().product::<u32>();
    kernel.add_attribute(Place::Function, Attribute::string("nvvm.maxntid", &threads.to_string()));
    Ok(Some(launched))
}

/// The parameters that a body has after the kernel's own: its first block's index, and which copy it is.
fn position(body: Value) -> [Value; 4] {
    *body.parameters().last_chunk().expect("a body has these parameters")
}

/// Leaves the kernel empty.
fn extract_body(kernel: Value) -> Value {
    let name = kernel.name();
    let body = edit::extend_signature(kernel, Type::void(), &[Type::i32(); 4]);
    body.set_name(EDGE);
    kernel.set_name(&name);
    for place in (0..kernel.parameter_count()).map(Place::Parameter) {
        ["byval", "noalias", "nvvm.grid_constant"].into_iter().for_each(|name| body.remove_attribute(place, name));
    }
    body
}

/// Gives each copy its indices. Copies count through the threads of a block first, and then through blocks.
fn place_copies(body: Value, block: [u32; 3], coarsening: Coarsening) {
    let module = Module::of(body);
    let own_reads = |register, axis| {
        let reads = register_reads(&module, register, axis).into_iter();
        reads.filter(|read| read.block().function() == body).collect::<Vec<_>>()
    };
    body.add_attribute(
        Place::Parameter(body.parameter_count() - 1),
        Attribute::range(32, 0, coarsening.copies().into()),
    );
    body.add_attribute(Place::Parameter(body.parameter_count() - 1), Attribute::flag("noundef"));
    let b = Builder::at_start(body.entry());
    let split = |value, base| [Opcode::UDiv, Opcode::URem].map(|opcode| b.binary(opcode, value, Value::i32(base)));
    let [mut rest, thread_copy] = split(position(body)[3], coarsening.threads);
    let mut replacements = Vec::new();
    for (axis, factor) in coarsening.blocks.into_iter().enumerate() {
        let reads = [own_reads("tid", axis), own_reads("ctaid", axis)];
        let threads = if axis == survey::last_axis(block) { coarsening.threads } else { 1 };
        let (own, size) = (b.intrinsic(&register_name("tid", axis), &[], &[]), block[axis] / threads);
        own.add_attribute(Place::Result, Attribute::range(32, 0, size.into()));
        let copy;
        [rest, copy] = split(rest, factor);
        let (thread, further) = if coarsening.adjacent && factor > 1 {
            let [further, within] = split(own, size / factor);
            (b.add(b.mul(within, Value::i32(factor)), copy), further)
        } else {
            (if threads > 1 { b.add(own, b.mul(thread_copy, Value::i32(size))) } else { own }, copy)
        };
        replacements.extend(reads.into_iter().zip([thread, b.add(position(body)[axis], further)]));
    }
    for (reads, index) in replacements {
        reads.into_iter().for_each(|read| read.replace_with(index));
    }
}

/// Gives each of the blocks that run as one its own shared variables. Returns the size of the dynamic part.
fn repeat_shared(module: &Module, body: Value, coarsening: Coarsening, dynamic_bytes: u32) -> Result<u32> {
    let (count, layout) = (coarsening.block_copies(), module.layout());
    if count == 1 {
        return Ok(dynamic_bytes);
    }
    let (dynamic_step, mut static_bytes, mut places) = (dynamic_bytes.next_multiple_of(SHARED_ALIGN), 0, Vec::new());
    for old in module.variables().into_iter().filter(|old| old.ty().address_space() == SHARED && old.is_used()) {
        if old.is_declaration() {
            places.push((old, old, dynamic_step));
            continue;
        }
        let align = old.alignment().max(16);
        let step = layout.size(old.value_type()).next_multiple_of(align.into());
        let new = module.add_variable("anychip_shared", Type::i8().array(step * u64::from(count)), SHARED);
        new.set_initializer(new.value_type().undef());
        new.set_linkage(Linkage::Internal);
        new.set_alignment(align);
        static_bytes += step * u64::from(count) + u64::from(align);
        places.push((old, new, step as u32));
    }
    if static_bytes > STATIC_SHARED_BYTES || dynamic_step * count > MOST_DYNAMIC_SHARED {
        return Err(refused("they would need too much shared memory"));
    }
    variables::replace_in(body, |b, variable| {
        let &(_, start, step) = places.iter().find(|place| place.0 == variable)?;
        let block = b.binary(Opcode::UDiv, position(body)[3], Value::i32(coarsening.threads));
        Some(b.offset(start, b.mul(block, Value::i32(step))))
    });
    Ok(dynamic_step * count)
}

/// The first of the parameters that hold the index of a body's block.
fn block_parameter(body: Value) -> u32 {
    body.parameter_count() - 4
}

fn tile(module: &Module, block: [u32; 3], grid: [u32; 3], step: [u32; 3]) -> Result<(Tile, Vec<Tile>)> {
    let trial = module.clone();
    let body = trial.function(EDGE).expect("the body is in the module");
    place_copies(body, block, Coarsening::NONE);
    Ok(tiles::divide(grid, &interior::find(body, block_parameter(body), grid, step)?, step))
}

/// Fills the kernel with the calls of its bodies. The edges start first, as their blocks may be the slower.
fn dispatch(module: &Module, kernel: Value, tiling: Option<(Tile, Vec<Tile>)>) {
    let b = Builder::at_end(kernel.append_block());
    let run_body = |name, first: [Value; 3]| {
        let body = module.function(name).expect("the body is in the module");
        b.call(body, &[&kernel.parameters()[..], &first, &[Value::i32(0)]].concat());
        b.ret_void();
    };
    let index = |axis| b.intrinsic(&register_name("ctaid", axis), &[], &[]);
    match tiling {
        None => run_body(EDGE, [0, 1, 2].map(index)),
        Some((inner, edges)) => {
            let (launched, count) = (index(0), edges.iter().map(Tile::size).sum::<u64>());
            launched.add_attribute(Place::Result, Attribute::range(32, 0, count + inner.size()));
            let (count, on_edge, inside) = (Value::i32(count as u32), b.new_block(), b.new_block());
            b.branch(b.icmp(IntPredicate::Ult, launched, count), on_edge, inside);
            b.move_to_end(on_edge);
            if edges.is_empty() {
                b.unreachable();
            } else {
                run_body(EDGE, tiles::locate_among(&b, &edges, launched));
            }
            b.move_to_end(inside);
            run_body(INTERIOR, inner.locate(&b, b.sub(launched, count)));
        }
    }
    for body in [EDGE, INTERIOR].into_iter().filter_map(|name| module.function(name)) {
        body.set_linkage(Linkage::Internal);
        body.remove_attribute(Place::Function, "noinline");
        body.add_attribute(Place::Function, Attribute::flag("alwaysinline"));
    }
}
