#!/usr/bin/env python3
"""Times the workloads on anychip and on its peers, and prints the ratios."""

import argparse
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
TARGET = BENCH.parent / "target"
BUILD = TARGET / "bench"
OPENCL = TARGET / "drivers"
FIRST = BENCH / "calls/first_result.cu"
COLD_RUNS = 5


@dataclass
class Device:
    """A column of the table: the compiler that builds its program, and the settings that choose it."""

    name: str
    compiler: str
    settings: dict[str, str]


def driver(name: str) -> dict[str, str]:
    """The setting that chooses an OpenCL driver."""
    return {"OCL_ICD_VENDORS": str(OPENCL / "vendors" / name)}


def ours(backend: str, settings: dict[str, str] | None = None) -> Device:
    return Device("anychip", "anychip", {"CHIP_BE": backend, **(settings or {})})


# What each mode compares: anychip first, then its peers.
MODES = {
    "cpu": [ours("cpu"), Device("intel", "c++", driver("intel")), Device("pocl", "c++", driver("pocl"))],
    "gpu": [ours("nvidia"), Device("nvcc", "nvcc", {})],
    "intel": [ours("opencl", driver("intel")), Device("intel", "c++", driver("intel"))],
    "pocl": [ours("opencl", driver("pocl")), Device("pocl", "c++", driver("pocl"))],
    "libraries": [ours("cpu"), Device("direct", "direct", {})],
    "gpu-libraries": [ours("nvidia"), Device("nvcc", "nvcc", {})],
}


def direct_flags(options: argparse.Namespace) -> list[str]:
    """Builds RustFFT as a library, and returns the flags for it, for OpenBLAS and for Thrust's OpenMP back end."""
    subprocess.run(["cargo", "build", "-q", "--release", "-p", "anychip-direct-fft"], cwd=BENCH, check=True)
    toolkit = subprocess.check_output(["hipconfig", "--rocmpath"], executable=options.anychip, text=True)
    thrust = ["-fopenmp", "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP", f"-I{toolkit}/include"]
    return ["-O3", "-march=native", *thrust, "-l:libopenblas.so.0", str(TARGET / "release/libanychip_direct_fft.so")]


def build(compiler: str, name: str, sources: list[Path], options: argparse.Namespace) -> Path:
    """Compiles the harness and `sources` as one program."""
    program = BUILD / f"{name}-{compiler}"
    unit = program.with_suffix(".cu" if compiler in ("anychip", "nvcc") else ".cpp")
    includes = "".join(f'#include "{path.relative_to(BENCH)}"\n' for path in [BENCH / "harness/bench.h", *sources])
    unit.write_text(f"#define FOR_GPU {int('gpu' in options.mode)}\n{includes}")
    libraries = ["-lcublas", "-lcufft"] if "libraries" in options.mode else []
    command = {
        "anychip": ["nvcc", "-O3", unit, *libraries],
        "nvcc": [options.nvcc, "-O3", "-arch=sm_90", unit, *libraries],
        "c++": ["c++", "-O2", unit, "-lOpenCL"],
        "direct": ["c++", unit, *(direct_flags(options) if compiler == "direct" else [])],
    }[compiler]
    # Our executable is the compiler that it is called as.
    executable = options.anychip if compiler == "anychip" else None
    subprocess.run([*command, "-std=c++17", "-I.", "-o", program], executable=executable, cwd=BENCH, check=True)
    return program


