//! Command-line choices that the tools share.

use crate::catalog::{self, Function};
use crate::element::Element;
use crate::library::Library;
use half::f16;
use std::path::PathBuf;
use std::process::exit;

#[derive(clap::Args)]
pub struct Selection {
    /// A library to check; one with `_cr` in its name is held to correct rounding [default: both]
    #[arg(short, long = "library", value_name = "FILE")]
    libraries: Vec<PathBuf>,
    /// C names, such as `exp` or `tanhf` [default: all]
    #[arg(value_parser = known_name, value_delimiter = ',')]
    names: Vec<String>,
}

fn known_name(name: &str) -> Result<String, &'static str> {
    let suffixes = [f64::SUFFIX, f32::SUFFIX, f16::SUFFIX];
    let has_name = |function: &Function| {
        name.strip_prefix(function.name).is_some_and(|suffix| suffixes.contains(&suffix))
    };
    catalog::vectorised().any(has_name).then(|| name.into()).ok_or("no function has this name")
}

/// Ends a tool with a message.
pub fn fail(message: impl std::fmt::Display) -> ! {
    eprintln!("error: {message}");
    exit(2)
}

impl Selection {
    pub fn libraries(&self) -> Vec<Library> {
        if self.libraries.is_empty() {
            return Library::both().into();
        }
        let open =
            |path| Library::open(PathBuf::from(".").join(path)).unwrap_or_else(|error| fail(error));
        self.libraries.iter().map(open).collect()
    }

    /// The functions chosen in the format `T`.
    pub fn functions<T: Element>(&self) -> Vec<&'static Function> {
        let is_chosen = |function: &&Function| {
            self.names.is_empty() || self.names.contains(&format!("{}{}", function.name, T::SUFFIX))
        };
        catalog::vectorised().filter(is_chosen).collect()
    }
}
