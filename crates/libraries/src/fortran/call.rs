//! Puts a routine's work on its handle's stream.

use super::{Invocation, Threads};
use crate::pointers::Scalar;
use crate::{Host, Int, Ptr, PtrMut, Result, StreamHandle, host, require};

/// Threads take a batch's items in groups of about this many nanoseconds.
const GROUP: f64 = 10_000.0;
/// From this many nanoseconds on, a factorisation repays OpenBLAS's own threads.
const LARGE: f64 = 5e6;

#[derive(Clone, Copy)]
pub struct Call {
    /// Scalars are in the device's memory.
    pub on_device: bool,
    pub stream: StreamHandle,
}

impl Call {
    pub fn scalar<T: Copy>(self, pointer: Ptr<T>) -> Result<Scalar<T>> {
        Scalar::new(pointer, self.on_device)
    }

    pub fn run(self, nanoseconds: f64, work: impl Fn(&Host) -> Result<()> + Send + Sync + 'static) -> Result<()> {
        host::enqueue(&*self.stream.get()?, nanoseconds, work)
    }

    /// For a routine whose time is that of reading its operands.
    pub fn invoke(self, invocation: Invocation) -> Result<()> {
        self.run(invocation.nanoseconds(), move |host| invocation.run(host, 0).map(drop))
    }

    /// Does work for each item of a batch. If there are more threads than items, they share each in turn.
    pub fn repeat(
        self, batch: Int, nanoseconds: f64, work: impl Fn(&Host, usize) -> Result<()> + Send + Sync + 'static,
    ) -> Result<()> {
        require(batch >= 0)?;
        let (batch, each) = (batch as usize, nanoseconds + 200.0);
        self.run(each * batch as f64, move |host| {
            let group = if batch < host.threads() { host.threads() } else { (GROUP / each) as usize + 1 };
            host.each(batch.div_ceil(group), |at| {
                (at * group..batch.min((at + 1) * group)).try_for_each(|item| work(host, item))
            })
        })
    }

    /// The same for LAPACK. `work` returns an item's `info`, which is stored unless the address is null.
    pub fn factorise(
        self, batch: Int, nanoseconds: f64, info: PtrMut<i32>,
        work: impl Fn(&Host, usize, Threads) -> Result<i32> + Send + Sync + 'static,
    ) -> Result<()> {
        self.repeat(batch, nanoseconds, move |host, item| {
            let code =
                work(host, item, if host.threads() > 1 && nanoseconds > LARGE { Threads::Its } else { Threads::Ours })?;
            if info.is_null() { Ok(()) } else { host.write(info.offset(item as i64), code) }
        })
    }

    /// Runs work whose result goes where the pointer mode says. One for the host is waited for.
    pub fn answer<R: Copy + Send + 'static>(
        self, nanoseconds: f64, result: PtrMut<R>, work: impl Fn(&Host) -> Result<R> + Send + Sync + 'static,
    ) -> Result<()> {
        require(!result.is_null())?;
        if self.on_device {
            return self.run(nanoseconds, move |host| host.write(result, work(host)?));
        }
        result.write_now(host::wait_for(&*self.stream.get()?, nanoseconds, work)?)
    }
}
