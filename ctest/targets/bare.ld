/* A disk image: the boot sector, and then the program. The stack lies below the program. */
ENTRY(boot)
SECTIONS {
  .boot 0x7c00 : AT(0) { KEEP(*(.boot)) }
  .program 0x200000 : AT(512) {
    program_start = .;
    *(.text .text.*) *(.rodata .rodata.*) *(.got .got.* .data .data.* .bss .bss.*)
    program_end = .;
  }
  ASSERT(program_end <= 32M, "the program outgrows the memory that boot.S maps")
  /DISCARD/ : { *(.eh_frame .note.* .comment) }
}
