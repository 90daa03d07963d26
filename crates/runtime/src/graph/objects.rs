//! User objects: a program's resources, which end when neither it nor any graph or launch holds them.

use super::HostFunction;
use crate::{Error, Result, require};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct UserObject {
    pub destructor: HostFunction,
    pub data: usize,
}

impl Drop for UserObject {
    fn drop(&mut self) {
        // SAFETY: The program gave this function for this data.
        unsafe { (self.destructor)(self.data as _) }
    }
}

/// One owner's counted references, by handle. Objects that leave are returned, to be dropped with no lock held.
#[derive(Clone, Default)]
pub struct References(BTreeMap<usize, (Arc<UserObject>, u64)>);

impl References {
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, handle: usize) -> Result<Arc<UserObject>> {
        Ok(self.0.get(&handle).ok_or(Error::InvalidValue)?.0.clone())
    }

    pub fn retain(&mut self, handle: usize, object: Arc<UserObject>, count: u32) {
        self.0.entry(handle).or_insert((object, 0)).1 += u64::from(count);
    }

    pub fn release(&mut self, handle: usize, count: u32) -> Result<Arc<UserObject>> {
        let (object, held) = self.0.get_mut(&handle).ok_or(Error::InvalidValue)?;
        require(*held >= count.into())?;
        *held -= u64::from(count);
        let object = object.clone();
        if *held == 0 {
            self.0.remove(&handle);
        }
        Ok(object)
    }
}
