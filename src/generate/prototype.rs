//! The prototypes of a function's C names, in Rust, and the lines that define them.

use crate::catalog::{Format, Function, Type};

pub struct Prototype {
    pub name: String,
    /// Such as `x: f32`.
    pub parameters: Vec<String>,
    pub result: Option<String>,
}

impl Prototype {
    /// With `real` as the type of a number, and `pointer` before that of a stored result.
    pub fn new(name: String, function: &Function, real: &str, pointer: &str) -> Self {
        let declare = |prefix: &str, (name, kind): &(&str, Type)| {
            format!("{name}: {prefix}{}", kind.spelled(real))
        };
        let stores = function.stores.iter().map(|store| declare(pointer, store));
        let parameters =
            function.parameters.iter().map(|it| declare("", it)).chain(stores).collect();
        Self { name, parameters, result: function.returns.map(|kind| kind.spelled(real)) }
    }

    pub fn array(function: &Function, format: Format, real: &str) -> Self {
        let inputs = function.inputs().into_iter().map(|name| format!("{name}: *const {real}"));
        let outputs = function.outputs().into_iter().map(|name| format!("{name}: *mut {real}"));
        let parameters = ["n: usize".into()].into_iter().chain(inputs).chain(outputs).collect();
        let name = format!("rvmath_{}_array", function.name_in(format));
        Self { name, parameters, result: None }
    }

    /// One line.
    pub fn define(&self, attributes: &str, body: &str) -> String {
        let (name, parameters) = (&self.name, self.parameters.join(", "));
        let result = self.result.as_ref().map_or(String::new(), |result| format!(" -> {result}"));
        format!(
            "{attributes} pub unsafe extern \"C\" fn {name}({parameters}){result} {{ {body} }}\n"
        )
    }
}
