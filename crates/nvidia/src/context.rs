//! A card's primary context, which starts when it is first needed, and its sticky error.

use crate::api::{Api, Handle, Status};
use crate::constants::Mirrors;
use crate::spare::Spare;
use crate::staging::Staging;
use anychip_hal::{Error, Result};
use parking_lot::{Mutex, RwLock};
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, OnceLock};

/// How many kernels a fault's message names.
const MAX_SUSPECTS: usize = 4;

pub struct Card {
    pub api: &'static Api,
    pub device: i32,
    context: RwLock<Option<Arc<Context>>>,
    was_reset: RwLock<bool>,
}

impl Card {
    pub fn new(api: &'static Api, device: i32) -> Self {
        Self { api, device, context: RwLock::default(), was_reset: RwLock::default() }
    }

    pub fn context(&self) -> Result<Arc<Context>> {
        if let Some(context) = &*self.context.read() {
            return Ok(context.clone());
        }
        let mut slot = self.context.write();
        if let Some(context) = &*slot {
            return Ok(context.clone());
        }
        let mut handle = 0;
        // SAFETY: The driver writes one handle.
        let status = unsafe { (self.api.retain_context)(&mut handle, self.device) };
        if let Some(fault) = status.fault() {
            return Err(Error::Fault(fault, "after a fault, NVIDIA's driver runs nothing more in this process".into()));
        }
        self.api.check(status)?;
        Ok(slot.insert(Arc::new(Context { api: self.api, handle, state: State::default() })).clone())
    }

    pub fn started(&self) -> Option<Arc<Context>> {
        self.context.read().clone()
    }

    /// For a thread of our own, which a reset must wait for. It starts the first context, but no later one.
    pub fn while_started<T>(&self, work: impl FnOnce(&Context) -> Result<T>) -> Result<T> {
        let was_reset = self.was_reset.read();
        let context = if *was_reset { self.started() } else { Some(self.context()?) };
        work(&*context.ok_or_else(|| Error::Driver("the device has been reset".into()))?)
    }

    pub fn fault(&self) -> Option<Error> {
        self.context.read().as_ref()?.state.fault.get().cloned()
    }

    /// Destroys the context with all that it holds.
    pub fn reset(&self) -> Result<()> {
        let mut was_reset = self.was_reset.write();
        *was_reset = true;
        let Some(context) = self.context.write().take() else { return Ok(()) };
        _ = context.state.ended.set(());
        // SAFETY: No handle of an ended context reaches the driver again.
        unsafe {
            self.api.check((self.api.reset_context)(self.device))?;
            self.api.check((self.api.release_context)(self.device))
        }
    }
}

pub struct Context {
    pub api: &'static Api,
    pub handle: Handle,
    pub state: State,
}

#[derive(Default)]
pub struct State {
    fault: OnceLock<Error>,
    ended: OnceLock<()>,
    /// Set once a kernel that can print is loaded.
    pub prints: OnceLock<()>,
    /// The latest kernels that may still be running, with their streams.
    suspects: Mutex<Vec<(Handle, Arc<str>)>>,
    /// Events to be used again: those without and with a time.
    pub spare_events: [Mutex<Vec<Handle>>; 2],
    /// Modules that nothing will launch again.
    pub retired: Mutex<Vec<Handle>>,
    pub unloads: AtomicUsize,
    /// The stream on which libraries' calls are recorded, one at a time.
    pub recorder: Mutex<Option<Handle>>,
    pub mirrors: Mirrors,
    pub spare: Spare,
    pub staging: Staging,
}

impl Context {
    pub fn is_ended(&self) -> bool {
        self.state.ended.get().is_some()
    }

    /// Calls the driver with this context as the thread's own.
    pub fn enter(&self, function: impl FnOnce(&Api) -> Status) -> Status {
        // SAFETY: The handle is valid until the context ends, and the runtime uses no device during its reset.
        unsafe { (self.api.set_context)(self.handle) }.and_then(|| function(self.api))
    }

    /// The same, but if the driver lacks memory it gets back what we keep, and is called again.
    pub fn insist(&self, mut function: impl FnMut(&Api) -> Status) -> Status {
        match self.enter(&mut function) {
            Status::OUT_OF_MEMORY if self.state.spare.release_all(self) => self.enter(function),
            status => status,
        }
    }

    pub fn call(&self, function: impl FnMut(&Api) -> Status) -> Result<()> {
        self.check(self.insist(function))
    }

    pub fn ask<T: Default>(&self, mut function: impl FnMut(&Api, &mut T) -> Status) -> Result<T> {
        let mut value = T::default();
        self.call(|api| function(api, &mut value)).map(|()| value)
    }

    /// For waiting and freeing: a fault or a reset has done either already. Tells whether the work is done.
    pub fn conclude(&self, function: impl FnOnce(&Api) -> Status) -> Result<bool> {
        if self.is_ended() {
            return Ok(true);
        }
        match self.enter(function) {
            Status::NOT_READY => Ok(false),
            status => match self.check(status) {
                Ok(()) | Err(Error::Fault(..)) => Ok(true),
                Err(error) => Err(error),
            },
        }
    }

    pub fn check(&self, status: Status) -> Result<()> {
        let Some(fault) = status.fault() else { return self.api.check(status) };
        let error = self.state.fault.get_or_init(|| {
            let names: Vec<_> = self.state.suspects.lock().iter().map(|(_, name)| format!("`{name}`")).collect();
            let culprit = match names.len() {
                0 => "a kernel".into(),
                MAX_SUSPECTS => format!("kernel {} or an earlier one", names.join(", ")),
                _ => format!("kernel {}", names.join(" or ")),
            };
            Error::Fault(fault, format!("{culprit} failed: {}", self.api.describe(status)))
        });
        Err(error.clone())
    }

    pub fn suspect(&self, stream: Handle, name: &Arc<str>) {
        let mut suspects = self.state.suspects.lock();
        if !suspects.iter().any(|known| (known.0, &known.1) == (stream, name)) {
            if suspects.len() == MAX_SUSPECTS {
                suspects.remove(0);
            }
            suspects.push((stream, name.clone()));
        }
    }

    pub fn acquit(&self, stream: Handle) {
        self.state.suspects.lock().retain(|&(known, _)| known != stream);
    }
}
