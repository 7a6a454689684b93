//! Real programs run with either library preloaded, and the archive links into unusual ones.

use crate::linking::{has_bits_of, printing};
use crate::project::{Project, recipe};
use rvmath_ctest::library::NAMES;

fn preloaded(library: &str, command: &str) -> String {
    format!("LD_BIND_NOW=1 LD_PRELOAD=\"$PREFIX/lib/lib{library}_preload.so\" {command}")
}

#[track_caller]
fn assert_served(project: &Project, library: &str, command: &str) {
    project.assert_served_by(&preloaded(library, command), &format!("{library}_preload"));
}

/// Builds `app`, which prints what `libother.so`'s functions of these names give for 4: 42 each.
fn calling_another_library(names: &[&str], linker_options: &str) -> Project {
    let (project, each) = (Project::new(), |text: &str| -> String {
        names.iter().map(|name| text.replace("NAME", name)).collect()
    });
    project.write("other.c", &each("double NAME(double x) { return 42; }\n"));
    let calls = each("double NAME(double); printf(\"%g \", NAME(4));\n");
    project.write("app.c", &format!("#include <stdio.h>\nint main(void) {{ {calls} }}"));
    project.write(
        "versions",
        "OLD {}; GLIBC_2.39 { exp10; }; GLIBC_2.41 { cospi; }; GLIBC_2.42 { rsqrt; };",
    );
    project.run(&format!(
        "gcc -fno-builtin -shared -fPIC other.c {linker_options} -o libother.so
        gcc -fno-builtin app.c ./libother.so -lm -o app"
    ));
    project
}

#[test]
fn a_library_keeps_its_own_functions_but_not_those_of_c99() {
    let names = ["rsqrt", "sinpi", "exp10", "sincos", "lgamma_r", "expf16", "exp2"];
    let project = calling_another_library(&names, "");
    for library in NAMES {
        assert_eq!(project.run(&recipe("Preloading", library)), "42 42 42 42 42 42 16 ");
    }
}

#[test]
fn callers_of_a_newer_glibc_get_rvmath() {
    let names = ["rsqrt", "cospi", "exp10"];
    let project = calling_another_library(&names, "-Wl,--version-script=versions");
    assert_eq!(project.run("./app"), "42 42 42 ");
    for library in NAMES {
        assert_eq!(project.run(&recipe("Preloading", library)), "0.5 1 10000 ");
    }
}

#[test]
fn a_plugin_that_asks_for_no_version_gets_lgamma_with_its_signgam() {
    let project = Project::new();
    project
        .write("plugin.c", "#include <math.h>\nint sign(double x) { lgamma(x); return signgam; }");
    project.write("app.c", "int sign(double); int main(void) { return sign(-0.5) != -1; }");
    project.run("gcc -shared -fPIC plugin.c -o plugin.so; gcc app.c ./plugin.so -lm -o app");
    for library in NAMES {
        assert_served(&project, library, "./app");
    }
}

#[test]
fn cpython_passes_its_own_tests() {
    let project = Project::new();
    let tests = "/usr/bin/python3 -m test test_math test_cmath test_float test_pow";
    for library in NAMES {
        assert_served(&project, library, "/usr/bin/python3 -c 'import math'");
        assert!(project.run(&preloaded(library, tests)).contains("All 4 tests OK"));
    }
}

#[test]
fn awk_and_perl_run() {
    let project = Project::new();
    let print = r#"printf "%.17g %.17g %.17g", exp(1), atan2(0, -1), log(2)"#;
    for library in NAMES {
        for command in [format!("gawk 'BEGIN {{ {print} }}'"), format!("perl -e '{print}'")] {
            assert_served(&project, library, &command);
            let expected = "2.7182818284590451 3.1415926535897931 0.69314718055994529";
            assert_eq!(project.run(&preloaded(library, &command)), expected);
        }
    }
}

#[test]
fn a_cpp_program_runs() {
    let project = printing(Project::new(), "app.cpp");
    project.run("g++ -O2 app.cpp -o app");
    for library in NAMES {
        assert!(has_bits_of(library, &project.run(&preloaded(library, "./app"))));
    }
}

#[test]
fn a_program_built_for_libmvec_runs() {
    let project = crate::recipes::looping(Project::new(), "app.c", &crate::sources::in_glibc());
    project.run("gcc -O3 -march=x86-64-v3 -ffast-math app.c -lm -o app; ldd app | grep libmvec");
    for library in NAMES {
        assert_served(&project, library, "./app");
    }
}

#[test]
fn the_archive_links_into_a_static_musl_program() {
    let project = printing(Project::new(), "app.c");
    for library in NAMES {
        let build = format!("musl-gcc -O2 -static app.c -L$PREFIX/lib -l{library} -lm -o app");
        assert!(has_bits_of(library, &project.run(&format!("{build}; ./app"))));
    }
}

#[test]
fn the_archive_links_beside_another_rust_archive() {
    let project = printing(Project::new(), "app.c");
    project.write("other.rs", "#[no_mangle] pub extern \"C\" fn other() { println!(\"other\") }");
    project.run("rustc -O --crate-type staticlib other.rs; gcc -O2 -c app.c");
    for library in NAMES {
        let link =
            |archives: &str| project.run(&format!("gcc app.o -u other {archives} -lm; ./a.out"));
        assert!(has_bits_of(library, &link(&format!("-l:lib{library}.a libother.a"))));
        // In this order it links too, but Rust's archive supplies its own `cbrt`.
        link(&format!("libother.a -l:lib{library}.a"));
    }
}

#[test]
fn a_musl_program_calls_drem_beside_remainder() {
    let project = Project::new();
    let main =
        "int main(int n, char **v) { return drem(n + 6, 4) != -1 || remainder(n + 4, 4) != 1; }";
    project.write("app.c", &format!("#define _GNU_SOURCE\n#include <math.h>\n{main}"));
    for library in NAMES {
        project.run(&format!(
            "musl-gcc -fno-builtin -static app.c -L$PREFIX/lib -l{library} -lm; ./a.out"
        ));
    }
}
