//! What this machine has, and what the settings ask of it.

use anychip_hal::{Error, Info, Result, settings};
use anychip_protocol::Target;
use anychip_protocol::cpu::{self, Isa};
use std::path::Path;
use std::{fs, thread};

const MAX_THREADS: u32 = 1024;

pub fn describe() -> Result<Info> {
    let isas = arch::isas();
    let &(best, _) = isas.first().ok_or_else(|| Error::Unavailable("the CPU lacks SSE4.2".into()))?;
    let (isa_name, isa) = choose("ANYCHIP_CPU_ISA", best, &isas)?;
    let (mode, reference) = choose("ANYCHIP_CPU_MODE", "vector", &[("vector", false), ("reference", true)])?;
    let threads = threads()?;
    let (name, identity) = arch::model();
    Ok(Info {
        name,
        summary: format!("{isa_name}, {mode} mode, {threads} thread{}", if threads == 1 { "" } else { "s" }),
        target: Target::Cpu(cpu::Target { isa, reference }),
        identity,
        uuid: *b"anychip-cpu-0000",
        pci: [0; 3],
        max_arch: None,
        processors: threads,
        // A kernel's clock counts nanoseconds.
        clock_khz: 1_000_000,
        memory_bytes: memory_bytes(),
        // Only firmware knows these. Programs divide by them, so they are those of two channels of DDR5-4800.
        memory_clock_khz: 2_400_000,
        memory_bus_bits: 128,
        cache_bytes: configuration(libc::_SC_LEVEL3_CACHE_SIZE).max(1 << 20).try_into().unwrap_or(u32::MAX),
        max_block_threads: 1024,
        max_processor_threads: 2048,
        max_processor_blocks: 32,
        max_shared_bytes: crate::MAX_SHARED_BYTES,
        greatest_priority: 0,
        shares_host_memory: true,
    })
}

fn choose<T: Copy>(name: &str, default: &str, choices: &[(&'static str, T)]) -> Result<(&'static str, T)> {
    let value = settings::text(name).unwrap_or_else(|| default.into());
    choices.iter().copied().find(|&(choice, _)| choice == value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(choice, _)| choice).collect();
        Error::BadSetting(format!("{name} is {value:?}; the choices on this machine are {}", names.join(", ")))
    })
}

fn threads() -> Result<u32> {
    let Some(value) = settings::text("ANYCHIP_CPU_THREADS") else {
        // This follows the affinity mask and the cgroup's quota.
        return Ok(thread::available_parallelism().map_or(1, |count| count.get().min(MAX_THREADS as usize) as u32));
    };
    value.parse().ok().filter(|count| (1..=MAX_THREADS).contains(count)).ok_or_else(|| {
        Error::BadSetting(format!("ANYCHIP_CPU_THREADS is {value:?}; give a number from 1 to {MAX_THREADS}"))
    })
}

fn configuration(name: libc::c_int) -> usize {
    // SAFETY: This only reads a number.
    unsafe { libc::sysconf(name) }.try_into().unwrap_or(0)
}

/// The machine's memory, or the lowest limit of the cgroups around this process.
fn memory_bytes() -> usize {
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/")).unwrap_or("");
    let files = Path::new(own).ancestors().map(|group| group.join("memory.max"));
    files
        .chain(["memory/memory.limit_in_bytes".into()])
        .filter_map(|file| fs::read_to_string(Path::new("/sys/fs/cgroup").join(file)).ok()?.trim().parse().ok())
        .fold(configuration(libc::_SC_PHYS_PAGES) * configuration(libc::_SC_PAGESIZE), usize::min)
}

#[cfg(target_arch = "x86_64")]
mod arch {
    use super::Isa;
    use std::arch::x86_64::__cpuid;

    macro_rules! has {
        ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
    }

    /// The instruction sets that run here, best first.
    pub fn isas() -> Vec<(&'static str, Isa)> {
        let v2 = has!("sse4.2" "ssse3" "popcnt" "cmpxchg16b");
        let v3 = v2 && has!("avx2" "fma" "bmi1" "bmi2" "f16c" "lzcnt" "movbe");
        let v4 = v3 && has!("avx512f" "avx512bw" "avx512cd" "avx512dq" "avx512vl");
        let all = [(v4, ("avx512", Isa::Avx512)), (v3, ("avx2", Isa::Avx2)), (v2, ("sse4", Isa::Sse4))];
        all.into_iter().filter_map(|(present, isa)| present.then_some(isa)).collect()
    }

    /// The name of the CPU, and a text that tells its model from all others.
    pub fn model() -> (String, String) {
        let brand = (0x8000_0002..=0x8000_0004).map(__cpuid).flat_map(|leaf| [leaf.eax, leaf.ebx, leaf.ecx, leaf.edx]);
        let brand: Vec<u8> = brand.flat_map(u32::to_le_bytes).take_while(|&byte| byte != 0).collect();
        let name = String::from_utf8_lossy(&brand).trim().to_string();
        let identity = format!("{name} {:x}", __cpuid(1).eax);
        (name, identity)
    }
}

#[cfg(target_arch = "aarch64")]
mod arch {
    use super::Isa;

    pub fn isas() -> Vec<(&'static str, Isa)> {
        vec![("neon", Isa::Neon)]
    }

    pub fn model() -> (String, String) {
        let register = std::fs::read_to_string("/sys/devices/system/cpu/cpu0/regs/identification/midr_el1");
        ("AArch64 CPU".into(), register.unwrap_or_default())
    }
}
