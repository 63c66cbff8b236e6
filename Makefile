PYTHON ?= python3
OUT ?= opgate-out
EFFORT ?= normal
BIN = .venv/bin

.PHONY: report test quick lint publish baseline

# Checks every bundled operator on everything installed. OPS="polygamma isin" narrows it, and
# EFFORT=quick draws fewer cases.
report: .venv/installed
	$(BIN)/opgate check $(OPS) --effort $(EFFORT) --exit-zero --out $(OUT)

# These two bring reports/ up to date with the pinned frameworks.
publish: report
	rm -rf reports/plots reports/families
	cp -r $(OUT)/precision.md $(OUT)/families $(OUT)/plots reports/

baseline: .venv/installed
	$(BIN)/opgate check $(OPS) --baseline reports/baseline.yaml --update-baseline --out $(OUT)

# The tests start hundreds of interpreters, which may be set not to write bytecode themselves.
test: .venv/installed
	$(BIN)/python -m compileall -q harness reference_impls
	$(BIN)/pytest -n 2 --dist loadfile $(PYTEST_ARGS)

# The engine's own tests. They need no framework, compiler or browser.
QUICK = cases judge oracle spec compatibility gate/test_baseline.py gate/test_baseline_file.py \
	soundness/test_false_passes.py sweep/test_floats.py install/test_source_rules.py
quick: .venv/installed
	$(BIN)/pytest -q -n 2 --dist loadfile $(addprefix tests/,$(QUICK)) $(PYTEST_ARGS)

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
