//! Runs each recipe of `docs/recipes.md`, finds the vector calls, and checks their results.

use crate::header::{CLANG_23, GCC_16};
use crate::project::{Project, QEMU, recipe};
use crate::sources::{FORMATS, bounds, in_glibc, rows};
use rvmath_ctest::catalog::{self, Function, Signature};
use rvmath_ctest::library::NAMES;

/// The C names of `functions`, in both formats.
fn names<'a>(functions: impl IntoIterator<Item = &'a &'a Function>) -> Vec<String> {
    let both =
        |function: &&Function| FORMATS.map(|(_, suffix)| format!("{}{suffix}", function.name));
    functions.into_iter().flat_map(both).collect()
}

fn named(list: &[&str]) -> Vec<&'static Function> {
    list.iter().map(|&name| catalog::vectorised().find(|it| it.name == name).expect(name)).collect()
}

pub fn all_but_lgamma() -> Vec<&'static Function> {
    catalog::vectorised().filter(|function| !function.sets_signgam()).collect()
}

/// Adds `loops.c` over `functions` to a project, under the name `source`.
pub fn looping(project: Project, source: &str, functions: &[&Function]) -> Project {
    project.copy("loops.c", source);
    project.write("functions.h", &rows(functions));
    project
}

/// Checks that `check_NAME` in `app.o` calls a name that starts with `prefix`, for each name.
#[track_caller]
fn assert_vectorised(project: &Project, prefix: &str, names: &[String]) {
    let listing = project.run("objdump -dr app.o");
    let is_vectorised = |name: &String| {
        let (_, rest) = listing.split_once(&format!("<check_{name}>:\n")).expect(name);
        let callee = name.replace("sincos", "sin");
        let mut symbols = rest.split("\n\n").next().unwrap().split(['\t', '\n', '-']);
        symbols.any(|symbol| {
            symbol.starts_with(prefix)
                && [name, &callee].iter().any(|it| symbol.ends_with(&format!("_{it}")))
        })
    };
    let scalar: Vec<_> = names.iter().filter(|name| !is_vectorised(name)).collect();
    assert!(scalar.is_empty(), "no call of {prefix} for {scalar:?}");
}

/// Follows a recipe on loops of one format, in which each of `names` must be vectorised, and then on
/// loops that mix the two.
#[track_caller]
fn follow(project: &Project, heading: &str, prefix: &str, names: &[String]) {
    follow_with(project, heading, "", prefix, names);
    follow_with(project, heading, "-DMIXED", prefix, &[]);
}

/// Follows a recipe for each library, compiling with `flags` added.
#[track_caller]
fn follow_with(project: &Project, heading: &str, flags: &str, prefix: &str, names: &[String]) {
    for (index, library) in NAMES.into_iter().enumerate() {
        let recipe = recipe(heading, library);
        let (compile, link) = recipe.split_once('\n').unwrap();
        if index == 0 {
            project.run(&format!("{compile} {flags}"));
            assert_vectorised(project, prefix, names);
        }
        project.run(link);
        if link.contains("-static") {
            project.run("./app");
        } else {
            project.assert_served_by("./app", library);
        }
    }
}

#[test]
fn gcc_vectorises_every_function() {
    let functions: Vec<_> = catalog::vectorised().collect();
    for compiler in ["gcc", GCC_16] {
        let project = looping(Project::new().with("gcc", compiler), "app.c", &functions);
        follow(&project, "GCC", "_ZGVdN", &names(&all_but_lgamma()));
        follow_with(
            &project,
            "GCC",
            "-ffast-math -DRVMATH_NO_SIGNGAM",
            "_ZGVdN",
            &names(&functions),
        );
    }
}

#[test]
fn gpp_vectorises_every_function_and_overload() {
    let functions = all_but_lgamma();
    let project = looping(Project::new(), "app.cpp", &functions);
    follow(&project, "G++", "_ZGVdN", &names(&functions));
    follow_with(&project, "G++", "-ffast-math", "_ZGVdN", &names(&functions));
}

