//! C programs, built with the machine's own compiler, that link rvmath or have it preloaded.

use crate::project::{Project, nth_documented, recipe};
use crate::sources::{FORMATS, bounds, in_glibc, rows};
use rvmath_ctest::catalog::{self, Function, Signature, Type};
use rvmath_ctest::element::{Element, parse, same};
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::{Library, NAMES, directory};
use std::collections::BTreeMap;

/// A project in which `cc` is the compiler that the cc crate finds.
pub fn project() -> Project {
    let triple = format!("{}-unknown-linux-gnu", std::env::consts::ARCH);
    let mut build = cc::Build::new();
    build.host(&triple).target(&triple).opt_level(2).debug(false).cargo_metadata(false);
    let compiler = build.warnings(false).get_compiler();
    let words =
        [compiler.path().as_os_str()].into_iter().chain(compiler.args().iter().map(|it| &**it));
    let command: Vec<String> = words.map(|word| format!("'{}'", word.display())).collect();
    Project::new().with("cc", &command.join(" "))
}

fn array_result<T: Element>(library: &Library, function: &Function, case: [f64; 2]) -> f64 {
    let mut batch = Batch::<T>::new(&[case]);
    Entry::find(library, function, Interface::Array).unwrap().run(&mut batch);
    batch.result(0)[0]
}

/// Whether every line that `print.c` printed has the bits that `library` gives.
pub fn has_bits_of(library: &str, printed: &str) -> bool {
    let library = Library::open(directory().join(format!("lib{library}.so"))).unwrap();
    assert_eq!(printed.lines().count(), in_glibc().len() * 2 * 199);
    printed.lines().all(|line| {
        let (name, numbers) = line.split_once(' ').unwrap();
        let numbers: Vec<f64> = numbers.split(' ').map(|word| parse(word).unwrap()).collect();
        let (case, find) =
            ([numbers[0], numbers[1]], |name| catalog::vectorised().find(|it| it.name == name));
        let expected = match find(name) {
            Some(function) => array_result::<f64>(&library, function, case),
            None => array_result::<f32>(&library, find(&name[..name.len() - 1]).unwrap(), case),
        };
        same(numbers[2], expected)
    })
}

/// Adds `print.c` to a project, under the name `source`.
pub fn printing(project: Project, source: &str) -> Project {
    project.copy("print.c", source);
    project.write("functions.h", &rows(&in_glibc()));
    project
}

#[test]
fn an_unmodified_program_gets_rvmath_by_linking_or_preloading() {
    let project = printing(project(), "app.c");
    project.run("cc -c app.c");
    for library in NAMES {
        for link in ["-lLIBRARY -lm", "-l:libLIBRARY.a -lm", "-static -lLIBRARY -lm"] {
            let link = link.replace("LIBRARY", library);
            let printed = project.run(&format!("cc app.o {link} -o app; ./app"));
            assert!(has_bits_of(library, &printed), "{link}");
        }
        assert!(!has_bits_of(library, &project.run("cc app.o -lm -o app; ./app")), "this is glibc");
        assert!(has_bits_of(library, &project.run(&recipe("Preloading", library))));
        assert!(has_bits_of(library, &project.run(&format!("LD_PRELOAD=lib{library}.so.0 ./app"))));
    }
}

#[test]
fn the_documented_check_reveals_a_wrong_link_order() {
    let project = printing(project(), "app.c");
    let check = recipe("Which library answers", "rvmath");
    let provider = |link: &str| project.run(&format!("cc app.c {link} -o app; {check}"));
    assert!(provider("-lrvmath -lm").contains("/librvmath.so.0"));
    assert!(provider("-lm -lrvmath").contains("/libm.so.6"));
}

#[test]
fn the_library_names_its_version_and_instruction_set() {
    let project = project();
    project.copy("identity.c", "app.c");
    let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
    let instruction_set = match (has_avx2, is_x86_feature_detected!("avx512f")) {
        (false, _) => "sse2",
        (true, false) => "avx2",
        (true, true) => "avx512f",
    };
    for library in NAMES {
        let printed = project.run(&format!("cc app.c -l{library} -o app; ./app"));
        assert_eq!(printed, format!("{0} {0} {instruction_set}\n", env!("CARGO_PKG_VERSION")));
    }
}

/// A statement that prints `label` and `value` after `call`, if `name` exists.
fn show(name: &str, t: &str, call: &str, value: &str, label: &str) -> String {
    format!(
        "WEAK({name}) {{ {t} a[2] = {{0}}; {call}; printf(\"{label} %a\\n\", (double){value}); }}\n"
    )
}

