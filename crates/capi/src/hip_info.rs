//! What `hipInfo` prints.

use crate::properties::hip_properties;
use anychip_runtime::Device;
use std::ffi::c_int;
use std::io::Write;

fn describe(device: &Device) -> String {
    let (info, properties) = (device.info(), hip_properties(device));
    let mut text = format!("{:-<80}\n", "");
    let mut row = |name: &str, value: &dyn std::fmt::Display| text += &format!("{name:34}{value}\n");
    row("device#", &device.ordinal());
    row("Name:", &info.name);
    row("Runs with:", &info.summary);
    macro_rules! rows {
        ($($field:ident)*) => { $(row(concat!(stringify!($field), ":"), &format_args!("{:?}", properties.$field));)* };
    }
    rows! {
        pciDomainID pciBusID pciDeviceID major minor multiProcessorCount clockRate warpSize
        maxThreadsPerBlock maxThreadsDim maxGridSize maxThreadsPerMultiProcessor maxBlocksPerMultiProcessor regsPerBlock
        totalGlobalMem totalConstMem sharedMemPerBlock sharedMemPerBlockOptin maxSharedMemoryPerMultiProcessor
        memoryClockRate memoryBusWidth l2CacheSize integrated canMapHostMemory managedMemory concurrentKernels
        cooperativeLaunch
    }
    let peers = Device::all().unwrap_or_default().iter().filter(|peer| device.can_reach(peer));
    row("peers:", &format_args!("{:?}", peers.map(Device::ordinal).collect::<Vec<_>>()));
    text
}

/// Returns 0 if a program would find a device, and 1 if not.
#[unsafe(no_mangle)]
extern "C" fn anychip_print_properties() -> c_int {
    let text = std::panic::catch_unwind(|| Device::all().map(|all| all.iter().map(describe).collect::<String>()));
    let Ok(Ok(text)) = text else { return 1 };
    _ = std::io::stdout().write_all(text.as_bytes());
    0
}
