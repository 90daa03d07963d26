# The tests' own tools, which `make tools` installs.
export PATH := $(CURDIR)/target/tools/bin:$(PATH)

.PHONY: build run bench applications test lint setup tools

build: setup
	cargo build --release --package anychip
	target/release/anychip fetch

run: build
	target/release/anychip run examples/mandelbrot.cu

# BENCH holds options for bench/run.py, such as the names of workloads.
bench: build
	@scripts/setup.sh drivers
	bench/run.py $(BENCH)

# GGML holds options for ggml's test-backend-ops, such as `-o SOFT_MAX`.
applications: build
	@scripts/setup.sh tools
	scripts/applications.sh $(GGML)

test: setup tools
	cargo test --workspace

lint: setup
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	@scripts/setup.sh linters
	target/python/bin/ruff format --check .
	target/python/bin/ruff check .
	target/python/bin/mypy --strict --cache-dir target/mypy bench/run.py device/math/coefficients.py

setup:
	@scripts/setup.sh

tools:
	@scripts/setup.sh tools
