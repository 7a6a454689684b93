/* A disk's boot sector. It goes from real mode to 64-bit mode with AVX-512, reads the program from
 * the sectors that follow, and calls `start`. With no interrupt table, any exception stops Bochs. */

#define PAGE_MAP 0x8000
#define DIRECTORY_POINTERS (PAGE_MAP + 0x1000)
#define DIRECTORY (PAGE_MAP + 0x2000)
#define PRESENT_WRITABLE 0x03
#define HUGE_PAGE 0x80
#define HUGE_PAGES 16

#define CR0_PAGING_PROTECTED_FPU ((1 << 31) | (1 << 5) | (1 << 4) | (1 << 1) | (1 << 0))
#define CR4_XSAVE_SSE_PAE ((1 << 18) | (1 << 10) | (1 << 9) | (1 << 5))
#define EFER 0xc0000080
#define EFER_LONG_MODE (1 << 8)
#define XCR0_THROUGH_AVX512 0xe7
#define CODE_SELECTOR 8

#define ATA_DATA 0x1f0
#define ATA_SECTOR_COUNT 0x1f2
#define ATA_STATUS 0x1f7
#define ATA_BUSY_OR_READY 0x88
#define ATA_READY 0x08

        .section .boot, "ax"
        .code16
        .globl boot
boot:
        mov $0x2401, %ax                /* The BIOS enables address line 20. */
        int $0x15
        cli
        xor %ax, %ax
        mov %ax, %ds

        /* Memory starts as zeros. Its first huge pages map to themselves. */
        movw $DIRECTORY_POINTERS + PRESENT_WRITABLE, PAGE_MAP
        movw $DIRECTORY + PRESENT_WRITABLE, DIRECTORY_POINTERS
        .set page, 0
        .rept HUGE_PAGES
        movl $(page << 21) + HUGE_PAGE + PRESENT_WRITABLE, DIRECTORY + 8 * page
        .set page, page + 1
        .endr

        lgdtl descriptor_table_register
        mov $PAGE_MAP, %eax
        mov %eax, %cr3
        mov $CR4_XSAVE_SSE_PAE, %eax
        mov %eax, %cr4
        mov $EFER, %ecx
        mov $EFER_LONG_MODE, %eax
        xor %edx, %edx
        wrmsr
        mov $CR0_PAGING_PROTECTED_FPU, %eax
        mov %eax, %cr0
        ljmp $CODE_SELECTOR, $in_long_mode

        .code64
in_long_mode:
        mov $program_start, %edi
        mov %edi, %esp
        mov $1, %ebx
read_sector:
        /* Six ports in a row take: one sector, its 28-bit number, linear addressing, and "read". */
        mov $0x20e000000001, %rax
        mov %rbx, %rcx
        shl $8, %rcx
        or %rcx, %rax
        mov $ATA_SECTOR_COUNT, %edx
1:      out %al, %dx
        inc %edx
        shr $8, %rax
        jnz 1b
        mov $ATA_STATUS, %edx
2:      in %dx, %al
        and $ATA_BUSY_OR_READY, %al
        cmp $ATA_READY, %al
        jne 2b
        mov $ATA_DATA, %edx
        mov $256, %ecx
        rep insw
        inc %ebx
        cmp $program_end, %edi
        jb read_sector

        xor %edx, %edx
        mov $XCR0_THROUGH_AVX512, %eax
        xsetbv
        call start

descriptor_table_register:
        .word 2 * 8 - 1
        .long descriptors
descriptors:
        .quad 0
        .quad (1 << 53) | (1 << 47) | (1 << 44) | (1 << 43)     /* 64-bit, present, code */
        .org 510
        .byte 0x55, 0xaa

        .section .note.GNU-stack, "", @progbits
