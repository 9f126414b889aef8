PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
NPM_INSTALL := npm install --silent --no-package-lock --no-audit --no-fund

.PHONY: install run test check check-web example-typescript check-release freeze-api openapi bench-install

install: .venv/.installed

run: install
	$(BIN)/minesweeper serve $(ARGS)

test: .venv/.test
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile $(ARGS)

check: .venv/.test .venv/.check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

check-web: node_modules/.installed
	npm run --silent lint

# Slow, and needs a package index: installs the package as users do, generates and runs the
# clients, and fuzzes the API. docs/clients.md lists the programs that the mobile clients need.
check-release: .venv/.test .venv/.check
	$(BIN)/python -m pytest -n 3 --dist worksteal $(wildcard tests/release/test_*.py)

# At a release: from here on, the tests refuse any change that breaks this specification.
freeze-api: openapi
	cp openapi.yaml tests/contract/released.yaml

example-typescript: .venv/.test examples/typescript/node_modules/.installed
	cd examples/typescript && npm run --silent build
	$(BIN)/python -m pytest tests/web/typescript_example.py

openapi: .venv/.test
	$(BIN)/python -m tests.examples_file
	$(BIN)/python -m tests.openapi_file

bench-install: .venv/.test .venv/.bench

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) -e '.[pictures,replays]'
	@touch $@

.venv/.test .venv/.check .venv/.bench: .venv/.%: .venv/.installed
	$(PIP) -e '.[$*]'
	@touch $@

node_modules/.installed examples/typescript/node_modules/.installed: %node_modules/.installed: %package.json
	cd $(dir $<) && $(NPM_INSTALL)
	@touch $@
