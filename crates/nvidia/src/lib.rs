//! The back end for NVIDIA's cards. It loads their driver when a device is first asked for, and needs no toolkit.

#![allow(unsafe_code, reason = "this crate calls the driver")]

mod api;
mod batch;
mod card;
mod compile;
mod constants;
mod context;
mod kernel;
mod native;
mod queue;
mod sharing;
mod spare;
mod staging;
mod transfer;

use anychip_hal::settings::{self, Candidate, Selection};
use anychip_hal::{Backend, Device, Error, Info, Kernel, Limit, Memory, Queue, Result};
use anychip_protocol::Artifact;
use api::{Api, Status};
use context::Card;
use std::any::Any;
use std::sync::Arc;

pub const BACKEND: Backend = Backend { name: "nvidia", open };

const OLDEST_DRIVER: i32 = 12000;
/// Host memory is known to every context, and mapped for kernels.
const PORTABLE_AND_MAPPED: u32 = 3;
const ATTACH_GLOBAL: u32 = 1;

fn open() -> Result<Vec<Box<dyn Device>>> {
    let (selection, api) = (Selection::read()?, Api::get()?);
    // SAFETY: The driver writes one number each time.
    let (driver, count): (i32, i32) = unsafe {
        match ((api.init)(0), settings::text("CUDA_VISIBLE_DEVICES")) {
            (Status::SUCCESS, _) => (api.ask(|out| (api.version)(out))?, api.ask(|out| (api.device_count)(out))?),
            (Status::NO_DEVICE | Status::INVALID_DEVICE, Some(list)) => {
                return Err(settings::bad(
                    "CUDA_VISIBLE_DEVICES",
                    &list,
                    "a list of the cards that nvidia-smi -L shows",
                ));
            }
            (failure, _) => return Err(Error::Unavailable(api.describe(failure))),
        }
    };
    if driver < OLDEST_DRIVER {
        return Err(Error::Unavailable(format!("the driver is for CUDA {}, and 12 or later is needed", driver / 1000)));
    }
    card::jit_options()?;
    let open_card = |ordinal| -> Result<Box<dyn Device>> {
        // SAFETY: The driver writes one number.
        let device = api.ask(|out| unsafe { (api.device)(out, ordinal) })?;
        Ok(Box::new(Nvidia {
            info: card::describe(api, device, driver as u32)?,
            card: Arc::new(Card::new(api, device)),
        }))
    };
    selection
        .apply(vec![(0..count).map(|ordinal| Candidate { kinds: vec!["gpu"], device: open_card(ordinal) }).collect()])
}

/// An object that this back end made.
fn own<T: Any>(object: &dyn Any) -> Result<&T> {
    object.downcast_ref().ok_or_else(foreign)
}

fn foreign() -> Error {
    Error::Driver("an object of another back end reached NVIDIA's".into())
}

struct Nvidia {
    info: Info,
    card: Arc<Card>,
}

impl Device for Nvidia {
    fn info(&self) -> &Info {
        &self.info
    }

    fn allocate(&self, size: usize, kind: Memory) -> Result<usize> {
        let context = self.card.context()?;
        // SAFETY: The driver writes one address.
        unsafe {
            match kind {
                Memory::Device => context.state.spare.allocate(&context, size),
                Memory::Pinned => context.ask(|api, out| (api.allocate_pinned)(out, size, PORTABLE_AND_MAPPED)),
                Memory::Managed => context.ask(|api, out| (api.allocate_managed)(out, size, ATTACH_GLOBAL)),
            }
        }
    }

    unsafe fn free(&self, address: usize, kind: Memory) -> Result<()> {
        let context = self.card.context()?;
        // SAFETY: The caller is done with the memory.
        unsafe {
            match kind {
                Memory::Device => context.state.spare.free(&context, address, self.info.memory_bytes),
                Memory::Pinned => context.conclude(|api| (api.free_pinned)(address)).map(drop),
                Memory::Managed => context.conclude(|api| (api.free)(address)).map(drop),
            }
        }
    }

