# The evidence for docs/targets.md. The Makefile includes this.

.PHONY: digests target-costs lane-check portable-check

RUN_ON_CHOSEN = RVMATH_FUNCTIONS='$(FUNCTIONS)' $(RUN)
LANE_TRIPLE = $(or $(TARGET),$(shell $(RUSTC) --print host-tuple))

digests target-costs: override LIBRARIES = rvmath rvmath_cr

digests: all
	$(if $(TARGET),$(error digests come from this machine, so make $@ takes no TARGET))
	$(RUN_ON_CHOSEN) --bin digests

target-costs: all
	$(if $(TARGET)$(FUNCTIONS),$(error make $@ rewrites whole tables, so it takes no TARGET or FUNCTIONS))
	ctest/setup.sh llvm
	$(IN_WORK) $(RUN_ON_CHOSEN) --bin without_fma >"$$work/without-fma.tsv"; \
		$(RUN_ON_CHOSEN) --bin neoverse_cycles >"$$work/neoverse-v2.tsv"; mv "$$work"/*.tsv docs/data

# The archive that ctest/tests/lanes.rs links for each machine.
lane-check:
	$(if $(strip $(CROSS_SETUP)),ctest/setup.sh $(CROSS_SETUP))
	mkdir -p build/$(TARGET)
	set -e; export CARGO='$(CARGO)' $(CROSS_RUST); \
		"$$CARGO" build --quiet --package rvmath-lane-check --release --target $(LANE_TRIPLE) \
			--target-dir "$${CARGO_TARGET_DIR:-target}/lanes"; \
		cp -p "$${CARGO_TARGET_DIR:-target}/lanes/$(LANE_TRIPLE)/release/librvmath_lane_check.a" build/$(TARGET)/liblane_check.a.$$$$; \
		mv build/$(TARGET)/liblane_check.a.$$$$ build/$(TARGET)/liblane_check.a

# The module that ctest/tests/portable.rs runs. Only its results matter, so it is barely optimised.
portable-check:
	ctest/setup.sh rust-wasm
	mkdir -p build
	set -e; work="$${CARGO_TARGET_DIR:-target}/portable"; rust='$(RVMATH_CACHE)/rust-wasm/bin'; \
		RUSTFLAGS='-D warnings' RUSTC="$$rust/rustc" "$$rust/cargo" build --quiet --package rvmath-portable-check \
			--config profile.dev.opt-level=1 --target wasm32-unknown-unknown --target-dir "$$work"; \
		cp -p "$$work/wasm32-unknown-unknown/debug/rvmath_portable_check.wasm" build/portable_check.wasm
