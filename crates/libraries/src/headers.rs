//! Writes the libraries' part of `include/anychip/generated`, and checks it. `ANYCHIP_BLESS=1 cargo test` refreshes it.

use crate::{AnyIn, AnyOut, In, Out, Ptr, PtrMut};
use std::collections::BTreeMap;
use std::ffi::{c_char, c_void};
use std::path::Path;

pub struct Declaration {
    pub header: &'static str,
    pub place: (&'static str, u32),
    pub text: fn() -> String,
}

inventory::collect!(Declaration);

pub trait CType {
    fn c_name() -> String;
}

c_name!(c_char = "char", c_void = "void", u8 = "unsigned char", i32 = "int", u32 = "unsigned int", i64 = "int64_t");
c_name!(u64 = "unsigned long long", usize = "size_t", f32 = "float", f64 = "double", half::f16 = "__half");
c_name!(num_complex::Complex32 = "cuComplex", num_complex::Complex64 = "cuDoubleComplex");
c_name!(AnyIn = "const void*", AnyOut = "void*", crate::StreamHandle = "cudaStream_t", crate::Status = "STATUS");

macro_rules! pointers {
    ($($constant:ty, $mutable:ty;)*) => {$(
        impl<T: CType> CType for $constant {
            fn c_name() -> String {
                let target = T::c_name();
                if target.ends_with('*') { format!("{target} const*") } else { format!("const {target}*") }
            }
        }

        impl<T: CType> CType for $mutable {
            fn c_name() -> String {
                T::c_name() + "*"
            }
        }
    )*};
}

pointers!(*const T, *mut T; In<T>, Out<T>; Ptr<T>, PtrMut<T>;);

/// The name of a function, up to its first capital or underscore; and `Lt` if that follows.
pub const fn header_of(name: &str) -> &str {
    let mut end = 0;
    while name.as_bytes()[end].is_ascii_lowercase() {
        end += 1;
    }
    name.split_at(if matches!(name.as_bytes().split_at(end).1, [b'L', b't', ..]) { end + 2 } else { end }).0
}

pub fn enumeration(name: &str, values: &[(&str, i32)]) -> String {
    // An enumerator that would start with a digit has an underscore before it.
    let body: String =
        values.iter().map(|(name, value)| format!("  {} = {value},\n", name.replace("__", "_"))).collect();
    format!("typedef enum {name} {{\n{body}}} {name};\n")
}

pub fn function(name: &str, result: String, parameters: &[(&str, String)]) -> String {
    let parameters = parameters.iter().map(|(label, ty)| format!("{ty} {label}"));
    let parameters = parameters.reduce(|all, next| all + ", " + &next).unwrap_or("void".into());
    let alias = name.contains("_v2").then(|| format!("#define {} {name}\n", name.replace("_v2", "")));
    format!("{result} {name}({parameters});\n{}", alias.unwrap_or_default())
}

fn status_type(header: &str) -> String {
    match header {
        "cublasLt" => "cublasStatus_t".into(),
        _ if header.ends_with("fft") => format!("{header}Result"),
        _ if header.starts_with("roc") => format!("{header}_status"),
        _ => format!("{header}Status_t"),
    }
}

fn for_hip(text: &str) -> String {
    let rename = |word: &str| {
        let mut prefixes =
            [("cuda", "hip"), ("cu", "hip"), ("CUDA", "HIP"), ("CU", "HIP"), ("__half", "hipblasHalf")].into_iter();
        let renamed = prefixes.find_map(|(cuda, hip)| Some(hip.to_owned() + word.strip_prefix(cuda)?));
        renamed.map_or(word.into(), |word| word.replace("_v2", ""))
    };
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("#define"));
    lines.flat_map(|line| line.split_inclusive([' ', '('])).map(rename).collect()
}

#[test]
fn generated_headers_are_current() {
    let all = inventory::iter::<Declaration>().map(|it| ((it.text)(), it.place, it.header));
    let mut all: Vec<_> =
        all.map(|(text, place, header)| (!text.starts_with("typedef"), place, text, header)).collect();
    all.sort();
    let mut files = BTreeMap::<String, String>::new();
    for (_, _, text, header) in all {
        let text = text.strip_prefix("STATUS ").map_or(text.clone(), |rest| status_type(header) + " " + rest);
        if header.starts_with("cu") {
            *files.entry(for_hip(header)).or_default() += &for_hip(&text);
        }
        *files.entry(header.into()).or_default() += &if header.starts_with("hip") { for_hip(&text) } else { text };
    }
    for (name, text) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../include/anychip/generated/{name}.h"));
        let text = format!("// Generated from crates/libraries. Do not edit.\n#pragma once\n\n{text}");
        if std::env::var_os("ANYCHIP_BLESS").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let is_current = std::fs::read_to_string(&path).is_ok_and(|found| found == text);
        assert!(is_current, "{} is stale: run this test with ANYCHIP_BLESS=1", path.display());
    }
}
