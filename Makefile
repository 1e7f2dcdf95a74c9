# Downloads and image layers; point it elsewhere to share them between checkouts.
export WHEEL_OPERATOR_CACHE ?= $(CURDIR)/.cache
export UV_CACHE_DIR ?= $(WHEEL_OPERATOR_CACHE)/uv
export AWS_EC2_METADATA_DISABLED := true
export PATH := $(CURDIR)/.venv/bin:$(PATH)
# Python's container images often set this. The tests start hundreds of processes, and each would compile its imports.
unexport PYTHONDONTWRITEBYTECODE

# For example: make e2e PYTEST_ARGS='-k promotion' E2E_WORKERS=0
PYTEST_ARGS ?=
MARKS ?= not long
E2E_WORKERS ?= 4
# For example: make bench SCENARIOS='latency staging'
SCENARIOS ?=
CHAOS_SEED ?= 1
CHAOS_MINUTES ?= 15
FUZZ_SEED ?= 1
FUZZ_SECONDS ?= 600
# For example: make push REGISTRY=registry.example.com/team ENGINE=podman BUILD_ARGS=--platform=linux/amd64
REGISTRY ?=
ENGINE ?=
BUILD_ARGS ?=
# If it is set, `make push` refuses a chart of another version.
VERSION =

BIN := .venv/bin
VENV := .venv/.installed
RUN := PYTHONPATH=hack $(BIN)/python -m
CLUSTER := $(RUN) localcluster
# A variable as one word for the shell, exactly as it was typed.
argument = '$(subst ','\'',$(value $1))'
PYTEST = $(BIN)/pytest -m '$(MARKS)'
LOCK := $(BIN)/uv pip compile --quiet --system-certs --generate-hashes --no-header --no-annotate \
	--universal --python-version 3.11.4

MAKEFLAGS += --no-print-directory
.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: try add-repo add-wheels add-image push test-vm
.PHONY: help demo cluster-up deploy cluster-down fill-cache test test-long test-unit test-integration test-chaos e2e \
	bench chaos chaos-guards fuzz lint verify generate lock venv clean linux-root

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-18s%s\n", $$1, $$2 }' $(MAKEFILE_LIST)

demo: linux-root $(VENV) ## Build, test, release and install the example on a local cluster (root)
	@$(CLUSTER) demo

try: linux-root $(VENV) ## Do the same for your own PROJECT, a folder or an sdist (root)
	@$(CLUSTER) try -- $(call argument,PROJECT)

add-repo: linux-root $(VENV) ## Serve REPO, a folder or a Git address, to the local cluster's pods (root)
	@$(CLUSTER) add-repo -- $(call argument,REPO)

add-wheels: linux-root $(VENV) ## Serve WHEELS, requirements or files, to the local cluster's pods (root)
	@$(CLUSTER) add-wheels -- $(call argument,WHEELS)

add-image: linux-root $(VENV) ## Copy IMAGE, a reference or a saved file, to the local cluster's registry (root)
	@$(CLUSTER) add-image -- $(call argument,IMAGE)

cluster-up: linux-root $(VENV) ## Start the local cluster, without the operator (root)
	@$(CLUSTER) up

deploy: linux-root $(VENV) ## Install or update the operator on the local cluster (root)
	@$(CLUSTER) deploy

cluster-down: linux-root $(VENV) ## Stop the local cluster and delete its data (root)
	@$(CLUSTER) down

push: $(VENV) ## Publish the image and the chart to REGISTRY
	@$(RUN) publish --registry=$(call argument,REGISTRY) --engine=$(call argument,ENGINE) \
		--build-args=$(call argument,BUILD_ARGS) --expect-version=$(call argument,VERSION)

fill-cache: linux-root $(VENV) ## Download the tools and build the images ahead of time (root)
	@$(CLUSTER) fill-cache

# These two suites share their workers, so that each fills the waits of the other. The long storm starts first.
test: linux-root test-unit ## Run all tests but the slow proofs (root)
	$(PYTEST) tests/chaos tests/integration -n 3 --dist=loadfile --no-loadscope-reorder $(PYTEST_ARGS)
	@$(MAKE) e2e

