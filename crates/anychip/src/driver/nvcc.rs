//! nvcc's flags.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::{
    flags::{self, Action::*, Flag, Syntax},
    options::{Goal, Input, Options},
};

pub static SYNTAX: Syntax = Syntax { flags: &[FLAGS], finish };

const FLAGS: &[Flag] = &[
    // What to produce.
    ("-o --output-file", Value(|o, file| o.output = Some(file.into()))),
    ("-odir --output-directory", Value(|o, directory| o.output_directory = directory.into())),
    ("-c --compile -dw --device-w", Switch(|o| o.stop_at(Goal::Object))),
    ("-dc --device-c", Switch(relocatable_object)),
    ("-dlink --device-link", Switch(|o| o.stop_at(Goal::DeviceLink))),
    ("-lib --lib", Switch(|o| o.stop_at(Goal::Archive))),
    ("-link --link", Switch(|o| o.stop_at(Goal::Link))),
    ("-shared --shared", Switch(|o| o.inputs.push(Input::LinkerFlag("-shared".into())))),
    ("-fatbin --fatbin", Switch(|o| o.stop_at(Goal::Fatbin))),
    ("-cubin --cubin", Switch(|o| o.stop_at(Goal::Cubin))),
    ("-ptx --ptx", Switch(|o| o.stop_at(Goal::Ptx))),
    ("-E --preprocess", Switch(|o| o.stop_at(Goal::Text))),
    ("-V --version", Switch(|o| o.stop_at(Goal::Version))),
    ("-h --help", Switch(|o| o.stop_at(Goal::Help))),
    ("-cuda --cuda -optix-ir --optix-ir -run --run", Unsupported),
    // Dependency files.
    ("-M --generate-dependencies", Dependency),
    ("-MM --generate-nonsystem-dependencies", Dependency),
    ("-MD --generate-dependencies-with-compile", Dependency),
    ("-MMD --generate-nonsystem-dependencies-with-compile", Dependency),
    ("-MP --generate-dependency-targets", Dependency),
    ("-MF --dependency-output", DependencyValue),
    ("-MT --dependency-target-name", DependencyValue),
    // The language.
    ("-x --x", Checked(Options::set_language)),
    ("-std --std", Value(|o, standard| o.standard = Some(standard.into()))),
    ("-I --include-path", Each(|o, path| o.common.extend(["-I".into(), path.into()]))),
    ("-isystem --system-include", Each(|o, path| o.common.extend(["-isystem".into(), path.into()]))),
    ("-include --pre-include", Each(|o, file| o.common.extend(["-include".into(), file.into()]))),
    ("-D --define-macro", Each(|o, definition| o.common.push(format!("-D{definition}")))),
    ("-U --undefine-macro", Each(|o, name| o.common.push(format!("-U{name}")))),
    ("-ftemplate-depth --ftemplate-depth", Value(|o, depth| o.common.push(format!("-ftemplate-depth={depth}")))),
    (
        "-expt-relaxed-constexpr --expt-relaxed-constexpr",
        Switch(|o| o.common.push("-D__CUDACC_RELAXED_CONSTEXPR__".into())),
    ),
    (
        "-extended-lambda --extended-lambda -expt-extended-lambda --expt-extended-lambda",
        Switch(|o| o.common.push("-D__CUDACC_EXTENDED_LAMBDA__".into())),
    ),
    ("-default-stream --default-stream", Checked(default_stream)),
    // Device code.
    ("--target -target", Checked(Options::set_target)),
    ("-fspv-extension -cl-ext", Checked(Options::switch_extensions)),
    ("-arch --gpu-architecture", Checked(Options::add_arch)),
    ("-gencode --generate-code", Checked(generate_code)),
    ("-rdc --relocatable-device-code", Checked(|o, value| boolean(value).map(|on| o.relocatable = on))),
    ("-fmad --fmad", Checked(|o, value| boolean(value).map(|on| o.no_contraction = !on))),
    ("-use_fast_math --use_fast_math -use-fast-math --use-fast-math", Switch(|o| o.fast_math = true)),
    ("-lineinfo --generate-line-info -G --device-debug", Switch(|o| o.line_info = true)),
    // Host code.
    ("-ccbin --compiler-bindir", Value(|o, compiler| o.host_compiler = Some(compiler.into()))),
    ("-O --optimize", Value(|o, level| o.common.push(format!("-O{level}")))),
    ("-g --debug", Clang),
    ("-pg --profile", Switch(|o| o.host.push("-pg".into()))),
    ("-m64 --m64", Clang),
    ("-Xcompiler --compiler-options", Words(|o, flag| o.common.push(flag.into()))),
    ("-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler", Switch(|o| o.forward_unknown = true)),
    ("-forward-unknown-opts --forward-unknown-opts", Switch(|o| o.forward_unknown = true)),
    // Linking.
    ("-l --library", Each(|o, name| o.inputs.push(Input::Library(name.into())))),
    ("-L --library-path", Each(|o, path| o.inputs.push(Input::LinkerFlag(format!("-L{path}"))))),
    ("-Xlinker --linker-options", Words(Options::add_linker_word)),
    // Messages.
    ("-w --disable-warnings", Clang),
    ("-Werror --Werror", Each(warnings_as_errors)),
    ("-Wreorder --Wreorder", Clang),
    ("-Wno-deprecated-declarations --Wno-deprecated-declarations", Clang),
    // The driver.
    ("-optf --options-file", OptionsFile),
    ("-v --verbose", Switch(|o| o.verbose = true)),
    ("-dryrun --dryrun", Switch(|o| o.dry_run = true)),
    ("-keep --keep -save-temps --save-temps", Switch(|o| _ = o.keep.get_or_insert_with(|| PathBuf::from(".")))),
    ("-keep-dir --keep-dir", Value(|o, directory| o.keep = Some(directory.into()))),
    // Accepted, so that builds work unchanged.
    ("-code --gpu-code -maxrregcount --maxrregcount -dopt --dopt -t --threads", IgnoredValue),
    ("-ftz --ftz -prec-div --prec-div -prec-sqrt --prec-sqrt -split-compile --split-compile", IgnoredValue),
    ("-cudart --cudart -cudadevrt --cudadevrt", IgnoredValue),
    ("-Xptxas --ptxas-options -Xnvlink --nvlink-options -Xfatbin --fatbin-options -Xcudafe", IgnoredValue),
    ("-diag-suppress --diag-suppress -diag-warn --diag-warn -diag-error --diag-error", IgnoredValue),
    ("-compress-mode --compress-mode -static-global-template-stub --static-global-template-stub", IgnoredValue),
    ("-src-in-ptx --source-in-ptx", Ignored),
    ("-dlto --dlink-time-opt -restrict --restrict -res-usage --resource-usage -no-compress --no-compress", Ignored),
    ("-extra-device-vectorization --extra-device-vectorization -err-no --display-error-number", Ignored),
    ("-Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets", Ignored),
    ("-Wext-lambda-captures-this --Wext-lambda-captures-this", Ignored),
    ("-allow-unsupported-compiler --allow-unsupported-compiler", Ignored),
    ("-forward-unknown-to-host-linker --forward-unknown-to-host-linker", Ignored),
];

