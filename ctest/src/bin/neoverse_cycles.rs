//! Prints llvm-mca's estimate for each Advanced SIMD name's common path on a Neoverse V2.

use rvmath_ctest::catalog::{Function, Signature};
use rvmath_ctest::library::NAMES;
use rvmath_ctest::selection::fail;
use rvmath_ctest::targets::machine::Architecture::Aarch64;
use rvmath_ctest::targets::{chosen_functions, output_of};
use std::collections::HashMap;
use std::fs;
use std::process::Command;

const ITERATIONS: u32 = 200;
/// Fresh arguments for each call, as in a loop over an array.
const ARGUMENTS: &str = "ldp q0, q1, [x28]";

/// Each function's instructions up to its first return. The compiler puts rare paths after that.
struct Disassembly {
    addresses: HashMap<String, String>,
    instructions: HashMap<String, Vec<String>>,
}

impl Disassembly {
    fn of(library: &str) -> Self {
        let file = Aarch64.libraries().join(format!("lib{library}.so"));
        // A function may have several names, of which objdump shows one.
        let symbols = output_of(Aarch64.tool("nm").arg("--format=bsd").arg(&file));
        let address =
            |line: &str| Some((line.rsplit_once(' ')?.1.into(), line.split_once(' ')?.0.into()));
        let code = output_of(Aarch64.tool("objdump").args(["-d", "--no-show-raw-insn"]).arg(&file));
        let function = |block: &str| {
            let lines = block.lines().filter_map(|line| line.split_once(":\t"));
            let mut body: Vec<String> = lines.map(|(_, text)| text.replace('\t', " ")).collect();
            body.truncate(
                body.iter().position(|text| text == "ret").map_or(body.len(), |at| at + 1),
            );
            Some((block.split_once(' ')?.0.into(), body))
        };
        Self {
            addresses: symbols.lines().filter_map(address).collect(),
            instructions: code.split("\n\n").filter_map(function).collect(),
        }
    }

    fn get(&self, symbol: &str) -> Option<&[String]> {
        self.instructions.get(self.addresses.get(symbol)?).map(Vec::as_slice)
    }

    /// How `symbol` keeps the calling convention, and all that a call of it runs.
    fn common_path(&self, symbol: &str) -> (String, Vec<String>) {
        let entry = self.get(symbol).unwrap_or_else(|| fail(format!("{symbol} is missing")));
        let candidate = self.get(&format!("__candidate{symbol}")).unwrap_or(entry);
        if candidate == entry {
            return ("0".into(), entry.into());
        }
        let mut path = [entry, candidate].concat();
        if entry.last().is_some_and(|text| text != "ret") {
            let thunk = self.get("__rvmath_call_saving").expect("the entry leads here");
            path.extend(
                thunk
                    .iter()
                    .filter(|text| !text.contains(" p") && !text.contains("addvl"))
                    .cloned(),
            );
            return ("16".into(), path);
        }
        let stores = entry.iter().filter(|text| text.starts_with("st"));
        (stores.map(|text| text.matches(" q").count()).sum::<usize>().to_string(), path)
    }
}

/// Without its target address, and with a call as a plain branch, which llvm-mca can model.
fn for_assembler(instruction: &str) -> String {
    match instruction.split_once(" <").and_then(|(text, _)| text.rsplit_once(' ')) {
        Some(("bl", _)) => "b .".into(),
        Some((text, _)) => format!("{text} ."),
        None => instruction.replace("blr ", "br "),
    }
}

fn cycles(path: &[String]) -> f64 {
    let source = tempfile::NamedTempFile::new().unwrap_or_else(|error| fail(error));
    let lines: Vec<String> = path.iter().map(|text| for_assembler(text)).collect();
    fs::write(&source, format!("{ARGUMENTS}\n{}\n", lines.join("\n")))
        .unwrap_or_else(|error| fail(error));
    let options = ["-mtriple=aarch64", "-mcpu=neoverse-v2", &format!("-iterations={ITERATIONS}")];
    let report = output_of(Command::new("llvm-mca-19").args(options).arg(source.path()));
    let total = report
        .lines()
        .find_map(|line| line.strip_prefix("Total Cycles:")?.trim().parse::<f64>().ok());
    total.unwrap_or_else(|| fail("llvm-mca gave no total")) / f64::from(ITERATIONS)
}

fn symbol(function: &Function, size: usize, suffix: &str) -> String {
    let parameters = match function.signature() {
        Signature::Unary => "v".into(),
        Signature::Binary => "vv".into(),
        Signature::TwoResults => format!("vl{size}l{size}"),
    };
    format!("_ZGVnN{}{parameters}_{}{suffix}", 16 / size, function.name)
}

fn main() {
    let libraries = NAMES.map(Disassembly::of);
    let columns =
        NAMES.map(|name| format!("{name} registers saved\t{name} instructions\t{name} cycles"));
    println!("symbol\t{}", columns.join("\t"));
    for function in chosen_functions() {
        for symbol in [symbol(function, 4, "f"), symbol(function, 8, "")] {
            let cells = libraries.each_ref().map(|library| {
                let (saved, path) = library.common_path(&symbol);
                format!("{saved}\t{}\t{:.1}", path.len(), cycles(&path))
            });
            println!("{symbol}\t{}", cells.join("\t"));
        }
    }
}
