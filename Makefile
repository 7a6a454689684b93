define HELP
make                   both libraries, in build/lib
  TARGET=<triple>        for another architecture, in build/<triple>/lib
  FUNCTIONS=exp,sinh     only those functions, in build/partial/lib: quick, for tuning
  LIBRARIES=rvmath       only that library
make test              every test; installs the tools that they need
make demo              one C program on glibc, libmvec and rvmath: time and worst error
make install           into $$DESTDIR$$PREFIX, by default /usr/local; likewise uninstall
  LIBDIR=lib64           the folder of the libraries, by default lib
make dist              a tarball of the built libraries, in build/
make source-dist       a tarball of their source and its crates, which builds offline
make exhaustive        sweeps every float, librvmath_cr in every direction; takes FUNCTIONS, OPTIONS
make accuracy          samples the other functions, SAMPLES=200000 each, and redraws the error plots
make bench             times everything beside the peers, and rewrites docs/performance.md
make cliffs            times directed rounding and the slowest inputs, for the same page
make compare           prints the ratios only; takes FUNCTIONS, and OPTIONS=--help lists the rest
make digests           rewrites the digests that pin every function's results; takes FUNCTIONS
make target-costs      measures the code for CPUs without FMA, and estimates AArch64's cycles
make constants         reruns the Sollya scripts; FAMILY=exp limits it to one folder
make check-constants   reruns them and compares
make generated         rewrites include/ and the generated pages of docs/
make check-generated   generates them and compares
make clean
endef

CARGO ?= cargo
RUSTC ?= rustc
RVMATH_CACHE ?= $(HOME)/.cache/rvmath
LIBRARIES ?= rvmath rvmath_cr
LIBRARY_DIRECTORY = build$(if $(TARGET),/$(TARGET))$(if $(FUNCTIONS),/partial)/lib
PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^version = "\(.*\)"$$/\1/p' Cargo.toml)
DIST = rvmath-$(VERSION)-$(or $(TARGET),$(shell $(RUSTC) --print host-tuple))
SOURCE_DIST = rvmath-$(VERSION)-source
DIST_DIRECTORY ?= build
SAMPLES ?= 200000
comma := ,
export PREFIX LIBDIR DESTDIR

ifeq ($(strip $(LIBRARIES)),)
$(error LIBRARIES is empty: choose from rvmath and rvmath_cr)
endif
ifneq ($(filter-out rvmath rvmath_cr,$(LIBRARIES)),)
$(error LIBRARIES=$(LIBRARIES): choose from rvmath and rvmath_cr, with a space between)
endif
ifneq ($(word 2,$(FUNCTIONS)),)
$(error FUNCTIONS=$(FUNCTIONS): put commas between the names, and no spaces)
endif

ifneq ($(and $(FUNCTIONS),$(filter test demo dist bench cliffs accuracy,$(MAKECMDGOALS))),)
$(error make $(MAKECMDGOALS) has its own set of functions, so it takes no FUNCTIONS)
endif
ifneq ($(filter install uninstall,$(MAKECMDGOALS)),)
ifeq ($(filter /%,$(firstword $(PREFIX))),)
$(error PREFIX=$(PREFIX) is not an absolute path)
endif
endif

ifneq ($(TARGET),)
ifeq ($(filter x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu,$(TARGET)),)
$(error TARGET=$(TARGET): choose x86_64-unknown-linux-gnu or aarch64-unknown-linux-gnu)
endif
ifneq ($(TARGET),$(shell $(RUSTC) --print host-tuple))
ifneq ($(filter test demo bench cliffs compare exhaustive accuracy,$(MAKECMDGOALS)),)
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

