//! `CHIP_PLATFORM`, `CHIP_DEVICE` and `CHIP_DEVICE_TYPE`.

use crate::settings::{choice, number};
use crate::{Error, Result};

const KINDS: [&str; 6] = ["gpu", "cpu", "accel", "fpga", "pocl", "default"];

/// Which of a back end's devices are wanted.
pub struct Selection {
    platform: Option<u64>,
    device: Option<u64>,
    kind: Option<&'static str>,
}

/// A device that a driver lists.
pub struct Candidate<T> {
    /// The values of `CHIP_DEVICE_TYPE` that it answers to.
    pub kinds: Vec<&'static str>,
    /// An error says why it cannot be used.
    pub device: Result<T>,
}

impl Selection {
    pub fn read() -> Result<Self> {
        let kind = choice("CHIP_DEVICE_TYPE", &KINDS)?.filter(|&kind| kind != "default");
        let selection = Self { platform: number("CHIP_PLATFORM")?, device: number("CHIP_DEVICE")?, kind };
        match kind.is_some() && selection.platform.or(selection.device).is_some() {
            true => Err(Error::BadSetting("CHIP_DEVICE_TYPE cannot be set with CHIP_PLATFORM or CHIP_DEVICE".into())),
            false => Ok(selection),
        }
    }

    pub fn gpus() -> Self {
        Self { platform: None, device: None, kind: Some("gpu") }
    }

    /// The wanted devices of the first platform that has one. With no setting, GPUs come before other kinds.
    pub fn apply<T>(&self, mut platforms: Vec<Vec<Candidate<T>>>) -> Result<Vec<T>> {
        if self.platform.or(self.device).is_some() {
            platforms = vec![pick(platforms, "CHIP_PLATFORM", self.platform.unwrap_or(0))?];
        }
        if let Some(index) = self.device {
            return Ok(vec![pick(platforms.swap_remove(0), "CHIP_DEVICE", index)?.device?]);
        }
        let is_gpu = |candidate: &Candidate<T>| candidate.kinds.contains(&"gpu") && candidate.device.is_ok();
        let kind = self.kind.or(platforms.iter().flatten().any(is_gpu).then_some("gpu"));
        let mut reasons = Vec::new();
        for platform in platforms {
            let wanted =
                platform.into_iter().filter(|candidate| kind.is_none_or(|kind| candidate.kinds.contains(&kind)));
            let usable =
                wanted.filter_map(|candidate| candidate.device.map_err(|why| reasons.push(why.to_string())).ok());
            let devices: Vec<_> = usable.collect();
            if !devices.is_empty() {
                return Ok(devices);
            }
        }
        Err(Error::Unavailable(match kind {
            _ if !reasons.is_empty() => reasons.join("; "),
            Some(kind) => format!("no driver has a device whose CHIP_DEVICE_TYPE is {kind}"),
            None => "no driver has a device".into(),
        }))
    }
}

fn pick<T>(all: Vec<T>, name: &str, index: u64) -> Result<T> {
    let count = all.len();
    all.into_iter()
        .nth(index as usize)
        .ok_or_else(|| Error::Unavailable(format!("{name} is \"{index}\", and must be less than {count}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn apply(platform: Option<u64>, device: Option<u64>, kind: Option<&'static str>) -> Result<Vec<u32>> {
        let good = |kind, number| Candidate { kinds: vec![kind], device: Ok(number) };
        let bad = Candidate { kinds: vec!["accel"], device: Err(Error::Unavailable("too old".into())) };
        let platforms = vec![vec![good("cpu", 0), bad], vec![good("gpu", 1), good("cpu", 2), good("gpu", 3)]];
        Selection { platform, device, kind }.apply(platforms)
    }

    #[test]
    fn settings_choose_devices() {
        assert_eq!(apply(None, None, None), Ok(vec![1, 3]));
        assert_eq!(apply(None, None, Some("cpu")), Ok(vec![0]));
        assert_eq!(apply(Some(0), None, None), Ok(vec![0]));
        assert_eq!(apply(Some(1), Some(1), None), Ok(vec![2]));
    }

    #[test]
    fn an_absent_device_is_never_replaced() {
        let why = |result: Result<_>| result.unwrap_err().to_string();
        assert_eq!(why(apply(Some(2), None, None)), "CHIP_PLATFORM is \"2\", and must be less than 2");
        assert_eq!(why(apply(None, Some(2), None)), "CHIP_DEVICE is \"2\", and must be less than 2");
        assert_eq!(why(apply(None, Some(1), None)), "too old");
        assert_eq!(why(apply(None, None, Some("accel"))), "too old");
        assert_eq!(why(apply(None, None, Some("pocl"))), "no driver has a device whose CHIP_DEVICE_TYPE is pocl");
    }
}
