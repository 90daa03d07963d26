//! The toolkit on disk: the drivers, headers and runtime library, unpacked from this executable.
//!
//! Its path never changes, so programs that were built earlier find the newest runtime. Each file is replaced
//! atomically, and `build-id` last.

use std::{
    env,
    fs::{self, File},
    io,
    os::unix::fs::symlink,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use object::{
    Endianness, ReadCache,
    elf::{self, FileHeader64},
    read::elf::{FileHeader, ProgramHeader},
};

use crate::templates;

static HEADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../include");
static CMAKE_PACKAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../cmake");
static LOADER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libanychip_loader.a"));
static RUNTIME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libanychip.so"));

const COMMANDS: &[&str] = &[
    "nvcc",
    "cucc",
    "hipcc",
    "hipconfig",
    "rocm_agent_enumerator",
    "hipInfo",
    "spirv-extractor",
    "opencl-spirv-compiler",
];
/// Names for the runtime, as in `-lcudart`. Each is a linker script that names the loader.
const SHARED_NAMES: &[&str] = &["cudart", "cuda", "amdhip64", "nvrtc", "hiprtc", "nvidia-ml", "nvToolsExt", "roctx64"];
const STATIC_NAMES: &[&str] = &["cudart_static", "cudadevrt", "culibos"];
/// The runtime holds the math libraries too. NVIDIA's have a static name as well, which ends in `_static`.
const NVIDIA_LIBRARIES: &[&str] = &["cublas", "cublasLt", "cufft", "curand", "cusparse", "cusolver", "nvJitLink"];
/// Each is a CMake package too.
const AMD_LIBRARIES: &[&str] =
    &["hipblas", "hipblaslt", "hipfft", "hiprand", "rocrand", "hipsparse", "rocsparse", "hipsolver"];
const AMD_HEADER_PACKAGES: &[&str] = &["hipcub", "rocthrust", "rocprim"];
/// CMake packages whose files are upstream's.
const CCCL_PACKAGES: &[&str] = &["cccl", "cub", "libcudacxx", "thrust"];
/// Names for `dlopen`. `libcuda.so.1` is not one: it would hide NVIDIA's driver from the runtime.
const VERSIONED_NAMES: &[&str] = &["libcudart.so.12", "libamdhip64.so.6"];

/// As in `loader/loader.c`.
const LOADER_PATH: &[u8] = b"<the path of libanychip.so>";
const LOADER_PATH_SIZE: usize = 4096;

const BUILD_ID: &str = "build-id";
/// Held while unpacking. It also marks a directory as ours.
const LOCK: &str = ".anychip-lock";

pub fn is_runtime_library(name: &str) -> bool {
    library_names().any(|(known, _)| known == name)
}

/// Each name that `-l` takes, with the extension of its file.
fn library_names() -> impl Iterator<Item = (String, &'static str)> {
    let shared = [SHARED_NAMES, NVIDIA_LIBRARIES, AMD_LIBRARIES].concat().into_iter().map(|name| (name.into(), "so"));
    let archives = STATIC_NAMES.iter().map(|name| name.to_string());
    let archives = archives.chain(NVIDIA_LIBRARIES.iter().map(|name| format!("{name}_static")));
    shared.chain(archives.map(|name| (name, "a")))
}

pub struct Toolkit {
    root: String,
}

impl Toolkit {
    /// The toolkit of this build, unpacked first if it is absent or another build's.
    pub fn installed() -> Result<Self> {
        let executable = env::current_exe()?;
        let id = build_id(&executable)?;
        let root = match executable.ancestors().nth(2) {
            Some(enclosing) if is_current(enclosing, &id) => enclosing.to_owned(),
            _ => home()?,
        };
        let root = root.into_os_string().into_string().map_err(|path| anyhow!("{} is not UTF-8", path.display()))?;
        let toolkit = Self { root };
        if !is_current(toolkit.root.as_ref(), &id) {
            let unpacked = toolkit.unpack(&executable, &id);
            unpacked.with_context(|| format!("cannot unpack the toolkit to {} (see ANYCHIP_HOME)", toolkit.root))?;
        }
        Ok(toolkit)
    }

    pub fn root(&self) -> &str {
        &self.root
    }

    pub fn include(&self) -> String {
        format!("{}/include", self.root)
    }

    pub fn lib(&self) -> String {
        format!("{}/lib64", self.root)
    }

    pub fn runtime(&self) -> String {
        format!("{}/libanychip.so", self.lib())
    }

    /// Holds the `clang++` that understands HIP. It is not on `PATH`, where it would hide the system's.
    pub fn clang_directory(&self) -> String {
        format!("{}/llvm/bin", self.root)
    }

    /// The archive that programs link, with the runtime's path in it.
    fn loader(&self) -> Result<Vec<u8>> {
        let (mut archive, mut path) = (LOADER.to_vec(), self.runtime().into_bytes());
        ensure!(path.len() < LOADER_PATH_SIZE, "the path is too long");
        path.resize(LOADER_PATH_SIZE, 0);
        let start = LOADER.windows(LOADER_PATH.len()).position(|bytes| bytes == LOADER_PATH);
        archive[start.context("the loader has no place for a path")?..][..path.len()].copy_from_slice(&path);
        Ok(archive)
    }

    pub fn has_templates(&self) -> bool {
        templates::are_linked(self.root.as_ref())
    }

    /// Adds upstream's template libraries to the headers.
    pub fn fetch_templates(&self) -> Result<()> {
        if self.has_templates() {
            return Ok(());
        }
        templates::fetch()?;
        let _lock = self.lock()?;
        templates::link(self.root.as_ref())
    }

    fn lock(&self) -> Result<File> {
        let lock = File::create(Path::new(&self.root).join(LOCK))?;
        lock.lock()?;
        Ok(lock)
    }

    fn unpack(&self, executable: &Path, id: &str) -> Result<()> {
        let root = Path::new(&self.root);
        fs::create_dir_all(root)?;
        let is_empty = fs::read_dir(root)?.next().is_none();
        ensure!(is_empty || root.join(LOCK).exists(), "the directory holds other files");
        let _lock = self.lock()?;
        if is_current(root, id) {
            return Ok(());
        }

        templates::unlink(root)?;
        write_tree(&root.join("include"), &HEADERS)?;
        templates::link(root)?;
        write(self.runtime().as_ref(), RUNTIME)?;
        let loader = format!("{}/libanychip_loader.a", self.lib());
        write(loader.as_ref(), &self.loader()?)?;
        for (name, extension) in library_names() {
            write(&root.join(format!("lib64/lib{name}.{extension}")), format!("INPUT(\"{loader}\")\n").as_bytes())?;
        }
        for name in VERSIONED_NAMES {
            replace(&root.join("lib64").join(name), |new| symlink("libanychip.so", new))?;
        }
        write_cmake_packages(&root.join("lib64/cmake"))?;
        replace(&root.join("lib"), |new| symlink("lib64", new))?;
        // CMake knows a CUDA toolkit by this directory.
        fs::create_dir_all(root.join("nvvm/libdevice"))?;
        let link_or_copy = |new: &Path| fs::hard_link(executable, new).or_else(|_| fs::copy(executable, new).map(drop));
        replace(&root.join("bin/anychip"), link_or_copy)?;
        for name in COMMANDS {
            replace(&root.join("bin").join(name), |new| symlink("anychip", new))?;
        }
        replace(&Path::new(&self.clang_directory()).join("clang++"), |new| symlink("../../bin/anychip", new))?;
        write(&root.join(BUILD_ID), id.as_bytes())
    }
}

fn home() -> Result<PathBuf> {
    match env::var_os("ANYCHIP_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(path::absolute(home)?),
        None => Ok(dirs::data_dir().context("there is no home directory: set ANYCHIP_HOME")?.join("anychip")),
    }
}

/// The linker's hash of the executable, as a line of text. Only the notes are read, never the symbols.
fn build_id(executable: &Path) -> Result<String> {
    let file = ReadCache::new(File::open(executable)?);
    let header = FileHeader64::<Endianness>::parse(&file)?;
    let endian = header.endian()?;
    for segment in header.program_headers(endian, &file)? {
        for note in segment.notes(endian, &file)?.into_iter().flatten() {
            let note = note?;
            if note.name() == elf::ELF_NOTE_GNU && note.n_type(endian) == elf::NT_GNU_BUILD_ID {
                return Ok(hex::encode(note.desc()) + "\n");
            }
        }
    }
    bail!("this executable has no build ID")
}

fn is_current(root: &Path, id: &str) -> bool {
    fs::read_to_string(root.join(BUILD_ID)).is_ok_and(|found| found == id)
}

/// Has `create` make a file beside `path`, and renames that over it.
fn replace(path: &Path, create: impl Fn(&Path) -> io::Result<()>) -> Result<()> {
    let directory = path.parent().context("a toolkit file lies in a directory")?;
    fs::create_dir_all(directory)?;
    tempfile::Builder::new().make_in(directory, create)?.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}

/// A file that has not changed keeps its date, so that make rebuilds nothing for it.
fn write(path: &Path, contents: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|found| found == contents) {
        return Ok(());
    }
    replace(path, |new| fs::write(new, contents))
}

/// The packages of one family are copies of its two files, which tell them apart by the name of their directory.
fn write_cmake_packages(root: &Path) -> Result<()> {
    for tree in CMAKE_PACKAGES.dirs() {
        let family = tree.path().to_string_lossy();
        let packages = match &*family {
            "rocm-library" => [AMD_LIBRARIES, AMD_HEADER_PACKAGES].concat(),
            "cccl" => CCCL_PACKAGES.to_vec(),
            other => vec![other],
        };
        for (package, file) in packages.iter().flat_map(|package| tree.files().map(move |file| (package, file))) {
            write(&root.join(file.path().to_string_lossy().replace(&*family, package)), file.contents())?;
        }
    }
    Ok(())
}

fn write_tree(root: &Path, tree: &Dir) -> Result<()> {
    tree.entries().iter().try_for_each(|entry| match entry {
        DirEntry::Dir(tree) => write_tree(root, tree),
        DirEntry::File(file) => write(&root.join(file.path()), file.contents()),
    })
}
