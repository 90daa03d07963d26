//! What the driver says of a card, and what the settings ask of its compiler.

use crate::api::{Api, text_in};
use anychip_hal::{Error, Info, Result, settings};
use anychip_protocol::{Target, ptx};

const OLDEST_ARCH: u32 = 70;

/// Values of `CUdevice_attribute`.
mod attribute {
    pub const BLOCK_THREADS: u32 = 1;
    pub const CLOCK: u32 = 13;
    pub const PROCESSORS: u32 = 16;
    pub const PCI_BUS: u32 = 33;
    pub const PCI_DEVICE: u32 = 34;
    pub const MEMORY_CLOCK: u32 = 36;
    pub const MEMORY_BUS: u32 = 37;
    pub const CACHE: u32 = 38;
    pub const PROCESSOR_THREADS: u32 = 39;
    pub const PCI_DOMAIN: u32 = 50;
    pub const MAJOR: u32 = 75;
    pub const MINOR: u32 = 76;
    pub const MOST_SHARED: u32 = 97;
    pub const PROCESSOR_BLOCKS: u32 = 106;
}

pub fn describe(api: &Api, device: i32, driver: u32) -> Result<Info> {
    use attribute::*;
    // SAFETY: The driver writes one number.
    let get =
        |attribute| api.ask(|out| unsafe { (api.device_attribute)(out, attribute, device) }).map(|n: i32| n as u32);
    let mut name = [0; 256];
    // SAFETY: Each result has the size that the driver writes.
    let (uuid, memory_bytes) = unsafe {
        api.check((api.device_name)(&mut name, 255, device))?;
        (api.ask(|out| (api.device_uuid)(out, device))?, api.ask(|out| (api.device_memory)(out, device))?)
    };
    let (name, arch) = (text_in(&name), 10 * get(MAJOR)? + get(MINOR)?);
    if arch < OLDEST_ARCH {
        return Err(Error::Unavailable(format!("{name} is sm_{arch}, and the oldest that works is sm_{OLDEST_ARCH}")));
    }
    let summary = format!("sm_{arch}, driver for CUDA {}.{}", driver / 1000, driver % 1000 / 10);
    Ok(Info {
        identity: format!("{name} {summary} {:?}", jit_options()?),
        name,
        summary,
        target: Target::Ptx(ptx::Target { arch, driver }),
        uuid,
        pci: [get(PCI_DOMAIN)?, get(PCI_BUS)?, get(PCI_DEVICE)?],
        max_arch: Some(arch),
        processors: get(PROCESSORS)?,
        clock_khz: get(CLOCK)?,
        memory_bytes,
        memory_clock_khz: get(MEMORY_CLOCK)?,
        memory_bus_bits: get(MEMORY_BUS)?,
        cache_bytes: get(CACHE)?,
        max_block_threads: get(BLOCK_THREADS)?,
        max_processor_threads: get(PROCESSOR_THREADS)?,
        max_processor_blocks: get(PROCESSOR_BLOCKS)?,
        max_shared_bytes: get(MOST_SHARED)?,
        // Asking would start a context. The driver clamps a priority to what the card has.
        greatest_priority: -5,
        shares_host_memory: false,
    })
}

/// `CHIP_JIT_FLAGS`, as values of `CUjit_option` with their arguments.
pub fn jit_options() -> Result<Vec<(u32, usize)>> {
    parse_flags(&settings::text("CHIP_JIT_FLAGS").unwrap_or_default())
}

fn parse_flags(flags: &str) -> Result<Vec<(u32, usize)>> {
    let known = [("-maxrregcount=", 0, 16..=255), ("-O", 7, 0..=4)];
    let parse = |flag: &str| {
        known.iter().find_map(|(start, option, range)| {
            Some((*option, flag.strip_prefix(start)?.parse().ok().filter(|value| range.contains(value))?))
        })
    };
    let options = flags.split_whitespace().map(parse).collect::<Option<_>>();
    options.ok_or_else(|| settings::bad("CHIP_JIT_FLAGS", flags, "-O0 to -O4 or -maxrregcount=16 to 255 for NVIDIA"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_drivers_own_flags_are_taken() {
        assert_eq!(parse_flags(" -O2  -maxrregcount=64"), Ok(vec![(7, 2), (0, 64)]));
        for flags in ["-O5", "-maxrregcount=", "-cl-opt-disable"] {
            assert!(matches!(parse_flags(flags), Err(Error::BadSetting(text)) if text.contains(flags)));
        }
    }
}
