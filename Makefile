# Each target installs what it needs into .venv, at the versions in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: help demo run compiled test kills faults bench lint screenshots reference pins

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

demo: .venv/has-demo ## try the bot in a local page, with no Discord account
	@$(BIN)/longbox demo

run: .venv/has-base ## connect the bot to Discord (needs DISCORD_TOKEN)
	@exec $(BIN)/longbox run

# As an install is. Where Python may not write bytecode, each bot that a test starts would compile it all again.
compiled: .venv/has-dev
	@$(BIN)/python -m compileall -q bot cogs data rules tests/support

test: compiled ## run the tests
	$(BIN)/pytest -n auto --dist worksteal

kills: compiled ## kill the bot 1,000 times in the middle of moves
	KILLS=1000 $(BIN)/pytest -n 5 --maxschedchunk 1 tests/faults/test_kills.py

faults: kills ## that, the other fault tests at length, and much longer random play
	KILLS=50 BACKLOG=500 $(BIN)/pytest -n 4 tests/faults --ignore tests/faults/test_kills.py
	SEEDS=10 $(BIN)/pytest -n auto tests/properties
	SEEDS=1000 $(BIN)/pytest -n auto tests/rules/sentinel/building/test_seeded_heroes.py tests/rules/sentinel/building/foes
	SEEDS=2000 $(BIN)/pytest tests/cogs/sentinel/corrections/test_late_choices.py

bench: compiled ## measure speed and memory against their targets (needs Linux)
	$(BIN)/python -m tests.bench.parsers
	$(BIN)/python -m tests.bench

lint: .venv/has-dev ## check style, types and the direction of imports
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

screenshots: .venv/has-dev ## redraw docs/images from the demo (needs Chromium)
	$(BIN)/python -m tests.browser.screenshots

reference: .venv/has-dev ## rewrite docs/commands.md from the command tree
	$(BIN)/python -m tests.reference

pins: ## move constraints.txt to the newest versions that pyproject.toml allows
	$(PYTHON) -m venv --clear .venv/pins
	.venv/pins/bin/pip install --quiet --editable '.[dev]'
	.venv/pins/bin/pip freeze --exclude-editable > .venv/pins/frozen
	{ grep -E '^#|;' constraints.txt; cat .venv/pins/frozen; } > .venv/pins/constraints.txt
	mv .venv/pins/constraints.txt constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Longbox needs Python 3.11 or newer. Name one, as in: make $(MAKECMDGOALS) PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/has-base: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/has-demo .venv/has-dev: .venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[$*]'
	@touch $@
