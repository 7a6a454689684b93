//! The CPUs on which programs run, natively or emulated.

use super::{chosen_names, output_of};
use crate::library::{self, root};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub const AARCH64: &str = "aarch64-unknown-linux-gnu";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    X86,
    Aarch64,
}

impl Architecture {
    /// The folder of both libraries, up to date.
    pub fn libraries(self) -> &'static Path {
        static CROSS_BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
            let functions = chosen_names();
            let settings = [format!("TARGET={AARCH64}"), format!("FUNCTIONS={functions}")];
            output_of(
                Command::new("make").current_dir(root()).env_remove("MAKEFLAGS").args(settings),
            );
            root().join("build").join(AARCH64).join(if functions.is_empty() {
                "lib"
            } else {
                "partial/lib"
            })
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

    /// The arguments that link a program against the shared `library`, such as `rvmath_cr`.
    pub fn link_arguments(self, library: &str) -> [String; 3] {
        let directory = self.libraries().display();
        [format!("-L{directory}"), format!("-Wl,-rpath,{directory}"), format!("-l{library}")]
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
    pub fn command(self, program: &Path) -> Command {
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

    /// A compiler command for a program with `ctest/targets` at hand. For Bochs, the program
    /// defines `void run(const char *)`, which is passed `kinds`.
    pub fn compiler(self, kinds: &str) -> Command {
        let mut compiler = self.architecture().tool("gcc");
        compiler.current_dir(root().join("ctest/targets"));
        compiler.args(["-O2", "-Wall", "-Wextra", "-Werror", "-fno-strict-aliasing", "-I."]);
        if self == Self::Bochs {
            compiler.args(["-static", "-nostdlib", "-ffreestanding", "-fno-stack-protector"]);
            compiler
                .args(["-Wl,--gc-sections,--build-id=none,--no-warn-rwx-segments", "-Tbare.ld"]);
            compiler.args(["boot.S", "bare.c", &format!("-DKINDS=\"{kinds}\"")]);
        }
        compiler
    }

    /// Runs a program that prints as the runner does, and returns what it says that it ran.
    /// Panics with whatever failed.
    pub fn report(self, program: &Path, kinds: &str) -> Vec<String> {
        let mut command = self.command(program);
        if self != Self::Bochs {
            command.arg(kinds);
        }
        let output =
            command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let text = String::from_utf8_lossy(&output.stdout);
        let after = |prefix| text.lines().filter_map(move |line| line.strip_prefix(prefix));
        let failures: Vec<&str> = after("fail ").collect();
        assert!(
            output.status.success() && text.lines().any(|line| line == "done"),
            "{self:?} stopped in {:?} with {}: {}",
            after("run ").next_back(),
            output.status,
            String::from_utf8_lossy(&output.stderr)
        );
        assert!(
            failures.is_empty(),
            "on {self:?}, {}:\n{}",
            program.display(),
            failures.join("\n")
        );
        after("run ").map(String::from).collect()
    }
}
