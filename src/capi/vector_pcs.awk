# Binds each AArch64 candidate to its name, so that callers get q8-q23 back whatever the compiler did.
#
# Reads `objdump --syms --disassemble --reloc --no-addresses --no-show-raw-insn` of an object with
# one function in each section. A candidate that mentions none of those registers and calls nothing
# unknown takes the name itself: a line for `objcopy --redefine-syms` goes to the file `renames`.
# Any other gets a trampoline, in assembly on the standard output.

BEGIN { printf "" >renames }

$3 == "F" && $NF ~ /^__candidate_/ { section_of[$NF] = $4; candidates[++count] = $NF }

/^Disassembly of section / { section = $4; sub(/:$/, "", section); next }

/R_AARCH64_(CALL26|JUMP26|CONDBR19|TSTBR14)/ && $NF != "__rvmath_call_saving" { calls[section] = 1 }

/^\t[a-z.]/ {
    instructions[section]++
    if ($1 ~ /^(br|blr|\.)/ && $1 != "brk") calls[section] = 1
    operands = $0
    sub(/(<|\/\/).*/, "", operands)
    while (match(operands, /[\t {-][bhsdqvz][0-9]+/)) {
        last = substr(operands, RSTART + 2, RLENGTH - 2) + 0
        # A list such as {v30.16b-v1.16b} wraps around.
        first = substr(operands, RSTART, 1) == "-" ? previous : last
        for (; first != last; first = (first + 1) % 32) mentions[section, first] = 1
        mentions[section, last] = 1
        previous = last
        operands = substr(operands, RSTART + RLENGTH)
    }
}

function transfer(one, pair, saved,    at) {
    for (at = 0; at + 1 < saved; at += 2)
        printf "%s q%d, q%d, [sp, %d]\n", pair, register[at], register[at + 1], 16 + 16 * at
    if (at < saved) printf "%s q%d, [sp, %d]\n", one, register[at], 16 + 16 * at
}

function call_in_frame(candidate, saved,    size) {
    size = 16 + 16 * saved
    printf "stp x29, x30, [sp, -%d]!\n.cfi_def_cfa_offset %d\n", size, size
    printf ".cfi_offset x29, -%d\n.cfi_offset x30, 8 - %d\nmov x29, sp\n", size, size
    transfer("str", "stp", saved)
    print "bl " candidate
    transfer("ldr", "ldp", saved)
    printf "ldp x29, x30, [sp], %d\n.cfi_def_cfa_offset 0\nret\n", size
}

END {
    print ".section .note.GNU-stack, \"\", %progbits"
    for (at = 1; at <= count; at++) {
        name = candidate = candidates[at]
        sub(/^__candidate/, "", name)
        section = section_of[candidate]
        saves_all = section in calls || !(section in instructions)
        saved = 0
        for (number = 8; number <= 23; number++)
            if ((section, number) in mentions) register[saved++] = number
        if (!saves_all && saved == 0) {
            print candidate, name >renames
            continue
        }
        printf ".section .text.%s, \"ax\", %%progbits\n.globl %s\n", name, name
        printf ".type %s, %%function\n.variant_pcs %s\n.p2align 4\n%s:\n.cfi_startproc\n", name, name, name
        if (saves_all)
            printf "adrp x2, %s\nadd x2, x2, :lo12:%s\nb __rvmath_call_saving\n", candidate, candidate
        else
            call_in_frame(candidate, saved)
        printf ".cfi_endproc\n.size %s, . - %s\n", name, name
    }
}
