//! Carries out a build: compiles each source, then archives or links.

use std::{
    borrow::Cow,
    ffi::OsString,
    fs,
    io::{self, IsTerminal, Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anychip_image::{CONSTRUCTOR, Image, REQUESTS};
use anychip_translate::{Symbols, Unit};
use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::{
    cannot_start, check,
    clang::Clang,
    host_compiler::HostCompiler,
    options::{Dialect, Goal, Input, Language, Options},
    relocatable,
    stand_ins::StandIns,
};
use crate::{
    templates,
    toolkit::{self, Toolkit},
};

/// Clang stops at its twentieth error, so rewriting a source may take several rounds.
const MOST_REWRITES: usize = 16;

pub struct Build<'a> {
    options: &'a Options,
    toolkit: &'a Toolkit,
    clang: Clang<'a>,
    scratch: TempDir,
}

impl<'a> Build<'a> {
    pub fn new(options: &'a Options, toolkit: &'a Toolkit) -> Result<Self> {
        let scratch = tempfile::tempdir().context("cannot make a temporary directory")?;
        let host_compiler = options.host_compiler.as_deref().map(HostCompiler::ask).transpose()?;
        Ok(Self { options, toolkit, clang: Clang { options, toolkit, host_compiler }, scratch })
    }

    pub fn run(&self) -> Result<()> {
        let options = self.options;
        self.announce_toolkit()?;
        let has_files = options.inputs.iter().any(|input| matches!(input, Input::Source(..) | Input::Binary(_)));
        ensure!(has_files, "no input files");
        let lists_dependencies = options.dependencies.iter().any(|flag| flag == "-M" || flag == "-MM");
        match if lists_dependencies { Goal::Text } else { options.goal } {
            Goal::Text => self.each_source(|source, language| self.preprocess(source, language)),
            Goal::Ptx => self.each_source(|source, _| self.image_file(source, "ptx")),
            Goal::Cubin => self.each_source(|source, _| self.image_file(source, "cubin")),
            Goal::Fatbin => self.each_source(|source, _| self.image_file(source, "fatbin")),
            Goal::Object => {
                self.each_source(|source, language| self.object(source, language, &self.named(source, "o")))
            }
            Goal::DeviceLink => self.device_link(),
            Goal::Archive => self.archive(),
            _ => self.link(),
        }
    }

    fn each_source(&self, step: impl Fn(&Path, Language) -> Result<()>) -> Result<()> {
        let count = self.options.sources().count();
        ensure!(count > 0, "no source files: they end in .cu, .hip, .cpp, .cc, .cxx or .c, unless -x is given");
        ensure!(count == 1 || self.options.output.is_none(), "-o names one file, and there are {count} sources");
        self.options.sources().try_for_each(|(source, language)| step(source, language))
    }

    fn output_or(&self, default: impl AsRef<Path>) -> PathBuf {
        self.options.output.clone().unwrap_or_else(|| self.options.output_directory.join(default))
    }

    fn named(&self, source: &Path, extension: &str) -> PathBuf {
        self.output_or(renamed(source, extension))
    }

    fn is_verbose(&self) -> bool {
        self.options.verbose || self.options.dry_run
    }

    /// CMake learns from these lines where the toolkit is and which architecture is the default.
    fn announce_toolkit(&self) -> Result<()> {
        if self.is_verbose() && self.options.dialect == Dialect::Cuda {
            eprintln!("#$ TOP={}", self.toolkit.root());
            eprintln!("#$ INCLUDES={}", shlex::try_quote(&format!("-I{}", self.toolkit.include()))?);
            eprintln!("#$ LIBRARIES={}", shlex::try_quote(&format!("-L{}", self.toolkit.lib()))?);
            eprintln!("#$ DEVICE=-arch compute_{}", self.options.arch());
        }
        Ok(())
    }

    /// Shows the command if asked to, and says whether to run it.
    fn announce(&self, command: &Command) -> Result<bool> {
        if self.is_verbose() {
            let words = [command.get_program()].into_iter().chain(command.get_args());
            let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
            eprintln!("#$ {}", shlex::try_join(words.iter().map(Cow::as_ref))?);
        }
        Ok(!self.options.dry_run)
    }

    fn execute(&self, command: &mut Command) -> Result<()> {
        if self.announce(command)? { super::execute(command) } else { Ok(()) }
    }

    /// Fetches the template libraries if a pass failed for want of them, and says whether to run it again.
    fn fetches_for(&self, had_templates: bool, messages: &[u8]) -> Result<bool> {
        if had_templates || !templates::are_missed_in(messages) {
            return Ok(false);
        }
        self.toolkit.fetch_templates().map(|()| true)
    }

    /// Runs a pass that needs no other.
    fn single_pass(&self, command: &mut Command) -> Result<()> {
        if self.toolkit.has_templates() || self.options.dry_run {
            return self.execute(command);
        }
        self.announce(command.args(colours()))?;
        let output = command.stdin(Stdio::inherit()).output().with_context(|| cannot_start(command))?;
        if self.fetches_for(false, &output.stderr)? {
            return super::execute(command);
        }
        io::stdout().write_all(&output.stdout)?;
        io::stderr().write_all(&output.stderr)?;
        check(command, output.status)
    }

    fn preprocess(&self, source: &Path, language: Language) -> Result<()> {
        let mut command = self.clang.host(language);
        command.arg("-E").arg(source);
        if let Some(output) = &self.options.output {
            command.arg("-o").arg(output);
        }
        self.single_pass(&mut command)
    }

    fn image_file(&self, source: &Path, extension: &str) -> Result<()> {
        let unit =
            self.mending(source, |arguments, messages| self.image(source, Language::Gpu, arguments, messages))?;
        let Some(Unit { image, .. }) = unit else { return Ok(()) };
        let image = if self.options.goal == Goal::Ptx { anychip_image::to_text(&image).into() } else { image };
        let output = self.named(source, extension);
        fs::write(&output, image).with_context(|| format!("cannot write {}", output.display()))
    }

    /// Runs passes over a CUDA or HIP source, again for as long as what they reject can be rewritten. They are given
    /// the arguments that name the source, and a place for their messages.
    fn mending<T>(&self, source: &Path, passes: impl Fn(&[OsString], &mut Vec<u8>) -> Result<T>) -> Result<T> {
        let mut stand_ins = StandIns::new(source, self.scratch.path())?;
        let mut rewrites = 0;
        loop {
            let (mut messages, had_templates) = (Vec::new(), self.toolkit.has_templates());
            let result = passes(&stand_ins.arguments(), &mut messages);
            if result.is_err() && self.fetches_for(had_templates, &messages)? {
                continue;
            }
            if result.is_ok() || rewrites == MOST_REWRITES || !stand_ins.mend(&String::from_utf8_lossy(&messages)) {
                io::stderr().write_all(&messages)?;
                return result;
            }
            rewrites += 1;
        }
    }

    /// The device code of a source, or nothing in a dry run.
    fn image(
        &self,
        source: &Path,
        language: Language,
        arguments: &[OsString],
        messages: &mut Vec<u8>,
    ) -> Result<Option<Unit>> {
        let mut command = self.clang.device(language);
        if !self.announce(command.args(arguments).args(colours()))? {
            return Ok(None);
        }
        let output = command.output().with_context(|| cannot_start(&command))?;
        messages.extend(output.stderr);
        check(&command, output.status)?;
        self.keep(source, "bc", &output.stdout)?;
        // A target region may call into any other file.
        let is_openmp = language != Language::Gpu;
        let relocatable = self.options.relocatable || is_openmp;
        let (arch, is_hip) = (self.options.arch(), self.options.dialect == Dialect::Hip);
        let options =
            anychip_translate::Options { relocatable, is_hip, is_openmp, arch, target: self.options.target.clone() };
        let unit =
            anychip_translate::compile_unit(&output.stdout, &options).with_context(|| source.display().to_string())?;
        self.keep(source, "fatbin", &unit.image)?;
        crate::spirv::verify(source, &unit.image)?;
        Ok(Some(unit))
    }

    fn keep(&self, source: &Path, extension: &str, contents: &[u8]) -> Result<()> {
        let Some(directory) = &self.options.keep else { return Ok(()) };
        let path = directory.join(renamed(source, extension));
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))
    }

    fn object(&self, source: &Path, language: Language, object: &Path) -> Result<()> {
        if self.options.offloads(language) {
            return self.with_regions(source, language, object).inspect_err(|_| _ = fs::remove_file(object));
        } else if language != Language::Gpu {
            return self.single_pass(self.clang.host(language).args(["-c", "-o"]).args([object, source]));
        }
        self.mending(source, |arguments, messages| match self.both_passes(source, arguments, object, messages)? {
            Some(unit) if launches_from_device(&unit) => {
                self.with_entries(arguments, object, &unit).inspect_err(|_| _ = fs::remove_file(object))
            }
            Some(unit) if self.options.relocatable && object.is_file() => {
                self.add_symbols(object, &unit.symbols).inspect_err(|_| _ = fs::remove_file(object))
            }
            _ => Ok(()),
        })
    }

    /// A C or C++ source with target regions.
    fn with_regions(&self, source: &Path, language: Language, object: &Path) -> Result<()> {
        let host = || self.single_pass(self.clang.host(language).args(["-c", "-o"]).args([object, source]));
        let mut messages = Vec::new();
        let (host, unit) = std::thread::scope(|scope| {
            let host = scope.spawn(host);
            let unit = self.image(source, language, &[source.into()], &mut messages);
            (host.join().expect("the host pass does not panic"), unit)
        });
        // An error that both passes find is shown once.
        host?;
        io::stderr().write_all(&messages)?;
        let Some(unit) = unit?.filter(|unit| !unit.symbols.defined.is_empty()) else { return Ok(()) };
        let regions = Image::parse(&unit.image)?.description.regions;
        let constructor = regions.iter().find(|region| region.kernel.starts_with(CONSTRUCTOR));
        let name = constructor.map_or(String::new(), |region| format!("={:?}", region.kernel));
        self.register_entries(
            object,
            &unit,
            &[format!("-DOPENMP{name}"), format!("-DCONSTRUCTS={}", u8::from(constructor.is_some()))],
        )?;
        // The host has its own variables of these names.
        self.add_symbols(object, &Symbols { variables: Vec::new(), ..unit.symbols })
    }

    /// The host pass for a source that launches from the device, as `register_entries.c` explains.
    fn with_entries(&self, arguments: &[OsString], object: &Path, unit: &Unit) -> Result<()> {
        let mut command = self.clang.host(Language::Gpu);
        self.execute(command.args(arguments).args(["-Xclang", "-fgpu-rdc", "-c", "-o"]).arg(object))?;
        self.register_entries(object, unit, &[])?;
        self.add_symbols(object, &unit.symbols)
    }

    /// Adds the image to an object that lists its kernels and variables in a section.
    fn register_entries(&self, object: &Path, unit: &Unit, macros: &[String]) -> Result<()> {
        let [image, code, host, registration] =
            ["image", "register.c", "host.o", "register.o"].map(|name| self.scratch.path().join(name));
        // Each source lists its entries in a section of its own.
        let section = format!("anychip_entries_{}", hex::encode(&Image::parse(&unit.image)?.hash[..8]));
        self.execute(
            Clang::tool("llvm-objcopy")
                .arg(format!("--rename-section=llvm_offload_entries={section}"))
                .args([object, &host]),
        )?;
        fs::write(image, &unit.image)?;
        fs::write(&code, include_str!("register_entries.c"))?;
        let bounds = [format!("-DFIRST_ENTRY=__start_{section}"), format!("-DEND_OF_ENTRIES=__stop_{section}")];
        self.execute(
            Clang::tool("clang")
                .args(bounds)
                .args(macros)
                .args(["-std=c23", "-fPIC", "-c", "-o"])
                .args([&registration, &code]),
        )?;
        self.execute(Clang::tool("clang").args(["-r", "-nostdlib", "-o"]).args([object, &host, &registration]))
    }

    /// Lets other objects name the device functions and variables of this one.
    fn add_symbols(&self, object: &Path, symbols: &Symbols) -> Result<()> {
        let [markers, shadows, plain] = ["markers.s", "shadows", "plain.o"].map(|name| self.scratch.path().join(name));
        fs::write(&markers, relocatable::markers(symbols))?;
        fs::write(&shadows, symbols.variables.join("\n"))?;
        // Clang keeps the host's shadow of each variable to its own file. Those of inline variables may recur.
        let mut objcopy = Clang::tool("llvm-objcopy");
        objcopy.arg("--globalize-symbols").arg(&shadows).arg("--weaken-symbols").arg(&shadows);
        self.execute(objcopy.arg(object).arg(&plain))?;
        self.execute(Clang::tool("clang").args(["-r", "-nostdlib", "-o"]).args([object, &plain, &markers]))
    }

    /// The passes run side by side: the host's reads the image from a pipe, and only when it has parsed everything.
    /// Its messages are held back, so that an error that both passes find is shown once.
    fn both_passes(
        &self,
        source: &Path,
        arguments: &[OsString],
        object: &Path,
        messages: &mut Vec<u8>,
    ) -> Result<Option<Unit>> {
        let mut host = self.clang.host(Language::Gpu);
        host.args(["-c", "-o"]).arg(object).args(arguments).args(colours());
        host.args(["-Xclang", "-fcuda-include-gpubinary", "-Xclang", "/dev/stdin"]);
        if !self.announce(&host)? {
            return self.image(source, Language::Gpu, arguments, messages);
        }
        let mut host_messages = tempfile::tempfile_in(&self.scratch)?;
        host.stdin(Stdio::piped()).stderr(host_messages.try_clone()?);
        let mut child = host.spawn().with_context(|| cannot_start(&host))?;

        let unit = self.image(source, Language::Gpu, arguments, messages);
        match &unit {
            Ok(Some(launching)) if launches_from_device(launching) => {
                child.kill()?;
                child.wait()?;
                return unit;
            }
            // If the pipe is closed, clang has failed, and its status and messages say so.
            Ok(unit) => _ = child.stdin.take().zip(unit.as_ref()).map(|(mut pipe, unit)| pipe.write_all(&unit.image)),
            Err(_) => child.kill()?,
        }
        let status = child.wait()?;
        let unit = unit?;
        host_messages.rewind()?;
        io::copy(&mut host_messages, messages)?;
        check(&host, status).map(|()| unit)
    }

    /// The inputs in their order, with each source compiled to a temporary object.
    fn compiled_inputs(&self) -> Result<Vec<Input>> {
        let compile = |(index, input): (usize, &Input)| {
            let Input::Source(source, language) = input else { return Ok(input.clone()) };
            let object = self.scratch.path().join(renamed(source, &format!("{index}.o")));
            self.object(source, *language, &object).map(|()| Input::Binary(object))
        };
        self.options.inputs.iter().enumerate().map(compile).collect()
    }

    /// Relocatable device code is linked when the program loads it, which leaves this step an empty object to write.
    fn device_link(&self) -> Result<()> {
        ensure!(self.options.sources().next().is_none(), "-dlink takes objects: compile the sources with -dc first");
        let mut command = Clang::tool("clang");
        self.execute(command.args(["-c", "-x", "c", "/dev/null", "-o"]).arg(self.output_or("a_dlink.o")))
    }

    fn archive(&self) -> Result<()> {
        let (inputs, output) = (self.compiled_inputs()?, self.output_or("a.a"));
        if output.is_file() && !self.options.dry_run {
            fs::remove_file(&output)?;
        }
        let mut command = Clang::tool("llvm-ar");
        command.arg("qcsL").arg(output);
        for input in inputs {
            if let Input::Binary(path) = input {
                command.arg(path);
            }
        }
        self.execute(&mut command)
    }

    fn link(&self) -> Result<()> {
        let lib = self.toolkit.lib();
        let mut command = self.clang.linker();
        // Our directory comes first, ahead of any vendor's that the build names.
        command.arg("-o").arg(self.output_or("a.out")).arg(format!("-L{lib}"));
        for input in self.compiled_inputs()? {
            match input {
                Input::Library(name) if toolkit::is_runtime_library(&name) => continue,
                Input::Library(name) if name == "gomp" => command.args(Clang::openmp_runtime()),
                Input::Library(name) => command.arg(format!("-l{name}")),
                Input::LinkerFlag(flag) => command.arg(flag),
                Input::Binary(path) | Input::Source(path, _) => command.arg(path),
            };
        }
        command.arg(if self.options.dialect == Dialect::Hip { "-lamdhip64" } else { "-lcudart_static" });
        if self.options.offloads(Language::C) {
            // The host's copy of a region may reduce a wide type.
            command.args(["-Wl,--push-state,--as-needed", "-l:libatomic.so.1", "-Wl,--pop-state"]);
        }
        if self.clang.host_compiler.is_some() {
            // It may be a C compiler, and its own OpenMP runtime must come second.
            command.args(self.options.has_openmp().then(Clang::openmp_runtime).into_iter().flatten());
            command.args(["-lstdc++", "-lm"]);
        }
        self.execute(&mut command)
    }
}

fn colours() -> Option<&'static str> {
    io::stderr().is_terminal().then_some("-fcolor-diagnostics")
}

/// The file name of `source`, with another extension.
fn renamed(source: &Path, extension: &str) -> PathBuf {
    Path::new(source.file_name().unwrap_or_default()).with_extension(extension)
}

fn launches_from_device(unit: &Unit) -> bool {
    let has_requests = |image: Image| image.description.variables.iter().any(|variable| variable.name == REQUESTS);
    Image::parse(&unit.image).is_ok_and(has_requests)
}
