//! The names that the two vector ABIs and the contract give a function.

use super::Subject;
use super::machine::Architecture;
use crate::catalog::Signature;

/// A symbol and how to call it. `ctest/targets/runner.h` describes the fields.
pub struct Name {
    pub symbol: String,
    pub kind: char,
    pub lanes: usize,
    pub masked: bool,
    pub scatters: bool,
}

impl Name {
    fn plain(symbol: String, kind: char, lanes: usize) -> Self {
        Self { symbol, kind, lanes, masked: false, scatters: false }
    }

    /// `lanes` is zero for a scalable vector.
    fn vector(kind: char, masked: bool, lanes: usize, parameters: &str, scalar: &str) -> Self {
        let count = if lanes == 0 { "x".into() } else { lanes.to_string() };
        let symbol =
            format!("_ZGV{kind}{}{count}{parameters}_{scalar}", if masked { 'M' } else { 'N' });
        Self { symbol, kind, lanes, masked, scatters: parameters == "vvv" }
    }
}

const X86_REGISTERS: [(char, usize); 4] = [('b', 16), ('c', 32), ('d', 32), ('e', 64)];

fn amd(scalar: &str, size: usize) -> Vec<Name> {
    let format = if size == 4 { 's' } else { 'd' };
    let name = |(kind, bytes): (char, usize)| {
        Name::plain(format!("amd_vr{format}{}_{scalar}", bytes / size), kind, bytes / size)
    };
    X86_REGISTERS.into_iter().filter(|&(kind, _)| kind != 'c').map(name).collect()
}

fn x86(scalar: &str, size: usize, parameters: &str) -> Vec<Name> {
    let both = |(kind, bytes): (char, usize)| {
        [false, true].map(|masked| Name::vector(kind, masked, bytes / size, parameters, scalar))
    };
    X86_REGISTERS.into_iter().flat_map(both).collect()
}

fn aarch64(scalar: &str, size: usize, parameters: &str) -> Vec<Name> {
    let name = |kind, masked, lanes| Name::vector(kind, masked, lanes, parameters, scalar);
    let mut names = vec![name('n', false, 16 / size), name('s', true, 0)];
    names.extend(parameters.contains('l').then(|| name('s', false, 0)));
    names
}

pub fn of(subject: &Subject, architecture: Architecture) -> Vec<Name> {
    let Subject { function, name: scalar, size, .. } = subject;
    let mut names = vec![
        Name::plain(scalar.clone(), '1', 1),
        Name::plain(format!("rvmath_{scalar}_array"), 'a', 0),
    ];
    let parameters = match (function.signature, architecture) {
        (Signature::Unary, _) => "v".into(),
        (Signature::Binary, _) => "vv".into(),
        (Signature::TwoResults, Architecture::X86) => "vvv".into(),
        (Signature::TwoResults, Architecture::Aarch64) => format!("vl{size}l{size}"),
    };
    match architecture {
        _ if *size == 2 => {}
        Architecture::X86 => {
            names.extend(x86(scalar, *size, &parameters));
            names.extend(amd(scalar, *size).into_iter().filter(|_| function.in_libmvec));
        }
        Architecture::Aarch64 => {
            names.extend(aarch64(scalar, *size, &parameters));
            names.extend((*size == 4).then(|| Name::vector('n', false, 2, &parameters, scalar)));
        }
    }
    names
}
