define HELP
make                   both libraries, in build/lib
  TARGET=<triple>        for another architecture, in build/<triple>/lib
  FUNCTIONS=exp,sinh     only those functions, in build/partial/lib: quick, for tuning
  LIBRARIES=rvmath       only that library
make test              every test; installs the tools that they need
make exhaustive        sweeps every float and records the worst errors; takes FUNCTIONS
make constants         reruns the Sollya scripts; FAMILY=exp limits it to one folder
make check-constants   reruns them and compares
make clean
endef

CARGO ?= cargo
RUSTC ?= rustc
RVMATH_CACHE ?= $(HOME)/.cache/rvmath
LIBRARIES ?= rvmath rvmath_cr
LIBRARY_DIRECTORY = build$(if $(TARGET),/$(TARGET))$(if $(FUNCTIONS),/partial)/lib
comma := ,

ifeq ($(strip $(LIBRARIES)),)
$(error LIBRARIES is empty: choose from rvmath and rvmath_cr)
endif
ifneq ($(filter-out rvmath rvmath_cr,$(LIBRARIES)),)
$(error LIBRARIES=$(LIBRARIES): choose from rvmath and rvmath_cr, with a space between)
endif
ifneq ($(word 2,$(FUNCTIONS)),)
$(error FUNCTIONS=$(FUNCTIONS): put commas between the names, and no spaces)
endif

ifneq ($(TARGET),)
ifeq ($(filter x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu,$(TARGET)),)
$(error TARGET=$(TARGET): choose x86_64-unknown-linux-gnu or aarch64-unknown-linux-gnu)
endif
ifneq ($(TARGET),$(shell $(RUSTC) --print host-tuple))
ifneq ($(filter test demo bench exhaustive,$(MAKECMDGOALS)),)
$(error make $(MAKECMDGOALS) runs on this machine, so it takes no TARGET)
endif
CROSS ?= $(subst -unknown,,$(TARGET))-
ifeq ($(TARGET),aarch64-unknown-linux-gnu)
CROSS_SETUP = $(if $(shell command -v $(CROSS)gcc),,aarch64)
# Where `rustup target add` has not been run, conda-forge's Rust stands in.
ifeq ($(wildcard $(shell $(RUSTC) --print target-libdir --target $(TARGET))),)
CROSS_SETUP += rust-aarch64
CROSS_RUST = CARGO='$(RVMATH_CACHE)/rust-aarch64/bin/cargo' RUSTC='$(RVMATH_CACHE)/rust-aarch64/bin/rustc' \
	CARGO_TARGET_DIR='$(or $(CARGO_TARGET_DIR),target)/cross'
endif
endif
endif
endif

# A tool in ctest/ that reads the libraries just built.
RUN = RVMATH_LIBRARY_DIRECTORY=$(LIBRARY_DIRECTORY) $(CARGO) run --quiet
LIBRARY_OPTIONS = $(LIBRARIES:%=--library $(LIBRARY_DIRECTORY)/lib%.so)

.PHONY: all help test exhaustive constants check-constants clean

all:
	$(if $(strip $(CROSS_SETUP)),ctest/setup.sh $(CROSS_SETUP))
	RVMATH_FUNCTIONS='$(FUNCTIONS)' TARGET='$(TARGET)' CROSS='$(CROSS)' $(CROSS_RUST) \
		src/capi/build.sh $(LIBRARY_DIRECTORY) $(LIBRARIES)

help:
	@: $(info $(HELP))

test: all
	ctest/setup.sh mpfr toolchains
	$(CARGO) test --features mpfr,toolchains --no-fail-fast

exhaustive: all
	$(RUN) --bin exhaustive -- --record $(LIBRARY_OPTIONS) $(addsuffix f,$(subst $(comma), ,$(FUNCTIONS)))

constants:
	src/kernels/constants.sh write $(FAMILY)

check-constants:
	src/kernels/constants.sh check $(FAMILY)

clean:
	rm -rf build target
