use std::process::Command;

/// The SPIR-V of a CUDA file, given with any further flags.
pub fn compile(arguments: &[&str]) -> Vec<u8> {
    let flags = "-x cuda --cuda-device-only --cuda-gpu-arch=sm_80 --cuda-feature=+ptx80 -nocudainc -nocudalib -O2 -w \
        -D__CUDACC__ -isystem ../../include -include cuda_runtime.h -c -emit-llvm -Xclang -disable-llvm-passes -o -";
    let clang = Command::new(format!("{}/clang++", anychip_llvm::TOOLS))
        .args(flags.split_whitespace())
        .args(arguments)
        .output()
        .unwrap();
    assert!(clang.status.success(), "{}", String::from_utf8_lossy(&clang.stderr));
    let image = anychip_translate::compile(&clang.stdout, &Default::default()).unwrap();
    anychip_image::Image::parse(&image).unwrap().spirv.to_vec()
}
