# make                        both libraries, in build/lib
# make FUNCTIONS=exp,sinh     only those functions, in build/partial/lib: quick, for tuning
# make LIBRARIES=rvmath       only that library
# make constants              reruns the Sollya scripts; FAMILY=exp limits it to one folder
# make check-constants        reruns them and compares

LIBRARIES ?= rvmath rvmath_cr
LIBRARY_DIRECTORY = build$(if $(TARGET),/$(TARGET))$(if $(FUNCTIONS),/partial)/lib

.PHONY: all constants check-constants clean

all:
	RVMATH_FUNCTIONS='$(FUNCTIONS)' TARGET='$(TARGET)' src/capi/build.sh $(LIBRARY_DIRECTORY) $(LIBRARIES)

constants:
	src/kernels/constants.sh write $(FAMILY)

check-constants:
	src/kernels/constants.sh check $(FAMILY)

clean:
	rm -rf build target
