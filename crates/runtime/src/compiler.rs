//! Gets compiled code from the cache, or else from a compiler process.

use crate::cache::Cache;
use crate::error::readable;
use crate::{Error, Result, settings};
use anychip_hal::settings::Level;
use anychip_image::Image;
use anychip_protocol::{Artifact, Failure, Job, Reply, Request, decode, encode};
use serde::{Serialize, de::DeserializeOwned};
use std::borrow::Cow;
use std::ffi::{CStr, OsStr, c_void};
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The directory above the one that holds this library.
pub static TOOLKIT: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = containing_object(containing_object as *const c_void).map(|(_, path)| path).unwrap_or_default();
    std::path::absolute(&library).unwrap_or(library).with_file_name("..")
});

/// Without the compiler's identity, no entry could be told from a stale one.
static CACHE: LazyLock<Option<(Vec<u8>, Cache)>> =
    LazyLock::new(|| Some((std::fs::read(TOOLKIT.join("build-id")).ok()?, Cache::from_settings()?)));

/// The base address and path of the executable or shared library that holds an address.
pub fn containing_object(address: *const c_void) -> Option<(usize, PathBuf)> {
    // SAFETY: `dladdr` only compares the address, and on success fills the structure, whose name is a C string.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(address, &mut info) != 0 && !info.dli_fname.is_null())
            .then(|| (info.dli_fbase as usize, OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()).into()))
    }
}

/// The SPIR-V of one program.
#[derive(Default)]
pub struct Source {
    modules: Vec<Cow<'static, [u8]>>,
    hashes: Vec<[u8; 32]>,
}

impl Source {
    pub fn add(&mut self, image: &Image<'static>) {
        settings::dump_spirv(&image.hash, image.spirv);
        self.modules.push(image.spirv.into());
        self.hashes.push(image.hash);
    }

    /// A copy that outlives the program's own bytes.
    pub fn detached(&self) -> Self {
        Self {
            modules: self.modules.iter().map(|module| module.to_vec().into()).collect(),
            hashes: self.hashes.clone(),
        }
    }

    /// `identity` is that of the device which the subject is about, if any.
    fn entry(&self, subject: &impl Serialize, identity: &str) -> Option<(&'static Cache, blake3::Hash)> {
        CACHE.as_ref().map(|(build, cache)| (cache, blake3::hash(&encode(&(build, identity, &self.hashes, subject)))))
    }

    /// Puts what is known of a subject, such as the result of a job, in the cache.
    pub fn remember(&self, subject: &impl Serialize, identity: &str, known: &impl Serialize) {
        self.entry(subject, identity).inspect(|(cache, key)| cache.put(key, &encode(known)));
    }

    pub fn recall<T: DeserializeOwned>(&self, subject: &impl Serialize, identity: &str) -> Option<T> {
        self.entry(subject, identity).and_then(|(cache, key)| decode(&cache.get(&key)?).ok())
    }

    pub fn compile(&self, job: Job, identity: &str) -> Result<Artifact> {
        self.compile_quietly(&job, identity, Stdio::inherit).map_err(|(error, reason)| error.because(reason))
    }

    /// Gives the reason for a failure, instead of reporting it. `errors` is for what the compiler prints.
    pub fn compile_quietly(
        &self,
        job: &Job,
        identity: &str,
        errors: fn() -> Stdio,
    ) -> std::result::Result<Artifact, (Error, String)> {
        let subject = match job {
            Job::Kernel { name, .. } => format!("kernel `{}`", readable(name)),
            Job::Survey { name, .. } => format!("the tunings of `{}`", readable(name)),
            Job::Variables => "the program's variables".into(),
        };
        // A survey names addresses, which the next run will not share.
        let is_lasting = !matches!(job, Job::Survey { .. });
        if let Some(artifact) = is_lasting.then(|| self.recall(job, identity)).flatten() {
            Level::Debug.log(format_args!("found {subject} in the cache"));
            return Ok(artifact);
        }
        Level::Debug.log(format_args!("compiling {subject}"));
        let modules = self.modules.iter().map(|module| module.to_vec().into()).collect();
        let artifact = ask(&TOOLKIT.join("bin/anychip"), &Request { modules, job: job.clone() }, errors())
            .map_err(|(error, reason)| (error, format!("cannot compile {subject}: {reason}")))?;
        if is_lasting {
            self.remember(job, identity, &artifact);
        }
        Ok(artifact)
    }
}

fn ask(compiler: &Path, request: &Request, errors: Stdio) -> std::result::Result<Artifact, (Error, String)> {
    let not_started = |error| (Error::CompilerNotFound, format!("cannot run {}: {error}", compiler.display()));
    // Unlike a pipe, a socket whose other end has died raises no SIGPIPE in the host.
    let (mut input, far_end) = UnixStream::pair().map_err(not_started)?;
    let spawned =
        Command::new(compiler).arg("jit").stdin(OwnedFd::from(far_end)).stdout(Stdio::piped()).stderr(errors).spawn();
    let mut child = spawned.map_err(not_started)?;
    // If either fails, the reply is incomplete.
    _ = input.write_all(&encode(request));
    _ = input.shutdown(std::net::Shutdown::Write);
    let mut reply = Vec::new();
    _ = child.stdout.take().map(|mut output| io::copy(&mut output, &mut reply));
    // A host that ignores SIGCHLD, or reaps every child, leaves no status. The reply alone decides.
    let status = child.wait().map_or(String::new(), |status| format!(" ({status})"));
    let reply: Reply = decode(&reply).map_err(|_| (Error::CompilerFailed, format!("the compiler crashed{status}")))?;
    reply.map_err(|failure| {
        let error = match failure {
            Failure::Invalid(_) => Error::InvalidImage,
            Failure::Unsupported(_) => Error::UnsupportedKernel,
            Failure::Internal(_) => Error::CompilerFailed,
        };
        (error, failure.to_string())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_that_is_absent_or_dies_is_an_error() {
        // More than a socket holds, so that the write meets the closed end.
        let request = Request { modules: vec![vec![0; 4 << 20].into()], job: Job::Variables };
        let error = |program| ask(Path::new(program), &request, Stdio::null()).unwrap_err();
        assert_eq!(error("/no/such/anychip").0, Error::CompilerNotFound);
        assert_eq!(error("false"), (Error::CompilerFailed, "the compiler crashed (exit status: 1)".into()));
    }
}
