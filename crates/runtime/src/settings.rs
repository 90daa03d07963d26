//! The settings that hold on every back end.

use anychip_hal::settings::{Level, Selection, bad, choice, switch, text};
use anychip_hal::{Error, Result};
use std::path::Path;
use std::sync::LazyLock;

const VISIBLE: [&str; 3] = ["CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"];

pub static LAZY_JIT: LazyLock<bool> = LazyLock::new(|| {
    let by_cuda = || text("CUDA_MODULE_LOADING").is_none_or(|mode| mode != "EAGER");
    switch("CHIP_LAZY_JIT").ok().flatten().unwrap_or_else(by_cuda)
});

/// Whether calls of a library go to the card's maker's own, where that is installed.
pub static VENDOR_LIBRARIES: LazyLock<bool> = LazyLock::new(|| switch("ANYCHIP_VENDOR_LIBRARIES") != Ok(Some(false)));

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| Tuning::read().unwrap_or(Tuning::Measured));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tuning {
    Off,
    Measured,
    /// Every kernel takes this one of its proposals from its first launch, counting round if there are fewer.
    Forced(usize),
}

impl Tuning {
    fn read() -> Result<Self> {
        const NAME: &str = "ANYCHIP_TUNING";
        match text(NAME).as_deref() {
            None | Some("on") => Ok(Self::Measured),
            Some("off") => Ok(Self::Off),
            Some(other) => other
                .parse::<u8>()
                .map(|at| Self::Forced(at.into()))
                .map_err(|_| bad(NAME, other, "on, off or a number")),
        }
    }
}

/// Refuses a bad value before anything depends on it.
pub fn check() -> Result<()> {
    Level::read()?;
    Tuning::read()?;
    Selection::read()?;
    choice("CHIP_VERIFY_MODE", &["off", "failures", "all"])?;
    ["CHIP_DUMP_SPIRV", "CHIP_LAZY_JIT", "CHIP_SKIP_UNINIT", "ANYCHIP_VENDOR_LIBRARIES"]
        .into_iter()
        .try_for_each(|name| switch(name).map(drop))
}

/// Saves a module of the program in the working directory, if that is wanted.
pub fn dump_spirv(hash: &[u8; 32], spirv: &[u8]) {
    if switch("CHIP_DUMP_SPIRV") == Ok(Some(true)) {
        save(Path::new("."), &format!("hip-spirv-{:.16}.spv", blake3::Hash::from(*hash).to_hex()), spirv);
    }
}

/// Saves what a driver is given for a kernel, if that is wanted.
pub fn dump_processed(kernel: &str, extension: &str, code: &[u8]) {
    if let Some(directory) = text("CHIP_DUMP_PROCESSED_SPIRV") {
        let name: String = kernel.chars().filter(|&letter| letter != '/').take(100).collect();
        save(directory.as_ref(), &format!("{name}-{:.16}.{extension}", blake3::hash(code).to_hex()), code);
    }
}

fn save(directory: &Path, name: &str, bytes: &[u8]) {
    let path = directory.join(name);
    if let Err(error) = std::fs::create_dir_all(directory).and_then(|()| std::fs::write(&path, bytes)) {
        Level::Warning.log(format_args!("cannot write {}: {error}", path.display()));
    }
}

/// Keeps the devices that CUDA's list names, of those the ones that ROCm's names, and then HIP's. NVIDIA's driver has
/// applied the first already, and a list that equals it counts once.
pub fn keep_visible<T>(mut devices: Vec<T>, is_nvidia: bool) -> Result<Vec<T>> {
    let [cuda, rocm, hip] = VISIBLE.map(|name| std::env::var_os(name).map(|list| list.to_string_lossy().into_owned()));
    let [rocm, hip] = [rocm, hip].map(|list| list.filter(|list| Some(list) != cuda.as_ref()));
    for (name, list) in VISIBLE.into_iter().zip([cuda.filter(|_| !is_nvidia), rocm, hip]) {
        if let Some(list) = list {
            devices = pick(devices, name, &list)?;
        }
    }
    Ok(devices)
}

/// A negative number ends the list.
fn pick<T>(devices: Vec<T>, name: &str, list: &str) -> Result<Vec<T>> {
    let wrong = bad(name, list, &format!("a list of distinct numbers less than {}", devices.len()));
    let mut left: Vec<_> = devices.into_iter().map(Some).collect();
    let numbers = list.split_terminator(',').map(|word| word.trim().parse::<isize>().ok());
    let picked = numbers
        .take_while(|number| number.is_none_or(|number| number >= 0))
        .map(|number| left.get_mut(number? as usize)?.take());
    match picked.collect::<Option<Vec<_>>>().ok_or(wrong)? {
        none if none.is_empty() => Err(Error::BadSetting(format!("{name} is {list:?}, which hides every device"))),
        picked => Ok(picked),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_orders_devices_and_names_only_those_that_exist() {
        let pick = |list| pick(vec!['a', 'b', 'c'], "LIST", list).map_err(|error| error.to_string());
        assert_eq!(pick("2, 0,"), Ok(vec!['c', 'a']));
        assert_eq!(pick("1,-1,2"), Ok(vec!['b']));
        for list in ["3", "0,0", "one", "0,,1"] {
            assert!(pick(list).unwrap_err().ends_with("less than 3"), "{list}");
        }
        assert!(["", "-1"].into_iter().all(|list| pick(list).unwrap_err().ends_with("hides every device")));
    }
}
