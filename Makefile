# `make serve ARGS="--host 0.0.0.0"` passes flags on to the server.
PYTHON ?= python3
HOST := .venv/bin
DEV := .venv-dev/bin
SOURCES := pyproject.toml setup.py constraints.txt deno.lock docs/recipes.md \
	$(shell find src/yoriai web tools -type f -not -path '*/__pycache__/*' -not -path 'src/*/static/*' \
		-not -name protocol.ts -not -name wire.ts)

export DENO_TLS_CA_STORE ?= mozilla,system
export DENO_NO_UPDATE_CHECK := 1
# The tests start many processes, and each would compile its libraries anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test lint system bench weights duel-weights rattus-weights test-install test-windows constraints

serve: .venv/installed
	$(HOST)/yoriai serve $(ARGS)

.venv/installed: $(SOURCES)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Yoriai needs Python 3.11 or newer; try: make serve PYTHON=python3.11")'
	@echo "Setting up Yoriai. This takes a few minutes, once. / 準備しています（初回のみ数分）。"
	$(PYTHON) -m venv .venv
	rm -rf build
	$(HOST)/pip install --quiet --constraint constraints.txt '.[lab]'
	touch $@

test:
	$(MAKE) --jobs=3 system lint .venv-dev/installed
	$(DEV)/deno test --quiet --no-check tests/web
	PATH="$(CURDIR)/$(DEV):$$PATH" PYTHONPATH=src pytest -q -n auto --maxprocesses 4 -m engine
	PATH="$(CURDIR)/$(DEV):$$PATH" pytest -q -n auto --maxprocesses 4 --dist worksteal

lint: .venv-dev/tools
	$(DEV)/ruff check
	$(DEV)/ruff format --check
	PYTHONPATH=src $(DEV)/python -m tools.wire_types
	$(DEV)/deno lint
	$(DEV)/deno fmt --check
	$(DEV)/deno check --quiet --frozen web tools
	$(DEV)/mypy
	PYTHONPATH=src $(DEV)/lint-imports

system:
	sh tools/install_system_packages.sh

.venv-dev/tools: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv-dev
	$(DEV)/pip install --quiet --constraint constraints.txt uv
	$(DEV)/uv pip install --quiet --python $(DEV)/python --constraint constraints.txt \
		--requirement pyproject.toml --extra dev
	touch $@

# The compiled build, from a wheel: a compiled module in the source tree would hide later edits.
.venv-dev/installed: .venv-dev/tools $(SOURCES)
	rm -rf build
	YORIAI_COMPILE=1 $(DEV)/uv pip install --quiet --python $(DEV)/python \
		--no-build-isolation --no-deps --reinstall .
	touch $@

bench: .venv-dev/installed
	$(DEV)/python -m benchmarks.speed
	$(DEV)/python -m benchmarks.deduction
	$(DEV)/python -m benchmarks.environments
	$(DEV)/python -m benchmarks.lab
	$(DEV)/python -m benchmarks.load
	$(DEV)/python -m benchmarks.capacity
	$(DEV)/python -m benchmarks.pied_piper
	$(DEV)/python -m benchmarks.strain
	$(DEV)/python -m benchmarks.circle
	$(DEV)/python -m benchmarks.planted
	$(DEV)/python -m benchmarks.moonlit
	$(DEV)/python -m benchmarks.habits
	$(DEV)/python -m benchmarks.tuning
	$(DEV)/python -m benchmarks.exploitability
	$(DEV)/python -m benchmarks.ladder

TRAIN := $(DEV)/yoriai train --jobs 1
DUEL := src/yoriai/games/therianthrope/ai
RATTUS := src/yoriai/games/rattus/ai

weights: duel-weights rattus-weights

duel-weights: .venv-dev/installed
	$(TRAIN) therianthrope --fresh --minutes 30 --out $(DUEL)/duel.weights
	$(TRAIN) therianthrope --set moonlit --varied --start $(DUEL)/duel.weights --minutes 50 --out $(DUEL)/claims.weights

rattus-weights: .venv-dev/installed
	$(TRAIN) rattus --fresh --minutes 20 --out $(RATTUS)/two-seats.weights
	$(TRAIN) rattus --players 4 --start $(RATTUS)/two-seats.weights --minutes 14 --out $(RATTUS)/more-seats.weights
	$(TRAIN) rattus --option cards=random --start $(RATTUS)/two-seats.weights --minutes 20 --out $(RATTUS)/pied-piper-two-seats.weights
	$(TRAIN) rattus --option cards=random --players 4 --start $(RATTUS)/pied-piper-two-seats.weights --minutes 10 --out $(RATTUS)/pied-piper-more-seats.weights

test-install: .venv-dev/tools
	$(DEV)/python tools/try_installs.py $(ARGS)

test-windows: .venv-dev/tools
	$(DEV)/python -m tools.try_windows

constraints: .venv-dev/tools
	$(DEV)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --upgrade \
		--no-header --no-annotate --output-file constraints.txt pyproject.toml
