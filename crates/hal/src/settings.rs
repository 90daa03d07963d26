//! Settings from the environment, and the log. An empty value counts as none.

pub use crate::selection::{Candidate, Selection};

use crate::{Error, Result};
use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;

pub fn text(name: &str) -> Option<String> {
    Some(std::env::var_os(name)?.to_string_lossy().into_owned()).filter(|value| !value.is_empty())
}

pub fn bad(name: &str, value: &str, choices: &str) -> Error {
    Error::BadSetting(format!("{name} is {value:?}, and must be {choices}"))
}

pub fn number(name: &str) -> Result<Option<u64>> {
    text(name).map(|value| value.parse().map_err(|_| bad(name, &value, "a whole number"))).transpose()
}

/// One of `choices`, in any case.
pub fn choice(name: &str, choices: &[&'static str]) -> Result<Option<&'static str>> {
    let find = |value: String| {
        let found = choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(&value));
        found.ok_or_else(|| bad(name, &value, &format!("one of {}", choices.join(", "))))
    };
    text(name).map(find).transpose()
}

pub fn switch(name: &str) -> Result<Option<bool>> {
    Ok(choice(name, &["on", "off", "1", "0"])?.map(|value| matches!(value, "on" | "1")))
}

/// The values of `CHIP_LOGLEVEL`. Each shows what the later ones do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Every launch.
    Trace,
    /// Every kernel that is compiled or found in the cache.
    Debug,
    /// The devices.
    Info,
    Warning,
    /// Why a call failed.
    Error,
    Critical,
}

impl Level {
    pub fn read() -> Result<Self> {
        Ok(match choice("CHIP_LOGLEVEL", &["trace", "debug", "info", "warn", "err", "crit", "off"])? {
            Some("trace") => Self::Trace,
            Some("debug") => Self::Debug,
            Some("info") => Self::Info,
            Some("warn") | None => Self::Warning,
            Some("err") => Self::Error,
            Some(_) => Self::Critical,
        })
    }

    /// Prints a line on standard error, if this level is shown.
    pub fn log(self, message: impl Display) {
        static LOWEST: LazyLock<Level> = LazyLock::new(|| Level::read().unwrap_or(Level::Warning));
        if self >= *LOWEST {
            _ = std::io::stderr().write_all(format!("anychip: {message}\n").as_bytes());
        }
    }
}
