//! Calls of BLAS and LAPACK, as lists of arguments. A list knows enough to check itself, to find its memory, and to be
//! divided among threads or repeated over a batch.

mod call;
mod openblas;
mod operand;

pub use call::Call;
pub(crate) use openblas::function;
pub use openblas::{Function, Routine, Threads, enter};
pub use operand::*;

use crate::pointers::Scalar;
use crate::{DataType, Error, Host, Int, Number, Ptr, Result, require};
use num_complex::Complex64;
use std::ops::Range;

/// More than any routine takes, with the lengths of its letters.
const MOST_WORDS: usize = 24;
/// Parts are multiples of this, so that no cache line or vector register is split.
const GRAIN: usize = 32;

#[derive(Clone, Copy)]
pub enum Argument {
    Letter(u8),
    Size(Int),
    /// The size that threads divide.
    Shared(Int),
    Known(Complex64, DataType),
    Operand(Operand),
    /// Workspace, and its length, for which the routine is asked first.
    Work(DataType),
    /// So many bytes of workspace.
    Scratch(usize),
    /// The address that is given to [`Invocation::run_with`].
    Local,
    Info,
    /// For an argument that only some types have.
    Absent,
}

pub trait IntoArgument {
    fn into_argument(self) -> Result<Argument>;
}

impl IntoArgument for Argument {
    fn into_argument(self) -> Result<Argument> {
        match self {
            Self::Size(size) => size.into_argument(),
            _ => require(!matches!(self, Self::Shared(..0))).map(|()| self),
        }
    }
}

impl IntoArgument for Int {
    fn into_argument(self) -> Result<Argument> {
        narrow(self).and(require(self >= 0)).map(|()| Argument::Size(self))
    }
}

impl IntoArgument for Operand {
    fn into_argument(self) -> Result<Argument> {
        if self.form != Form::Packed {
            narrow(self.pitch)?;
        }
        self.checked().map(Argument::Operand)
    }
}

impl<T: Number> IntoArgument for Scalar<T> {
    fn into_argument(self) -> Result<Argument> {
        Ok(match self {
            Self::Known(value) => Argument::Known(value.to_wide(), T::DATA_TYPE),
            Self::OnDevice(pointer) => Argument::Operand(packed(pointer, 1)),
        })
    }
}

pub fn narrow(size: Int) -> Result<i32> {
    size.try_into().or(Err(if size < 0 {
        Error::InvalidValue
    } else {
        Error::Unsupported("a size of more than 31 bits")
    }))
}

/// `invocation!(function; arguments)`
macro_rules! invocation {
    ($function:expr; $($argument:expr),* $(,)?) => {
        $crate::fortran::Invocation::new($function, vec![$($crate::fortran::IntoArgument::into_argument($argument)?),*])
    };
}

pub(crate) use invocation;

pub struct Invocation {
    function: Function,
    arguments: Vec<Argument>,
}

impl Invocation {
    pub fn new(function: Function, arguments: Vec<Argument>) -> Result<Self> {
        function.address().map(|_| Self { function, arguments })
    }

    /// The time that it takes to pass over the operands once.
    pub fn nanoseconds(&self) -> f64 {
        let bytes =
            self.arguments.iter().map(|it| if let Argument::Operand(operand) = it { operand.bytes() } else { 0.0 });
        bytes.sum::<f64>() / 25.0
    }

    /// Does one item of the batch, and returns LAPACK's `info`.
    pub fn run(&self, host: &Host, item: usize) -> Result<i32> {
        self.run_on(host, item, Threads::Ours)
    }

    pub fn run_on(&self, host: &Host, item: usize, threads: Threads) -> Result<i32> {
        self.run_with(host, item, threads, std::ptr::null_mut::<u8>())
    }

