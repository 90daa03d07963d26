use crate::pool::{Pool, Pools};
use crate::stream::Streams;
use crate::{Error, Result, backends, memory, program, settings};
use anychip_hal::{self as hal, Info, Limit, sharing::Sharing};
use parking_lot::{Mutex, MutexGuard};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

static DEVICES: OnceLock<Result<Vec<Device>>> = OnceLock::new();

thread_local! {
    static SELECTED: Cell<i32> = const { Cell::new(0) };
}

/// A device with its primary context.
pub struct Device {
    ordinal: i32,
    pub(crate) hal: Box<dyn hal::Device>,
    pub(crate) streams: Streams,
    pub(crate) pools: Pools,
    /// Counts resets. What was loaded before the last one is stale.
    resets: AtomicU64,
    preferences: Mutex<Preferences>,
    /// The failure of work that no caller was waiting for. The next synchronisation returns it.
    pub(crate) late_error: Mutex<Option<Error>>,
}

/// What a program has asked of a device.
pub struct Preferences {
    pub flags: u32,
    pub cache: u32,
    /// Limits that bind nothing here, by their number.
    pub idle_limits: BTreeMap<u32, usize>,
    limits: [usize; Limit::ALL.len()],
    /// The devices whose memory this one may use.
    peers: Vec<Lifetime>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            flags: 0,
            cache: 0,
            idle_limits: BTreeMap::new(),
            limits: Limit::ALL.map(Limit::initial),
            peers: Vec::new(),
        }
    }
}

/// Names a device between two of its resets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lifetime(i32, u64);

impl Lifetime {
    pub fn is_over(self) -> bool {
        Device::get(self.0).is_ok_and(|device| device.lifetime() != self)
    }
}

impl Device {
    fn new((ordinal, hal): (i32, Box<dyn hal::Device>)) -> Self {
        let (streams, pools) = (Streams::default(), Pools::new(ordinal));
        Self {
            ordinal,
            hal,
            streams,
            pools,
            resets: 0.into(),
            preferences: Mutex::default(),
            late_error: Mutex::default(),
        }
    }

    /// Makes the only device of a program's own OpenCL or Level Zero handles, and the legacy stream of its queue.
    ///
    /// # Safety
    /// The handles are valid from now on.
    pub unsafe fn adopt(handles: &[usize]) -> Result<()> {
        let too_late =
            || Error::NotSupported.because("native handles must be given before any call that needs a device");
        // SAFETY: The contract is the same.
        let device = DEVICES.get().map_or_else(|| Ok(unsafe { backends::adopt(handles) }?), |_| Err(too_late()))?;
        DEVICES.set(Ok(vec![Self::new((0, device))])).map_err(|_| too_late())?;
        // The program may add work to its queue, as if it had asked for the handles.
        crate::Stream::legacy().map(|stream| _ = stream.native_handles())
    }

