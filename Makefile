PYTHON ?= python3
VENV ?= .venv
# Stored outputs match the versions in constraints.txt. With others: make test NBVAL=--nbval-lax
NBVAL ?= --nbval
BIN = $(VENV)/bin
BIOME = npx --yes @biomejs/biome@2.6.12
READY = $(VENV)/installed

.PHONY: report test lint wheels notebooks samples pictures bench calibration

report: $(READY)
	$(BIN)/clusterval report --example penguins

test: $(READY)
	$(BIN)/python -m pytest -q -n 2
	$(BIN)/python -m pytest -q -n 2 --dist loadscope $(NBVAL) --nbval-current-env \
		--nbval-sanitize-with notebooks/nbval.cfg notebooks/ko notebooks/en

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) check --error-on-warnings --no-errors-on-unmatched

wheels: $(READY)
	UV=$(BIN)/uv .ci/wheels

notebooks: $(READY)
	$(BIN)/python -m notebooks.build $(LESSONS)

samples: $(READY)
	$(BIN)/python -m tests.manual
	for lang in ko en; do \
		rm -r docs/samples/$$lang && \
		$(BIN)/clusterval report --example penguins --lang $$lang --format md --out docs/samples/$$lang && \
		(cd docs/samples/$$lang && rm figures/*.svg figures/*.pdf analysis.ipynb members.csv assign.json .clusterval-files.json) || exit 1; \
	done

pictures: $(READY)
	$(BIN)/python -m tests.app.pictures

bench: $(READY)
	-$(BIN)/python -m pip install -q genieclust
	$(BIN)/python -m tests.benchmarks.judge
	$(BIN)/python -m tests.benchmarks.speed
	$(BIN)/python -m tests.benchmarks.reports
	$(BIN)/python -m tests.benchmarks.commands
	$(BIN)/python -m tests.benchmarks.form
	$(BIN)/python -m tests.benchmarks.cases
	$(BIN)/python -m tests.benchmarks.inside
	$(BIN)/python -m tests.benchmarks.playground
	$(BIN)/python -m tests.benchmarks.teach
	$(BIN)/python -m tests.benchmarks.first_start
	$(BIN)/python -m tests.benchmarks.reading
	$(BIN)/python -m tests.benchmarks.logs

calibration: $(READY)
	$(BIN)/python -m tests.benchmarks.baseline
	$(BIN)/python -m tests.benchmarks.calibration
	$(BIN)/python -m tests.benchmarks.coverage

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q -c constraints.txt -e ".[dev]"
	touch $@