    /// `local` is host memory that suits the routine.
    pub fn run_with<T>(&self, host: &Host, item: usize, threads: Threads, local: *mut T) -> Result<i32> {
        let mut places = [local as usize; MOST_WORDS];
        let mut shared = None;
        for (place, argument) in places.iter_mut().zip(&self.arguments) {
            match *argument {
                Argument::Operand(operand) => *place = operand.reach(host, item)?,
                Argument::Shared(size) => shared = Some(size as usize),
                _ => {}
            }
        }
        let Some(size) = shared else { return self.call(threads, &places, 0..0) };
        let part = size.div_ceil(host.threads()).next_multiple_of(GRAIN).clamp(GRAIN, 1 << 30);
        host.each(size.div_ceil(part), |at| self.call(threads, &places, at * part..size.min((at + 1) * part)).map(drop))
            .map(|()| 0)
    }

    fn call(&self, threads: Threads, places: &[usize; MOST_WORDS], part: Range<usize>) -> Result<i32> {
        // Letters are followed by their lengths, which are all 1.
        let (mut words, mut count) = ([1; MOST_WORDS], 0);
        let mut cells = [0_u128; MOST_WORDS];
        let (mut cells, mut buffers, mut works, mut info) = (cells.iter_mut(), Vec::new(), Vec::new(), 0);
        let mut cell = || std::ptr::from_mut(cells.next().expect("there is one for each word")) as usize;
        let mut push = |word| {
            words[count] = word;
            count += 1;
            count - 1
        };
        for (&argument, &place) in self.arguments.iter().zip(places) {
            match argument {
                Argument::Letter(letter) => push(fill(cell(), letter)),
                Argument::Size(size) => push(fill(cell(), size as i32)),
                Argument::Shared(_) => push(fill(cell(), part.len() as i32)),
                Argument::Known(value, DataType::R_32F | DataType::C_32F) => {
                    push(fill(cell(), [value.re as f32, value.im as f32]))
                }
                Argument::Known(value, _) => push(fill(cell(), value)),
                Argument::Operand(operand) => match push(place + operand.start_of(&part)) {
                    at if operand.form == Form::Packed => at,
                    _ => push(fill(cell(), operand.pitch as i32)),
                },
                Argument::Work(data) => {
                    works.push((push(cell()), data));
                    push(fill(cell(), -1))
                }
                Argument::Scratch(bytes) => push(allocate(&mut buffers, bytes)?),
                Argument::Local => push(place),
                Argument::Info => push(&raw mut info as usize),
                Argument::Absent => continue,
            };
        }
        let function = self.function.address()?;
        if !works.is_empty() {
            // SAFETY: Lengths of -1 only ask for the sizes of the workspaces.
            enter(threads, || unsafe { call(function, words) });
            for (at, data) in works {
                let length = match data {
                    DataType::R_32I => Ptr::<i32>::new(words[at]).read_now()?.into(),
                    DataType::R_32F | DataType::C_32F => f64::from(Ptr::<f32>::new(words[at]).read_now()?.next_up()),
                    _ => Ptr::<f64>::new(words[at]).read_now()?,
                };
                let length = narrow(length as Int)?.max(1);
                words[at] = allocate(&mut buffers, length as usize * data.layout()?.size())?;
                fill(words[at + 1], length);
            }
        }
        // SAFETY: The list is the routine's own, and its operands' sizes have been checked.
        enter(threads, || unsafe { call(function, words) });
        Ok(info)
    }
}

/// Puts a value in a cell, and returns the cell.
fn fill<T>(cell: usize, value: T) -> usize {
    const { assert!(size_of::<T>() <= 16) };
    // SAFETY: A cell has 16 bytes.
    unsafe { (cell as *mut T).write(value) };
    cell
}

fn allocate(buffers: &mut Vec<Vec<u128>>, bytes: usize) -> Result<usize> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(bytes.div_ceil(16)).or(Err(Error::OutOfMemory))?;
    Ok(buffers.push_mut(buffer).as_mut_ptr() as usize)
}

/// # Safety
/// The words start with the function's arguments. C's conventions let it ignore the rest.
unsafe fn call(function: usize, words: [usize; MOST_WORDS]) {
    type W = usize;
    type Widest = unsafe extern "C" fn(W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W);
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x] = words;
    // SAFETY: The contract is the same.
    unsafe {
        std::mem::transmute::<usize, Widest>(function)(
            a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
        )
    }
}
