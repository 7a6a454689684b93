//! Safe Rust cannot reach the crate's insides, where it could run instructions that the CPU lacks.

use rvmath_ctest::library::root;
use std::fs;
use std::process::Command;

#[test]
fn the_inner_modules_cannot_be_named() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = format!(
        "package = {{ name = 'app', edition = '2024' }}
        lib.path = 'lib.rs'
        dependencies.rvmath.path = {:?}",
        root()
    );
    fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
    let errors_of = |item: &str| {
        fs::write(folder.path().join("lib.rs"), format!("pub use rvmath::{item};")).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(&folder)
            .args(["check", "--quiet", "--offline", "--target-dir", "target"]);
        let output = cargo.output().unwrap();
        (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
    };
    assert_eq!(errors_of("cr::slice"), None);
    for module in ["lanes", "kernels", "numeric"] {
        let errors = errors_of(module).unwrap_or_else(|| panic!("{module} is public"));
        assert!(errors.contains(&format!("module `{module}` is private")), "{errors}");
    }
}
