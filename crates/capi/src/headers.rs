//! Writes `include/anychip/generated` and `docs/api.md`, and checks them. `ANYCHIP_BLESS=1 cargo test` refreshes the files.

use crate::boundary::is_driver_name;
use crate::{api, types};
use std::ffi::{c_char, c_void};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Api {
    Cuda,
    Hip,
    Driver,
}

impl Api {
    fn prefix(self) -> &'static str {
        ["cuda", "hip", "cu"][self as usize]
    }

    /// This API's form of a name in the tables, if it has one.
    pub fn spell(self, pattern: &str) -> Option<String> {
        let names: Vec<_> = pattern.split('|').collect();
        let is_for_all = names.len() == 1 && (self != Api::Driver || !pattern.contains('$'));
        let name = if is_for_all { pattern } else { names.get(self as usize)? };
        (!name.is_empty()).then(|| name.replace('$', self.prefix()))
    }
}

pub trait CType {
    fn name(api: Api) -> String;

    fn declare(api: Api, declarator: &str) -> String {
        format!("{} {declarator}", Self::name(api))
    }
}

c_name!(c_char = "char");
c_name!(c_void = "void");
c_name!(u16 = "unsigned short");
c_name!(i32 = "int");
c_name!(u32 = "unsigned int");
c_name!(u64 = "unsigned long long");
c_name!(usize = "size_t");
c_name!(f32 = "float");

impl<T: CType> CType for *mut T {
    fn name(api: Api) -> String {
        format!("{}*", T::name(api))
    }
}

impl<T: CType> CType for *const T {
    fn name(api: Api) -> String {
        let target = T::name(api);
        if target.ends_with('*') { format!("{target} const*") } else { format!("const {target}*") }
    }
}

impl<T: CType> CType for types::Out<T> {
    fn name(api: Api) -> String {
        <*mut T>::name(api)
    }
}

impl<T: CType> CType for types::In<T> {
    fn name(api: Api) -> String {
        <*const T>::name(api)
    }
}

impl CType for types::AnyOut {
    fn name(_: Api) -> String {
        "void*".into()
    }
}

impl<T: CType> CType for types::Anonymous<T> {
    fn name(api: Api) -> String {
        let is_named = |record: &Record| api.spell(record.name) == Some(T::name(api));
        let record = types::all_records().find(is_named).expect("it is a record");
        format!("{} {{\n{}  }}", record.keyword, record.body(api, "    "))
    }

    fn declare(api: Api, _: &str) -> String {
        Self::name(api)
    }
}

impl<T: CType, const N: usize> CType for [T; N] {
    fn name(api: Api) -> String {
        Self::declare(api, "")
    }

    fn declare(api: Api, declarator: &str) -> String {
        T::declare(api, &format!("{declarator}[{N}]"))
    }
}

type Declare = fn(Api, &str) -> String;

pub struct Enumeration {
    pub name: &'static str,
    pub values: Vec<(&'static str, u32)>,
}

pub struct Record {
    pub keyword: &'static str,
    pub name: &'static str,
    pub size: usize,
    /// Name, type and offset.
    pub fields: Vec<(&'static str, Declare, usize)>,
}

impl Record {
    fn body(&self, api: Api, indent: &str) -> String {
        self.fields.iter().map(|(field, declare, _)| format!("{indent}{};\n", declare(api, field))).collect()
    }
}

pub struct Function {
    pub names: &'static [&'static str],
    /// Name, type and default argument.
    pub parameters: Vec<(&'static str, Declare, &'static str)>,
    pub result: Declare,
    pub twins: bool,
}

impl Function {
    fn names_in(&self, api: Api) -> impl Iterator<Item = &'static str> {
        self.names
            .iter()
            .copied()
            .filter(move |name| name.starts_with(api.prefix()) && is_driver_name(name) == (api == Api::Driver))
    }
}

const BANNER: &str = "// Generated from the tables in crates/capi. Do not edit.\n#pragma once\n";

