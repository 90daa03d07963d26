//! The host's copies of the samplers behind textures and surfaces, so that tuning can take them as constants.

use anychip_protocol::tuning::{SAMPLER_BYTES, sampler_offset};
use parking_lot::RwLock;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// By address. One that was destroyed stays, which is harmless, as no kernel may sample it.
static SAMPLERS: RwLock<BTreeMap<usize, [u8; SAMPLER_BYTES]>> = RwLock::new(BTreeMap::new());

/// `bytes` are those of a texture's levels, which never change.
pub fn note_sampler(address: usize, bytes: &[u8]) {
    SAMPLERS.write().extend(bytes.first_chunk().map(|&first| (address, first)));
}

/// A launch's arguments, followed by the samplers that they name.
pub fn after_arguments(arguments: &[u8]) -> Cow<'_, [u8]> {
    let (samplers, mut all) = (SAMPLERS.read(), Cow::Borrowed(arguments));
    for (at, &word) in (0..).step_by(8).zip(arguments.as_chunks().0).take_while(|_| !samplers.is_empty()) {
        let Some(offset) = sampler_offset(arguments.len() as u32, at) else { break };
        if let Some(sampler) = samplers.get(&usize::from_ne_bytes(word)) {
            all.to_mut().resize(offset as usize, 0);
            all.to_mut().extend(sampler);
        }
    }
    all
}
