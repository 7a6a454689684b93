//! Keeps a preload object from capturing another library's own `rsqrt` or `sinpi`.
//!
//! A name under a hidden version answers only callers that ask glibc for that version. Plug-ins often
//! ask for none, so C99's names have none, and nor has the `signgam` that their `lgamma` writes.

use crate::catalog::{self, Standard};
use object::Architecture;
use std::collections::{BTreeMap, BTreeSet};

/// glibc's versions of each scalar name that C99 lacks.
pub struct Versions(BTreeMap<String, BTreeSet<String>>);

impl Versions {
    pub fn new(architecture: Architecture) -> Self {
        let version = |&minor: &u32| match (architecture, minor) {
            (Architecture::Aarch64, ..17) => "GLIBC_2.17".into(),
            (_, 2) => "GLIBC_2.2.5".into(),
            _ => format!("GLIBC_2.{minor}"),
        };
        let mut versions = BTreeMap::new();
        for function in catalog::functions() {
            for (name, format) in function.scalar_names() {
                let minors = function.glibc_versions(format);
                if function.standard != Standard::C99 || minors.is_empty() {
                    versions.insert(name, minors.iter().map(version).collect());
                }
            }
        }
        Self(versions)
    }

    pub fn exports_of(&self, name: &str) -> Vec<String> {
        let Some(versions) = self.0.get(name) else { return vec![name.into()] };
        versions.iter().map(|version| format!("{name}@{version}")).collect()
    }

    /// The first version is a decoy, as the dynamic linker gives its names to any caller.
    pub fn script(&self) -> String {
        let all: BTreeSet<_> = self.0.values().flatten().collect();
        all.iter().fold("RVMATH_NONE {};".into(), |script, it| format!("{script} {it} {{}};"))
    }
}