fn function_calls(function: &Function) -> String {
    // Half precision holds these arguments exactly.
    let [x, y] = function
        .typical
        .map(bounds)
        .map(|(low, high)| half::f16::nearest((low + 0.57 * (high - low)).min(low.max(0.0) + 2.3)));
    let calls = |(t, suffix): (&str, &str)| {
        let name = format!("{}{suffix}", function.name);
        let array = format!("rvmath_{name}_array");
        let (first, second) = (format!("&({t}){{{x}}}"), format!("&({t}){{{y}}}"));
        let (scalar_call, arrays) = match function.signature() {
            Signature::Unary => (format!("a[0] = {name}({x})"), first),
            Signature::Binary => (format!("a[0] = {name}({x}, {y})"), format!("{first}, {second}")),
            Signature::TwoResults => (format!("{name}({x}, a + 1, a)"), format!("{first}, a + 1")),
        };
        let label = |name| format!("{} {t} {name}", function.name);
        show(&name, t, &scalar_call, "a[0]", &label(&name))
            + &show(&array, t, &format!("{array}(1, {arrays}, a)"), "a[0]", &label(&array))
    };
    let half = calls(("rvmath_half", "f16"));
    format!("{}#ifdef RVMATH_HAS_HALF\n{half}#endif\n", FORMATS.map(calls).concat())
}

fn scalar_function_calls(function: &Function) -> String {
    let arguments = function.parameters.iter().zip(["2.75", "1.5", "0.25"]).map(
        |(&(_, kind), real)| match kind {
            Type::Real => real,
            Type::Text => "\"\"",
            _ => "3",
        },
    );
    let places =
        function.stores.iter().map(|it| if it.1 == Type::Real { "a + 1" } else { "&(int){0}" });
    let (arguments, names) =
        (arguments.chain(places).collect::<Vec<_>>().join(", "), function.names());
    let calls = names.iter().zip(FORMATS).map(|(name, (t, _))| {
        let label = format!("{} {t} {name}", function.name);
        show(name, t, &format!("a[0] = {name}({arguments})"), "a[0]", &label)
    });
    calls.collect()
}

/// The accuracy tests judge the results. This one shows that each name exists and that its
/// prototype is right: all names of a function agree, with each other and with glibc's.
#[test]
fn a_program_that_calls_every_function_needs_no_libm() {
    let calls: String = (catalog::vectorised().map(function_calls))
        .chain(catalog::scalar_only().map(scalar_function_calls))
        .collect();
    let project = project();
    project.write("calls.h", &calls);
    project.copy("everything.c", "app.c");
    let build = |link: &str| project.run(&format!("cc -fno-builtin app.c {link} -o app; ./app"));
    let glibc = build("-DWHERE_PRESENT -Wl,--no-as-needed -lm");
    assert!(glibc.contains("exp double exp 0x"));
    for library in NAMES {
        let printed = build(&format!("-l{library}"));
        assert!(!project.run("ldd app").contains("libm.so"));
        let mut doubles = BTreeMap::new();
        for line in printed.lines().chain(glibc.lines()) {
            let [function, t, _, value] = line.split(' ').collect::<Vec<_>>()[..] else { panic!() };
            let value = parse(value).unwrap();
            let expected: f64 = *doubles.entry(function).or_insert(value);
            let tolerance = if t == "rvmath_half" { 1e-3 } else { 1e-6 };
            let agrees = (value - expected).abs() <= tolerance * expected.abs();
            assert!(agrees || (function == "nan" && value.is_nan()), "{line}, not {expected}");
        }
        assert_eq!(doubles.len(), catalog::vectorised().count() + catalog::scalar_only().count());
    }
}

#[cfg(feature = "toolchains")]
#[test]
fn the_demo_shows_each_library_within_its_bound() {
    let table = Project::new().run(&format!("{} demo", crate::project::make(directory())));
    let rows: Vec<&str> = table.lines().filter(|line| line.contains(" ns ")).collect();
    assert_eq!(rows.len(), 9, "{table}");
    for row in rows {
        let errors: Vec<f64> =
            row.split_whitespace().step_by(3).skip(1).filter_map(parse).collect();
        assert!(errors[2] <= 1.0 && errors[3] == 0.5, "{row}");
    }
}

#[test]
fn the_documented_enclosure_prints_what_its_page_says() {
    let [program, commands] =
        [0, 1].map(|index| nth_documented("correct-rounding.md", "Rounding directions", index));
    let project = project();
    project.write("app.c", &program);
    assert_eq!(project.run(&commands), commands.split_once("# ").unwrap().1);
}

#[cfg(feature = "toolchains")]
#[test]
fn plain_cargo_builds_working_libraries() {
    let project = Project::new().without("LIBRARY_PATH LD_LIBRARY_PATH");
    project.write(
        "app.c",
        r#"#include <immintrin.h>
        #include <rvmath.h>
        #include <stdio.h>
        __m128d _ZGVbN2v_exp(__m128d);
        int main(void) {
            double x = 1, y;
            rvmath_exp_array(1, &x, &y);
            lgamma(-0.5);
            printf("%a %a %a %d", exp(x), y, _ZGVbN2v_exp(_mm_set1_pd(x))[1], signgam);
        }"#,
    );
    project.run(
        r#"export RVMATH_FUNCTIONS=exp,lgamma RUSTFLAGS=-Aunused
        cargo build --quiet --release --manifest-path "$ROOT/Cargo.toml" --target-dir target \
            --package rvmath --package rvmath-capi-fast --package rvmath-capi-cr"#,
    );
    for library in NAMES {
        let printed = project.run(&format!(
            "cc -fno-builtin app.c -Ltarget/release -l{library} -o app; LD_LIBRARY_PATH=target/release ./app"
        ));
        assert_eq!(printed, "0x1.5bf0a8b145769p+1 ".repeat(3) + "-1");
    }
}
