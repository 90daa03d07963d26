//! Asks a driver what its device can do.

use crate::memory::Strategy;
use crate::objects::Id;
use crate::unavailable;
use anychip_hal::Result;
use anychip_offload::Facts;
use anychip_offload::settings::Hidden;
use anychip_protocol::spirv::Target;
use opencl_sys::*;
use std::time::Duration;

const POCL: &str = "Portable Computing Language";
const NEWEST_SPIRV: u32 = 6;
/// Of `cl_ext_float_atomics`.
const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;
const GLOBAL_AND_LOCAL_ADD: u64 = 1 << 1 | 1 << 17;

type Answer = std::result::Result<Vec<u8>, cl_int>;

/// A query that a driver does not know gives zero.
pub fn number(answer: Answer) -> u64 {
    answer.unwrap_or_default().iter().take(8).rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

pub fn text(answer: Answer) -> String {
    String::from_utf8_lossy(&answer.unwrap_or_default()).trim_end_matches('\0').trim().into()
}

fn platform_of(id: cl_device_id) -> cl_platform_id {
    number(cl3::device::get_device_data(id, CL_DEVICE_PLATFORM)) as _
}

fn platform_name(id: cl_device_id) -> String {
    text(cl3::platform::get_platform_data(platform_of(id), CL_PLATFORM_NAME))
}

/// The values of `CHIP_DEVICE_TYPE` that a device answers to.
pub fn kinds(id: cl_device_id) -> Vec<&'static str> {
    let types = number(cl3::device::get_device_data(id, CL_DEVICE_TYPE));
    let names = [(CL_DEVICE_TYPE_GPU, "gpu"), (CL_DEVICE_TYPE_CPU, "cpu"), (CL_DEVICE_TYPE_ACCELERATOR, "accel")];
    let kinds = names.into_iter().filter(|(bit, _)| types & bit != 0).map(|(_, name)| name);
    kinds.chain((platform_name(id) == POCL).then_some("pocl")).collect()
}

/// What the C library gives a new thread.
fn thread_stack_bytes() -> u64 {
    let (mut attributes, mut bytes) = (std::mem::MaybeUninit::uninit(), 0);
    // SAFETY: The first call fills the structure, and on Linux none of the three can fail.
    unsafe {
        libc::pthread_attr_init(attributes.as_mut_ptr());
        libc::pthread_attr_getstacksize(attributes.as_ptr(), &mut bytes);
        libc::pthread_attr_destroy(attributes.as_mut_ptr());
    }
    bytes as u64
}

pub struct Description {
    pub platform: Id,
    pub id: Id,
    pub facts: Facts,
    pub strategy: Strategy,
    /// The flags of SVM that the host and kernels can both use.
    pub shared_svm_flags: cl_svm_mem_flags,
    /// Without a version of OpenCL C, Intel's runtime takes atomics for those of OpenCL 1.2.
    pub options: String,
    /// The driver is of version 2.0, and takes SPIR-V by an extension.
    pub has_only_khr_il: bool,
    pub is_pocl: bool,
}

