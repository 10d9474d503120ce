# Each target does its own set-up. It needs Python 3.11+, Node (20.19+, 22.13+ or 24+) and make.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
PIP := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
SOURCES := $(shell find src -type f ! -name '*.pyc' ! -path '*/static/*' ! -path '*.egg-info/*')
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f ! -name '*.d.ts' -print)
CLIENT := src/wayfare/server/static/index.html
NODE_MODULES := web/node_modules/.package-lock.json
DEV := .venv/.installed
WHEEL := build/.wheel
# The wheel's contents, put ahead of the editable install when a target needs the compiled engine.
COMPILED := build/installed
LOWEST := build/lowest
OLDEST := $(LOWEST)/bin/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct
ENGINE_TESTS := tests/core tests/kit tests/games tests/bots tests/conformance
ROOT_ON_DEBIAN := [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release
NEEDS_PYTHON := Wayfare needs Python 3.11 or later. If it has another name: make PYTHON=python3.12
NEEDS_NODE := Wayfare needs Node 20.19+, 22.13+ or 24+, with npm.
NOT_COMPILED := The engine could not be compiled, so it is plain Python: the same games, but slower bots. \
	Install a C compiler and Python's headers (build-essential and python3-dev on Debian), and run make clean.
fail = { echo "$(1)" >&2; exit 1; }
warn_unless_compiled = $(1) -c 'import sys, wayfare; sys.exit(not wayfare.COMPILED)' || echo "$(NOT_COMPILED)" >&2

# Only what is imported gets byte-compiled, once, and the tests start many processes.
unexport PYTHONDONTWRITEBYTECODE

.DELETE_ON_ERROR:
.PHONY: play test check lint lint-web test-interpreted test-compiled browser proxies other-browsers dev wheel bench lowest clean

play: build/player/.installed
	build/player/bin/wayfare serve $(ARGS)

# Set-up and static checks run two at a time; the tests then have the machine to themselves.
test:
	$(MAKE) -j2 check
	$(MAKE) test-compiled

check: $(COMPILED)/.installed other-browsers lint lint-web test-interpreted

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(DEV) $(NODE_MODULES)
	cd web && PATH="$(BIN):$$PATH" npm run --silent types
	cd web && npm run --silent check && npm run --silent lint

test-interpreted: $(DEV)
	$(BIN)/pytest -q -n 2 --dist worksteal $(ENGINE_TESTS)

# Tests wait for pages, servers and disks, so it takes three workers to keep two cores busy.
test-compiled: $(DEV) $(COMPILED)/.installed other-browsers
	@$(call warn_unless_compiled,PYTHONPATH="$(CURDIR)/$(COMPILED)" $(BIN)/python)
	PYTHONPATH="$(CURDIR)/$(COMPILED)" $(BIN)/pytest -q -rfEs -n 3 --dist worksteal --durations 10

browser: $(DEV)
	@if which chromium chromium-headless-shell >/dev/null; then :; \
	elif $(ROOT_ON_DEBIAN); then \
		apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell >/dev/null; \
	else $(BIN)/playwright install chromium || $(call fail,The tests need Chromium. Install it and try again.); fi

# For the tests of docs/hosting.md. Unpacked, since installing them would start two web servers.
# After `browser`, as apt runs one at a time.
proxies: browser
	@if [ ! -x build/proxies/usr/sbin/nginx ] && $(ROOT_ON_DEBIAN); then \
		mkdir -p build/proxies && cd build/proxies && apt-get update -qq && \
		apt-get download -qq caddy nginx && for deb in *.deb; do dpkg -x $$deb . || exit; done; \
	fi

# Debian has no geckodriver, so that comes from conda-forge.
other-browsers: proxies
	@if ! which firefox-esr WebKitWebDriver Xvfb >/dev/null && $(ROOT_ON_DEBIAN); then apt-get update -qq && \
		apt-get install -y -qq --no-install-recommends firefox-esr webkit2gtk-driver xvfb >/dev/null; fi
	@if [ ! -x build/geckodriver/bin/geckodriver ] && command -v micromamba >/dev/null; then \
		micromamba create --quiet --yes --prefix "$(CURDIR)/build/geckodriver" --channel conda-forge geckodriver; fi

dev: $(DEV) $(CLIENT)

wheel: $(WHEEL)

bench: $(DEV) $(COMPILED)/.installed
	$(BIN)/python $(PIP) catanatron
	PYTHONPATH="$(CURDIR)/$(COMPILED)" $(BIN)/python benchmarks/speed.py $(ARGS)

# Builds and tests with the oldest release of each package that pyproject.toml allows. It takes as
# long as `make test` again, so run it when a bound changes or the code takes up something new.
lowest: $(CLIENT) proxies
	rm -rf $(LOWEST) && $(PYTHON) -m venv $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/bin/python -c 'import tomllib; \
		print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")' \
		| $(OLDEST) - --output-file $(LOWEST)/build.txt
	$(OLDEST) pyproject.toml --extra train --extra rl --extra openspiel --extra cluster \
		--output-file $(LOWEST)/run.txt
	WAYFARE_COMPILE=1 $(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) --reinstall-package wayfare \
		--build-constraint $(LOWEST)/build.txt --requirement $(LOWEST)/run.txt . \
		fluent-syntax httpx hypothesis playwright pytest pytest-xdist tomli-w
	$(LOWEST)/bin/pytest -q -n 2 --dist worksteal --ignore tests/browser --ignore tests/server/test_fuzz.py $(ARGS)

clean:
	rm -rf .venv build dist src/*.egg-info src/wayfare/server/static web/node_modules

$(DEV): pyproject.toml constraints.txt | build/player/pyvenv.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/python $(PIP) --no-compile uv
	$(BIN)/uv pip install --quiet --python .venv --constraint constraints.txt --editable ".[dev]"
	# Through pip, whose settings can point to a build for the CPU alone: the usual one is gigabytes.
	$(BIN)/python $(PIP) --no-compile torch
	touch $@

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || $(call fail,$(NEEDS_NODE))
	@cd web && npm ci --engine-strict --no-audit --no-fund || $(call fail,npm failed as it says above. $(NEEDS_NODE))

$(CLIENT): $(NODE_MODULES) $(WEB_SOURCES)
	cd web && npm run --silent build

build/player/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || $(call fail,$(NEEDS_PYTHON))
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || $(call fail,Wayfare needs Python's venv module: python3-venv on Debian.)
	$(PYTHON) -m venv build/player

$(WHEEL): $(SOURCES) $(CLIENT) setup.py pyproject.toml | build/player/pyvenv.cfg
	@echo "Compiling the engine. This takes a few minutes, once."
	rm -rf dist
	PIP_COMPILE=0 build/player/bin/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .
	touch $@

build/player/.installed: $(WHEEL)
	build/player/bin/python $(PIP) dist/*.whl
	build/player/bin/python $(PIP) --no-deps --force-reinstall dist/*.whl
	@$(call warn_unless_compiled,build/player/bin/python)
	touch $@

$(COMPILED)/.installed: $(WHEEL)
	rm -rf $(COMPILED)
	build/player/bin/python $(PIP) --no-deps --target $(COMPILED) dist/*.whl
	touch $@
