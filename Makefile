PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PAGES = tests/browsers/test_every_page.py
START = WIZARD_TABLE_VENV=$(VENV) WIZARD_TABLE_VENV_FLAGS="$(VENV_FLAGS)" $(PYTHON) start.py

.PHONY: case test-case sim test soak test-browsers test-pages test-network test-install test-system test-card test-windows check bench pictures frames language test-zero bench-zero

sim:
	$(START) sim $(ARGS)

test:
	$(START) test $(ARGS)

soak: $(VENV)/has-test
	WIZARD_TABLE_SOAK=1 $(BIN)/pytest -n auto --timeout=3600 tests/journeys tests/promises/test_evenings.py \
		tests/firmware/test_catalogues.py tests/firmware/ui tests/firmware/storage $(ARGS)

# It runs on the real clock, so it gets the machine to itself.
test-browsers: ALONE = tests/browsers/test_seven_phones.py
test-browsers: $(VENV)/has-test
	$(BIN)/python -m tools.get_chromium
	tests/offline "firefox-esr webkit2gtk-driver xauth xvfb" $(BIN)/pytest -n auto tests/browsers \
		--ignore $(ALONE) --ignore $(PAGES) $(ARGS)
	tests/offline "" $(BIN)/pytest -n auto -m browsers tests/web $(ARGS)
	tests/offline "" $(BIN)/pytest $(ALONE) $(ARGS)

# One worker, at a low priority, so that it can run beside the system test.
test-pages: $(VENV)/has-test
	$(BIN)/python -m tools.get_chromium
	tests/offline "" nice $(BIN)/pytest -n 0 $(PAGES) $(ARGS)

test-network: $(VENV)/has-test
	tests/offline "" $(BIN)/pytest tests/network $(ARGS)

test-install:
	PYTHON=$(PYTHON) tests/installed.sh

test-system: $(VENV)/has-test
	tests/system/run $(ARGS)

# Too slow for .ci/run. Each of its two stories has a core.
test-card: $(VENV)/has-test
	tests/system/run --card -n 2 $(ARGS)

test-windows: $(VENV)/has-test
	tests/windows/run $(ARGS)

test-zero: $(VENV)/has-test
	tests/zero/run $(BIN)/pytest tests/zero $(ARGS)

bench-zero: $(VENV)/has-app
	tests/zero/run $(BIN)/python -m benchmarks.zero

test-case: $(VENV)/has-test
	{ command -v openscad && command -v admesh && command -v pdftoppm; } >/dev/null || { apt-get -qq update; \
		apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends admesh fonts-dejavu-core openscad poppler-utils; }
	$(MAKE) -j2 case CASE=build/case
	$(BIN)/pytest tests/case $(ARGS)

CASE = hardware/print
case: $(patsubst %,$(CASE)/%.stl,base cradle lid-0.96 lid-1.3 lid-1.5 lid-2.42 lid-3.12) $(CASE)/template.pdf

$(CASE)/%.stl: $(wildcard hardware/*.scad)
	@mkdir -p $(@D)
	openscad --quiet --hardwarnings --export-format binstl -o $@ \
		$(if $(filter lid-%,$*),-D 'part="lid"' -D panel=$(*:lid-%=%),-D 'part="$*"') \
		hardware/$(if $(filter cradle,$*),cradle,case).scad

$(CASE)/template.pdf: $(wildcard hardware/*.scad)
	@mkdir -p $(@D)
	openscad --quiet --hardwarnings -o $@ -D 'part="template"' hardware/case.scad

check: $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/has-test
	$(BIN)/python -m tools.get_chromium
	$(BIN)/python -m benchmarks $(ARGS)

pictures: $(VENV)/has-test
	$(BIN)/python -m tools.get_chromium
	for tool in digits pictures engravings gallery languages film chairs wiring pages; do $(BIN)/python -m tools.draw_$$tool || exit; done

frames: $(VENV)/has-app
	$(BIN)/python -m tools.frames

language: $(VENV)/has-test
	$(BIN)/python -m tools.language $(CODE)

$(VENV)/has-%: pyproject.toml
	$(START) venv $*