#[test]
fn the_header_vectorises_after_math_h_too() {
    let functions = all_but_lgamma();
    for (compiler, heading, source, first) in
        [("gcc", "GCC", "app.c", "math.h"), ("g++", "G++", "app.cpp", "cmath")]
    {
        let project = Project::new().with(compiler, &format!("{compiler} -include {first}"));
        let project = looping(project, source, &functions);
        for flags in ["", "-ffast-math"] {
            follow_with(&project, heading, flags, "_ZGVdN", &names(&functions));
        }
    }
}

#[test]
fn gcc_vectorises_conditional_calls_and_pairs() {
    for (heading, client, name) in [
        ("GCC: calls under a condition", "conditional.c", "powf"),
        ("GCC: the sine and cosine of one angle", "circle.c", "sincosf"),
    ] {
        for compiler in ["gcc", GCC_16] {
            let project = Project::new().with("gcc", compiler);
            project.copy(client, "app.c");
            follow_with(&project, heading, "", "_ZGVd", &[name.into()]);
            let project = looping(project, "app.c", &named(&["pow", "sin", "cos", "sincos"]));
            follow(&project, heading, "_ZGVd", &[name.into()]);
        }
    }
}

#[test]
fn gcc_finds_rvmath_through_pkg_config_and_links_it_statically() {
    let functions = in_glibc();
    let vectorised = names(functions.iter().filter(|function| !function.sets_signgam()));
    let project = looping(Project::new().without("CPATH LIBRARY_PATH"), "app.c", &functions);
    follow(&project, "pkg-config", "_ZGVdN", &vectorised);
    let project = looping(Project::new(), "app.c", &functions);
    follow(&project, "Static linking", "_ZGVdN", &vectorised);
}

#[test]
fn clang_vectorises_every_function_of_libmvec() {
    let functions = in_glibc();
    let vectorised = names(functions.iter().filter(|function| !function.sets_signgam()));
    for compiler in ["clang-19", CLANG_23, "clang++-19 -Wno-deprecated"] {
        let project = looping(Project::new().with("clang", compiler), "app.c", &functions);
        follow(&project, "Clang on x86-64: all functions", "_ZGVdN", &vectorised);
    }
}

#[test]
fn clang_vectorises_with_the_names_of_libmvec() {
    let six = names(&named(&["sin", "cos", "tan", "exp", "log", "pow"]));
    for compiler in ["clang-19", CLANG_23] {
        let project = looping(Project::new().with("clang", compiler), "app.c", &in_glibc());
        follow(&project, "Clang on x86-64: libmvec's names", "_ZGVdN", &six);
    }
}

#[test]
fn amds_names_serve_loops_of_one_format_and_fail_to_link_in_mixed_ones() {
    let heading = "Clang on x86-64: AMD's names";
    let mut some = names(&named(&["exp", "exp2", "log", "log2", "pow", "sin", "atan", "erf"]));
    some.push("tanhf".into());
    let project = looping(Project::new().with("clang", CLANG_23), "app.c", &in_glibc());
    follow_with(&project, heading, "", "amd_vr", &some);
    let project = project.with("clang", &format!("{CLANG_23} -DMIXED"));
    for library in NAMES {
        assert!(project.error_of(&recipe(heading, library)).contains("amd_vrd8_exp"));
    }
}

