PYTHON ?= python3
BIN := .venv/bin
# Many tests start the game afresh, and without bytecode each would compile all of it.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto --dist worksteal

.PHONY: play test test-opening lint bench wheel-check

play: .venv/.play
	@$(BIN)/reach play

test: .venv/.dev
	$(PYTEST) --ignore tests/opening

test-opening: .venv/.dev
	$(PYTEST) tests/opening

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check game tests
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	@$(BIN)/python -m tests.scale.bench
	@$(BIN)/python -m tests.scale.release

wheel-check: .venv/.dev
	.ci/check-wheel

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@ .venv/.play
