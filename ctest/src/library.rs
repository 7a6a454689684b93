//! Builds and loads the shared libraries.

use std::ffi::{CStr, OsStr, c_void};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, mem};

pub const NAMES: [&str; 2] = ["rvmath", "rvmath_cr"];

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("ctest is a subfolder")
}

/// The folder of both libraries, up to date. `RVMATH_LIBRARY_DIRECTORY` names one to use as it is.
pub fn directory() -> &'static Path {
    static DIRECTORY: LazyLock<PathBuf> = LazyLock::new(|| {
        if let Some(directory) = env::var_os("RVMATH_LIBRARY_DIRECTORY") {
            return root().join(directory);
        }
        let directory = root().join("build/lib");
        let mut build = Command::new(root().join("src/capi/build.sh"));
        build.arg(&directory).args(NAMES).env("RVMATH_FUNCTIONS", "").env_remove("TARGET");
        assert!(build.status().expect("build.sh runs").success(), "the libraries did not build");
        directory
    });
    &DIRECTORY
}

/// Runs the link tool on `folder/libtest.a`, which gives `folder/liblinked.so.0` and its kin.
pub fn link_tool(folder: &Path, compiler: &OsStr) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args(["run", "--quiet", "--package", "rvmath-link"]);
    cargo.args(["--config", "profile.dev.opt-level=0", "--", "linked"]);
    cargo.arg(folder.join("libtest.a")).arg(folder).arg(compiler);
    cargo
}

pub struct Library {
    /// The file name.
    pub name: String,
    pub correctly_rounded: bool,
    handle: &'static libloading::Library,
}

impl Library {
    /// Loads any library for good, without letting its names replace this process's own.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, String> {
        let path = path.as_ref();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // SAFETY: the libraries under test and their peers do nothing harmful when loaded.
        let handle = unsafe { libloading::Library::new(path) }
            .map_err(|error| format!("cannot load {}: {error:?}", path.display()))?;
        Ok(Self { correctly_rounded: name.contains("_cr"), name, handle: Box::leak(handle.into()) })
    }

    /// `librvmath` and `librvmath_cr`.
    pub fn both() -> [Self; 2] {
        NAMES.map(|name| Self::open(directory().join(format!("lib{name}.so"))).unwrap())
    }

    pub fn glibc() -> Self {
        Self::open("libm.so.6").unwrap()
    }

    /// A symbol that this library defines itself. `dlsym` alone would also search its dependencies.
    pub fn symbol(&self, name: &str) -> Option<*const c_void> {
        // SAFETY: the symbol is only taken as an address, which `dladdr` then describes.
        unsafe {
            let address = *self.handle.get::<*const c_void>(name).ok()?;
            let mut info: libc::Dl_info = mem::zeroed();
            let found = libc::dladdr(address, &mut info) != 0;
            (found && CStr::from_ptr(info.dli_fname).to_string_lossy().contains(&self.name))
                .then_some(address)
        }
    }
}
