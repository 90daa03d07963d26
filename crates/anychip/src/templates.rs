//! Upstream's template libraries: Thrust, CUB, libcu++ and RMM.
//!
//! pip fetches them once for each user, into a store that every toolkit links to. A toolkit's own headers lie among
//! those links, and take precedence.

use std::{
    fs::{self, File},
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// Changes whenever the contents of the store do.
const STORE: &str = "anychip-templates/cccl-2.8.4-rmm-25.4-r2";

struct Wheel {
    requirement: &'static str,
    sha256: &'static str,
    /// The directories that are kept. The store is laid out like the package, as its CMake files expect.
    parts: &'static [&'static str],
}

/// The makers' own wheels of CCCL 2 have a proprietary label. These are under Apache-2.0, and hold the same files.
const WHEELS: &[Wheel] = &[
    Wheel {
        requirement: "librmm-cu12==25.6.0",
        sha256: "391c11f0069b693cf6b80660bf43d6ebec9ad7260f04027bcf3f69ab2fa3523c",
        parts: &["include/rapids", "lib64/rapids"],
    },
    // The last release of RMM that needs no library built on NVIDIA's runtime.
    Wheel {
        requirement: "librmm-cu12==25.4.0",
        sha256: "29296ef2b0e90679a0db280e86015be12d6ab9f4e62a181aa085f62dbadd06b3",
        parts: &["include/rmm"],
    },
];
/// Each name that an `#include` can start with, and the directory of the store that holds it.
const LIBRARIES: &[(&str, &str)] = &[
    ("thrust", "include/rapids"),
    ("cub", "include/rapids"),
    ("cuda", LIBCUDACXX),
    ("nv", LIBCUDACXX),
    ("rmm", "include"),
];
const LIBCUDACXX: &str = "include/rapids/libcudacxx";
/// These headers are not openly licensed.
const LEFT_OUT: &[&str] =
    &["cuda/annotated_ptr", "cuda/pipeline", "cuda/std/detail/__access_property", "cuda/std/detail/__annotated_ptr"];

/// Directories whose headers have a second name, and the extension that they have there.
const ALIASES: &[(&str, &str, &str)] =
    &[("cub", "hipcub", "hpp"), ("thrust/system/cuda", "thrust/system/hip", "h"), ("rmm/mr/device", "rmm/mr", "hpp")];

/// The toolkit's link to the store, which is made last.
const LINK: &str = "templates";

/// Whether clang's messages say that it could not find one of these libraries' headers.
pub fn are_missed_in(messages: &[u8]) -> bool {
    let messages = String::from_utf8_lossy(messages);
    let mut missed = messages.lines().filter_map(|line| line.rsplit_once("' file not found")?.0.rsplit_once('\''));
    let names = || LIBRARIES.iter().map(|(name, _)| name).chain(ALIASES.iter().map(|(_, alias, _)| alias));
    missed.any(|(_, header)| names().any(|name| Path::new(header).starts_with(name)))
}

pub fn are_linked(toolkit: &Path) -> bool {
    toolkit.join(LINK).is_dir()
}

fn store() -> Result<PathBuf> {
    Ok(dirs::data_dir().context("there is no home directory: set XDG_DATA_HOME")?.join(STORE))
}

/// Fills the store, unless it exists. It appears whole, or not at all.
pub fn fetch() -> Result<()> {
    let store = store()?;
    let directory = store.parent().context("the store lies in a directory")?;
    if store.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(directory).with_context(|| format!("cannot make {}", directory.display()))?;
    let lock = File::create(directory.join("lock"))?;
    lock.lock()?;
    if store.is_dir() {
        return Ok(());
    }
    eprintln!("anychip: fetching Thrust, CUB, libcu++ and RMM with pip, into {}", store.display());
    let scratch = tempfile::tempdir_in(directory)?;
    let staged = scratch.path().join("store");
    ["include", "lib64"].iter().try_for_each(|name| fs::create_dir_all(staged.join(name)))?;
    for wheel in WHEELS {
        let unpacked = scratch.path().join(wheel.sha256);
        install(wheel, &unpacked).with_context(|| {
            format!(
                "cannot fetch {}, which holds headers that this build needs\n  \
                 help: run `anychip fetch` where `python3 -m pip` reaches a package index",
                wheel.requirement
            )
        })?;
        wheel.parts.iter().try_for_each(|part| fs::rename(unpacked.join("librmm").join(part), staged.join(part)))?;
    }
    LEFT_OUT.iter().try_for_each(|header| fs::remove_file(staged.join(LIBCUDACXX).join(header)))?;
    LIBRARIES.iter().try_for_each(|(name, place)| write_wrappers(&staged, name, &staged.join(place)))?;
    Ok(fs::rename(staged, store)?)
}

