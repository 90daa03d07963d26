//! Array sections that are not contiguous.

use crate::{Failure, Result};

/// The last dimension is that of an element's bytes.
#[repr(C)]
pub struct Dimension {
    /// The lower bound, as the source has it.
    first: usize,
    count: usize,
    /// The bytes from one index to the next, times the source's step.
    stride: usize,
}

/// The bytes before the first element. Clang gives no size for an array's rows, so their steps are read from `text`.
pub fn offset(dimensions: &[Dimension], text: &str) -> Result<usize> {
    let [rows @ .., last, element] = dimensions else { return Ok(0) };
    let mut steps = subscripts(text).into_iter().rev().skip(1).map(step);
    rows.iter().rev().try_fold(last.first * element.stride, |bytes, row| match steps.next().flatten() {
        _ if row.first == 0 => Ok(bytes),
        Some(step) => Ok(bytes + row.first * (row.stride / step)),
        None => Err(Failure(format!("in {text}, rows that do not start at 0 need a plain number as their step"))),
    })
}

/// What stands in each outermost pair of brackets.
fn subscripts(text: &str) -> Vec<&str> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for (at, bracket) in text.match_indices(['[', ']']) {
        match bracket {
            "[" => open.push(at + 1),
            _ => found.extend(open.pop().filter(|_| open.is_empty()).map(|start| &text[start..at])),
        }
    }
    found
}

fn step(subscript: &str) -> Option<usize> {
    let subscript = subscript.replace("::", "");
    match subscript.matches(':').count().checked_sub(subscript.matches('?').count())? {
        0 | 1 => Some(1),
        _ if subscript.contains('?') => None,
        _ => subscript.rsplit(':').next()?.trim().parse().ok().filter(|&step| step > 0),
    }
}

/// Visits the start and size of each contiguous part.
pub fn each_run(
    start: usize, dimensions: &[Dimension], visit: &mut impl FnMut(usize, usize) -> Result<()>,
) -> Result<()> {
    match dimensions {
        [] => Ok(()),
        [element] => visit(start, element.count * element.stride),
        [row, element] if row.stride == element.count * element.stride => visit(start, row.count * row.stride),
        [first, rest @ ..] => (0..first.count).try_for_each(|at| each_run(start + at * first.stride, rest, visit)),
    }
}