impl Description {
    /// An error says why the device cannot be used.
    pub fn new(id: cl_device_id, hidden: &Hidden, strategy: Option<Strategy>) -> Result<Self> {
        let ask = |query| cl3::device::get_device_data(id, query);
        let (has_bits, name) = (|query, bits| number(ask(query)) & bits == bits, text(ask(CL_DEVICE_NAME)));
        let lacks = |what: &str| unavailable(format!("{name} lacks {what}"));
        let (version, listed) = (text(ask(CL_DEVICE_VERSION)), text(ask(CL_DEVICE_EXTENSIONS)));
        let has = |extension| listed.split(' ').any(|each| each == extension) && hidden.allows(extension);

        let languages = text(ask(CL_DEVICE_IL_VERSION));
        let minors = languages.split(' ').filter_map(|language| language.strip_prefix("SPIR-V_1.")?.parse().ok());
        let minor = NEWEST_SPIRV.min(minors.max().ok_or_else(|| lacks("SPIR-V"))?);
        if version.starts_with("OpenCL 1.") || number(ask(CL_DEVICE_ADDRESS_BITS)) != 64 {
            return Err(lacks("OpenCL 2.0 with 64-bit addresses"));
        }

        let has_svm = |bits| has_bits(CL_DEVICE_SVM_CAPABILITIES, bits) && hidden.allows("svm");
        let has_usm =
            |query| has("cl_intel_unified_shared_memory") && has_bits(query, CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL);
        let offered = [
            (Strategy::Usm, has_usm(CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL)),
            (Strategy::Svm, has_svm(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER)),
            (Strategy::DeviceAddress, has("cl_ext_buffer_device_address")),
        ];
        let usable =
            offered.into_iter().find(|&(each, is_offered)| is_offered && strategy.is_none_or(|one| one == each));
        let (strategy, _) = usable.ok_or_else(|| match strategy {
            Some(asked) => lacks(&format!("{}, which CHIP_OCL_USE_ALLOC_STRATEGY asks for", asked.name())),
            None => lacks("USM, SVM and buffer device addresses"),
        })?;
        let has_fine_svm = |bits| has_svm(bits) && hidden.allows("fine-grain-svm");
        let has_shared_memory = match strategy {
            Strategy::Usm => has_usm(CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL),
            Strategy::Svm => has_fine_svm(CL_DEVICE_SVM_FINE_GRAIN_BUFFER),
            Strategy::DeviceAddress => false,
        };
        let has_system_memory =
            has_fine_svm(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM) || has_usm(CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL);

        let extensions = [
            ("cl_khr_fp16", has("cl_khr_fp16")),
            ("cl_khr_fp64", has("cl_khr_fp64")),
            ("cl_khr_int64_base_atomics", has("cl_khr_int64_base_atomics") && has("cl_khr_int64_extended_atomics")),
            ("cl_khr_subgroup_shuffle", has("cl_khr_subgroup_shuffle")),
            ("SPV_INTEL_subgroups", has("cl_intel_spirv_subgroups")),
            ("SPV_KHR_no_integer_wrap_decoration", has("cl_khr_spirv_no_integer_wrap_decoration")),
            (
                "SPV_EXT_shader_atomic_float_add",
                has("cl_ext_float_atomics")
                    && has_bits(CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, GLOBAL_AND_LOCAL_ADD),
            ),
        ];
        let extensions = extensions.into_iter().filter(|&(name, has)| has && hidden.allows(name));
        let is_pocl = platform_name(id) == POCL;
        let sizes = ask(CL_DEVICE_SUB_GROUP_SIZES_INTEL).unwrap_or_default();
        let rounds_on_request = has_bits(CL_DEVICE_SINGLE_FP_CONFIG, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT);
        let is_second_version = version.starts_with("OpenCL 2.");
        let all_devices = |query| has_bits(query, CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES);
        let target = Target {
            device: format!("the OpenCL device {name}"),
            triple: format!("spirv64v1.{minor}-unknown-opencl"),
            extensions: extensions.map(|(name, _)| name.into()).collect(),
            // PoCL builds its sub-group functions from barriers of the whole work-group.
            sub_groups: !is_pocl
                && minor >= 1
                && sizes.as_chunks().0.contains(&32_usize.to_ne_bytes())
                && hidden.allows("sub-groups"),
            generic_pointers: (is_second_version || has_bits(CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT, 1))
                && hidden.allows("generic-pointers"),
            // A CPU has the instructions, whatever its driver promises.
            exact_division: (rounds_on_request || has_bits(CL_DEVICE_TYPE, CL_DEVICE_TYPE_CPU))
                && hidden.allows("exact-division"),
            system_scope: all_devices(CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES)
                && all_devices(CL_DEVICE_ATOMIC_FENCE_CAPABILITIES),
            max_argument_bytes: number(ask(CL_DEVICE_MAX_PARAMETER_SIZE)) as u32,
        };

        let bus = ask(CL_DEVICE_PCI_BUS_INFO_KHR).unwrap_or_default();
        let driver = format!("{} {}", platform_name(id), text(ask(CL_DRIVER_VERSION)));
        let facts = Facts {
            summary: format!("{driver}, {version}, {}", strategy.name()),
            target,
            uuid: ask(CL_DEVICE_UUID_KHR).ok().and_then(|uuid| uuid.try_into().ok()).unwrap_or_default(),
            pci: [0, 1, 2].map(|at| bus.as_chunks().0.get(at).copied().map_or(0, u32::from_ne_bytes)),
            processors: number(ask(CL_DEVICE_MAX_COMPUTE_UNITS)) as u32,
            clock_mhz: number(ask(CL_DEVICE_MAX_CLOCK_FREQUENCY)) as u32,
            memory_bytes: number(ask(CL_DEVICE_GLOBAL_MEM_SIZE)) as usize,
            max_allocation_bytes: number(ask(CL_DEVICE_MAX_MEM_ALLOC_SIZE)) as usize,
            cache_bytes: number(ask(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE)),
            max_block_threads: number(ask(CL_DEVICE_MAX_WORK_GROUP_SIZE)) as u32,
            local_bytes: number(ask(CL_DEVICE_LOCAL_MEM_SIZE)),
            // PoCL runs a block on the stack of one host thread.
            max_kept_private_bytes: is_pocl.then(|| thread_stack_bytes() / 4 * 3),
            has_priorities: has("cl_khr_priority_hints"),
            has_shared_memory,
            shares_host_memory: has_shared_memory && has_system_memory && hidden.allows("system-memory"),
            exit_timeout: Duration::from_secs(30),
            name,
        };
        let atomics = if has_svm(CL_DEVICE_SVM_ATOMICS) { CL_MEM_SVM_ATOMICS } else { 0 };
        let rounding = if rounds_on_request { "-cl-fp32-correctly-rounded-divide-sqrt" } else { "" };
        Ok(Self {
            platform: Id(platform_of(id)),
            id: Id(id),
            facts,
            strategy,
            shared_svm_flags: CL_MEM_SVM_FINE_GRAIN_BUFFER | atomics,
            options: format!("-cl-std=CL{}.0 {rounding}", if is_second_version { 2 } else { 3 }),
            has_only_khr_il: version.starts_with("OpenCL 2.0"),
            is_pocl,
        })
    }
}
