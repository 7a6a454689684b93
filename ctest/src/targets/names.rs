//! The names that the two vector ABIs and the contract give a function.

use super::chosen::is_chosen;
use super::examples::{Subject, exact_subjects, subjects};
use super::machine::Architecture;
use crate::catalog::{self, Function, Interfaces, Signature};
use crate::library::Library;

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
    X86_REGISTERS.into_iter().filter(|&(kind, _)| kind == 'b' || kind == 'd').map(name).collect()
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

fn of_kernel(subject: &Subject, architecture: Architecture) -> Vec<Name> {
    let Subject { function, name: scalar, size, .. } = subject;
    let mut names = vec![
        Name::plain(scalar.clone(), '1', 1),
        Name::plain(format!("rvmath_{scalar}_array"), 'a', 0),
    ];
    let parameters = match (function.signature(), architecture) {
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

/// Names that share examples. Without a signature, they only borrow the subject's arguments.
pub struct Group {
    pub subject: Subject,
    pub signature: Option<Signature>,
    pub names: Vec<Name>,
}

impl Group {
    fn new(subject: Subject, names: impl FnOnce(&Subject) -> Vec<Name>) -> Self {
        Self { signature: Some(subject.function.signature()), names: names(&subject), subject }
    }
}

fn with_interfaces(interfaces: Interfaces) -> impl Iterator<Item = &'static Function> {
    catalog::functions().filter(move |it| it.interfaces == interfaces && is_chosen(it.name))
}

/// The vector names that Clang calls for exact functions on AArch64.
fn exact_on_aarch64(native: &Library) -> Vec<Group> {
    const NEXTAFTER: Function =
        Function::new("nextafter", "", "").binary(catalog::Spread::Uniform(-9.0, 9.0));
    let mut groups = Vec::new();
    for function in with_interfaces(Interfaces::Sleef).filter(|function| function.kernel.is_some())
    {
        let names = |subject: &Subject| {
            let all = of_kernel(subject, Architecture::Aarch64);
            all.into_iter().filter(|name| name.kind != 'a').collect()
        };
        groups.extend(exact_subjects(native, function).map(|subject| Group::new(subject, names)));
    }
    // Their arguments or results are not all numbers, so a program that Clang compiles checks those.
    for &Function { name, .. } in
        with_interfaces(Interfaces::Sleef).filter(|it| it.kernel.is_none())
    {
        for (subject, suffix) in exact_subjects(native, &NEXTAFTER).into_iter().zip(["", "f"]) {
            let parameters = match name {
                "ilogb" => "v".into(),
                "modf" => format!("vl{}", subject.size),
                _ => "vv".into(),
            };
            let names = aarch64(&format!("{name}{suffix}"), subject.size, &parameters);
            let signature = (name == NEXTAFTER.name).then_some(NEXTAFTER.signature());
            groups.push(Group { subject, signature, names });
        }
    }
    groups
}

/// Every name of the chosen functions that has a kernel or takes vectors, with examples from `native`.
pub fn groups(native: &Library, architecture: Architecture) -> Vec<Group> {
    let group = |subject| Group::new(subject, |subject| of_kernel(subject, architecture));
    let mut groups: Vec<Group> = subjects(native).into_iter().map(group).collect();
    if architecture == Architecture::Aarch64 {
        groups.extend(exact_on_aarch64(native));
    } else {
        let group = |subject| Group::new(subject, |subject| amd(&subject.name, subject.size));
        groups.extend(
            with_interfaces(Interfaces::Amd).flat_map(|it| exact_subjects(native, it)).map(group),
        );
    }
    groups
}