    pub fn all() -> Result<&'static [Self]> {
        let open = || {
            let (_, devices) = backends::choose().map_err(|reason| Error::NoDevice.because(reason))?;
            Ok((0..).zip(devices).map(Self::new).collect())
        };
        if let Some(devices) = DEVICES.get() {
            return devices.as_deref().map_err(|&error| error);
        }
        let devices = DEVICES.get_or_init(open).as_deref().map_err(|&error| error)?;
        if !*settings::LAZY_JIT {
            devices.iter().for_each(program::compile_all);
        } else {
            crate::function::warm_up(devices);
        }
        Ok(devices)
    }

    /// The devices, if anything has asked for one yet.
    pub(crate) fn opened() -> &'static [Self] {
        DEVICES.get().and_then(|devices| devices.as_deref().ok()).unwrap_or_default()
    }

    pub fn get(ordinal: i32) -> Result<&'static Self> {
        Self::all()?.get(ordinal as usize).ok_or(Error::InvalidDevice)
    }

    /// This thread's device, even if it has failed.
    pub fn selected() -> Result<&'static Self> {
        Self::get(SELECTED.get())
    }

    /// This thread's device, or its sticky error.
    pub fn current() -> Result<&'static Self> {
        let device = Self::selected()?;
        device.check().map(|()| device)
    }

    pub fn select(&self) {
        SELECTED.set(self.ordinal);
    }

    pub fn ordinal(&self) -> i32 {
        self.ordinal
    }

    pub fn info(&self) -> &Info {
        self.hal.info()
    }

    /// The compute capability, as in `sm_80`. It follows what the program was compiled for.
    pub fn arch(&self) -> u32 {
        program::arch().min(self.info().max_arch.unwrap_or(u32::MAX))
    }

    pub(crate) fn lifetime(&self) -> Lifetime {
        Lifetime(self.ordinal, self.resets.load(Relaxed))
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.hal.fault().map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// Does what is due at every point of synchronisation.
    pub(crate) fn settle(&self) -> Result<()> {
        self.hal.flush_output();
        self.pools.release_excess(self)?;
        let late_error = self.late_error.lock().take();
        self.check().and(late_error.map_or(Ok(()), Err))
    }

    pub fn synchronize(&self) -> Result<()> {
        self.streams.finish()?;
        self.settle()
    }

    /// Frees everything on the device and clears its sticky error.
    ///
    /// # Safety
    /// No other thread is using the device.
    pub unsafe fn reset(&self) -> Result<()> {
        // A sticky error is reported for the last time, and is not this call's failure.
        _ = self.synchronize();
        self.resets.fetch_add(1, Relaxed);
        self.pools.reset(self)?;
        // SAFETY: The device is idle.
        unsafe { memory::free_all(self) }?;
        *self.preferences() = Preferences::default();
        Ok(self.hal.reset()?)
    }

    pub fn free_memory(&self) -> Result<usize> {
        Ok(self.hal.free_memory()?)
    }

    /// Whether it has IPC, mappings and values in streams.
    pub fn can_share(&self) -> bool {
        self.hal.sharing().is_some()
    }

    pub(crate) fn sharing(&self) -> Result<&dyn Sharing> {
        let lacks = || format!("{} cannot map memory by hand or share it between processes", self.info().name);
        self.hal.sharing().ok_or_else(|| Error::NotSupported.because(lacks()))
    }

    pub fn can_reach(&self, peer: &Self) -> bool {
        self.ordinal != peer.ordinal && self.hal.can_reach(&*peer.hal)
    }

    pub fn reaches(&self, peer: &Self) -> bool {
        self.preferences().peers.contains(&peer.lifetime())
    }

    /// Enables or disables peer access.
    pub fn set_reach(&self, peer: &Self, is_allowed: bool) -> Result<()> {
        let peers = &mut self.preferences().peers;
        match (peers.contains(&peer.lifetime()), is_allowed) {
            (true, true) => return Err(Error::PeerAccessAlreadyEnabled),
            (false, false) => return Err(Error::PeerAccessNotEnabled),
            _ if !self.can_reach(peer) => return Err(Error::InvalidDevice),
            _ => self.hal.set_reach(&*peer.hal, is_allowed)?,
        }
        peers.retain(|&known| known != peer.lifetime());
        peers.extend(is_allowed.then(|| peer.lifetime()));
        Ok(())
    }

    pub fn preferences(&self) -> MutexGuard<'_, Preferences> {
        self.preferences.lock()
    }

    pub fn limit(&self, limit: Limit) -> usize {
        self.preferences().limits[limit as usize]
    }

    pub fn set_limit(&self, limit: Limit, value: usize) -> Result<()> {
        self.hal.set_limit(limit, value)?;
        self.preferences().limits[limit as usize] = value;
        Ok(())
    }

    pub fn default_pool(&self) -> Arc<Pool> {
        self.pools.default.clone()
    }

    /// Counts the memory of graphs' allocation nodes.
    pub fn graph_memory(&self) -> &Pool {
        &self.pools.of_graphs
    }

    pub fn current_pool(&self) -> Arc<Pool> {
        self.pools.selected.lock().clone()
    }

    pub fn select_pool(&self, pool: Arc<Pool>) -> Result<()> {
        crate::require(pool.ordinal() == self.ordinal)?;
        *self.pools.selected.lock() = pool;
        Ok(())
    }
}