fn boolean(value: &str) -> Result<bool> {
    value.parse().with_context(|| format!("the value is `{value}`"))
}

fn relocatable_object(options: &mut Options) {
    options.relocatable = true;
    options.stop_at(Goal::Object);
}

fn default_stream(options: &mut Options, kind: &str) -> Result<()> {
    match kind {
        "per-thread" => options.common.push("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1".into()),
        "legacy" | "null" => {}
        _ => bail!("`{kind}` is not one of legacy and per-thread"),
    }
    Ok(())
}

fn generate_code(options: &mut Options, value: &str) -> Result<()> {
    let items = flags::items(value.trim_matches('"'));
    let arch = items.iter().find_map(|item| item.strip_prefix("arch="));
    options.add_arch(arch.with_context(|| format!("`{value}` lacks arch="))?)
}

/// nvcc's other kinds of warning are errors in clang, or do not exist.
fn warnings_as_errors(options: &mut Options, kind: &str) {
    match kind {
        "all-warnings" => options.host.push("-Werror".into()),
        "reorder" | "deprecated-declarations" => options.host.push(format!("-Werror={kind}")),
        _ => {}
    }
}

fn finish(options: &mut Options, unknown: &[String]) -> Result<()> {
    if let Some(flag) = unknown.first().filter(|_| !options.forward_unknown) {
        bail!("unknown flag `{flag}`; pass a flag of the host compiler with -Xcompiler");
    }
    options.common.extend_from_slice(unknown);
    // nvcc's `-x` covers the files before it too.
    let again = |input: &Input| match input {
        Input::Source(file, _) | Input::Binary(file) => options.classify(file.clone()),
        flag => flag.clone(),
    };
    options.inputs = options.inputs.iter().map(again).collect();
    Ok(())
}
