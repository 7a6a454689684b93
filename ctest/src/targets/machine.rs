//! The CPUs on which programs run, natively or emulated.

use super::chosen::chosen_names;
use crate::command::output_of;
use crate::library::{self, root};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::{NamedTempFile, TempPath};

pub const AARCH64: &str = "aarch64-unknown-linux-gnu";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    X86,
    Aarch64,
}

impl Architecture {
    /// Makes `goal` for this architecture and the chosen functions. Returns its folder in `build`.
    pub fn make(self, goal: &str) -> PathBuf {
        let target = if self == Self::X86 { "" } else { AARCH64 };
        let settings = [format!("TARGET={target}"), format!("FUNCTIONS={}", chosen_names())];
        output_of(
            Command::new("make")
                .current_dir(root())
                .env_remove("MAKEFLAGS")
                .arg(goal)
                .args(settings),
        );
        root().join("build").join(target)
    }

    /// The folder of both libraries, up to date, unless the environment names one to use as it is.
    pub fn libraries(self) -> &'static Path {
        static CROSS_BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
            if let Some(directory) = std::env::var_os("RVMATH_AARCH64_DIRECTORY") {
                return root().join(directory);
            }
            let folder = if chosen_names().is_empty() { "lib" } else { "partial/lib" };
            Architecture::Aarch64.make("all").join(folder)
        });
        match self {
            Self::X86 => library::directory(),
            Self::Aarch64 => &CROSS_BUILT,
        }
    }

    /// A program of GCC or binutils.
    pub fn tool(self, name: &str) -> Command {
        Command::new(match self {
            Self::X86 if name == "gcc" => "cc".into(),
            Self::X86 => name.into(),
            Self::Aarch64 => format!("aarch64-linux-gnu-{name}"),
        })
    }

    /// The C compiler, in `ctest/targets`.
    pub fn compiler(self) -> Command {
        let mut compiler = self.tool("gcc");
        compiler.current_dir(root().join("ctest/targets"));
        compiler.args([
            "-O2", "-Wall", "-Wextra", "-Werror", "-fno-strict-aliasing", "-fno-builtin", "-I.",
        ]);
        compiler
    }

    /// The files that make vector calls and read flags.
    pub fn sources(self) -> &'static [&'static str] {
        match self {
            Self::X86 => &["x86_64.c"],
            Self::Aarch64 => &["aarch64.c", "aarch64_call.S"],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    Native,
    /// Under `qemu-user`, with this CPU model.
    Qemu(Architecture, &'static str),
    /// A Skylake-X without an operating system.
    Bochs,
}

impl Machine {
    pub const HASWELL: Self = Self::Qemu(Architecture::X86, "Haswell");
    pub const CORTEX_A57: Self = Self::Qemu(Architecture::Aarch64, "cortex-a57");
    pub const SVE_128: Self = Self::Qemu(Architecture::Aarch64, "max,sve-default-vector-length=16");
    pub const SVE_256: Self = Self::Qemu(Architecture::Aarch64, "max,sve-default-vector-length=32");
    pub const SVE_512: Self = Self::Qemu(Architecture::Aarch64, "max,sve-default-vector-length=64");

    /// This machine if it has AVX-512, and Bochs otherwise.
    pub fn with_avx512() -> Self {
        if is_x86_feature_detected!("avx512f") { Self::Native } else { Self::Bochs }
    }

    pub fn architecture(self) -> Architecture {
        match self {
            Self::Qemu(architecture, _) => architecture,
            Self::Native | Self::Bochs => Architecture::X86,
        }
    }

    /// The command that runs `program` here.
    fn command(self, program: &Path) -> Command {
        let (emulator, options): (PathBuf, &[&str]) = match self {
            Self::Native => return Command::new(program),
            Self::Qemu(Architecture::X86, cpu) => ("qemu-x86_64".into(), &["-cpu", cpu]),
            Self::Qemu(Architecture::Aarch64, cpu) => {
                ("qemu-aarch64".into(), &["-L", "/usr/aarch64-linux-gnu", "-cpu", cpu])
            }
            Self::Bochs => (root().join("ctest/targets/bochs.sh"), &[]),
        };
        let mut command = Command::new(emulator);
        command.args(options).arg(program);
        command
    }
}

/// A program for one machine. It defines `run`, and prints, as `ctest/targets/runner.h` describes.
pub struct Program {
    machine: Machine,
    kinds: String,
    file: TempPath,
}

impl Program {
    /// `arguments` are for the C compiler, and `kinds` is for `run`.
    pub fn link(
        machine: Machine,
        kinds: &str,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Self {
        let file = NamedTempFile::new().unwrap().into_temp_path();
        let mut compiler = machine.architecture().compiler();
        if machine == Machine::Bochs {
            compiler.args(["-static", "-nostdlib", "-fno-stack-protector", "-Tbare.ld"]);
            compiler.arg("-Wl,--build-id=none,--no-warn-rwx-segments");
            compiler.args(["boot.S", "bare.c", &format!("-DKINDS=\"{kinds}\"")]);
        } else {
            compiler.arg("main.c");
        }
        output_of(compiler.args(arguments).args(["-Wl,--gc-sections", "-o"]).arg(&file));
        Self { machine, kinds: kinds.into(), file }
    }

    /// Links against `library`, such as `rvmath_cr`: the shared one wherever there is a loader.
    pub fn with_library<'a>(
        machine: Machine,
        kinds: &str,
        library: &str,
        arguments: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let directory = machine.architecture().libraries().display();
        let linked =
            [format!("-L{directory}"), format!("-Wl,-rpath,{directory}"), format!("-l{library}")];
        Self::link(machine, kinds, arguments.into_iter().map(String::from).chain(linked))
    }

    /// Returns what the program says that it ran. Panics with whatever failed.
    pub fn report(&self) -> Vec<String> {
        let machine = self.machine;
        let mut command = machine.command(&self.file);
        if machine != Machine::Bochs {
            command.arg(&self.kinds);
        }
        let output =
            command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let text = String::from_utf8_lossy(&output.stdout);
        let after = |prefix| text.lines().filter_map(move |line| line.strip_prefix(prefix));
        after("note ").for_each(|note| println!("{note}"));
        let failures: Vec<&str> = after("fail ").collect();
        assert!(
            output.status.success() && text.lines().any(|line| line == "done"),
            "{machine:?} stopped in {:?} with {}: {}",
            after("run ").next_back(),
            output.status,
            String::from_utf8_lossy(&output.stderr)
        );
        assert!(failures.is_empty(), "on {machine:?}:\n{}", failures.join("\n"));
        after("run ").map(String::from).collect()
    }
}
