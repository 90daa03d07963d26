//! What a command line asks for, whichever driver read it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// The compute capability that sources see when no flag names one.
const DEFAULT_ARCH: u32 = 70;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Cuda,
    Hip,
    /// `anychip cc`, in whose C and C++ files target regions are offloaded.
    OpenMp,
}

/// Where the build stops. Of several on a command line, the one listed first wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    Help,
    Version,
    /// Preprocessed text or dependencies, on standard output unless a file is named.
    Text,
    /// The device code alone, as text.
    Ptx,
    /// The device code alone.
    Cubin,
    Fatbin,
    Object,
    DeviceLink,
    Archive,
    #[default]
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// CUDA or HIP, by the dialect.
    Gpu,
    Cxx,
    C,
}

/// A word of the link line. Their order matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Source(PathBuf, Language),
    Binary(PathBuf),
    Library(String),
    LinkerFlag(String),
}

#[derive(Debug, Default)]
pub struct Options {
    pub dialect: Dialect,
    /// The command is `clang++`, for which only `.hip` files and `-x hip` mean HIP.
    pub is_clang: bool,
    pub hip_link: bool,
    pub goal: Goal,
    pub inputs: Vec<Input>,
    pub output: Option<PathBuf>,
    pub output_directory: PathBuf,
    /// From `-x`.
    pub language: Option<Language>,
    /// The value of `-std`.
    pub standard: Option<String>,
    /// Clang flags for every pass and the link.
    pub common: Vec<String>,
    /// Clang flags for all but the device pass.
    pub host: Vec<String>,
    /// Clang flags for the device pass.
    pub device: Vec<String>,
    /// Clang's `-M` flags.
    pub dependencies: Vec<String>,
    pub archs: Vec<u32>,
    pub target: anychip_spirv::Target,
    pub relocatable: bool,
    /// From `-ccbin`.
    pub host_compiler: Option<PathBuf>,
    pub line_info: bool,
    pub fast_math: bool,
    pub no_contraction: bool,
    pub forward_unknown: bool,
    pub verbose: bool,
    pub dry_run: bool,
    /// Where intermediate files are left.
    pub keep: Option<PathBuf>,
}

impl Options {
    /// A triple that is not SPIR-V's is the host's.
    pub fn set_target(&mut self, triple: &str) -> Result<()> {
        if triple.starts_with("spirv") {
            self.target.set_triple(triple)?;
        } else {
            self.common.push(format!("--target={triple}"));
        }
        Ok(())
    }

    pub fn switch_extensions(&mut self, list: &str) -> Result<()> {
        Ok(self.target.switch_extensions(list)?)
    }

    pub fn stop_at(&mut self, goal: Goal) {
        self.goal = self.goal.min(goal);
    }

    /// Device code is compiled once, for the oldest architecture named, whose code paths are the most portable.
    pub fn arch(&self) -> u32 {
        self.archs.iter().copied().min().unwrap_or(DEFAULT_ARCH)
    }

    /// Any of the host's debugging flags gives device code its source lines too.
    pub fn has_line_info(&self) -> bool {
        let is_level = |flag: &&String| flag.starts_with("-g") && !flag.starts_with("-gno-") && *flag != "-gz";
        self.line_info || self.common.iter().rfind(is_level).is_some_and(|flag| flag != "-g0")
    }

    pub fn has_openmp(&self) -> bool {
        self.common.iter().any(|flag| flag == "-fopenmp" || flag.starts_with("-fopenmp="))
    }

    pub fn offloads(&self, language: Language) -> bool {
        self.dialect == Dialect::OpenMp && language != Language::Gpu && self.has_openmp()
    }

    pub fn add_arch(&mut self, name: &str) -> Result<()> {
        if !["native", "all", "all-major"].contains(&name) {
            let number = ["sm_", "compute_", "lto_"].iter().find_map(|prefix| name.strip_prefix(prefix));
            let number = number.and_then(|number| number.trim_end_matches(['a', 'f']).parse().ok());
            let number = number.filter(|number| (20..1000).contains(number));
            self.archs.push(number.with_context(|| format!("`{name}` is not an architecture such as sm_80"))?);
        }
        Ok(())
    }

    pub fn set_language(&mut self, name: &str) -> Result<()> {
        self.language = match name {
            "cu" | "cuda" | "hip" => Some(Language::Gpu),
            "c++" => Some(Language::Cxx),
            "c" => Some(Language::C),
            "none" => None,
            _ => bail!("`{name}` is not one of cu, hip, c++ and c"),
        };
        Ok(())
    }

    pub fn add_file(&mut self, file: &str) {
        self.inputs.push(self.classify(file.into()));
    }

    /// What a file is, by `-x` or else by its name.
    pub fn classify(&self, file: PathBuf) -> Input {
        let by_name = match file.extension().and_then(|extension| extension.to_str()) {
            Some("cu" | "hip" | "CU" | "HIP") => Some(Language::Gpu),
            Some("cpp" | "cc" | "cxx" | "C") if self.dialect == Dialect::Hip && !self.is_clang => Some(Language::Gpu),
            Some("cpp" | "cc" | "cxx" | "C") => Some(Language::Cxx),
            Some("c") => Some(Language::C),
            Some("o" | "obj" | "a" | "so") => return Input::Binary(file),
            _ => None,
        };
        match self.language.or(by_name) {
            Some(language) => Input::Source(file, language),
            None => Input::Binary(file),
        }
    }

    pub fn add_linker_word(&mut self, word: &str) {
        self.inputs.extend(["-Xlinker", word].map(|word| Input::LinkerFlag(word.into())));
    }

    pub fn sources(&self) -> impl Iterator<Item = (&Path, Language)> {
        self.inputs.iter().filter_map(|input| match input {
            Input::Source(path, language) => Some((path.as_path(), *language)),
            _ => None,
        })
    }
}
