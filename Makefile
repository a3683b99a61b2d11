# Each target creates the environment that it needs: .venv to run the bot, .venv-dev for the rest.
PYTHON ?= python3
DEV := .venv-dev/bin

.PHONY: run check service test lint lint-page format bench pins

run: .venv/installed
	@exec .venv/bin/zkbot run --or-demo $(ARGS)

check: .venv/installed
	@exec .venv/bin/zkbot check

service: .venv/installed
	@sh deploy/home.sh

# Compiled first, or under PYTHONDONTWRITEBYTECODE each bot that a test starts would compile it all again.
test: .venv-dev/installed
	@$(DEV)/python -m compileall -q zkbot
	$(DEV)/python -m pytest -n auto --dist loadgroup $(ARGS)

lint: .venv-dev/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy --strict zkbot
	$(DEV)/lint-imports

# Needs Node 18.18 or newer. It also brings the copy of Telegram's script that one test uses.
# Not in the root, where a package.json makes Heroku and Dokku build the project as Node.
lint-page:
	cd scripts/page && npm install --silent --ignore-scripts --no-audit --no-fund
	cd scripts/page && npm run --silent lint

format: .venv-dev/installed
	$(DEV)/ruff check --fix-only .
	$(DEV)/ruff format .

bench: .venv/installed .venv-dev/installed
	$(DEV)/python -m benchmarks $(ARGS)

# Needs uv. Versions stay as they are unless asked for, as in `make pins ARGS=--upgrade`.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command "make pins"
pins:
	$(COMPILE) pyproject.toml --extra dev -o requirements-dev.txt $(ARGS)
	$(COMPILE) pyproject.toml -c requirements-dev.txt -o requirements.txt

.venv/installed: requirements.txt pyproject.toml
.venv-dev/installed: requirements-dev.txt pyproject.toml
.venv/installed .venv-dev/installed:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "zkbot needs Python 3.11 or newer: name one, as in make PYTHON=python3.12.")'
	@echo "Setting up $(@D), which takes a minute the first time."
	@$(PYTHON) -m venv $(@D)
	@$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -r $(filter requirements%,$^) -e .
	@touch $@
