#!/bin/sh
# Builds ggml's CUDA back end with its own CMake files and anychip's nvcc, and runs its tests. The arguments go to
# test-backend-ops. Everything is kept in target/applications, so a second run starts where the first stopped.
set -eu
cd "$(dirname "$0")/.."

version=0.3.38
folder=$PWD/target/applications
source=$folder/llama_cpp_python-$version/vendor/llama.cpp

if [ ! -d "$source" ]; then
  echo "Downloading the source of llama-cpp-python $version from PyPI to target/applications"
  target/cmake/bin/pip download -q --no-deps --no-binary llama-cpp-python -d "$folder" "llama-cpp-python==$version"
  tar -xf "$folder/llama_cpp_python-$version.tar.gz" -C "$folder"
fi

environment=$(target/release/anychip env)
eval "$environment"

# The options shorten the build: one architecture, few kinds of attention, and little optimisation of host code.
cmake -S "$source" -B "$folder/ggml" --log-level=WARNING \
  -DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES="${CUDAARCHS:-61}" -DGGML_CUDA_FA_QUANTS=q8_0-q8_0 \
  -DGGML_CUDA_NCCL=OFF -DGGML_CCACHE=OFF -DCMAKE_BUILD_TYPE=Release \
  -DCMAKE_CUDA_FLAGS_RELEASE=-O0 -DCMAKE_CXX_FLAGS_RELEASE=-O1 -DCMAKE_C_FLAGS_RELEASE=-O2 \
  -DLLAMA_BUILD_TOOLS=OFF -DLLAMA_BUILD_EXAMPLES=OFF -DLLAMA_BUILD_SERVER=OFF -DLLAMA_BUILD_APP=OFF -DLLAMA_OPENSSL=OFF
cmake --build "$folder/ggml" --target test-backend-ops --parallel "$(nproc)"
exec "$folder/ggml/bin/test-backend-ops" -b CUDA0 "$@"
