# `make play` and `make test` need only Python 3.11 or later. Choose one with PYTHON=python3.15.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BABEL := $(BIN)/pybabel --quiet
CATALOGUES := -D goose-tui -d goose_tui/i18n/locales
TEMPLATE := $(VENV)/goose-tui.pot

.PHONY: play test check catalogues snapshots pictures bench

play: $(VENV)/.play
	@$(BIN)/goose-tui $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

check: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict goose_tui
	$(BIN)/lint-imports

# Brings each catalogue up to date with the source, and compiles it. NEW=pt begins another.
catalogues: $(VENV)/.dev
	$(BABEL) extract -F pyproject.toml -c Translators: -s --add-location=file --sort-by-file \
	    --project=goose-tui --version='' --copyright-holder=goose-tui -o $(TEMPLATE) .
	$(if $(NEW),$(BABEL) init $(CATALOGUES) -i $(TEMPLATE) -l $(NEW))
	$(BABEL) update $(CATALOGUES) -i $(TEMPLATE) -w 100 --ignore-obsolete --ignore-pot-creation-date \
	    --no-fuzzy-matching
	$(BABEL) compile $(CATALOGUES)

snapshots: $(VENV)/.dev
	$(BIN)/pytest tests/ui/test_snapshots*.py --snapshot-update

pictures: $(VENV)/.dev
	$(BIN)/python -m docs.make_pictures

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks.local
	$(BIN)/python -m benchmarks.server
	$(BIN)/python -m benchmarks.links
	$(BIN)/python -m benchmarks.odds

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "goose-tui needs Python 3.11 or later. Name one, such as: make play PYTHON=python3.15")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q goose_tui
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(BIN)/python -m compileall -q goose_tui
	@touch $@ $(VENV)/.play
