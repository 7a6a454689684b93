# The evidence for docs/targets.md. The Makefile includes this.

.PHONY: digests

digests: all
	RVMATH_FUNCTIONS='$(FUNCTIONS)' $(RUN) --bin digests
