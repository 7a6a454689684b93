//! A user's folder, in which shell commands run against an installation.
#![cfg_attr(not(feature = "toolchains"), allow(dead_code))]

use rvmath_ctest::library::{directory, root};
use rvmath_ctest::targets::machine::Architecture;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};
use tempfile::TempDir;

pub const QEMU: &str = "qemu-aarch64 -L /usr/aarch64-linux-gnu";

/// The first code block below a heading of a page in `docs/`.
pub fn documented(page: &str, heading: &str) -> String {
    nth_documented(page, heading, 0)
}

pub fn nth_documented(page: &str, heading: &str, index: usize) -> String {
    let text = fs::read_to_string(root().join("docs").join(page)).unwrap();
    let (_, section) = text.split_once(&format!("\n## {heading}\n")).expect(heading);
    let block = section.split("```").nth(2 * index + 1).expect("the section has that code block");
    block.split_once('\n').unwrap().1.into()
}

/// A recipe, changed as its page says for `librvmath_cr`.
pub fn recipe(heading: &str, library: &str) -> String {
    let text = documented("recipes.md", heading).replace("rvmath_cr_preload", "rvmath_preload");
    let uses = ["-l", "/lib", " lib", "--cflags ", "--libs "];
    uses.iter()
        .fold(text, |text, it| text.replace(&format!("{it}rvmath"), &format!("{it}{library}")))
}

/// A prefix that was empty until the scripts of `make install` put the libraries from `built` there.
fn install(name: &str, built: &Path) -> PathBuf {
    let prefix = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let project = Project::using(&prefix);
    let (built, version) = (built.display(), env!("CARGO_PKG_VERSION"));
    project.run(&format!(
        "rm -rf \"$PREFIX\"; \"$ROOT/src/capi/package/stage.sh\" '{built}' \"$PWD/tree\" {version} rvmath rvmath_cr
        tree/install.sh install"
    ));
    prefix
}

/// The command that runs the Makefile on libraries that are built already.
pub fn make(built: &Path) -> String {
    format!("make -s -C \"$ROOT\" -o all LIBRARY_DIRECTORY='{}'", built.display())
}

pub fn prefix() -> &'static Path {
    static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| install("prefix", directory()));
    &PREFIX
}

pub struct Project {
    folder: TempDir,
    prefix: PathBuf,
    /// Runs before every script.
    prelude: String,
}

impl Project {
    pub fn new() -> Self {
        Self::using(prefix())
    }

    pub fn aarch64() -> Self {
        static PREFIX: LazyLock<PathBuf> =
            LazyLock::new(|| install("prefix-aarch64", Architecture::Aarch64.libraries()));
        Self::using(&PREFIX)
    }

    pub fn using(prefix: &Path) -> Self {
        let prelude = documented("recipes.md", "Finding the installation");
        Self { folder: TempDir::new().unwrap(), prefix: prefix.into(), prelude }
    }

    /// Makes the command `name` run `program`, which may use `$CACHE`.
    pub fn with(mut self, name: &str, program: &str) -> Self {
        self.prelude += &format!("{name}() {{ command {program} \"$@\"; }}\n");
        self
    }

    pub fn without(mut self, variables: &str) -> Self {
        self.prelude += &format!("unset {variables}\n");
        self
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Copies a file of `ctest/clients/` here.
    pub fn copy(&self, client: &str, name: &str) {
        fs::copy(root().join("ctest/clients").join(client), self.path().join(name)).unwrap();
    }

    fn attempt(&self, script: &str) -> Output {
        let cache = env::var_os("RVMATH_CACHE")
            .map_or_else(|| env::home_dir().unwrap().join(".cache/rvmath"), PathBuf::from);
        let mut shell = Command::new("bash");
        shell.args(["-euo", "pipefail", "-c", &format!("{}{script}", self.prelude)]);
        for inherited in ["MAKEFLAGS", "MAKELEVEL", "DESTDIR", "CARGO_TARGET_DIR"] {
            shell.env_remove(inherited);
        }
        shell.env("PREFIX", &self.prefix).env("ROOT", root()).env("CACHE", cache);
        shell.current_dir(self.path()).output().expect("bash runs")
    }

    /// What a script prints. It must succeed, and print nothing on stderr.
    #[track_caller]
    pub fn run(&self, script: &str) -> String {
        let Output { status, stdout, stderr } = self.attempt(script);
        let (stdout, stderr) = (String::from_utf8_lossy(&stdout), String::from_utf8_lossy(&stderr));
        let shown = |text: &str| text.lines().take(60).collect::<Vec<_>>().join("\n");
        assert!(
            status.success() && stderr.is_empty(),
            "{}{script}\n{status}\n{}\n{}",
            self.prelude,
            shown(&stdout),
            shown(&stderr)
        );
        stdout.into()
    }

    /// What a script, which must fail, prints on stderr.
    #[track_caller]
    pub fn error_of(&self, script: &str) -> String {
        let output = self.attempt(script);
        assert!(!output.status.success(), "{script} succeeded");
        String::from_utf8_lossy(&output.stderr).into()
    }

    /// Runs `command`, and checks that the dynamic linker gave it `library` for each name that the
    /// library has, and that there was such a name.
    #[track_caller]
    pub fn assert_served_by(&self, command: &str, library: &str) {
        let exported = self
            .run(&format!("nm -Dj --defined-only \"$PREFIX/lib/lib{library}.so\" | cut -d@ -f1"));
        self.run(&format!("LD_BIND_NOW=1 LD_DEBUG=bindings LD_DEBUG_OUTPUT=bindings {command}"));
        let log = self.run("cat bindings.*; rm bindings.*");
        let bindings = log.lines().filter_map(|line| {
            let (user, rest) = line.split_once(" to ")?;
            let (provider, rest) = rest.split_once(": normal symbol `")?;
            Some((user, provider, rest.split_once('\'')?.0))
        });
        let ours = format!("/lib{library}.so");
        let relevant: Vec<_> = bindings
            .filter(|(user, _, name)| {
                !user.contains(&ours)
                    && !name.ends_with("signgam")
                    && exported.lines().any(|it| it == *name)
            })
            .collect();
        assert!(!relevant.is_empty(), "{command} imports nothing that lib{library} has");
        for (user, provider, name) in relevant {
            assert!(provider.contains(&ours), "{user}: {name} comes from {provider}");
        }
    }
}