test-long: linux-root $(VENV) ## Run the slow proofs that `make test` leaves out (root)
	$(BIN)/pytest -m long tests/chaos tests/integration tests/unit -n 3 --dist=worksteal $(PYTEST_ARGS)
	@$(MAKE) e2e MARKS=long

test-vm: linux-root $(VENV) ## Test the local cluster under systemd and cgroup v2, in QEMU (root)
	@$(RUN) testvm

test-unit: $(VENV) ## Run the unit tests
	$(PYTEST) tests/unit -n 2 $(PYTEST_ARGS)

test-integration: $(VENV) ## Run the tests against a real API server and MinIO
	$(PYTEST) tests/integration -n 2 --dist=loadfile $(PYTEST_ARGS)

test-chaos: $(VENV) ## Run a short fault campaign
	$(PYTEST) tests/chaos $(PYTEST_ARGS)

e2e: linux-root $(VENV) ## Run the end-to-end tests on a cluster of their own (root)
	$(if $(WHEEL_OPERATOR_CLUSTER),,$(CLUSTER) with-test-cluster) $(PYTEST) tests/e2e -n $(E2E_WORKERS) $(PYTEST_ARGS)

bench: linux-root $(VENV) ## Measure the operator beside its references (root)
	@$(RUN) benchmark $(SCENARIOS)

chaos: $(VENV) ## Run the fault campaign, for CHAOS_MINUTES with CHAOS_SEED
	@$(RUN) tests.chaos --seed=$(CHAOS_SEED) --minutes=$(CHAOS_MINUTES)

chaos-guards: $(VENV) ## Break every guard in turn, and require the campaign's checker to notice
	$(BIN)/pytest tests/chaos/test_checker.py -n 2 $(PYTEST_ARGS)

fuzz: $(VENV) ## Fuzz the parsers, for FUZZ_SECONDS with FUZZ_SEED
	@$(RUN) tests.fuzz --seed $(FUZZ_SEED) --seconds $(FUZZ_SECONDS) --save $(WHEEL_OPERATOR_CACHE)/fuzz

lint: $(VENV) ## Check style, types, import contracts, shell scripts and workflows
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	git ls-files -z '*.sh' .ci/run | xargs -0 "$$($(CLUSTER) tool shellcheck)"
	git ls-files -z '*.github/workflows/*.yaml' examples/github/wheels.yml | \
		xargs -0 "$$($(CLUSTER) tool actionlint)" -shellcheck="$$($(CLUSTER) tool shellcheck)"

verify: $(VENV) ## Fail if a generated file is out of date
	$(BIN)/python hack/generate.py --check

generate: $(VENV) ## Regenerate the CRDs and the API reference
	$(BIN)/python hack/generate.py

lock: $(VENV) ## Update locks/ after a change of dependencies
	$(LOCK) pyproject.toml --group dev -o locks/dev.txt
	$(LOCK) pyproject.toml --constraint locks/dev.txt -o locks/runtime.txt
	$(LOCK) --group build --constraint locks/dev.txt -o locks/build.txt
	$(LOCK) --group builder -o locks/builder.txt
	$(LOCK) --group peers -o locks/peers.txt
	@$(MAKE) venv

venv: $(VENV) ## Create or update .venv

clean: ## Stop the clusters; delete their state, .venv and .cache
	@for state in .cluster .cluster-e2e; do \
		if [ -d $$state ]; then $(MAKE) linux-root venv && $(CLUSTER) --state-dir $$state down || exit; fi; \
	done
	rm -rf .cluster .cluster-e2e .cache .venv dist .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache

$(VENV): locks/dev.txt pyproject.toml
	hack/venv.sh
	@touch $@

# Comes first, so that nobody waits for downloads only to be refused.
linux-root:
	@[ "$$(uname -s)" = Linux ] || { echo "error: The local cluster needs Linux. Use a Debian or Ubuntu virtual machine." >&2; exit 1; }
	@[ "$$(id -u)" = 0 ] || { echo "error: The local cluster needs root. Run this again with sudo." >&2; exit 1; }
