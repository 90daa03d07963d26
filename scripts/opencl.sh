#!/bin/sh
# Installs two OpenCL drivers for CPUs in target/opencl: Intel's runtime from PyPI and, given micromamba, PoCL from
# conda-forge. Setting OCL_ICD_VENDORS to target/opencl/vendors/NAME chooses one.
set -eu
cd "$(dirname "$0")/.."
root=$PWD/target/opencl

register() {
  mkdir -p "$root/vendors/$1"
  echo "$2" >"$root/vendors/$1/$1.icd"
}

if [ ! -d "$root/vendors/intel" ]; then
  echo "Installing intel-opencl-rt from PyPI in target/opencl"
  python3 -m venv "$root/intel"
  "$root/intel/bin/pip" install -q --disable-pip-version-check intel-opencl-rt==2026.2.0 intel-cmplr-lib-rt==2026.2.0
  register intel "$root/intel/lib/libintelocl.so"
fi

if [ ! -d "$root/vendors/pocl" ] && command -v micromamba >/dev/null; then
  echo "Installing pocl-cpu from conda-forge in target/opencl"
  micromamba create -q -y -p "$root/pocl" -c conda-forge pocl-cpu=7.1
  register pocl "$(cat "$root/pocl/etc/OpenCL/vendors/pocl.icd")"
fi
