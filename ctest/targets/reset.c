/* Puts the shared library's variables back as they were loaded, which is far cheaper under an
 * emulator than a process for each first call. */
#define _GNU_SOURCE
#include "runner.h"
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *variables, *as_loaded;
static size_t variables_size;

static int find_variables(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size, (void)unused;
    if (!strstr(object->dlpi_name, "librvmath")) return 0;
    uintptr_t read_only_end = 0, end = 0;
    for (const ElfW(Phdr) *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum; part++) {
        if (part->p_type == PT_GNU_RELRO) read_only_end = part->p_vaddr + part->p_memsz;
        if (part->p_type == PT_LOAD && part->p_flags & PF_W) end = part->p_vaddr + part->p_memsz;
    }
    variables = (char *)object->dlpi_addr + read_only_end;
    variables_size = end - read_only_end;
    return read_only_end != 0 && end > read_only_end;
}

__attribute__((constructor)) static void remember_variables(void) {
    if (!dl_iterate_phdr(find_variables, NULL) || !(as_loaded = malloc(variables_size))) {
        fputs("cannot find the variables of a shared librvmath\n", stderr);
        exit(2);
    }
    memcpy(as_loaded, variables, variables_size);
}

void reset_library(void) { memcpy(variables, as_loaded, variables_size); }
