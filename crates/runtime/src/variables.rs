//! A program's variables, which each device gets when it first needs one.

use crate::compiler::Source;
use crate::device::Lifetime;
use crate::memory::{self, Allocation, Origin};
use crate::{Device, Error, Result};
use anychip_hal::{Command, Memory, Strided};
use anychip_protocol::{Artifact, Job, Variable};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ops::Range;

/// What every back end's memory is aligned to.
const ALIGNMENT: usize = 256;

type Addresses = BTreeMap<String, Range<usize>>;

pub(crate) struct Variables {
    /// The host shadows of the managed ones. A shadow is the variable itself.
    managed: BTreeMap<String, usize>,
    placed: Mutex<Vec<(Lifetime, Addresses)>>,
}

impl Variables {
    pub fn new(managed: BTreeMap<String, usize>) -> Self {
        Self { managed, placed: Mutex::default() }
    }

    /// # Safety
    /// The shadows are writable and as large as their variables, and nothing else is using them.
    pub unsafe fn initialise_managed(&self, source: &Source) -> Result<()> {
        if self.managed.is_empty() {
            return Ok(());
        }
        for variable in describe(source)? {
            if let Some(&shadow) = self.managed.get(&*variable.name) {
                let size = variable.initial.len().min(variable.size as usize);
                // SAFETY: The caller vouches for the shadow, which starts as zeroes.
                unsafe { std::ptr::copy_nonoverlapping(variable.initial.as_ptr(), shadow as *mut u8, size) };
            }
        }
        Ok(())
    }

    pub fn locate(&self, source: &Source, device: &'static Device, name: &str) -> Result<Range<usize>> {
        let mut placed = self.placed.lock();
        placed.retain(|(lifetime, _)| !lifetime.is_over());
        let index = match placed.iter().position(|(lifetime, _)| *lifetime == device.lifetime()) {
            Some(index) => index,
            None => {
                placed.push((device.lifetime(), self.place(device, describe(source)?)?));
                placed.len() - 1
            }
        };
        let missing =
            || Error::InvalidSymbol.because(format_args!("variable `{name}` is missing from the device code"));
        placed[index].1.get(name).cloned().ok_or_else(missing)
    }

    fn place(&self, device: &'static Device, variables: Vec<Variable>) -> Result<Addresses> {
        let addresses = variables.iter().map(|variable| self.allocate(device, variable)).collect::<Result<Vec<_>>>()?;
        // A queue of its own keeps this from waiting for the program's streams.
        let queue = device.hal.create_queue(0)?;
        for (variable, &to) in variables.iter().zip(&addresses) {
            let data = initial_bytes(variable, &addresses).ok_or_else(|| {
                Error::InvalidImage.because(format_args!("variable `{}` is malformed", variable.name))
            })?;
            if let Some(&shadow) = self.managed.get(&*variable.name) {
                // Only its pointers are still to be set, and the host may have set them already.
                for offset in variable.pointers.iter().map(|pointer| pointer.offset as usize) {
                    // SAFETY: The offset was checked above, and the shadow lasts as long as the module.
                    let slot = unsafe { &mut *((shadow + offset) as *mut [u8; 8]) };
                    if *slot == [0; 8] {
                        slot.copy_from_slice(&data[offset..offset + 8]);
                    }
                }
                continue;
            }
            let (rest, zeros) = (Strided::linear(to + data.len()), variable.size as usize - data.len());
            // SAFETY: Both commands stay within the variable, which lasts until the device is reset.
            unsafe {
                if !data.is_empty() {
                    queue.submit(Command::Write { to, data: &data })?;
                }
                if zeros > 0 {
                    queue.submit(Command::Fill { to: rest, pattern: &[0], extent: [zeros, 1, 1] })?;
                }
            }
        }
        queue.finish()?;
        let ranges = variables.into_iter().zip(addresses);
        Ok(ranges.map(|(variable, address)| (variable.name, address..address + variable.size as usize)).collect())
    }

    fn allocate(&self, device: &'static Device, variable: &Variable) -> Result<usize> {
        let (size, align) = ((variable.size as usize).max(1), (variable.align as usize).max(ALIGNMENT));
        if let Some(&shadow) = self.managed.get(&*variable.name) {
            // SAFETY: The shadow lasts as long as the module.
            let allocation = unsafe { Allocation::new(device, shadow, size, Memory::Managed, Origin::Variable).map() }?;
            let address = allocation.on_device(shadow);
            allocation.insert();
            return Ok(address);
        }
        let size = size.saturating_add(align - ALIGNMENT);
        let address = memory::obtain(device, size, Memory::Device)?;
        Ok(Allocation::new(device, address, size, Memory::Device, Origin::Variable).insert().next_multiple_of(align))
    }
}

pub(crate) fn describe(source: &Source) -> Result<Vec<Variable>> {
    match source.compile(Job::Variables, "")? {
        Artifact::Variables(variables) => Ok(variables),
        _ => Err(Error::CompilerFailed.because("the compiler did not describe the variables")),
    }
}

/// The start of a variable's value, with the addresses of others filled in.
fn initial_bytes(variable: &Variable, addresses: &[usize]) -> Option<Vec<u8>> {
    let mut data = variable.initial.clone();
    for pointer in &variable.pointers {
        let end = pointer.offset.checked_add(8).filter(|&end| end <= variable.size)? as usize;
        data.resize(data.len().max(end), 0);
        let value = addresses.get(pointer.variable as usize)?.wrapping_add_signed(pointer.addend as isize);
        data[end - 8..end].copy_from_slice(&value.to_le_bytes());
    }
    (data.len() as u64 <= variable.size).then_some(data)
}

#[cfg(test)]
mod tests {
    use super::*;
    use anychip_protocol::Pointer;

    #[test]
    fn pointers_are_filled_in_and_checked() {
        let variable = |offset, target| Variable {
            name: "v".into(),
            size: 24,
            align: 8,
            initial: vec![9],
            pointers: vec![Pointer { offset, variable: target, addend: -1 }],
        };
        let expected = [9, 0, 0, 0, 0, 0, 0, 0, 0xff, 1, 0, 0, 0, 0, 0, 0];
        assert_eq!(initial_bytes(&variable(8, 1), &[0, 0x200]), Some(expected.into()));
        assert_eq!(initial_bytes(&variable(17, 0), &[0]), None);
        assert_eq!(initial_bytes(&variable(8, 1), &[0]), None);
    }
}
