//! NVRTC and hipRTC, declared in `include/anychip/rtc.h`. They run the toolkit's own driver, so they need clang.

use crate::handles::Table;
use crate::types::{In, Out};
use anychip_runtime::module;
use parking_lot::Mutex;
use std::ffi::{CStr, CString, OsStr, c_char};
use std::os::unix::ffi::OsStrExt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

/// The results of both libraries, by number.
#[derive(Clone, Copy)]
enum Failure {
    InvalidInput = 3,
    InvalidProgram = 4,
    InvalidOption = 5,
    Compilation = 6,
    NameAfterCompilation = 8,
    NameBeforeCompilation = 9,
    UnknownName = 10,
    Internal = 11,
}

type Result<T> = std::result::Result<T, Failure>;

impl From<anychip_runtime::Error> for Failure {
    fn from(_: anychip_runtime::Error) -> Failure {
        Failure::InvalidInput
    }
}

/// Options that only say how NVIDIA's compiler reports or caches.
const IGNORED: [&str; 8] = [
    "-minimal",
    "--minimal",
    "--no-source-include",
    "-no-source-include",
    "--builtin-move-forward",
    "--builtin-initializer-list",
    "--device-int128",
    "-device-int128",
];
const DEFAULT_DEVICE: [&str; 3] = ["-default-device", "--device-as-default-execution-space", "--default-device"];

#[derive(Default)]
struct Program {
    is_hip: bool,
    name: CString,
    source: CString,
    /// Names and texts.
    headers: Vec<(CString, CString)>,
    /// Expressions, with their symbols once the program is compiled.
    names: Vec<(CString, CString)>,
    log: Vec<u8>,
    image: Option<Vec<u8>>,
}

static PROGRAMS: Table<Mutex<Program>> = Table::new();

fn path(text: &CStr) -> &Path {
    Path::new(OsStr::from_bytes(text.to_bytes()))
}

/// A name that the program chose, as a path that stays inside a folder.
fn inside(folder: &Path, name: &CStr) -> PathBuf {
    folder.join(path(name).components().filter(|part| matches!(part, Component::Normal(_))).collect::<PathBuf>())
}

/// Takes out the options that define and undefine macros, as directives. These follow our headers, which a definition
/// such as `int32_t=int`, made for a compiler that has no C library, would break.
fn split_macros(options: &[CString]) -> (Vec<u8>, Vec<&CString>) {
    let flags = [("-D", "define"), ("--define-macro", "define"), ("-U", "undef"), ("--undefine-macro", "undef")];
    let (mut directives, mut others, mut options) = (Vec::new(), Vec::new(), options.iter());
    while let Some(option) = options.next() {
        let text = option.as_bytes().trim_ascii();
        let found = flags.iter().find_map(|&(flag, verb)| Some((text.strip_prefix(flag.as_bytes())?, verb)));
        let found = found.and_then(|(rest, verb)| match rest {
            [] => Some((options.next()?.as_bytes(), verb)),
            [b'=', rest @ ..] | rest => Some((rest, verb)),
        });
        let Some((definition, verb)) = found else {
            others.push(option);
            continue;
        };
        // As on a command line, a definition ends with its first line.
        let line = definition.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
        let mut halves = line.splitn(2, |&byte| byte == b'=');
        let name = halves.next().unwrap_or_default();
        let value = halves.next().unwrap_or(if verb == "define" { b"1" } else { b"" });
        directives.extend([b"#", verb.as_bytes(), b" ", name, b" ", value, b"\n\n"].concat());
    }
    (directives, others)
}

impl Program {
    fn pointer_names(&self) -> Vec<String> {
        (0..self.names.len()).map(|index| format!("__anychip_name_{index}")).collect()
    }

