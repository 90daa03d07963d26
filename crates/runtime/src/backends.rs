//! Which back end runs the program.

use crate::settings;
use anychip_hal::{self as hal, Backend, settings::Level};

/// In order of preference.
const BACKENDS: &[Backend] =
    &[anychip_nvidia::BACKEND, anychip_level0::GPUS, anychip_opencl::GPUS, anychip_cpu::BACKEND];
/// Asked for by name, these offer other devices than GPUs too.
const BY_NAME: &[Backend] = &[anychip_level0::BACKEND, anychip_opencl::BACKEND];
/// Every value that `CHIP_BE` may have.
pub const NAMES: [&str; 4] = ["cpu", "nvidia", "opencl", "level0"];

type Devices = Vec<Box<dyn hal::Device>>;

fn requested() -> Option<String> {
    let value = std::env::var_os("CHIP_BE")?.to_string_lossy().to_lowercase();
    (!value.is_empty() && value != "default").then_some(value)
}

/// The devices of one back end.
pub fn open(name: &str) -> hal::Result<Devices> {
    let backend = BY_NAME.iter().chain(BACKENDS).find(|backend| backend.name == name);
    (backend.ok_or_else(|| hal::Error::Unavailable("this version of anychip has no such back end".into()))?.open)()
}

/// The back end's name and the devices that a program sees. An error is one line.
pub(crate) fn choose() -> Result<(&'static str, Devices), String> {
    settings::check().map_err(|error| error.to_string())?;
    let (name, devices) = open_best()?;
    let devices = settings::keep_visible(devices, name == "nvidia").map_err(|error| error.to_string())?;
    for (ordinal, info) in devices.iter().map(|device| device.info()).enumerate() {
        Level::Info.log(format_args!("{name} device {ordinal}: {} ({})", info.name, info.summary));
    }
    Ok((name, devices))
}

/// Opens the back end that was asked for, or else the best that has a device.
fn open_best() -> Result<(&'static str, Devices), String> {
    let Some(value) = requested() else {
        let mut reasons = Vec::new();
        for backend in BACKENDS {
            match (backend.open)() {
                Ok(devices) => return Ok((backend.name, devices)),
                Err(hal::Error::BadSetting(reason)) => return Err(reason),
                Err(reason) => reasons.push(format!("{}: {reason}", backend.name)),
            }
        }
        return Err(format!("no device can be used ({})", reasons.join("; ")));
    };
    let problem = |reason: &dyn std::fmt::Display| {
        format!("CHIP_BE is {value:?}: {reason}. The choices are {}", NAMES.join(", "))
    };
    let name = NAMES.into_iter().find(|&name| name == value).ok_or_else(|| problem(&"that is not a back end"))?;
    open(name).map(|devices| (name, devices)).map_err(|reason| match reason {
        hal::Error::BadSetting(reason) => reason,
        reason => problem(&reason),
    })
}

/// Makes a device of a program's own handles: those that a queue gives, or the first four after the back end's name.
///
/// # Safety
/// The handles are valid from now on.
pub(crate) unsafe fn adopt(handles: &[usize]) -> hal::Result<Box<dyn hal::Device>> {
    let is_opencl = handles.len() == 5 || handles.len() == 4 && requested().as_deref() == Some("opencl");
    // SAFETY: The caller vouches for the handles.
    unsafe {
        match handles[usize::from(handles.len() > 4)..] {
            [a, b, c, queue] if is_opencl && ![a, b, c, queue].contains(&0) => anychip_opencl::adopt([a, b, c, queue]),
            [a, b, c, _, ref list @ ..] if !is_opencl && ![a, b, c].contains(&0) => {
                anychip_level0::adopt([a, b, c], list.first().copied().filter(|&list| list != 0))
            }
            _ => Err(hal::Error::Unsupported("a native handle is null".into())),
        }
    }
}

/// Describes every back end and the choice among them, and tells whether a program would find a device.
pub fn survey() -> (String, bool) {
    let mut text = String::new();
    for name in NAMES {
        match open(name) {
            Ok(devices) => text.extend(devices.iter().enumerate().map(|(ordinal, device)| {
                let info = device.info();
                let gibibytes = info.memory_bytes as f64 / f64::from(1 << 30);
                format!("{name:7} device {ordinal}: {} ({}, {gibibytes:.1} GiB)\n", info.name, info.summary)
            })),
            Err(reason) => text += &format!("{name:7} passed over: {reason}\n"),
        }
    }
    let choice = choose();
    text += &match &choice {
        Ok((name, _)) if requested().is_some() => format!("\nPrograms run on {name}, as CHIP_BE asks.\n"),
        Ok((name, _)) => format!("\nPrograms run on {name}. CHIP_BE chooses another back end.\n"),
        Err(reason) => format!("\nPrograms cannot run: {reason}.\n"),
    };
    (text, choice.is_ok())
}
