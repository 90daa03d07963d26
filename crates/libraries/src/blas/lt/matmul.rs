//! Reads the descriptors of a product, and submits it.

use super::LIBRARY;
use super::descriptors::{
    Attribute, Description, Epilogue, FactorMode, Layout, LayoutAttribute, LightHandle, Order, Preference,
};
use super::epilogue::Finish;
use crate::blas::product::{Factor, Product};
use crate::blas::types::{ComputeType, Fill, Operation};
use crate::fortran::{Array, Call, Operand, matrix, strided};
use crate::number::with_number;
use crate::{DataType, Error, Int, Out, Ptr, PtrMut, Result, StreamHandle, export, require};
use std::ffi::c_void;

/// The host has one algorithm.
#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Algorithm([u64; 8]);

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Suggestion {
    algorithm: Algorithm,
    workspace: usize,
    state: i32,
    waves: f32,
    reserved: [i32; 4],
}

c_name!(Algorithm = "cublasLtMatmulAlgo_t", Suggestion = "cublasLtMatmulHeuristicResult_t");

/// A matrix as it is stored, by columns, and the operation that gives the one that is meant.
pub type Oriented = (Operand, Operation);

fn orient(layout: Layout, address: usize, operation: Operation) -> Result<Oriented> {
    use LayoutAttribute as At;
    let [rows, columns, pitch, stride] =
        [At::ROWS, At::COLS, At::LD, At::STRIDED_BATCH_OFFSET].map(|at| layout[at] as Int);
    let data = DataType(layout[At::TYPE] as i32);
    let array = strided(Array::new(address, data), stride);
    let is_conjugated = operation.checked()? == Operation::C && matches!(data, DataType::C_32F | DataType::C_64F);
    let (stored, operation) = match Order(layout[At::ORDER] as i32).checked()? {
        _ if layout[At::PLANE_OFFSET] != 0 => return Err(Error::Unsupported("a planar layout")),
        Order::COL => (matrix(array, rows, columns, pitch), operation),
        Order::ROW if operation == Operation::N => (matrix(array, columns, rows, pitch), Operation::T),
        Order::ROW if !is_conjugated => (matrix(array, columns, rows, pitch), Operation::N),
        _ => return Err(Error::Unsupported("this order of elements")),
    };
    Ok((stored.checked()?, operation))
}

struct Problem {
    product: Product,
    c: Oriented,
    d: Oriented,
    batch: Int,
}

fn read(description: Description, matrices: [(usize, PtrMut<Layout>); 4]) -> Result<Problem> {
    let operations =
        [Attribute::TRANSA, Attribute::TRANSB, Attribute::TRANSC].map(|at| Operation(description[at] as i32));
    let [a, b, c, d] = std::array::from_fn(|at| {
        let (layout, operation) = (Ptr::from(matrices[at].1).read_now()?, *operations.get(at).unwrap_or(&Operation::N));
        Result::Ok((orient(layout, matrices[at].0, operation)?, Int::from(layout[LayoutAttribute::BATCH_COUNT] as i32)))
    });
    let ((a, _), (b, _), (c, _), (mut d, batch)) = (a?, b?, c?, d?);
    d.0.array.is_written = true;
    if description[Attribute::FILL_MODE] != Fill::FULL.0 as u64 || operations[2] != Operation::N {
        return Err(Error::Unsupported("a triangular result or a transposed C"));
    }
    let product =
        Product::new([a, b], d.0, ComputeType(description[Attribute::COMPUTE_TYPE] as i32).scale(d.0.array.data)?)?;
    let shape = (product.sizes[0] as Int, product.sizes[1] as Int);
    require([c, d].iter().all(|(stored, operation)| operation.shape(stored.rows, stored.columns) == shape))?;
    Epilogue(description[Attribute::EPILOGUE] as i32).checked()?;
    Ok(Problem { product, c, d, batch })
}

#[export("cublasLtMatmulAlgoGetHeuristic")]
fn suggest(
    handle: LightHandle, description: PtrMut<Description>, a: PtrMut<Layout>, b: PtrMut<Layout>, c: PtrMut<Layout>,
    d: PtrMut<Layout>, _preference: PtrMut<Preference>, wanted: i32, suggestions: Out<Suggestion>, count: Out<i32>,
) -> Result<()> {
    handle.check().and(require(wanted > 0))?;
    count.set(0)?;
    read(Ptr::from(description).read_now()?, [a, b, c, d].map(|layout| (0, layout)))?;
    Ok(suggestions.set(Suggestion { waves: 1.0, ..Suggestion::default() }).and(count.set(1))?)
}

#[export("cublasLtMatmul")]
fn matmul(
    handle: LightHandle, description: PtrMut<Description>, alpha: Ptr<c_void>, a: Ptr<c_void>,
    a_layout: PtrMut<Layout>, b: Ptr<c_void>, b_layout: PtrMut<Layout>, beta: Ptr<c_void>, c: Ptr<c_void>,
    c_layout: PtrMut<Layout>, d: PtrMut<c_void>, d_layout: PtrMut<Layout>, _algorithm: Ptr<Algorithm>,
    _workspace: PtrMut<c_void>, _workspace_bytes: usize, stream: StreamHandle,
) -> Result<()> {
    handle.check()?;
    let description = Ptr::from(description).read_now()?;
    let Problem { product, c, d, batch } =
        read(description, [(a.0, a_layout), (b.0, b_layout), (c.0, c_layout), (d.0, d_layout)])?;
    let (mode, scale) = (
        FactorMode(description[Attribute::POINTER_MODE] as i32).checked()?,
        DataType(description[Attribute::SCALE_TYPE] as i32),
    );
    let call = Call { on_device: mode == FactorMode::DEVICE, stream };
    let finish = Finish::new(description, mode, [alpha.0, beta.0], scale, [c, d])?;
    if finish.is_plain() && scale.layout()?.size() >= d.0.element_bytes() && d.0.array.data != DataType::R_8I {
        let [alpha, beta] = [alpha, beta].map(|factor| Factor::new(factor.0, scale, call.on_device));
        return product.add_to(call, [alpha?, beta?], d.0, batch);
    }
    with_number!(product.working, T => finish.submit::<T>(call, product, batch))
}