    /// The source, then a variable that points at each name expression.
    fn unit(&self, macros: &[u8], all_on_device: bool) -> Vec<u8> {
        let name = self.name.to_string_lossy().escape_default().to_string();
        let (open, close) = match all_on_device {
            true => ("#pragma clang force_cuda_host_device begin\n", "#pragma clang force_cuda_host_device end\n"),
            false => ("", ""),
        };
        let include = if self.is_hip { "#include <hip/hip_runtime.h>\n" } else { "" };
        let mut unit = [
            include.as_bytes(),
            macros,
            // This header must see NDEBUG.
            format!("#include <assert.h>\n{open}#line 1 \"{name}\"\n").as_bytes(),
            self.source.as_bytes(),
            b"\n",
            close.as_bytes(),
        ]
        .concat();
        for (pointer, (expression, _)) in self.pointer_names().iter().zip(&self.names) {
            unit.extend(
                [
                    format!("__device__ const void* {pointer} = (const void*)(").as_bytes(),
                    expression.as_bytes(),
                    b");\n",
                ]
                .concat(),
            );
        }
        unit
    }

    fn run_driver(&mut self, options: &[CString]) -> io::Result<Option<Vec<u8>>> {
        let folder = tempfile::tempdir()?;
        let (source, image, headers) =
            (folder.path().join("unit.cu"), folder.path().join("image"), folder.path().join("include"));
        for (name, text) in &self.headers {
            let header = inside(&headers, name);
            fs::create_dir_all(header.parent().unwrap_or(&headers))?;
            fs::write(header, text.as_bytes())?;
        }
        let is_in = |list: &[&str], option: &CString| {
            list.iter().any(|known| option.as_bytes().split(|&byte| byte == b'=').next() == Some(known.as_bytes()))
        };
        let (macros, options) = split_macros(options);
        fs::write(&source, self.unit(&macros, options.iter().any(|option| is_in(&DEFAULT_DEVICE, option))))?;
        let (driver, flags) = if self.is_hip {
            ("hipcc", ["--genco", "-D__HIPCC_RTC__"])
        } else {
            ("nvcc", ["-fatbin", "-D__CUDACC_RTC__"])
        };
        let passed = options.into_iter().filter(|option| !is_in(&IGNORED, option) && !is_in(&DEFAULT_DEVICE, option));
        // hipRTC takes this for hipcc's `--offload-arch`, which has no effect.
        let passed = passed.filter(|option| !(self.is_hip && is_in(&["--gpu-architecture"], option)));
        let mut command = Command::new(module::tool(driver));
        command
            .args(flags)
            .arg("-I")
            .arg(&headers)
            .args(passed.map(|option| path(option)))
            .arg(&source)
            .arg("-o")
            .arg(&image);
        self.log = command.stdin(Stdio::null()).output()?.stderr;
        Ok(fs::read(image).ok())
    }

    fn compile(&mut self, options: &[CString]) -> Result<()> {
        self.image = None;
        let image = self.run_driver(options).map_err(|error| {
            self.log = format!("cannot run the compiler: {error}\n").into();
            Failure::Internal
        })?;
        let first_line = self.log.split(|&byte| byte == b'\n').next().map(String::from_utf8_lossy).unwrap_or_default();
        let blames_option =
            ["unknown flag", "unknown argument", "unsupported option"].iter().any(|words| first_line.contains(words));
        let image = image.ok_or(if blames_option { Failure::InvalidOption } else { Failure::Compilation })?;
        if !self.names.is_empty() {
            let symbols = module::symbols_behind(&image, &self.pointer_names()).or(Err(Failure::UnknownName))?;
            self.names
                .iter_mut()
                .zip(symbols)
                .for_each(|((_, slot), symbol)| *slot = CString::new(symbol).unwrap_or_default());
        }
        self.image = Some(image);
        Ok(())
    }

    fn image(&self) -> Result<Vec<u8>> {
        self.image.clone().ok_or(Failure::InvalidProgram)
    }

    fn text(&self) -> Result<Vec<u8>> {
        Ok([anychip_image::to_text(&self.image()?).as_bytes(), &[0]].concat())
    }

    fn log(&self) -> Result<Vec<u8>> {
        Ok([&self.log[..], &[0]].concat())
    }
}

fn texts(start: In<In<c_char>>, count: i32) -> Result<Vec<CString>> {
    let all = start.list(count.try_into().or(Err(Failure::InvalidInput))?)?;
    all.into_iter().map(|text| Ok(text.text()?)).collect()
}