# Starts a recipe with an empty folder, $$work, that goes when the recipe ends.
IN_WORK = set -e; work=$$(mktemp -d); trap 'rm -rf "$$work"' EXIT;
STAGE = src/capi/package/stage.sh '$(LIBRARY_DIRECTORY)' "$$work/$(1)" $(VERSION) $(LIBRARIES)
PACK = mkdir -p '$(DIST_DIRECTORY)'; \
	tar -C "$$work" --sort=name --owner=0 --group=0 -czf '$(DIST_DIRECTORY)/$(1).tar.gz' $(1); \
	echo 'Wrote $(DIST_DIRECTORY)/$(1).tar.gz'
# Writes every generated file below a folder.
GENERATE = $(CARGO) run --quiet --profile tool --package rvmath-headers -- $(1)/include && \
	$(CARGO) run --quiet --package rvmath-docs --bin pages -- $(1)/docs

.PHONY: all help test demo install uninstall dist source-dist exhaustive accuracy bench cliffs compare \
	constants check-constants generated check-generated clean

all:
	$(if $(strip $(CROSS_SETUP)),ctest/setup.sh $(CROSS_SETUP))
	RVMATH_FUNCTIONS='$(FUNCTIONS)' TARGET='$(TARGET)' CROSS='$(CROSS)' $(CROSS_RUST) \
		src/capi/build.sh $(LIBRARY_DIRECTORY) $(LIBRARIES)

help:
	@: $(info $(HELP))

test accuracy bench cliffs: override LIBRARIES = rvmath rvmath_cr
test: all check-generated
	ctest/setup.sh mpfr toolchains
	$(CARGO) test --features mpfr,toolchains --no-fail-fast

# It builds only the functions that it calls, which is several times quicker.
demo: override FUNCTIONS = $(shell grep -Po '\w+(?=l, )' ctest/demo/loops.h | sort -u | paste -sd,)
demo: all
	@ctest/demo/run.sh '$(LIBRARY_DIRECTORY)' $(LIBRARIES)

# Under sudo the user's cargo is out of reach, so the libraries must be built already.
install: $(if $(SUDO_USER),,all)
	@$(IN_WORK) $(call STAGE,tree); "$$work/tree/install.sh" install

uninstall:
	@src/capi/package/install.sh uninstall

dist: all
	@$(IN_WORK) $(call STAGE,$(DIST)); $(call PACK,$(DIST))

source-dist:
	@$(IN_WORK) CARGO='$(CARGO)' src/capi/package/source.sh "$$work/$(SOURCE_DIST)"; $(call PACK,$(SOURCE_DIST))

exhaustive: all
	$(RUN) --bin exhaustive -- --record $(LIBRARY_OPTIONS) $(OPTIONS) $(addsuffix f,$(subst $(comma), ,$(FUNCTIONS)))
	$(call GENERATE,.)

accuracy: all
	ctest/setup.sh mpfr
	$(RUN) --features mpfr --bin verify -- --record --samples '$(SAMPLES)'
	$(RUN) --package rvmath-docs --features mpfr --bin error-plots
	$(call GENERATE,.)

bench: all
	$(RUN) --release --package rvmath-bench -- --record $(OPTIONS) >/dev/null
	$(RUN) --release --package rvmath-bench -- --record --merge $(OPTIONS)
	$(call GENERATE,.)

cliffs: all
	$(RUN) --release --package rvmath-bench --bin cliffs -- --record >/dev/null
	$(call GENERATE,.)

compare: all
	$(RUN) --release --package rvmath-bench -- $(LIBRARY_OPTIONS) $(OPTIONS)

constants:
	src/kernels/constants.sh write $(FAMILY)

check-constants:
	src/kernels/constants.sh check $(FAMILY)

generated:
	$(call GENERATE,.)

check-generated:
	@$(IN_WORK) $(call GENERATE,"$$work"); \
		for file in $$(cd "$$work" && find . -type f); do \
			cmp "$$file" "$$work/$$file" || { echo "error: run 'make generated'" >&2; exit 1; }; \
		done

clean:
	rm -rf build target

include ctest/targets.mk
