//! `rvmath.h` is clean in every compiler, language and order, and hides no side effect.

use crate::project::Project;
use rvmath_ctest::catalog::{self, Signature, Standard};

pub const GCC_16: &str = "\"$CACHE/gcc16/bin/x86_64-conda-linux-gnu-gcc\"";
pub const CLANG_23: &str = "\"$CACHE/clang23/bin/clang\"";
const STRICT: &str = "-O2 -Wall -Wextra -pedantic -Werror -fsyntax-only";

/// Compiles the header before and after each of `others`, as plain and as vectorising code.
fn assert_clean(project: &Project, compiler: &str, others: &[&str]) {
    for other in others {
        for [first, second] in [["rvmath.h", other], [other, "rvmath.h"]] {
            let uses = "double use(double x) { return exp(x) + sinpi(x) + pown(x, 2); }";
            project.write("app.c", &format!("#include <{first}>\n#include <{second}>\n{uses}\n"));
            for flags in ["", "-fno-math-errno", "-ffast-math"] {
                project.run(&format!("{compiler} {STRICT} {flags} app.c"));
            }
        }
    }
}

#[test]
fn it_is_clean_in_c() {
    let project = Project::new();
    for compiler in ["gcc", GCC_16, "clang-19", CLANG_23, "musl-gcc", "aarch64-linux-gnu-gcc"] {
        for standard in ["-std=c99", "-std=gnu2x -D_GNU_SOURCE"] {
            let compiler = format!("{compiler} -I$PREFIX/include {standard}");
            assert_clean(&project, &compiler, &["math.h", "tgmath.h"]);
        }
    }
}

#[test]
fn it_is_clean_in_cpp() {
    let project = Project::new();
    for compiler in ["g++", "clang++-19"] {
        assert_clean(&project, &format!("{compiler} -xc++ -std=c++11"), &["math.h"]);
        assert_clean(&project, &format!("{compiler} -xc++ -std=c++20"), &["cmath"]);
    }
}

/// A build system gives `-include` to every file of a project.
#[test]
fn it_can_be_forced_on_assembly_old_standards_and_musl() {
    let project = Project::new();
    project.write("app.S", ".text\nnop\n");
    project
        .write("app.c", "#include <math.h>\ndouble use(double x) { return exp(x) + floor(x); }\n");
    let force = "-I$PREFIX/include -include rvmath.h";
    for compiler in ["gcc", GCC_16, "clang-19", CLANG_23, "musl-gcc", "aarch64-linux-gnu-gcc"] {
        let has_cpp = ["gcc", "clang-19", CLANG_23, "musl-gcc"].contains(&compiler);
        let cpp = ["-xc++ -std=c++98", "-xc++ -std=c++11", "-xc++ -std=c++20"];
        for flags in ["", "-fno-math-errno"] {
            project.run(&format!("{compiler} {force} {flags} -c app.S"));
            for standard in ["-std=c89", "-std=gnu89"].iter().chain(cpp.iter().filter(|_| has_cpp))
            {
                project.run(&format!("{compiler} {STRICT} {force} {flags} {standard} app.c"));
            }
        }
    }
    for compiler in ["clang-19", CLANG_23] {
        let configured = format!("{compiler} -mavx2 --config=$PREFIX/include/rvmath/clang.cfg");
        project.run(&format!("{configured} -O2 -c app.S; {configured} {STRICT} -std=c89 app.c"));
        project.run(&format!("{configured} {STRICT} -xc++ -std=c++98 app.c"));
    }
}

#[test]
fn it_agrees_with_a_math_h_that_has_the_c23_names() {
    let mut newer = String::from("#include <math.h>\n__BEGIN_DECLS\n");
    let types = [("double", ""), ("float", "f"), ("_Float16", "f16")];
    for (t, suffix) in types {
        for function in catalog::vectorised().filter(|function| function.standard == Standard::C23)
        {
            let second = if function.signature() == Signature::Binary { ", T" } else { "" };
            let line = format!("__extension__ extern T {}{suffix}(T{second})", function.name);
            newer += &(line.replace('T', t) + " __THROW;\n");
        }
    }
    for (t, suffix) in &types[..2] {
        for name in ["pown", "rootn", "compoundn"] {
            newer += &format!("extern {t} {name}{suffix}({t}, long long int) __THROW;\n");
        }
    }
    let project = Project::new();
    project.write("newer.h", &(newer + "__END_DECLS\n"));
    for compiler in ["gcc", "g++ -xc++", "clang-19", "clang++-19 -xc++"] {
        assert_clean(&project, &format!("{compiler} -I."), &["newer.h"]);
    }
}

#[test]
fn it_yields_to_a_program_with_its_own_names_or_no_half_type() {
    let project = Project::new();
    project.write("app.c", "static int rsqrt, sincos; int use(void) { return rsqrt + sincos; }\n");
    let compile = format!("gcc {STRICT} -std=c11 -fno-math-errno -include rvmath.h app.c");
    assert!(project.error_of(&compile).contains("rsqrt"));
    project.run(&format!("{compile} -DRVMATH_C99_NAMES_ONLY"));

    let declared = |flags: &str| project.run(&format!("gcc -E {flags} $PREFIX/include/rvmath.h"));
    assert!(declared("").contains("expf16") && !declared("-mno-sse2").contains("expf16"));
}

#[test]
fn it_hides_neither_errno_nor_signgam() {
    let project = Project::new();
    project.copy("side_effects.c", "app.c");
    for compiler in ["gcc", GCC_16, "clang-19"] {
        // Clang itself takes `omp simd` as leave to assume that no call writes to memory.
        let openmp = if compiler == "clang-19" { "" } else { "-fopenmp-simd" };
        for flags in [openmp, "-fno-math-errno"] {
            project.run(&format!("{compiler} -O3 {flags} -include rvmath.h app.c -lrvmath -lm"));
            project.assert_served_by("./a.out", "rvmath");
        }
    }
}
