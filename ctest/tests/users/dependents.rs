//! Rust programs that depend on the crate.

use crate::project::{Project, documented};

const PROGRAM: &str = r#"
fn main() {
    let mut values = [std::hint::black_box(1.0_f64); 9];
    rvmath::slice::exp_in_place(&mut values);
    println!("{} {} {}", values[8], rvmath::cr::exp(1.0_f32), (values[0] - values[1]).exp());
}
"#;

/// The URL of a new git repository that holds the checkout as it is now.
pub fn repository(project: &Project) -> String {
    project.run(
        "mkdir repository
        tar -C \"$ROOT\" --exclude={./.git,./target,./build} -c . | tar -C repository -x
        cd repository; git init -qb main; git add .
        git -c user.name=test -c user.email=test@example.invalid commit -qm checkout",
    );
    format!("file://{}/repository", project.path().display())
}

/// Builds without optimisation, as a first `cargo run` does, after `add` has added the dependency.
fn assert_works(project: &Project, add: &str) {
    project.run("cargo new -q --vcs none app");
    project.write("app/src/main.rs", PROGRAM);
    let printed = project.run(&format!("cd app; {{ {add}\n}} 2>/dev/null; cargo run -q"));
    assert_eq!(printed, "2.718281828459045 2.7182817 1\n");
    let symbols = project.run("nm app/target/debug/app; nm -D app/target/debug/app");
    assert!(symbols.contains(" U exp@") && !symbols.contains("_ZGV"), "the crate defines C names");
}

#[test]
fn a_git_dependency_works_and_leaves_libm_alone() {
    let project = Project::new();
    let add =
        format!("RVMATH_URL={}; {}", repository(&project), documented("installing.md", "Rust"));
    assert_works(&project, &add);
}

#[test]
fn the_packaged_crate_works() {
    let project = Project::new();
    repository(&project);
    project.run(
        "(cd repository; cargo package -q --no-verify --package rvmath)
        tar xf repository/target/package/rvmath-*.crate; mv rvmath-* packaged",
    );
    assert_works(&project, "cargo add --path ../packaged");
    let printed = project.run("cargo run -q --manifest-path packaged/Cargo.toml --example softmax --target-dir app/target");
    assert_eq!(printed, "[0.6652, 0.2447, 0.0000, 0.0900]\n");
}
