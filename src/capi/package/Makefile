# The libraries beside this file are built already. Both targets take PREFIX, LIBDIR and DESTDIR.
.PHONY: all install uninstall

all:
	@echo "Nothing to build: run 'make install PREFIX=...', or use this folder as the prefix."

install uninstall:
	./install.sh $@
