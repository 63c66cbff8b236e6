PYTHON ?= python3
OUT ?= opgate-out
EFFORT ?= quick
BIN = .venv/bin

.PHONY: report test quick lowest lint publish

# Checks every bundled operator in eager mode. OPS="polygamma isin" narrows it, and EFFORT=normal
# draws more cases.
report: .venv/installed
	$(BIN)/opgate check $(OPS) --effort $(EFFORT) --mode eager --without jax --without mlx \
		--exit-zero --out $(OUT)

# Adds JAX, MLX and the graph modes, and brings the report and the baseline in reports/ up to date.
publish: .venv/installed
	$(BIN)/opgate check --effort quick --exit-zero --out $(OUT)
	$(BIN)/opgate report $(OUT)/results.json --record reports/baseline --out $(OUT)
	rm -rf reports/plots reports/families
	cp -r $(OUT)/precision.md $(OUT)/families $(OUT)/plots reports/

# The tests start hundreds of interpreters, which may be set not to write bytecode themselves.
test: .venv/installed
	$(BIN)/python -m compileall -q harness reference_impls
	$(BIN)/pytest -n 2 --dist loadfile $(PYTEST_ARGS)

# The engine's own tests. They need no framework, compiler or browser.
QUICK = cases judge oracle spec compatibility gate/test_baseline.py gate/test_baseline_file.py \
	soundness/test_false_passes.py sweep/test_floats.py install/test_source_rules.py
quick: .venv/installed
	$(BIN)/pytest -q -n 2 --dist loadfile $(addprefix tests/,$(QUICK)) $(PYTEST_ARGS)

# Real checks and the engine's own tests, on the oldest libraries that pyproject.toml allows.
# SciPy's triangular_solve has a fault, but before 1.16 it cannot be judged at all, which exits 2.
LOWEST = .venv/lowest
LOWEST_CHECK = --impl scipy --dtype float32 --effort quick --out $(LOWEST)/out
LOWEST_TESTS = judge compatibility cases/test_domain.py spec/test_loading.py oracle/test_core.py \
	oracle/test_special.py oracle/test_tensors.py gate/test_baseline_file.py
lowest: .venv/installed
	$(BIN)/python -m venv --clear --without-pip $(LOWEST)
	$(BIN)/python .ci/lowest.py pyproject.toml > $(LOWEST)/pins.txt
	grep '^hypothesis' requirements-dev.txt >> $(LOWEST)/pins.txt
	$(BIN)/pip --python $(LOWEST)/bin/python install --quiet -r $(LOWEST)/pins.txt -e .
	$(LOWEST)/bin/opgate check --help > /dev/null
	$(LOWEST)/bin/opgate check cummax $(LOWEST_CHECK)
	$(LOWEST)/bin/opgate check triangular_solve $(LOWEST_CHECK) --exit-zero
	$(LOWEST)/bin/pytest -q specs/predicates/isposinf.yaml --opgate-impl scipy --opgate-baseline=
	$(LOWEST)/bin/pytest -q $(addprefix tests/,$(LOWEST_TESTS))

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports

.venv/installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt -e .
	touch $@

include gpu.mk
