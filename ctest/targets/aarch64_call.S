/* The callers that aarch64.c declares. */
        .arch armv8-a+sve
        .text

#define PREDICATES (18 * 256)
#define SAVED 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23

.macro function name
        .globl \name
        .type \name, %function
\name:
.endm

/* The C caller expects d8-d15 back. x19 keeps `after`. */
.macro callee_saved instruction
        \instruction x19, x30, [sp]
        \instruction d8, d9, [sp, 16]
        \instruction d10, d11, [sp, 32]
        \instruction d12, d13, [sp, 48]
        \instruction d14, d15, [sp, 64]
.endm

.macro caller name, registers
function \name
        sub sp, sp, 80
        callee_saved stp
        mov x19, x4
        \registers ldr, x3
        blr x2
        \registers str, x19
        callee_saved ldp
        add sp, sp, 80
        ret
.endm

.macro advanced_simd instruction, base
        \instruction q0, [\base]
        \instruction q1, [\base, 16]
        .irp n, SAVED
        \instruction q\n, [\base, 16 * (\n - 6)]
        .endr
.endm

.macro sve instruction, base
        \instruction z0, [\base]
        \instruction z1, [\base, 1, mul vl]
        .irp n, SAVED
        \instruction z\n, [\base, \n - 6, mul vl]
        .endr
        mov x9, PREDICATES
        add x9, x9, \base
        \instruction p0, [x9]
        .irp n, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        \instruction p\n, [x9, \n - 3, mul vl]
        .endr
.endm

caller call_advanced_simd, advanced_simd
caller call_sve, sve

function scalable_vector_bytes
        cntb x0
        ret

        .section .note.GNU-stack, "", %progbits
