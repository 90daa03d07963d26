//! Asks a driver what its device can do.

use crate::api::*;
use anychip_hal::{Error, Result};
use anychip_offload::Facts;
use anychip_offload::settings::Hidden;
use anychip_protocol::spirv::Target;
use std::ffi::CStr;
use std::time::Duration;

const INTEL: u32 = 0x8086;
const NEWEST_SPIRV: u32 = 6;

pub struct Description {
    pub driver: Handle,
    pub device: Handle,
    /// Its value of `CHIP_DEVICE_TYPE`.
    pub kind: Option<&'static str>,
    pub facts: Facts,
    pub compute_group: u32,
    pub options: &'static str,
    pub clock: Clock,
}

#[derive(Clone, Copy)]
pub struct Clock {
    pub tick_nanoseconds: u64,
    pub bits: u32,
    /// In seconds.
    pub event_timeout: Option<u64>,
}

impl Description {
    /// An error says why the device cannot be used.
    ///
    /// # Safety
    /// The handles are valid.
    pub unsafe fn new(driver: Handle, device: Handle, hidden: &Hidden, timeouts: (Option<u64>, u64)) -> Result<Self> {
        // A driver leaves alone a structure of an extension that it lacks.
        let mut atomics = FloatAtomicProperties::default();
        let mut module = ModuleProperties { next: &raw mut atomics as usize, ..Default::default() };
        // SAFETY: The caller vouches for the handles, and each structure states its type.
        let (software, general, compute, access, memories, groups) = unsafe {
            call!(zeDeviceGetModuleProperties(device, &mut module))?;
            (
                make!(zeDriverGetProperties(driver))?,
                make!(zeDeviceGetProperties(device))?,
                make!(zeDeviceGetComputeProperties(device))?,
                make!(zeDeviceGetMemoryAccessProperties(device))?,
                list!(zeDeviceGetMemoryProperties(device))?,
                list!(zeDeviceGetCommandQueueGroupProperties(device))?,
            )
        };
        let name = CStr::from_bytes_until_nul(&general.name).unwrap_or_default().to_string_lossy().into_owned();
        let lacks = |what| Error::Unavailable(format!("{name} lacks {what}"));
        let minor = (module.spirv_version >> 16 == 1).then_some(module.spirv_version & 0xffff);
        let minor = NEWEST_SPIRV.min(minor.ok_or_else(|| lacks("SPIR-V"))?);
        let compute_group = groups.iter().position(|group| group.flags & GROUP_COMPUTE != 0);
        let compute_group = compute_group.ok_or_else(|| lacks("a queue for kernels"))? as u32;

        let extensions = [
            ("cl_khr_fp16", module.flags & MODULE_FP16 != 0),
            ("cl_khr_fp64", module.flags & MODULE_FP64 != 0),
            ("cl_khr_int64_base_atomics", module.flags & MODULE_INT64_ATOMICS != 0),
            ("SPV_INTEL_subgroups", general.vendor == INTEL),
            ("SPV_EXT_shader_atomic_float_add", !atomics.float_flags & ATOMIC_GLOBAL_AND_LOCAL_ADD == 0),
        ];
        let extensions = extensions.into_iter().filter(|&(name, has)| has && hidden.allows(name));
        let mut sub_group_sizes = compute.sub_group_sizes.iter().take(compute.sub_group_count as usize);
        let rounds_on_request = module.float_flags & FP_ROUNDED_DIVIDE_SQRT != 0;
        let target = Target {
            device: format!("the Level Zero device {name}"),
            triple: format!("spirv64v1.{minor}-unknown-level0"),
            extensions: extensions.map(|(name, _)| name.into()).collect(),
            sub_groups: minor >= 1 && sub_group_sizes.any(|&size| size == 32) && hidden.allows("sub-groups"),
            generic_pointers: hidden.allows("generic-pointers"),
            exact_division: rounds_on_request && hidden.allows("exact-division"),
            system_scope: true,
            max_argument_bytes: module.max_argument_bytes,
        };
        let facts = Facts {
            summary: format!(
                "Level Zero driver {:#x}, device {:04x}:{:04x}",
                software.version, general.vendor, general.device
            ),
            target,
            uuid: general.uuid,
            pci: [0; 3],
            processors: (general.slices * general.subslices_per_slice).max(1),
            clock_mhz: general.clock_mhz,
            memory_bytes: memories.iter().map(|memory| memory.bytes as usize).sum(),
            max_allocation_bytes: general.max_allocation as usize,
            cache_bytes: 0,
            max_block_threads: compute.max_group,
            local_bytes: compute.local_bytes.into(),
            max_kept_private_bytes: None,
            has_priorities: true,
            has_shared_memory: access.host & access.shared & ACCESS_READ_WRITE != 0,
            shares_host_memory: access.system & ACCESS_READ_WRITE != 0 && hidden.allows("system-memory"),
            exit_timeout: Duration::from_secs(timeouts.1),
            name,
        };
        let kinds = [(DEVICE_GPU, "gpu"), (DEVICE_CPU, "cpu"), (DEVICE_FPGA, "fpga")];
        Ok(Self {
            driver,
            device,
            kind: kinds.into_iter().find(|kind| kind.0 == general.kind).map(|kind| kind.1),
            facts,
            compute_group,
            options: if rounds_on_request { "-cl-fp32-correctly-rounded-divide-sqrt" } else { "" },
            clock: Clock {
                tick_nanoseconds: general.tick_nanoseconds,
                bits: general.timestamp_bits,
                event_timeout: timeouts.0,
            },
        })
    }
}