/// The driver API's name for an enumerator of the runtime API.
fn driver_enumerator(enumeration: &str, name: &str, value: u32) -> Option<String> {
    if enumeration == "CUresult" {
        return types::Status(value).driver_name();
    }
    let differences = [
        ("DEV_ATTR_", "DEVICE_ATTRIBUTE_"),
        ("MULTI_PROCESSOR", "MULTIPROCESSOR"),
        ("MAX_TEXTURE", "MAXIMUM_TEXTURE"),
        ("MAX_SURFACE", "MAXIMUM_SURFACE"),
        ("1_D_", "1D_"),
        ("2_D_", "2D_"),
        ("3_D_", "3D_"),
        ("COMPUTE_MODE_", "COMPUTEMODE_"),
        ("TEXTURE_CUBEMAP", "TEXTURECUBEMAP"),
        ("SURFACE_CUBEMAP", "SURFACECUBEMAP"),
        ("_ALT", "_ALTERNATE"),
        ("READ_WRITE", "READWRITE"),
        ("ALLOCATION_GRANULARITY", "ALLOC_GRANULARITY"),
        ("DEV_P2_P_ATTR_", "DEVICE_P2P_ATTRIBUTE_"),
        ("USE64_BIT", "USE_64_BIT"),
        ("IS_MULTI_GPU", "MULTI_GPU"),
    ];
    let shouted = format!("CU_{}", heck::AsShoutySnakeCase(name));
    Some(differences.into_iter().fold(shouted, |name, (runtime, driver)| name.replace(runtime, driver)))
}

/// In a HIP program these, and the status, are HIP's own types, so that libraries written for CUDA take and give them.
const SHARED_HANDLES: [&str; 3] = ["CUstream_st", "CUevent_st", "CUmemPoolHandle_st"];

fn unless_hip(own: String, hip: Option<String>) -> String {
    hip.map(|hip| format!("#ifdef __ANYCHIP_HIP_TYPES\n{hip}#else\n{own}#endif\n")).unwrap_or(own)
}

fn types_header(api: Api) -> String {
    let mut text = format!("{BANNER}\n");
    for (name, value) in types::CONSTANTS {
        text.extend(api.spell(name).map(|name| format!("#define {name} {value:#04x}\n")));
    }
    text += "\n";
    for (name, target) in types::HANDLES {
        let names = api.spell(name).zip(api.spell(target));
        let Some((name, own)) = names else { continue };
        let declare = |target| format!("typedef struct {target}* {name};\n");
        let is_shared = api != Api::Hip && SHARED_HANDLES.iter().any(|shared| target.starts_with(shared));
        text += &unless_hip(declare(own), Api::Hip.spell(target).filter(|_| is_shared).map(declare));
    }
    for enumeration in types::all_enumerations() {
        let Some(name) = api.spell(enumeration.name) else { continue };
        let spell = |(pattern, value): &(&str, u32)| match api {
            _ if !pattern.contains(char::is_lowercase) => {
                Some((format!("{}_{}", api.prefix().to_uppercase(), &pattern[1..]), *value))
            }
            Api::Driver => Some((driver_enumerator(&name, pattern.strip_prefix('$')?, *value)?, *value)),
            Api::Hip if name == "hipFunction_attribute" => {
                Some((format!("HIP_{}", heck::AsShoutySnakeCase(&pattern[1..])), *value))
            }
            _ => Some((api.spell(pattern)?, *value)),
        };
        let body: String =
            enumeration.values.iter().filter_map(spell).map(|(name, value)| format!("  {name} = {value},\n")).collect();
        let constant = |(name, value)| format!("constexpr cudaError {name} = cudaError({value});\n");
        let constants = enumeration.values.iter().filter_map(spell).map(constant);
        let hip =
            (name == "cudaError").then(|| format!("typedef hipError_t cudaError;\n{}", String::from_iter(constants)));
        text += &format!("\n{}", unless_hip(format!("typedef enum {name} {{\n{body}}} {name};\n"), hip));
    }
    for record in types::all_records() {
        let Some(name) = api.spell(record.name) else { continue };
        text += &format!("\ntypedef {} {name} {{\n{}}} {name};\n", record.keyword, record.body(api, "  "));
    }
    text
}

