//! What the consumer of a module accepts.

use crate::Version;
use std::{fmt, str::FromStr};

/// The suffixes that Khronos has registered for vendors of kernel extensions.
const VENDORS: [&str; 8] = ["altera", "amd", "arm", "img", "intel", "mesa", "nv", "qcom"];

/// Written `spirv64[v1.N][-VENDOR[-ENVIRONMENT]]`. The default accepts everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Target {
    pub max_version: Option<Version>,
    /// Whose extensions may be used beside the KHR and EXT ones; anybody's if unset.
    pub vendor: Option<&'static str>,
    pub environment: Option<Environment>,
    /// Extensions turned on or off by name. The last word on each holds.
    switches: Vec<(String, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Environment {
    OpenCl,
    LevelZero,
}

impl Environment {
    fn name(self) -> &'static str {
        match self {
            Self::OpenCl => "opencl",
            Self::LevelZero => "level0",
        }
    }
}

/// Something that not every target can express.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    Float16,
    Float64,
    Int64Atomics,
    FloatAtomicAdd,
    FloatAtomicMinMax,
    FunctionPointers,
    NoIntegerWrap,
    SubgroupShuffle,
}

/// How a module gets a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Core(Version),
    Extension(&'static str),
}

impl Feature {
    /// What it is called in an error, its SPIR-V or OpenCL extension, and the version that took that in.
    fn facts(self) -> (&'static str, &'static str, Option<Version>) {
        match self {
            Self::Float16 => ("half precision", "cl_khr_fp16", None),
            Self::Float64 => ("double precision", "cl_khr_fp64", None),
            Self::Int64Atomics => ("64-bit atomics", "cl_khr_int64_base_atomics", None),
            Self::FloatAtomicAdd => ("atomic addition of floats", "SPV_EXT_shader_atomic_float_add", None),
            Self::FloatAtomicMinMax => ("atomic extrema of floats", "SPV_EXT_shader_atomic_float_min_max", None),
            Self::FunctionPointers => ("function pointers", "SPV_INTEL_function_pointers", None),
            Self::NoIntegerWrap => ("no-wrap flags", "SPV_KHR_no_integer_wrap_decoration", Some(Version(4))),
            Self::SubgroupShuffle => ("shuffles", "SPV_INTEL_subgroups", None),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TargetError {
    #[error("spirv32 cannot be a target: kernels hold 64-bit host pointers")]
    Narrow,
    #[error("unknown {part} `{found}` in the SPIR-V target; the choices are {choices}")]
    Unknown { part: &'static str, found: String, choices: String },
    #[error("`{0}` is not `+NAME` or `-NAME`, for an `SPV_` or `cl_` extension or `all`")]
    Switch(String),
    #[error("the target {target} cannot express {feature}, for want of {extension}")]
    Lacks { target: String, feature: &'static str, extension: &'static str },
}

impl Target {
    /// Keeps the extensions that were switched.
    pub fn set_triple(&mut self, triple: &str) -> Result<(), TargetError> {
        *self = Self { switches: self.switches.clone(), ..triple.parse()? };
        Ok(())
    }

    /// Applies a list such as `-all,+SPV_INTEL_function_pointers,+cl_khr_fp64`. A bare name turns one on.
    pub fn switch_extensions(&mut self, list: &str) -> Result<(), TargetError> {
        for switch in list.split(',') {
            let name = switch.strip_prefix(['+', '-']).unwrap_or(switch);
            if !(name == "all" || name.starts_with("SPV_") || name.starts_with("cl_")) {
                return Err(TargetError::Switch(switch.into()));
            }
            self.switches.push((name.into(), !switch.starts_with('-')));
        }
        Ok(())
    }

    fn allows(&self, extension: &str) -> bool {
        let switch = self.switches.iter().rev().find(|(name, _)| name == extension || name == "all");
        let family = extension.split('_').nth(1).unwrap_or_default().to_lowercase();
        let by_family = matches!(&*family, "khr" | "ext") || self.vendor.is_none_or(|vendor| vendor == family);
        switch.map_or(by_family, |&(_, on)| on)
    }

    /// The way to a feature: Khronos' before a vendor's, and then the one that keeps the version lowest.
    pub fn support(&self, feature: Feature) -> Result<Support, TargetError> {
        let reaches = |version| self.max_version.is_none_or(|cap| version <= cap);
        match feature.facts() {
            _ if feature == Feature::SubgroupShuffle
                && self.allows("cl_khr_subgroup_shuffle")
                && reaches(Version(3)) =>
            {
                Ok(Support::Core(Version(3)))
            }
            (_, extension, _) if self.allows(extension) && extension.starts_with("cl_") => {
                Ok(Support::Core(Version::FIRST))
            }
            (_, extension, _) if self.allows(extension) => Ok(Support::Extension(extension)),
            (_, _, Some(core)) if reaches(core) => Ok(Support::Core(core)),
            (feature, extension, _) => Err(TargetError::Lacks { target: self.to_string(), feature, extension }),
        }
    }
}

/// The choice that `field` names, or none for `unknown`.
fn choose<T: Copy>(
    part: &'static str,
    field: Option<&str>,
    choices: &[T],
    name: impl Fn(T) -> String,
) -> Result<Option<T>, TargetError> {
    let Some(field) = field.filter(|&field| field != "unknown") else { return Ok(None) };
    let choice = choices.iter().copied().find(|&choice| name(choice) == field);
    choice.map(Some).ok_or_else(|| {
        let names: Vec<_> = choices.iter().copied().map(name).collect();
        TargetError::Unknown { part, found: field.into(), choices: names.join(", ") }
    })
}

fn architecture(cap: Option<Version>) -> String {
    cap.map_or_else(|| "spirv64".into(), |cap| format!("spirv64v{cap}"))
}

impl FromStr for Target {
    type Err = TargetError;

    fn from_str(triple: &str) -> Result<Self, TargetError> {
        if triple.starts_with("spirv32") {
            return Err(TargetError::Narrow);
        }
        let caps: Vec<_> = [None].into_iter().chain((0..=Version::LATEST.0).map(|n| Some(Version(n)))).collect();
        let environments = [Environment::OpenCl, Environment::LevelZero];
        let mut fields = triple.splitn(3, '-');
        Ok(Self {
            max_version: choose("architecture", fields.next(), &caps, architecture)?.flatten(),
            vendor: choose("vendor", fields.next(), &VENDORS, String::from)?,
            environment: choose("environment", fields.next(), &environments, |choice| choice.name().into())?,
            switches: Vec::new(),
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let environment = self.environment.map_or("unknown", Environment::name);
        write!(out, "{}-{}-{environment}", architecture(self.max_version), self.vendor.unwrap_or("unknown"))
    }
}