def run(program: Path, device: Device, cache: Path) -> dict[str, float]:
    """Seconds for each workload that gave the right answer."""
    caches = dict.fromkeys(["CHIP_MODULE_CACHE_DIR", "POCL_CACHE_DIR", "CUDA_CACHE_PATH"], str(cache))
    settings = {**os.environ, **caches, **device.settings}
    done = subprocess.run([program], cwd=BENCH, env=settings, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        print(f"{device.name} stopped with status {done.returncode}", file=sys.stderr)
    lines = (line.split() for line in done.stdout.splitlines())
    return {words[0]: float(words[1]) for words in lines if words[2:] == ["right"]}


def cold_start(program: Path, device: Device) -> dict[str, float]:
    """The median time of the whole process with an empty cache, if every answer is right."""
    times = []
    for _ in range(COLD_RUNS):
        with tempfile.TemporaryDirectory() as cache:
            start = time.perf_counter()
            if not run(program, device, Path(cache)):
                return {}
            times.append(time.perf_counter() - start)
    return {FIRST.stem: statistics.median(times)}


def measure(devices: list[Device], sources: list[Path], options: argparse.Namespace) -> list[dict[str, float]]:
    """Each device's times, from one process for each, run in turn."""
    BUILD.mkdir(parents=True, exist_ok=True)
    warm = [source for source in sources if source != FIRST]
    compilers = {device.compiler for device in devices}
    programs = {compiler: build(compiler, "all", warm, options) for compiler in compilers if warm}
    firsts = {compiler: build(compiler, "first", [FIRST], options) for compiler in compilers if FIRST in sources}
    columns = []
    for device in devices:
        print(f"Running on {device.name}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as cache:
            times = run(programs[device.compiler], device, options.cache or Path(cache)) if programs else {}
        columns.append(times | (cold_start(firsts[device.compiler], device) if firsts else {}))
    return columns


def print_rows(names: list[str], columns: list[dict[str, float]], compare: bool) -> list[float]:
    """Prints times in milliseconds, and returns how many times as fast as its best peer anychip is."""
    ratios = []
    for name in names:
        row = f"{name:18}" + "".join(f"{c[name] * 1e3:12.4f}" if name in c else f"{'FAILED':>12}" for c in columns)
        if compare and all(name in column for column in columns):
            ratios.append(min(column[name] for column in columns[1:]) / columns[0][name])
            row += f"{ratios[-1]:9.2f}x"
        print(row)
    return ratios


def names(sources: list[Path]) -> list[str]:
    return [name for source in sources for name in re.findall(r"^WORKLOAD\((\w+)", source.read_text(), re.MULTILINE)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help="only those whose files' names contain one of these")
    parser.add_argument("--mode", choices=MODES, default="cpu", help="what is timed, and against which peers")
    parser.add_argument("--device", action="append", help="only this column of the table; may be repeated")
    parser.add_argument("--anychip", type=os.path.abspath, default=TARGET / "release/anychip", help="our executable")
    parser.add_argument("--nvcc", default="nvcc", help="NVIDIA's compiler, for --mode gpu")
    parser.add_argument("--cache", type=os.path.abspath, help="keep kernels in this folder, and not in an empty one")
    options = parser.parse_args()

    folders = ["libraries"] if "libraries" in options.mode else ["workloads", "calls"]
    sources = [source for folder in folders for source in sorted(BENCH.glob(f"{folder}/*.cu"))]
    sources = [source for source in sources if any(part in source.stem for part in options.workloads or [""])]
    devices = [device for device in MODES[options.mode] if device.name in (options.device or [device.name])]
    if not sources:
        parser.error("no workload has such a name")
    if len(devices) < len(set(options.device or [])):
        parser.error(f"the devices are {', '.join(device.name for device in MODES[options.mode])}")
    if any(device.compiler == "c++" for device in devices) and not (OPENCL / "vendors/pocl").exists():
        parser.error("the peers are not installed: `make bench` installs them, and needs micromamba")

    columns = measure(devices, sources, options)
    compare = len(devices) > 1 and devices[0].name == "anychip"
    print(f"{'milliseconds':18}" + "".join(f"{d.name:>12}" for d in devices) + (f"{'ratio':>10}" if compare else ""))
    ratios = print_rows(names([source for source in sources if source.parent.name == "workloads"]), columns, compare)
    if ratios:
        geomean = math.prod(ratios) ** (1 / len(ratios))
        print(f"{f'geomean of {len(ratios)}':{18 + 12 * len(devices)}}{geomean:9.2f}x")
    print_rows(names([source for source in sources if source.parent.name != "workloads"]), columns, compare)
    return int(any(name not in column for name in names(sources) for column in columns))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        sys.exit(str(error))
