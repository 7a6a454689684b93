//! Installing, uninstalling, the tarball and CMake.

use crate::dependents::repository;
use crate::project::{Project, documented, make};
use crate::recipes::looping;
use rvmath_ctest::catalog;
use rvmath_ctest::library::{NAMES, directory};

/// Adds a CMake project that loops over `exp` and gets rvmath by `finding`.
fn with_cmake(project: Project, finding: Option<&str>, target: &str) -> Project {
    let text = documented("installing.md", "CMake").replace("rvmath::rvmath", target);
    let (find_package, rest) = text.split_once('\n').unwrap();
    let start = "cmake_minimum_required(VERSION 3.19)\nproject(app C)";
    let finding = finding.unwrap_or(find_package);
    let preload = format!("$<TARGET_FILE:{}_preload>", target.trim_end_matches("_static"));
    let end = format!("add_custom_command(TARGET app POST_BUILD COMMAND test -f {preload})");
    project.write("CMakeLists.txt", &format!("{start}\n{finding}\n{rest}{end}"));
    let exp = catalog::vectorised().find(|function| function.name == "exp").unwrap();
    looping(project, "app.c", &[exp])
}

/// Builds and runs with no search path but CMake's own, and returns the program's symbols.
fn build_with_cmake(project: &Project, options: &str) -> String {
    project.run(&format!(
        "unset CPATH LIBRARY_PATH LD_LIBRARY_PATH
        cmake -B build {options} 2>&1; cmake --build build 2>&1; build/app; nm build/app"
    ))
}

#[test]
fn cmake_finds_each_installed_target() {
    for library in NAMES {
        let shared = with_cmake(Project::new(), None, &format!("rvmath::{library}"));
        assert!(build_with_cmake(&shared, "").contains("U _ZGVdN4v_exp\n"));
        shared.assert_served_by("build/app", library);

        let archive = with_cmake(Project::new(), None, &format!("rvmath::{library}_static"));
        assert!(build_with_cmake(&archive, "").contains("W _ZGVdN4v_exp\n"));
        assert!(
            archive
                .run("cat build/CMakeFiles/app.dir/link.txt")
                .contains(&format!("lib{library}.a"))
        );
    }
}

#[test]
fn cmake_heeds_versions_components_and_pointer_size() {
    let project = Project::new();
    for (request, pointer_size, is_found) in [
        ("", 8, true),
        ("", 4, false),
        ("0.0.1", 8, true),
        ("0.99", 8, false),
        ("99", 8, false),
        ("THIS EXACT", 8, true),
        ("0.0.1 EXACT", 8, false),
        ("0.0.1...THIS", 8, true),
        ("0.0.1...<THIS", 8, false),
        ("0.0.1...0.0.2", 8, false),
        ("THIS...<99", 8, true),
        ("98...99", 8, false),
        ("COMPONENTS rvmath_cr rvmath_static OPTIONAL_COMPONENTS other", 8, true),
        ("COMPONENTS other rvmath", 8, false),
    ] {
        let request = request.replace("THIS", env!("CARGO_PKG_VERSION"));
        let lists = format!(
            "cmake_minimum_required(VERSION 3.19)\nproject(app NONE)
            set(CMAKE_SIZEOF_VOID_P {pointer_size})\nfind_package(rvmath {request} QUIET)
            message(STATUS found=${{rvmath_FOUND}})"
        );
        project.write("CMakeLists.txt", &lists);
        let log = project.run("rm -rf build; cmake -B build");
        assert_eq!(log.contains("found=1"), is_found, "{request}, {pointer_size} bytes: {log}");
    }
}

#[test]
fn the_package_files_follow_libdir() {
    for (given, libdir) in
        [("lib64/", "lib64"), ("$PREFIX/lib/x86_64-linux-gnu", "lib/x86_64-linux-gnu")]
    {
        let (outside, make) = (Project::new(), make(directory()));
        let project = with_cmake(Project::using(outside.path()), None, "rvmath::rvmath");
        project.run(&format!("{make} install LIBDIR={given}"));
        assert_eq!(
            outside.run("find . -name 'lib*.*' -printf '%h\n' | uniq"),
            format!("./{libdir}\n")
        );
        build_with_cmake(&project, &format!("-Drvmath_DIR=$PREFIX/{libdir}/cmake/rvmath"));
        project.run(&format!(
            "unset CPATH; export PKG_CONFIG_PATH=$PREFIX/{libdir}/pkgconfig
            gcc -include rvmath.h app.c $(pkg-config --cflags --libs rvmath)
            LD_LIBRARY_PATH=$PREFIX/{libdir} ./a.out; {make} uninstall"
        ));
        assert_eq!(outside.run("find . ! -type d -o -name rvmath"), "");
        for bad in ["/elsewhere/lib", "../lib", "'a b'"] {
            assert!(
                project.error_of(&format!("{make} install LIBDIR={bad}")).contains("below PREFIX")
            );
        }
    }
}

