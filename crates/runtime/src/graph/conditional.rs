//! Nodes whose bodies run as a kernel decides. The host reads the condition, in the order of the stream.

use super::{Executable, Graph, Operation};
use crate::device::Lifetime;
use crate::{Device, Error, Memory, Result, Role, Stream, Strided, memory, require};
use anychip_hal::Command;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

static CONDITIONS: Mutex<BTreeMap<usize, Weak<Condition>>> = Mutex::new(BTreeMap::new());
/// Words to be used again. A condition may end in a host function, where nothing can be freed.
static SPARE: Mutex<Vec<(Lifetime, usize)>> = Mutex::new(Vec::new());

/// A word of device memory. Its address is the handle that kernels get.
pub struct Condition {
    address: usize,
    lifetime: Lifetime,
    /// What each launch of its graph starts with.
    initial: Option<u32>,
}

impl Condition {
    pub fn create(graph: &Graph, initial: Option<u32>) -> Result<usize> {
        let lifetime = Device::current()?.lifetime();
        let spare = SPARE.lock().extract_if(.., |&mut (of, _)| of == lifetime).next();
        let address = spare.map_or_else(|| memory::allocate(4, Memory::Device, 0), |(_, address)| Ok(address))?;
        let condition = Arc::new(Self { address, lifetime, initial });
        CONDITIONS.lock().insert(address, Arc::downgrade(&condition));
        graph.held.lock().conditions.push(condition);
        Ok(address)
    }

    pub(super) fn start(&self, stream: &Stream) -> Result<()> {
        let Some(pattern) = &self.initial.map(u32::to_le_bytes) else { return Ok(()) };
        // SAFETY: The word lasts until the device is reset.
        unsafe { stream.submit(Command::Fill { to: Strided::linear(self.address), pattern, extent: [4, 1, 1] }) }
    }

    fn read(&self, stream: &Stream) -> Result<usize> {
        // SAFETY: As above.
        let bytes = unsafe { stream.read(self.address, 4) }?;
        Ok(u32::from_le_bytes(bytes.try_into().expect("four bytes were read")) as usize)
    }
}

impl Drop for Condition {
    fn drop(&mut self) {
        SPARE.lock().push((self.lifetime, self.address));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// With a second body for when the condition is zero, or without.
    If,
    While,
    Switch,
}

#[derive(Clone)]
pub struct Conditional {
    condition: Arc<Condition>,
    choice: Choice,
    pub bodies: Vec<Arc<Graph>>,
}

impl Conditional {
    const MAX_CASES: usize = 1 << 16;

    pub fn new(handle: usize, choice: Choice, bodies: usize) -> Result<Self> {
        let condition = CONDITIONS.lock().get(&handle).and_then(Weak::upgrade).ok_or(Error::InvalidValue)?;
        let most = match choice {
            Choice::If => 2,
            Choice::While => 1,
            Choice::Switch => Self::MAX_CASES,
        };
        require((1..=most).contains(&bodies))?;
        Ok(Self { condition, choice, bodies: (0..bodies).map(|_| Arc::default()).collect() })
    }

    pub(super) fn duplicate(&self) -> Self {
        Self { bodies: self.bodies.iter().map(|body| body.duplicate()).collect(), ..self.clone() }
    }

    /// A body holds only what a device could run by itself. Its memory is checked here too if `is_launch`, because it
    /// may have left the table, to be freed, by the time that the body runs.
    pub(super) fn check(bodies: &[Arc<Graph>], is_launch: bool) -> Result<()> {
        bodies.iter().flat_map(|body| body.nodes()).try_for_each(|node| match node.operation()? {
            Operation::Copy(copy) if is_launch => copy.checked().map(drop),
            Operation::Fill(fill) if is_launch => fill.checked().map(drop),
            Operation::Launch(_)
            | Operation::Routine(_)
            | Operation::Copy(_)
            | Operation::Fill(_)
            | Operation::Empty => Ok(()),
            Operation::Child(child) => Self::check(&[child], is_launch),
            Operation::Conditional(inner) => Self::check(&inner.bodies, is_launch),
            _ => Err(Error::NotSupported.because("a conditional body cannot hold host, event or memory nodes")),
        })
    }

    /// # Safety
    /// The bodies are safe to run.
    pub(super) unsafe fn submit(&self, stream: &Stream) -> Result<()> {
        Self::check(&self.bodies, stream.role() != Role::Side)?;
        let (condition, choice) = (self.condition.clone(), self.choice);
        let bodies = self.bodies.iter().map(|body| Executable::new(body, false)).collect::<Result<Vec<_>>>()?;
        stream.steer(move |stream| {
            // SAFETY: The caller vouches for the bodies.
            let run = |index: usize| bodies.get(index).map_or(Ok(()), |body| unsafe { body.submit(stream) });
            match choice {
                Choice::If => run((condition.read(stream)? == 0).into()),
                Choice::Switch => run(condition.read(stream)?),
                Choice::While => {
                    while condition.read(stream)? != 0 {
                        run(0)?;
                    }
                    Ok(())
                }
            }
        })
    }
}
