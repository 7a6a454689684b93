//! Linking rvmath leaves the rest of a program as it was.

use crate::linking::project;
use crate::project::Project;
use rvmath_ctest::library::NAMES;

fn assert_takes_only_what_it_calls(project: &Project, emulator: &str) {
    let main = "int main(int n, char **v) { return (int)CALL(n) != 2; }";
    project.write("app.c", &format!("#include <math.h>\n{main}"));
    let size = |options: &str| -> u64 {
        let size = project.run(&format!("cc app.c {options}; {emulator} ./a.out; wc -c <a.out"));
        size.trim().parse().unwrap()
    };
    for link in ["", "-static"] {
        let bare = size(&format!("{link} -DCALL=2*"));
        for library in NAMES {
            let growth = size(&format!("{link} -DCALL=exp $PREFIX/lib/lib{library}.a")) - bare;
            assert!(growth < 150_000, "exp from lib{library}.a adds {growth} bytes");
        }
    }
}

#[test]
fn a_static_program_takes_only_what_it_calls() {
    assert_takes_only_what_it_calls(&project(), "");
}

#[cfg(feature = "toolchains")]
#[test]
fn a_static_program_takes_only_what_it_calls_on_aarch64() {
    let project = Project::aarch64().with("cc", "aarch64-linux-gnu-gcc");
    assert_takes_only_what_it_calls(&project, crate::project::QEMU);
}

#[test]
fn a_static_program_keeps_its_own_functions() {
    let project = project();
    let own = ["rsqrt", "sinpi", "exp10", "fmax", "fma", "sqrt", "floor"];
    project
        .write("own.c", &own.map(|name| format!("int {name}(void) {{ return 42; }}\n")).concat());
    let calls =
        own.map(|name| format!("int {name}(void); if ({name}() != 42) return 1;\n")).concat();
    let ours = "double exp(double), hypot(double, double); return exp(0) != 1 || hypot(3, 4) != 5;";
    project.write("app.c", &format!("int main(void) {{ {calls} {ours} }}"));
    for library in NAMES {
        let archive = format!("-l:lib{library}.a");
        for inputs in [
            format!("app.c own.c {archive}"),
            format!("app.c -Wl,--whole-archive {archive} -Wl,--no-whole-archive own.c"),
        ] {
            project.run(&format!("cc -fno-builtin {inputs} -o app; ./app"));
        }
    }
}

#[test]
fn a_program_s_own_function_leaves_the_array_call_of_that_name_alone() {
    let project = project();
    for name in ["rsqrt", "sinpi", "exp10"] {
        let main = format!(
            "int {name}(void) {{ return 42; }}
            int main(void) {{ double x = 1; rvmath_{name}_array(1, &x, &x); return x > 10 || {name}() != 42; }}"
        );
        project.write("app.c", &main);
        for library in NAMES {
            let flags = "-std=c99 -DRVMATH_C99_NAMES_ONLY -include rvmath.h";
            project.run(&format!("cc {flags} -static app.c -l{library} -lm; ./a.out"));
        }
    }
}

#[test]
fn both_archives_link_into_one_program() {
    let project = project();
    project.write(
        "first.c",
        "double exp(double), second(void); int main(void) { return exp(0) != second(); }",
    );
    project.write("second.c", "double log10(double); double second(void) { return log10(10); }");
    project.run("cc -fno-builtin first.c -l:librvmath.a second.c -l:librvmath_cr.a -o app; ./app");
}

#[test]
fn a_program_keeps_its_shadow_stack() {
    let project = project();
    project.write("app.c", "double exp(double); double start(double x) { return exp(x); }");
    for library in NAMES {
        // The start files are left out, as not every system marks its own.
        let options = "-fcf-protection -nostartfiles -Wl,--entry=start";
        let notes =
            project.run(&format!("cc {options} app.c -l:lib{library}.a -o app; readelf -n app"));
        assert!(notes.contains("x86 feature: SHSTK\n"), "{notes}");
    }
}