fn create(
    is_hip: bool,
    source: In<c_char>,
    name: In<c_char>,
    headers: Vec<CString>,
    names: Vec<CString>,
) -> Result<usize> {
    let (name, headers) = (name.text().unwrap_or(c"default_program".into()), names.into_iter().zip(headers).collect());
    Ok(PROGRAMS.insert(Mutex::new(Program { is_hip, name, source: source.text()?, headers, ..Program::default() })))
}

fn with<T>(program: usize, use_it: impl FnOnce(&mut Program) -> Result<T>) -> Result<T> {
    use_it(&mut PROGRAMS.get(program).or(Err(Failure::InvalidProgram))?.lock())
}

macro_rules! exports {
    ($($($name:ident),+ ($($parameters:tt)*) => $body:expr;)*) => { $(exports!(@all [$($name)+] ($($parameters)*) $body);)* };
    (@all [$($name:ident)+] $parameters:tt $body:expr) => { $(exports!(@one $name $parameters $body);)+ };
    (@one $name:ident $parameters:tt $body:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name $parameters -> u32 {
            let result = catch_unwind(AssertUnwindSafe(|| -> Result<()> { Ok($body?) }));
            result.unwrap_or(Err(Failure::Internal)).map_or_else(|failure| failure as u32, |()| 0)
        }
    };
}

type Text = In<c_char>;

exports! {
    nvrtcVersion (major: Out<i32>, minor: Out<i32>) => major.set(12).and(minor.set(4));
    hiprtcVersion (major: Out<i32>, minor: Out<i32>) => major.set(6).and(minor.set(2));
    nvrtcCreateProgram (program: Out<usize>, source: Text, name: Text, count: i32, headers: In<Text>, names: In<Text>) =>
        program.set(create(false, source, name, texts(headers, count)?, texts(names, count)?)?);
    hiprtcCreateProgram (program: Out<usize>, source: Text, name: Text, count: i32, headers: In<Text>, names: In<Text>) =>
        program.set(create(true, source, name, texts(headers, count)?, texts(names, count)?)?);
    nvrtcDestroyProgram, hiprtcDestroyProgram (program: Out<usize>) =>
        program.get().and_then(|handle| PROGRAMS.remove(handle)).and_then(|_| program.set(0)).or(Err(Failure::InvalidProgram));
    nvrtcCompileProgram, hiprtcCompileProgram (program: usize, count: i32, options: In<Text>) =>
        with(program, |program| program.compile(&texts(options, count)?));
    nvrtcGetProgramLogSize, hiprtcGetProgramLogSize (program: usize, size: Out<usize>) => size.set(with(program, |it| it.log())?.len());
    nvrtcGetProgramLog, hiprtcGetProgramLog (program: usize, log: Out<u8>) => log.set_all(with(program, |it| it.log())?);
    nvrtcGetPTXSize (program: usize, size: Out<usize>) => size.set(with(program, |it| it.text())?.len());
    nvrtcGetPTX (program: usize, text: Out<u8>) => text.set_all(with(program, |it| it.text())?);
    nvrtcGetCUBINSize, hiprtcGetCodeSize (program: usize, size: Out<usize>) => size.set(with(program, |it| it.image())?.len());
    nvrtcGetCUBIN, hiprtcGetCode (program: usize, image: Out<u8>) => image.set_all(with(program, |it| it.image())?);
    nvrtcAddNameExpression, hiprtcAddNameExpression (program: usize, expression: Text) => with(program, |program| {
        let expression = program.image.is_none().then_some(expression).ok_or(Failure::NameAfterCompilation)?.text()?;
        program.names.push((expression, CString::default()));
        Ok(())
    });
    nvrtcGetLoweredName, hiprtcGetLoweredName (program: usize, expression: Text, symbol: Out<*const c_char>) => with(program, |program| {
        let expression = program.image.is_some().then_some(expression).ok_or(Failure::NameBeforeCompilation)?.text()?;
        let (_, found) = program.names.iter().find(|(known, _)| *known == expression).ok_or(Failure::UnknownName)?;
        Ok(symbol.set(found.as_ptr())?)
    });
}
