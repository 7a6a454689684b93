//! Lists the kernels' types for tests, which cannot get them from the catalog's strings.

use super::{arities, write_output};
use crate::catalog;
use std::io;

pub fn write() -> io::Result<()> {
    let rows: String = catalog::functions()
        .map(|function| {
            let arities = arities(function.signature);
            format!(
                "$action!({}, $crate::kernels::{}, {arities});\n",
                function.name, function.kernel
            )
        })
        .collect();
    let definition = format!(
        "/// Expands `action!(name, Kernel, In, Out)` for each function.
#[doc(hidden)]
#[macro_export]
macro_rules! for_each_kernel {{ ($action:ident) => {{\n{rows}}} }}
"
    );
    write_output("kernel_list.rs", &definition)
}
