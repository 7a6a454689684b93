//! The Rust crate's functions. They are generic, so only those in use are compiled.

use crate::catalog::{self, Function, Type, grouped};

/// A module's driver, and what its documentation says of each function.
#[derive(Clone, Copy)]
struct Module {
    driver: &'static str,
    accuracy: &'static str,
    /// Whether each function takes a direction, last.
    directed: bool,
}

const DIRECTION: &str = "direction: Direction";

fn scalar(function: &Function, Module { driver, accuracy, directed }: Module) -> String {
    let (Function { name, summary, .. }, evaluation) = (function, function.evaluation(driver));
    let declare = |(name, kind): &(&str, Type)| {
        format!("{name}: {}, ", if *kind == Type::Real { "T" } else { "i64" })
    };
    let parameters: String = function.parameters.iter().map(declare).collect();
    let (passed, result) =
        (grouped(&function.inputs()), grouped(&vec!["T"; function.outputs().len()]));
    let (last, direction) =
        if directed { (DIRECTION, "direction") } else { ("", "Direction::Nearest") };
    format!(
        "/// `{summary}`, {accuracy}.
#[inline] #[must_use] pub fn {name}<T: Float>({parameters}{last}) -> {result} {{
    scalar::<{evaluation}, Whole<{evaluation}, {directed}>, T>({passed}, {direction})
}}\n"
    )
}

/// `in_place`, the first input is the first output too.
fn slice(
    function: &Function,
    Module { driver, accuracy, directed }: Module,
    in_place: bool,
) -> String {
    let (Function { name, summary, .. }, evaluation) = (function, function.evaluation(driver));
    let (inputs, mut outputs) = (function.inputs(), function.outputs());
    let mut parameters: Vec<String> = inputs.iter().map(|name| format!("{name}: &[T]")).collect();
    parameters
        .extend(outputs[usize::from(in_place)..].iter().map(|name| format!("{name}: &mut [T]")));
    let mut sources: Vec<String> = inputs.iter().map(|name| format!("Slice({name})")).collect();
    let (mut suffix, mut notes) = ("", String::new());
    if in_place {
        let first = inputs[0];
        (parameters[0], sources[0], outputs[0]) =
            (format!("{first}: &mut [T]"), format!("Shared({first})"), first);
        (suffix, notes) = ("_in_place", format!("Overwrites `{first}`."));
    }
    if parameters.len() > 1 {
        notes += "\n///\n/// # Panics\n/// If the slices differ in length.";
    }
    let (map, direction) = if directed { ("map_directed", ", direction") } else { ("map", "") };
    parameters.extend(directed.then(|| DIRECTION.into()));
    let shared: String =
        outputs.iter().map(|name| format!("let {name} = shared({name}); ")).collect();
    let (parameters, sources, outputs) =
        (parameters.join(", "), grouped(&sources), grouped(&outputs));
    format!(
        "/// `{summary}`, {accuracy}, for each element. {notes}
#[inline] #[track_caller] pub fn {name}{suffix}<T: Float>({parameters}) {{
    {shared}{map}::<{evaluation}, T>({sources}, {outputs}{direction})
}}\n"
    )
}

fn source(module: Module) -> String {
    let scalars: String =
        catalog::functions().filter(|it| it.body.is_none()).map(|it| scalar(it, module)).collect();
    let slices: String = catalog::vectorised()
        .map(|it| slice(it, module, false) + &slice(it, module, true))
        .collect();
    format!(
        "{scalars}
/// The same functions on slices, in the widest vectors that the CPU has.
pub mod slice {{
use crate::{{Float, kernels, lanes::{{*, slices::{{Source::*, *}}}}}};
{slices}}}\n"
    )
}

/// Names and contents.
pub fn files() -> Vec<(&'static str, String)> {
    let module = |driver, accuracy, directed| source(Module { driver, accuracy, directed });
    vec![
        ("fast.rs", module("kernels::Fast", "below 1 ULP", false)),
        ("cr.rs", module("kernels::Rounded", "correctly rounded", false)),
        ("directed.rs", module("kernels::Rounded", "correctly rounded in `direction`", true)),
    ]
}
