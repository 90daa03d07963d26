//! A loaded kernel.

use crate::Driver;
use crate::device::Context;
use crate::exit::{self, Held};
use crate::memory::{Block, OUT_OF_REACH};
use anychip_hal::{self as hal, Error, Result, Shape};
use anychip_protocol::Artifact;
use anychip_protocol::spirv::{self, Parameter};
use parking_lot::Mutex;
use std::sync::Arc;

pub struct Kernel<D: Driver> {
    name: String,
    pub number: usize,
    pub built: Held<D::Kernel>,
    pub parameters: Vec<Parameter>,
    pub constants: Option<Block<D>>,
    pub shared_bytes: usize,
    kept_private_bytes: u64,
    pub work_group: Option<[u32; 3]>,
    /// The code with its native form, until the runtime takes it for the cache.
    completed: Mutex<Option<spirv::Kernel>>,
}

impl<D: Driver> hal::Kernel for Kernel<D> {
    fn take_completed(&self) -> Option<Artifact> {
        self.completed.lock().take().map(Artifact::Spirv)
    }
}

impl<D: Driver> Kernel<D> {
    /// # Safety
    /// The code is trusted.
    pub unsafe fn load(
        context: &Arc<Context<D>>,
        name: &str,
        code: spirv::Kernel,
        variable: &mut dyn FnMut(&str) -> Result<usize>,
    ) -> Result<Self> {
        exit::check()?;
        let mut constants = code.constants.clone();
        for (slot, variable_name) in constants.as_chunks_mut().0.iter_mut().zip(&code.variables) {
            let address = variable(variable_name)?;
            if OUT_OF_REACH.hold_any([address].into_iter()) {
                return Err(refuse(context, name, &format!("the managed variable `{variable_name}`")));
            }
            *slot = address.to_le_bytes();
        }
        // SAFETY: The caller trusts the code.
        let (built, native) = unsafe { context.driver.build(&code) }?;
        exit::run_first();
        let has_constants = code.parameters.contains(&Parameter::Constants);
        let constants = has_constants.then(|| context.upload(&constants, constants.len())).transpose()?;
        let mut names = context.kernel_names.lock();
        names.push(name.into());
        Ok(Self {
            name: name.into(),
            number: names.len() - 1,
            built: Held::new(built),
            parameters: code.parameters.clone(),
            constants,
            shared_bytes: code.shared_bytes as usize,
            kept_private_bytes: code.kept_private_bytes,
            work_group: code.work_group,
            completed: native.map(|native| spirv::Kernel { native: Some(native.into()), ..code }).into(),
        })
    }

    /// Refuses a launch that would hang or crash.
    pub fn check(&self, context: &Context<D>, shape: &Shape, arguments: &[u8]) -> Result<()> {
        let local_bytes = self.shared_bytes + shape.shared_bytes;
        let private_bytes = self.kept_private_bytes * shape.block_threads();
        let what = if shape.cooperative {
            "a cooperative launch".into()
        } else if local_bytes as u64 > context.facts.local_bytes {
            format!("a block with {local_bytes} bytes of local memory")
        } else if context.facts.max_kept_private_bytes.is_some_and(|limit| private_bytes > limit) {
            format!("a block that keeps {private_bytes} bytes of private memory across a barrier")
        } else if OUT_OF_REACH.hold_any(arguments.as_chunks().0.iter().copied().map(usize::from_le_bytes)) {
            "an argument that points to this kind of host memory".into()
        } else {
            return Ok(());
        };
        Err(refuse(context, &self.name, &what))
    }
}

fn refuse<D: Driver>(context: &Context<D>, kernel: &str, what: &str) -> Error {
    Error::Unsupported(format!("kernel `{kernel}`: {what} is not supported on {}", context.facts.target.device))
}
