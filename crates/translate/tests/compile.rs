//! From clang's output to the image.

mod common;

use anychip_image::{Description, Image, Kernel, Parameter, Variable, VariableKind};
use anychip_translate::{Options, Scope, compile, read};
use common::{parse, validate, with_target};

fn build(ir: &str, options: &Options) -> (Description, String) {
    let bytes = compile(&parse(ir).to_bitcode(), options).unwrap();
    let image = Image::parse(&bytes).unwrap();
    validate(image.spirv);
    (image.description, read(image.spirv, Scope::All).unwrap().to_string())
}

fn failure(ir: &str, options: &Options) -> String {
    compile(with_target(ir).as_bytes(), options).unwrap_err().to_string()
}

#[test]
fn the_image_describes_kernels_and_variables() {
    let ir = r#"
        @counter = addrspace(1) externally_initialized global i32 0
        @weights = addrspace(4) externally_initialized constant [4 x float] zeroinitializer
        @shared_with_host = addrspace(1) externally_initialized global i64 0
        @tile = internal addrspace(3) global [5 x i8] undef, align 1
        @sums = internal addrspace(3) global [4 x double] undef, align 8
        @dynamic = external addrspace(3) global [0 x i32], align 4
        @mark = private constant [16 x i8] c"anychip.managed\00", section "llvm.metadata"
        @llvm.global.annotations = appending global [1 x { ptr, ptr, ptr, i32, ptr }] [{ ptr, ptr, ptr, i32, ptr }
          { ptr addrspacecast (ptr addrspace(1) @shared_with_host to ptr), ptr @mark, ptr @mark, i32 1, ptr null }],
          section "llvm.metadata"
        define void @helper() noinline {
          store volatile i8 0, ptr addrspace(3) @sums
          ret void
        }
        define ptx_kernel void @k(ptr %p, i1 %flag, ptr byval({ i32, i32, i32, i32 }) align 16 %s) #0 {
          store volatile i8 0, ptr addrspace(3) @tile
          store volatile i8 0, ptr addrspace(3) @dynamic
          call void @helper()
          ret void
        }
        define linkonce_odr ptx_kernel void @empty() { ret void }
        attributes #0 = { "nvvm.maxntid"="256" "nvvm.minctasm"="2" }"#;
    let parameter = |size, align, is_pointer| Parameter { size, align, is_pointer };
    let variable = |name: &str, size, kind| Variable { name: name.into(), size, kind };
    let k = Kernel {
        name: "k".into(),
        parameters: vec![parameter(8, 8, true), parameter(1, 1, false), parameter(16, 16, false)],
        max_threads: Some(256),
        min_blocks: Some(2),
        static_shared_bytes: 37,
    };
    let expected = Description {
        regions: Vec::new(),
        relocatable: false,
        is_hip: false,
        arch: 90,
        kernels: vec![k, Kernel { name: "empty".into(), ..Kernel::default() }],
        variables: vec![
            variable("counter", 4, VariableKind::Global),
            variable("weights", 16, VariableKind::Constant),
            variable("shared_with_host", 8, VariableKind::Managed),
        ],
    };
    assert_eq!(build(ir, &Options { arch: 90, ..Options::default() }).0, expected);
}

#[test]
fn only_relocatable_code_keeps_its_functions_and_may_lack_some() {
    let relocatable = Options { relocatable: true, ..Options::default() };
    assert!(!build("define void @spare() { ret void }", &Options::default()).1.contains("@spare"));
    assert!(build("define void @spare() { ret void }", &relocatable).1.contains("define void @spare"));

    let ir = r#"
        declare void @_Z5otheri(i32)
        define ptx_kernel void @_Z1kv() !dbg !3 { call void @_Z5otheri(i32 1), !dbg !4
          ret void }
        !llvm.module.flags = !{!0}
        !llvm.dbg.cu = !{!1}
        !0 = !{i32 2, !"Debug Info Version", i32 3}
        !1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: LineTablesOnly)
        !2 = !DIFile(filename: "a.cu", directory: "")
        !3 = distinct !DISubprogram(name: "k", file: !2, spFlags: DISPFlagDefinition, unit: !1)
        !4 = !DILocation(line: 7, column: 3, scope: !3)"#;
    assert!(build(ir, &relocatable).1.contains("declare void @_Z5otheri"));
    assert_eq!(
        failure(ir, &Options::default()),
        "a.cu:7:3: in `k()`: `other(int)` is not defined for the device\n  \
         help: if another file defines it, compile both with -rdc=true"
    );
}

#[test]
fn a_feature_that_the_target_lacks_is_named_with_it() {
    let options = Options { target: "spirv64-arm".parse().unwrap(), ..Options::default() };
    assert_eq!(
        failure("define ptx_kernel void @k(ptr %f) { call void %f()\n ret void }", &options),
        "in `k`: the target spirv64-arm-unknown cannot express function pointers, for want of SPV_INTEL_function_pointers"
    );
}

#[test]
fn products_fuse_only_where_both_sides_allow() {
    let body = |product: &str, sum: &str| {
        let ir = format!(
            "define float @f(float %a, float %b, float %c) {{ %p = {product} float %a, %b\n %s = {sum}\n ret float %s }}"
        );
        let text = build(&ir, &Options { relocatable: true, ..Options::default() }).1;
        let lines = text.lines().filter(|line| line.starts_with("  %"));
        lines.map(|line| line.split_once("= ").unwrap().1).collect::<Vec<_>>().join("; ")
    };
    let fma = |a, c| format!("call float @llvm.fma.f32(float %{a}, float %1, float %{c})");
    assert_eq!(body("fmul contract", "fadd contract float %c, %p"), fma(0, 2));
    assert_eq!(body("fmul contract", "fsub contract float %p, %c"), format!("fneg float %2; {}", fma(0, 4)));
    assert_eq!(body("fmul contract", "fsub contract float %c, %p"), format!("fneg float %0; {}", fma(4, 2)));
    assert_eq!(body("fmul", "call float @llvm.fmuladd.f32(float %a, float %b, float %c)"), fma(0, 2));
    assert_eq!(body("fmul", "fadd contract float %p, %c"), "fmul float %0, %1; fadd float %4, %2");
    assert_eq!(body("fmul contract", "fadd float %p, %c"), "fmul float %0, %1; fadd float %4, %2");
}

#[test]
fn variable_arguments_are_packed() {
    let ir = "
        define double @second(i32 %n, ...) alwaysinline {
          %list = alloca ptr
          %copy = alloca ptr
          call void @llvm.va_start.p0(ptr %list)
          call void @llvm.va_copy.p0(ptr %copy, ptr %list)
          %first = load ptr, ptr %copy
          %second = getelementptr i8, ptr %first, i64 8
          %x = load double, ptr %second
          call void @llvm.va_end.p0(ptr %list)
          ret double %x
        }
        define ptx_kernel void @k(ptr %out) {
          %x = call double (i32, ...) @second(i32 2, i32 1, double 2.5)
          store double %x, ptr %out
          ret void
        }";
    let text = build(ir, &Options::default()).1;
    assert!(text.contains("store double 2.500000e+00, ptr %0"), "{text}");
}
