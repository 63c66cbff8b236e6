# The GPU tests, for a machine with no network. See "Testing on a GPU" in docs/reference.md.
#
#   make gpu-wheels   with a network: gathers in .gpu-wheels/ what the GPU machine may lack
#   make gpu-test     on the GPU machine: installs that, and opgate, in a scratch folder, tests
#                     and measures; it leaves its figures in opgate-gpu/

GPU_WHEELS ?= .gpu-wheels
GPU_PYTHON ?= python3
# Of the GPU machine, for gpu-wheels.
GPU_PYTHON_VERSION ?= 3.12
GPU_ARCH ?= x86_64
# cpu rehearses the whole route on a machine with no GPU.
GPU_DEVICE ?= cuda
GPU_OUT ?= opgate-gpu

# Ours, and what builds our wheel. NumPy, SciPy and mpmath are assumed to be there, and pip would
# fetch the first two for ml_dtypes, so that comes without its needs.
GPU_PACKAGES = filelock hypothesis jinja2 markdown-it-py platformdirs psutil pydantic pytest \
	pytest-xdist python-flint PyYAML rich typer setuptools
GPU_PACKAGES_ALONE = ml_dtypes
GPU_DOWNLOAD = $(GPU_PYTHON) -m pip download --quiet --dest $(GPU_WHEELS) --only-binary=:all: \
	--python-version $(GPU_PYTHON_VERSION) \
	$(foreach tag,_2_28 _2_27 _2_17 2014,--platform manylinux$(tag)_$(GPU_ARCH))

.PHONY: gpu-wheels gpu-test

gpu-wheels:
	rm -f $(GPU_WHEELS)/*.whl
	$(GPU_DOWNLOAD) $(GPU_PACKAGES)
	$(GPU_DOWNLOAD) --no-deps $(GPU_PACKAGES_ALONE)
	du -sh $(GPU_WHEELS)

# The wheels go on PYTHONPATH, so the machine's own environment is left as it is.
# A failed step does not stop the next, since time on a GPU is scarce. The timing runs alone.
gpu-test:
	set -e; site=$$(mktemp -d); trap 'rm -rf "$$site"' EXIT; \
	install="$(GPU_PYTHON) -m pip install --quiet --no-index --no-deps --target $$site"; \
	$$install $(GPU_WHEELS)/*.whl; \
	export PYTHONPATH="$$site" OPGATE_TEST_DEVICE=$(GPU_DEVICE); \
	$$install --no-build-isolation --upgrade .; \
	$(GPU_PYTHON) -c 'import sys, opgate.reference_impls as r; sys.exit(r.unavailable("$(GPU_DEVICE)"))'; \
	mkdir -p $(GPU_OUT); status=0; \
	$(GPU_PYTHON) benchmarks/tensor_cores.py --device $(GPU_DEVICE) --out $(GPU_OUT) \
		> $(GPU_OUT)/tensor-cores.md & measuring=$$!; \
	$(GPU_PYTHON) -m pytest -m gpu -n auto --maxprocesses 8 tests/gpu \
		--junitxml $(GPU_OUT)/tests.xml $(GPU_PYTEST_ARGS) || status=1; \
	wait $$measuring || status=1; \
	$(GPU_PYTHON) benchmarks/card_against_model.py --device $(GPU_DEVICE) \
		>> $(GPU_OUT)/tensor-cores.md || status=1; \
	$(GPU_PYTHON) benchmarks/row_speed.py --device $(GPU_DEVICE) > $(GPU_OUT)/speed.md || status=1; \
	cat $(GPU_OUT)/tensor-cores.md $(GPU_OUT)/speed.md; exit $$status