fn install(wheel: &Wheel, target: &Path) -> Result<()> {
    let requirements = target.with_extension("txt");
    fs::write(&requirements, format!("{} --hash=sha256:{}\n", wheel.requirement, wheel.sha256))?;
    let mut pip = Command::new("python3");
    // Python imports modules from its working directory, which must not be the user's.
    pip.current_dir(target.parent().unwrap_or(target)).args(["-m", "pip", "install", "--quiet", "--no-input"]);
    pip.args(["--disable-pip-version-check", "--retries=1", "--no-deps", "--no-compile", "--no-user"]);
    // The headers are the same on every platform, and the hash is that of this one.
    pip.args(["--only-binary=:all:", "--platform=manylinux_2_28_x86_64", "--python-version=3.12"]);
    pip.arg("--target").arg(target).arg("--requirement").arg(&requirements);
    let output = pip.stdin(Stdio::null()).output().context("cannot start python3")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(())
}

/// Gives each header a wrapper of the same name, inside which the compiler looks like one that upstream supports, and
/// one under each of its other names.
fn write_wrappers(store: &Path, library: &str, include: &Path) -> Result<()> {
    let write = |name: &Path, text: String| {
        let path = store.join("wrappers").join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text))
    };
    let ours = |name: &str| format!("#include <anychip/templates/{name}.h>\n");
    for entry in WalkDir::new(include.join(library)) {
        let entry = entry?;
        let name = entry.path().strip_prefix(include)?;
        if entry.file_type().is_dir() {
            continue;
        }
        let (next, enter, leave) = (format!("#include_next <{}>\n", name.display()), ours("enter"), ours("leave"));
        write(name, format!("#ifdef __ANYCHIP_UPSTREAM\n{next}#else\n{enter}{next}{leave}#endif\n"))?;
        for (directory, alias, extension) in ALIASES {
            let Ok(rest) = name.strip_prefix(directory) else { continue };
            let additions = if *alias == "hipcub" { ours(alias) } else { String::new() };
            let text = format!("#include <{}>\n{additions}", name.display());
            write(&Path::new(alias).join(rest).with_extension(extension), text)?;
        }
    }
    Ok(())
}

/// The directory that comes ahead of the toolkit's headers.
pub fn wrappers(toolkit: &str) -> String {
    format!("{toolkit}/{LINK}/wrappers")
}

/// Removes a toolkit's links, so that nothing is written through them. The caller holds the toolkit's lock.
pub fn unlink(toolkit: &Path) -> Result<()> {
    let headers = WalkDir::new(toolkit.join("include")).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let mut links = [toolkit.join(LINK)].into_iter().chain(headers).filter(|path| path.is_symlink());
    Ok(links.try_for_each(fs::remove_file)?)
}

/// Links a toolkit to the store, if there is one. The caller holds the toolkit's lock.
pub fn link(toolkit: &Path) -> Result<()> {
    let Some(store) = store().ok().filter(|store| store.is_dir() && !are_linked(toolkit)) else { return Ok(()) };
    unlink(toolkit)?;
    for (name, place) in LIBRARIES {
        merge(&store.join(place).join(name), &toolkit.join("include").join(name))?;
    }
    Ok(symlink(store, toolkit.join(LINK))?)
}

fn merge(upstream: &Path, ours: &Path) -> Result<()> {
    if ours.is_dir() {
        for entry in fs::read_dir(upstream)? {
            let entry = entry?;
            merge(&entry.path(), &ours.join(entry.file_name()))?;
        }
    } else if !ours.exists() {
        symlink(upstream, ours)?;
    }
    Ok(())
}