#[test]
fn clang_and_gcc_vectorise_on_aarch64() {
    let functions = in_glibc();
    let has_names = |function: &&&Function| function.in_libmvec && function.name != "sincos";
    let vectorised = names(functions.iter().filter(has_names));
    let clang = "Clang on AArch64";
    for (heading, compiler) in [(clang, "clang-19"), (clang, CLANG_23), ("GCC", "")] {
        let target = "--target=aarch64-linux-gnu --sysroot=/ --gcc-toolchain=/usr";
        let project = Project::aarch64()
            .with("clang", &format!("{compiler} {target}"))
            .with("gcc", "aarch64-linux-gnu-gcc -I$PREFIX/include")
            .with("objdump", "aarch64-linux-gnu-objdump");
        let project = looping(project, "app.c", &functions);
        let recipe = recipe(heading, "rvmath").replace("-march=x86-64-v3", "");
        let words = recipe.lines().next().unwrap().split(' ');
        // The page says that Clang 23 does without these options.
        let is_needed = |word: &&str| {
            compiler != CLANG_23 || !(word.contains("mllvm") || word.contains("nobuiltin"))
        };
        let compile = words.filter(is_needed).collect::<Vec<_>>().join(" ");
        for (flags, vectorised) in [("", &vectorised[..]), ("-DMIXED", &[])] {
            project.run(&format!("{compile} {flags}"));
            assert_vectorised(&project, "_ZGVnN", vectorised);
            for library in NAMES {
                let link = recipe.lines().nth(1).unwrap().replace("rvmath", library);
                // This libm has no vector names, so equal bits show that rvmath has the scalar ones too.
                project.run(&format!("{link} -L$PREFIX/lib; {QEMU} ./app"));
            }
        }
    }
}

/// A subroutine that compares a loop over an intrinsic with the array call, and then a loop whose
/// arrays are of the other kind.
fn fortran_check(function: &Function, (kind, suffix): (&str, &str)) -> String {
    let (name, [(low, high), (y_low, y_high)]) = (function.name, function.typical.map(bounds));
    let (expression, inputs) = match (name, function.signature()) {
        ("pow", _) => ("x ** y".into(), "x, y"),
        ("tgamma", _) => ("gamma(x)".into(), "x"),
        ("lgamma", _) => ("log_gamma(x)".into(), "x"),
        (_, Signature::Binary) => (format!("{name}(x, y)"), "x, y"),
        _ => (format!("{name}(x)"), "x"),
    };
    let other = if kind == "float" { "double" } else { "float" };
    let mixed = expression.replace("(x", "(real(u, k)").replace("x *", "real(u, k) *");
    let mixed = mixed.replace(" y", " real(v, k)");
    format!(
        "subroutine check_{name}{suffix}(n) bind(c)
  use rvmath
  integer(c_size_t), value :: n
  integer, parameter :: k = c_{kind}
  real(k) :: x(n), y(n), out(n), expected(n)
  real(c_{other}) :: u(n), v(n), mixed(n)
  call random_number(x); x = {low:?} + ({high:?} - ({low:?})) * x
  call random_number(y); y = {y_low:?} + ({y_high:?} - ({y_low:?})) * y
  out = {expression}
  call rvmath_{name}(n, {inputs}, expected)
  if (any(out /= expected)) error stop '{name}{suffix}'
  u = x; v = y; x = u; y = v
  call rvmath_{name}(n, {inputs}, expected)
  mixed = {mixed}
  if (any(mixed /= real(expected, c_{other}))) error stop 'mixed {name}{suffix}'
end subroutine
"
    )
}

#[test]
fn gfortran_vectorises_its_intrinsics() {
    let intrinsics = "exp log log10 pow sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh \
                      atanh hypot erf erfc tgamma lgamma";
    let functions = named(&intrinsics.split(' ').collect::<Vec<_>>());
    let checks = functions.iter().flat_map(|it| FORMATS.map(|format| fortran_check(it, format)));
    let calls: String =
        names(&functions).iter().map(|name| format!("  call check_{name}(1007_8)\n")).collect();
    let project = Project::new();
    project.write(
        "app.f90",
        &format!(
            "module checks\ncontains\n{}end module\nprogram app\n  use checks\n  \
             call random_init(.true., .true.)\n{calls}end program\n",
            checks.collect::<String>()
        ),
    );
    project.run("gfortran -std=f2008 -Wall -Werror -c \"$PREFIX/include/rvmath/rvmath.f90\"");
    follow_with(&project, "gfortran", "", "_ZGVdN", &names(&functions));
}

#[test]
fn python_passes_numpy_arrays() {
    let project = Project::new().with("python3", "/usr/bin/python3");
    project.run("cp \"$ROOT/docs/examples/arrays.py\" .");
    for library in NAMES {
        let printed = project.run(&recipe("Python", library));
        assert_eq!(printed, "1.0 2.718281828459045 0.0\n1.0 2.7182817 0.0\n");
    }
}
