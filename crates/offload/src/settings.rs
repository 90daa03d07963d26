//! The settings that both back ends obey.

use anychip_hal::settings::{Selection, bad, text};
use anychip_hal::{Error, Result};
use std::path::Path;

/// What `ANYCHIP_HIDE` can name besides extensions.
const ABILITIES: [&str; 6] =
    ["sub-groups", "generic-pointers", "exact-division", "system-memory", "fine-grain-svm", "svm"];
const GPU_NODES: [&str; 5] = ["/dev/dri", "/dev/mali0", "/dev/kgsl-3d0", "/dev/kfd", "/dev/dxg"];
/// The starts of the names of settings that change what a driver compiles.
const DRIVER_SETTINGS: [&str; 12] = [
    "CHIP_JIT_FLAGS",
    "IGC_",
    "NEO",
    "Override",
    "Force",
    "ZE_",
    "CL_CONFIG_",
    "POCL_",
    "RUSTICL_",
    "MESA_",
    "MALI_",
    "AMD_OCL_",
];

/// Options for the driver's compiler: these, then the user's.
pub fn jit_flags(ours: &str) -> std::ffi::CString {
    let flags = format!("{ours} {}", text("CHIP_JIT_FLAGS").unwrap_or_default());
    std::ffi::CString::new(flags).expect("the environment holds no NUL")
}

pub(crate) fn of_drivers() -> String {
    let all = std::env::vars_os().map(|(name, value)| format!("{}={value:?}", name.display()));
    let mut relevant: Vec<_> = all.filter(|pair| DRIVER_SETTINGS.iter().any(|start| pair.starts_with(start))).collect();
    relevant.sort();
    relevant.join(" ")
}

/// What `ANYCHIP_HIDE` says that drivers are to be taken to lack.
pub struct Hidden(Vec<String>);

impl Hidden {
    pub fn read() -> Result<Self> {
        let value = text("ANYCHIP_HIDE").unwrap_or_default();
        let names: Vec<_> = value.split_terminator(',').map(String::from).collect();
        let is_known =
            |name: &String| name.starts_with("cl_") || name.starts_with("SPV_") || ABILITIES.contains(&&**name);
        match names.iter().all(is_known) {
            true => Ok(Self(names)),
            false => Err(bad("ANYCHIP_HIDE", &value, &format!("a list of extensions and of {}", ABILITIES.join(", ")))),
        }
    }

    pub fn allows(&self, name: &str) -> bool {
        !self.0.iter().any(|hidden| hidden == name)
    }
}

/// The devices for a program that has not named this back end. On a machine with no GPU it fails at once, since loading
/// drivers takes far longer than a short program.
pub fn unasked() -> Result<Selection> {
    let kind = text("CHIP_DEVICE_TYPE").map(|kind| kind.to_lowercase());
    match kind.as_deref() {
        Some("accel" | "fpga" | "pocl") => Selection::read(),
        Some("cpu") => Err(Error::Unavailable("only CHIP_BE chooses a driver for the CPU".into())),
        _ if !GPU_NODES.iter().any(|node| Path::new(node).exists()) => {
            Err(Error::Unavailable("there is no GPU".into()))
        }
        _ if text("CHIP_PLATFORM").or(text("CHIP_DEVICE")).is_some() => Selection::read(),
        _ => Ok(Selection::gpus()),
    }
}