#[test]
fn the_source_tarball_builds_offline_without_the_benchmarks() {
    let project = Project::new();
    project.run("make -s -C \"$ROOT\" source-dist DIST_DIRECTORY=\"$PWD\"");
    let (version, recipe) = (env!("CARGO_PKG_VERSION"), documented("installing.md", "Packaging"));
    project.run(&format!(
        "export CARGO_HOME=$PWD/empty CARGO_NET_OFFLINE=true FUNCTIONS=exp LIBRARIES=rvmath
        VERSION={version}; exec 2>&1; {recipe}"
    ));
    assert!(project.run("nm -D stage/usr/lib64/librvmath.so").contains(" T exp\n"));
    let crates = project.run("ls */vendor");
    assert!(["criterion", "core-math", "clap"].iter().all(|it| !crates.contains(it)), "{crates}");
}

#[test]
fn cmake_fetches_and_builds_from_git() {
    let fetching = documented("installing.md", "CMake from a git URL");
    let project = with_cmake(Project::new(), Some(&fetching), "rvmath::rvmath");
    let options = format!("-DRVMATH_URL={} -DRVMATH_FUNCTIONS=exp", repository(&project));
    assert!(build_with_cmake(&project, &options).contains("U _ZGVdN4v_exp\n"));
    assert!(
        project.run("unset LD_LIBRARY_PATH; ldd build/app").contains("_deps/rvmath-build/lib/")
    );
}

#[test]
fn uninstall_removes_what_install_put_below_destdir() {
    let project = Project::new();
    project.write("stage area/opt/rv/lib/other", "");
    let make = format!("{} DESTDIR=\"$PWD/stage area\" PREFIX=/opt/rv", make(directory()));
    project.run(&format!("{make} install; {make} install"));
    let flags = "PKG_CONFIG_PATH='stage area/opt/rv/lib/pkgconfig' pkg-config --libs rvmath_cr";
    assert_eq!(project.run(flags).trim(), "-L/opt/rv/lib -lrvmath_cr -lm");
    assert_eq!(project.run("readlink stage*/opt/rv/lib/librvmath.so"), "librvmath.so.0\n");

    let left = project.run(&format!("{make} uninstall; find . ! -type d -o -name rvmath"));
    assert_eq!(left, "./stage area/opt/rv/lib/other\n");
    assert!(project.error_of(&format!("{make} uninstall")).contains("not installed"));
}

#[test]
fn the_tarball_works_where_it_is_unpacked_and_installs() {
    let outside = Project::new();
    let unpack = "tar xf rvmath-*.tar.gz; mv rvmath-*/ unpacked";
    outside.run(&format!("{} dist DIST_DIRECTORY=\"$PWD\"; {unpack}", make(directory())));
    outside.run("make -C unpacked install PREFIX=\"$PWD/installed\"");
    for prefix in ["unpacked", "installed"] {
        let project =
            with_cmake(Project::using(&outside.path().join(prefix)), None, "rvmath::rvmath");
        build_with_cmake(&project, "");
        project.run("unset CPATH LIBRARY_PATH; gcc app.c $(pkg-config --cflags --libs rvmath_cr)");
        project.assert_served_by("./a.out", "rvmath_cr");
        project.run(&format!("gcc app.c -lm -o app; {}", documented("recipes.md", "Preloading")));
    }
}

#[test]
fn make_explains_a_bad_variable() {
    let project = Project::new();
    for (arguments, message) in [
        ("LIBRARIES=m", "choose from rvmath and rvmath_cr"),
        ("LIBRARIES=", "is empty"),
        ("TARGET=arm", "choose x86_64"),
        ("'FUNCTIONS=exp log'", "put commas"),
        ("install PREFIX=here", "not an absolute path"),
        ("dist FUNCTIONS=exp", "takes no FUNCTIONS"),
        ("test TARGET=aarch64-unknown-linux-gnu", "takes no TARGET"),
    ] {
        let error = project.error_of(&format!("make -n -C \"$ROOT\" {arguments}"));
        assert!(error.contains(message), "{arguments}: {error}");
    }
}