fn functions_header(api: Api) -> String {
    let (mut plain, mut twins, mut renames) = (String::new(), String::new(), String::new());
    for function in api::subjects().into_iter().flat_map(|(_, functions)| functions) {
        for name in function.names_in(api) {
            let parameters = function.parameters.iter().map(|(name, declare, default)| {
                let default =
                    api.spell(default).filter(|_| api != Api::Driver).map(|value| format!(" ANYCHIP_DEFAULT({value})"));
                declare(api, name.trim_start_matches('_')) + &default.unwrap_or_default()
            });
            let parameters = parameters.reduce(|all, next| all + ", " + &next).unwrap_or("void".into());
            let declare = |suffix| (function.result)(api, &format!("{name}{suffix}({parameters});\n"));
            plain += &declare("");
            if function.twins {
                twins += &declare("_ptsz");
                renames += &format!("#define {name} {name}_ptsz\n");
            }
        }
    }
    format!("{BANNER}\n{plain}\n#ifdef ANYCHIP_PER_THREAD_STREAM\n{twins}\n{renames}#endif\n")
}

fn include_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../include")
}

fn support_table() -> String {
    let mut text = "# Supported calls\n\nGenerated from the tables in `crates/capi`. A row is one function under all its names. A call that is \
        not here\nfails to compile, by name. [The host API](host-api.md) says where these differ from NVIDIA's, and covers NVRTC.\n"
        .to_owned();
    for (subject, functions) in api::subjects() {
        text += &format!("\n## {subject}\n\n| CUDA runtime | HIP | CUDA driver |\n|---|---|---|\n");
        for function in functions.iter().filter(|function| !function.names[0].contains("Anychip")) {
            let cell = |api| function.names_in(api).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
            text += &format!("| {} |\n", [Api::Cuda, Api::Hip, Api::Driver].map(cell).join(" | "));
        }
    }
    text
}

fn check_current(path: &Path, text: &str) {
    if std::env::var_os("ANYCHIP_BLESS").is_some() {
        std::fs::write(path, text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "{} is stale: run this test with ANYCHIP_BLESS=1",
        path.display()
    );
}

#[test]
fn generated_files_are_current() {
    for api in [Api::Cuda, Api::Hip, Api::Driver] {
        for (part, text) in [("types", types_header(api)), ("functions", functions_header(api))] {
            check_current(&include_directory().join(format!("anychip/generated/{}_{part}.h", api.prefix())), &text);
        }
    }
    check_current(&include_directory().join("../docs/api.md"), &support_table());
}

#[test]
fn c_and_cpp_agree_with_rust_on_layouts() {
    let mut source = "#include <assert.h>\n#include <cuda.h>\n#include <cuda_runtime_api.h>\n".to_string();
    source += "#include <hip/hip_runtime_api.h>\n";
    for api in [Api::Cuda, Api::Hip, Api::Driver] {
        for record in types::all_records() {
            let Some(name) = api.spell(record.name) else { continue };
            source += &format!("static_assert(sizeof({name}) == {}, \"size\");\n", record.size);
            for (field, _, offset) in
                record.fields.iter().filter(|(field, declare, _)| declare(api, field).contains(&format!(" {field}")))
            {
                source += &format!("static_assert(offsetof({name}, {field}) == {offset}, \"offset\");\n");
            }
        }
    }
    // The sizes in CUDA 12.4.
    source += "static_assert(sizeof(cudaDeviceProp) == 1032 && sizeof(cudaFuncAttributes) == 144, \"size\");\n";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, source).unwrap();
    for language in ["c", "c++"] {
        for streams in ["-U", "-D"] {
            let mut compiler = Command::new("cc");
            compiler.args(["-fsyntax-only", "-Wall", "-Werror", streams, "CUDA_API_PER_THREAD_DEFAULT_STREAM"]);
            compiler.args(["-x", language, "-I"]).arg(include_directory()).arg(file.path());
            assert!(compiler.status().unwrap().success(), "as {language}");
        }
    }
}
