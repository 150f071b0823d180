# The ways to run, test and measure the project. Each target sets up what it needs, inside this folder where it can.

PYTHON ?= python3
UV := .tools/bin/uv
export PATH := $(CURDIR)/.tools/bin:$(PATH)
# Many images set this. Each server that a test starts would then spend two seconds compiling its libraries.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-extended lint bench packages

# --inexact leaves the development packages alone, so that `make run` does not undo `make test`.
run: $(UV)
	@$(UV) sync --quiet --frozen --no-dev --inexact
	@exec .venv/bin/rummy serve $(ARGS)

test: lint
	scripts/install-programs redis-server chromium
	.venv/bin/pytest --numprocesses 2 -m "not extended" $(ARGS)

test-extended: packages
	scripts/install-programs redis-server chromium valkey-server caddy docker-compose nginx xvfb webkit firefox geckodriver python3.14 g++
	scripts/install-programs actionlint systemd-analyze wine mingw windows-python
	.venv/bin/pytest --numprocesses 2 -m extended $(ARGS)

lint: packages
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports
	scripts/install-programs node
	npm ci --no-audit --no-fund && npm run check

# On the Python of the Dockerfile, in an environment of its own. If it cannot be installed, uv downloads it.
bench: $(UV)
	scripts/install-programs redis-server node22
	-scripts/install-programs python3.14
	cd tests/bench/peers && npm ci --no-audit --no-fund --loglevel error
	UV_PROJECT_ENVIRONMENT=.tools/bench $(UV) sync --quiet --locked --python 3.14
	.tools/bench/bin/python -m tests.bench.load $(ARGS)

packages: $(UV)
	$(UV) sync --locked --inexact

$(UV):
	@scripts/install-uv $(PYTHON)
