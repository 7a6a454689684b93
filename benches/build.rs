//! Writes the timing loops whose types come from the catalog.

#[allow(dead_code, unused_imports, reason = "others read the rest of a row")]
#[path = "../src/catalog/mod.rs"]
mod catalog;

use catalog::{Function, Signature, Type};
use std::path::PathBuf;
use std::{env, fs, io};

/// Each slice function is compiled anew here, so only these are unless more are asked for.
const DEFAULT_SLICES: &str = "exp,log,atan2,sincos,tanh";

fn scalar_arm(function: &Function) -> String {
    let mut reals = ["x", "y", "x"].into_iter();
    let argument = |&(_, kind): &(&str, Type)| match kind {
        Type::Real => reals.next().expect("at most three real parameters"),
        Type::Text => "c\"\".as_ptr()",
        _ => "(at % 7 + 2) as _",
    };
    let places = function.stores.iter().map(|_| "&mut Default::default()");
    let arguments: Vec<&str> = function.parameters.iter().map(argument).chain(places).collect();
    let pointers = function.stores.iter().map(|it| format!("*mut {}", it.1.spelled("T")));
    let kinds: Vec<_> =
        function.parameters.iter().map(|it| it.1.spelled("T")).chain(pointers).collect();
    format!(
        "{:?} => {{
            let call = transmute::<usize, extern \"C\" fn({}) -> {}>(address);
            x.iter().zip(y).enumerate().for_each(|(at, (&x, &y))| _ = call({}))
        }}\n",
        function.name,
        kinds.join(", "),
        function.returns.map_or("()".into(), |kind| kind.spelled("T")),
        arguments.join(", ")
    )
}

fn slice_arms(function: &Function) -> String {
    let arguments = match function.signature() {
        Signature::Unary => "x, first",
        Signature::Binary => "x, y, first",
        Signature::TwoResults => "x, first, second",
    };
    let name = function.name;
    let arms = [(false, "rvmath"), (true, "rvmath::cr")].map(|(rounded, path)| {
        format!("({name:?}, {rounded}) => Some(|[x, y], [first, second]| {path}::slice::{name}({arguments})),\n")
    });
    arms.concat()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=RVMATH_BENCH_SLICES");
    let chosen = env::var("RVMATH_BENCH_SLICES").unwrap_or(DEFAULT_SLICES.into());
    let is_chosen = |function: &&Function| {
        chosen == "all" || chosen.split(',').any(|name| name == function.name)
    };
    for name in chosen.split_terminator(',') {
        if name != "all" && !catalog::vectorised().any(|function| function.name == name) {
            println!("cargo::error=RVMATH_BENCH_SLICES: no function has the double name `{name}`");
        }
    }
    let slices: String = catalog::vectorised().filter(is_chosen).map(slice_arms).collect();
    let scalars: String = catalog::scalar_only().map(scalar_arm).collect();
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("slices.rs"), format!("match key {{ {slices} _ => None }}"))?;
    fs::write(folder.join("scalars.rs"), format!("match name {{ {scalars} _ => unreachable!() }}"))
}