    unsafe fn register(&self, address: usize, size: usize) -> Result<usize> {
        let context = self.card.context()?;
        // SAFETY: The caller keeps the range valid.
        unsafe {
            // Each card registers a managed variable, and the first does it for all.
            context.call(|api| (api.register)(address, size, PORTABLE_AND_MAPPED).or_if(Status::ALREADY_REGISTERED))?;
            context.ask(|api, out| (api.mapped_address)(out, address, 0))
        }
    }

    unsafe fn unregister(&self, address: usize) -> Result<()> {
        // SAFETY: The caller is done with the memory.
        self.card
            .context()?
            .conclude(|api| unsafe { (api.unregister)(address) }.or_if(Status::NOT_REGISTERED))
            .map(drop)
    }

    fn free_memory(&self) -> Result<usize> {
        let context = self.card.context()?;
        // SAFETY: The driver writes two numbers.
        let free: usize = context.ask(|api, free| unsafe { (api.memory_info)(free, &mut 0) })?;
        Ok(free + context.state.spare.kept_bytes())
    }

    fn can_reach(&self, peer: &dyn Device) -> bool {
        let Card { api, device, .. } = *self.card;
        // SAFETY: The driver writes one number.
        own::<Self>(peer)
            .and_then(|peer| api.ask(|out| unsafe { (api.can_access_peer)(out, device, peer.card.device) }))
            == Ok(1)
    }

    fn set_reach(&self, peer: &dyn Device, is_allowed: bool) -> Result<()> {
        let peer = own::<Self>(peer)?.card.context()?.handle;
        // SAFETY: Both contexts are live.
        self.card
            .context()?
            .call(|api| unsafe { if is_allowed { (api.enable_peer)(peer, 0) } else { (api.disable_peer)(peer) } })
    }

    fn sharing(&self) -> Option<&dyn anychip_hal::sharing::Sharing> {
        Some(self)
    }

    fn native(&self) -> Option<&dyn anychip_hal::Native> {
        Some(&*self.card)
    }

    fn create_queue(&self, priority: i32) -> Result<Box<dyn Queue>> {
        Ok(Box::new(queue::Queue::new(self.card.clone(), priority)))
    }

    unsafe fn load(
        &self,
        name: &str,
        artifact: Artifact,
        variable: &mut dyn FnMut(&str) -> Result<usize>,
    ) -> Result<Arc<dyn Kernel>> {
        let Artifact::Ptx(code) = artifact else { return Err(Error::BadCode("the compiler returned no PTX".into())) };
        Ok(Arc::new(kernel::Kernel::load(self.card.context()?, name, code, self.info.max_shared_bytes, variable)?))
    }

    fn precompile(&self, mut artifact: Artifact) -> Result<Artifact> {
        if let Artifact::Ptx(code) = &mut artifact
            && code.binary.is_empty()
        {
            code.binary = self.card.while_started(|context| compile::to_binary(context, &code.ptx))?;
        }
        Ok(artifact)
    }

    fn set_limit(&self, limit: Limit, value: usize) -> Result<()> {
        let limit = match limit {
            Limit::Stack => 0,
            Limit::PrintfBuffer => 1,
            Limit::Heap => 2,
        };
        // SAFETY: Only numbers are passed.
        self.card.context()?.call(|api| unsafe { (api.set_limit)(limit, value) })
    }

    fn fault(&self) -> Option<Error> {
        self.card.fault()
    }

    fn flush_output(&self) {
        if let Some(context) = self.card.started().filter(|context| context.state.prints.get().is_some()) {
            // SAFETY: This only waits, for an idle stream. The driver writes the output at the end of any wait.
            _ = context.conclude(|api| unsafe { (api.finish_stream)(kernel::SETUP_STREAM) });
        }
    }

    fn reset(&self) -> Result<()> {
        self.card.reset()
    }
}
