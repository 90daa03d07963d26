use anychip_spirv::{Environment, Feature, Support, Target, TargetError, Version};

fn target(triple: &str, switches: &str) -> Target {
    let mut target: Target = triple.parse().unwrap();
    target.switch_extensions(switches).unwrap();
    target
}

#[test]
fn triples_parse() {
    let target: Target = "spirv64v1.2-unknown-opencl".parse().unwrap();
    assert_eq!((target.max_version, target.environment), (Some(Version(2)), Some(Environment::OpenCl)));
    assert_eq!("spirv64-arm".parse::<Target>().unwrap().to_string(), "spirv64-arm-unknown");
    assert_eq!("spirv64".parse(), Ok(Target::default()));
    assert_eq!("spirv32-intel".parse::<Target>(), Err(TargetError::Narrow));
    assert_eq!(
        "spirv64-intel-vulkan".parse::<Target>().unwrap_err().to_string(),
        "unknown environment `vulkan` in the SPIR-V target; the choices are opencl, level0"
    );
}

#[test]
fn the_vendor_picks_extensions_and_switches_overrule_it() {
    let pointers = Ok(Support::Extension("SPV_INTEL_function_pointers"));
    assert_eq!(Target::default().support(Feature::FunctionPointers), pointers);
    assert_eq!(target("spirv64-arm", "+SPV_INTEL_function_pointers").support(Feature::FunctionPointers), pointers);
    assert_eq!(
        target("spirv64-arm", "+cl_khr_fp16").support(Feature::FunctionPointers).unwrap_err().to_string(),
        "the target spirv64-arm-unknown cannot express function pointers, for want of SPV_INTEL_function_pointers"
    );
    assert!(target("spirv64", "-all,+cl_khr_fp64").support(Feature::Float64).is_ok());
    assert!(target("spirv64", "-all,+cl_khr_fp64").support(Feature::Float16).is_err());
}

#[test]
fn the_version_rises_only_without_the_extension_and_up_to_the_cap() {
    assert_eq!(target("spirv64", "-all").support(Feature::NoIntegerWrap), Ok(Support::Core(Version(4))));
    assert!(target("spirv64v1.3", "-all").support(Feature::NoIntegerWrap).is_err());
}
