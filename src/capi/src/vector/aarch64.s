// The AArch64 vector names that are not candidates, as macros, and the two thunks that all share.
// Each thunk takes its target, an ordinary function, in x2.

    .arch_extension sve

// 16 once an SVE name has been called, which shows that the CPU has SVE. Before that, 0.
    .pushsection .bss.__rvmath_sve_shortcut, "aw", %nobits
    .globl __rvmath_sve_shortcut
    .hidden __rvmath_sve_shortcut
__rvmath_sve_shortcut:
    .zero 1
    .popsection

.macro rvmath_name name
    .pushsection .text.\name, "ax", %progbits
    .globl \name
    .type \name, %function
    .variant_pcs \name
    .p2align 4
\name:
    .cfi_startproc
.endm

// A frame record, below `size` bytes of which the rest is free.
.macro rvmath_open_frame size
    stp x29, x30, [sp, -\size]!
    mov x29, sp
    .cfi_def_cfa x29, \size
    .cfi_offset x29, -\size
    .cfi_offset x30, 8 - \size
.endm

.macro rvmath_close_frame size
    mov sp, x29
    ldp x29, x30, [sp], \size
    .cfi_def_cfa sp, 0
    .cfi_restore x29
    .cfi_restore x30
    ret
.endm

.macro rvmath_end name
    .cfi_endproc
    .size \name, . - \name
    .popsection
.endm

.macro rvmath_each_q_pair instruction
    \instruction q8, q9, [x29, 16]
    \instruction q10, q11, [x29, 48]
    \instruction q12, q13, [x29, 80]
    \instruction q14, q15, [x29, 112]
    \instruction q16, q17, [x29, 144]
    \instruction q18, q19, [x29, 176]
    \instruction q20, q21, [x29, 208]
    \instruction q22, q23, [x29, 240]
.endm

// All predicates fit the two vector lengths at sp.
.macro rvmath_each_predicate instruction
    .irp n, 0, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    \instruction p\n, [sp, \n, mul vl]
    .endr
.endm

.macro rvmath_each_z instruction
    .irp n, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23
    \instruction z\n, [sp, \n - 2, mul vl]
    .endr
.endm

// Saves q8-q23 around the target. SVE names with 128-bit vectors lead to the Advanced SIMD names,
// so from their first call on it saves predicates too: the target may reach libc's memcpy.
    .hidden __rvmath_call_saving
rvmath_name __rvmath_call_saving
    rvmath_open_frame 272
    rvmath_each_q_pair stp
    adrp x9, __rvmath_sve_shortcut
    ldrb w9, [x9, :lo12:__rvmath_sve_shortcut]
    cbnz w9, 1f
    blr x2
    b 2f
1:  addvl sp, sp, -2
    rvmath_each_predicate str
    blr x2
    rvmath_each_predicate ldr
2:  rvmath_each_q_pair ldp
    rvmath_close_frame 272
rvmath_end __rvmath_call_saving

// Calls the target on each 128 bits of z0 and z1, with pointers for two more results. Returns its
// results in z0 and those two in z1 and z2. Keeps z8-z23, p0, p4-p15, x0 and x1.
//
// The stack holds, in vector lengths: predicates at 0, z0-z3 at 2, and z8-z23 at 6.
    .hidden __rvmath_call_in_pieces
rvmath_name __rvmath_call_in_pieces
    rvmath_open_frame 48
    stp x19, x20, [x29, 16]
    .cfi_offset x19, -32
    .cfi_offset x20, -24
    stp x0, x1, [x29, 32]
    addvl sp, sp, -22
    rvmath_each_predicate str
    rvmath_each_z str
    str z0, [sp, 2, mul vl]
    str z1, [sp, 3, mul vl]
    adrp x9, __rvmath_sve_shortcut
    ldrb w10, [x9, :lo12:__rvmath_sve_shortcut]
    cbnz w10, 1f
    mov w10, 16
    strb w10, [x9, :lo12:__rvmath_sve_shortcut]
1:  mov x20, x2
    addvl x19, sp, 2
2:  addvl x9, x19, 1
    addvl x0, x19, 2
    addvl x1, x19, 3
    ldr q0, [x19]
    ldr q1, [x9]
    blr x20
    str q0, [x19], 16
    addvl x9, sp, 3
    cmp x19, x9
    b.ne 2b
    ldr z0, [sp, 2, mul vl]
    ldr z1, [sp, 4, mul vl]
    ldr z2, [sp, 5, mul vl]
    rvmath_each_predicate ldr
    rvmath_each_z ldr
    ldp x19, x20, [x29, 16]
    ldp x0, x1, [x29, 32]
    rvmath_close_frame 48
rvmath_end __rvmath_call_in_pieces

// A `float` name of two lanes. It repeats them, so that the other two raise no flag of their own.
.macro rvmath_two_lanes name, neon, arguments, pointers
    rvmath_name \name
    dup v0.2d, v0.d[0]
    .if \arguments == 2
    dup v1.2d, v1.d[0]
    .endif
    .if \pointers == 0
    b \neon
    .else
    rvmath_open_frame 64
    stp x0, x1, [sp, 16]
    add x0, sp, 32
    add x1, sp, 48
    bl \neon
    ldp x0, x1, [sp, 16]
    ldr d0, [sp, 32]
    ldr d1, [sp, 48]
    str d0, [x0]
    str d1, [x1]
    rvmath_close_frame 64
    .endif
    rvmath_end \name
.endm

// An SVE name, whose lanes have the `size` s or d, and the `width` w or d in memory. `piece` serves
// 128 bits, and so does `neon`, if it is given. Inactive lanes get the `harmless` bits, which a name
// without a mask lacks.
.macro rvmath_sve name, size, width, pointers, piece, neon, harmless, second_harmless
    rvmath_name \name
    .ifnb \harmless
    ldr \size\()2, 2f
    dup z2.\size, z2.\size[0]
    sel z0.\size, p0, z0.\size, z2.\size
    .endif
    .ifnb \second_harmless
    ldr \size\()2, 3f
    dup z2.\size, z2.\size[0]
    sel z1.\size, p0, z1.\size, z2.\size
    .endif
    .ifnb \neon
    adrp x9, __rvmath_sve_shortcut
    ldrb w9, [x9, :lo12:__rvmath_sve_shortcut]
    cntb x10
    cmp x9, x10
    b.ne 1f
    b \neon
    .endif
1:  adrp x2, :got:\piece
    ldr x2, [x2, :got_lo12:\piece]
    .ifb \harmless
    ptrue p0.b
    .endif
    .if \pointers == 0
    b __rvmath_call_in_pieces
    .else
    rvmath_open_frame 16
    bl __rvmath_call_in_pieces
    st1\width z1.\size, p0, [x0]
    .if \pointers == 2
    st1\width z2.\size, p0, [x1]
    .endif
    rvmath_close_frame 16
    .endif
2:  .quad \harmless
3:  .quad \second_harmless
    rvmath_end \name
.endm
