//! The x86-64 vector ABI's names, and those that Clang calls with `-fveclib=AMDLIBM`.
//!
//! Each register width has one copy of a kernel. Every other name is an alias of it or leads to it.

use super::Precision;
use crate::catalog::{Function, Signature};

/// A letter of the vector ABI. Types are written for the format `T`.
struct Isa {
    letter: char,
    bits: usize,
    /// The back end that runs the kernel, and its target features.
    lanes: &'static str,
    features: &'static str,
    /// A back end that every caller's CPU can run, and the features that its registers need.
    baseline: &'static str,
    baseline_features: &'static str,
    /// The back end in whose registers pointers arrive, and their width.
    pointers: (&'static str, usize),
}

const B: Isa = Isa {
    letter: 'b',
    bits: 128,
    lanes: "x86::SseFused<T>",
    features: "avx2,fma",
    baseline: "x86::SseUnfused<T>",
    baseline_features: "sse2",
    pointers: ("x86::SseUnfused<f64>", 128),
};
/// AVX has no 256-bit integer operations, so pointers come in 128-bit registers.
const C: Isa = Isa { letter: 'c', pointers: B.pointers, ..D };
const D: Isa = Isa {
    letter: 'd',
    bits: 256,
    lanes: "x86::Avx2<T>",
    features: "avx2,fma",
    baseline: "Pair<x86::SseUnfused<T>>",
    baseline_features: "avx",
    pointers: ("x86::Avx2<f64>", 256),
};
const E: Isa = Isa {
    letter: 'e',
    bits: 512,
    lanes: "x86::Avx512<T>",
    features: "avx512f",
    baseline: "x86::Avx512<T>",
    baseline_features: "avx512f",
    pointers: ("x86::Avx512<f64>", 512),
};

/// The names of one function in one format for one letter.
struct Names<'a> {
    function: &'a Function,
    precision: Precision,
    isa: &'a Isa,
}

/// A function under the C convention, which is exported if its name is the vector ABI's.
fn definition(name: &str, features: &str, prototype: &str, body: &str) -> String {
    let export = if name.starts_with("_ZGV") { "#[unsafe(no_mangle)]" } else { "" };
    format!(
        "{export}
#[inline(never)]
#[target_feature(enable = \"{features}\")]
unsafe extern \"C\" fn {name}{prototype} {{
    unsafe {{ {body} }}
}}
"
    )
}

/// A second name for the same address. The library is one codegen unit, as this requires.
fn alias(name: &str, target: &str) -> String {
    format!("core::arch::global_asm!(\".globl {name}\", \".set {name}, {{}}\", sym {target});\n")
}

impl Names<'_> {
    fn count(&self) -> usize {
        self.isa.bits / 8 / self.precision.bytes
    }

    fn scalar(&self) -> String {
        format!("{}{}", self.function.name, self.precision.suffix)
    }

    /// `masking` is `N` for none, or `M`.
    fn abi(&self, masking: char) -> String {
        let letters = match self.function.signature {
            Signature::Unary => "v",
            Signature::Binary => "vv",
            Signature::TwoResults => "vvv",
        };
        format!("_ZGV{}{masking}{}{letters}_{}", self.isa.letter, self.count(), self.scalar())
    }

    /// The function that holds the kernel. With two results, it stores whole registers.
    fn kernel(&self) -> String {
        match self.function.signature {
            Signature::TwoResults => format!("store_{}", self.isa.bits),
            _ => self.abi('N'),
        }
    }

    fn amd(&self) -> String {
        let format = if self.precision.bytes == 4 { 's' } else { 'd' };
        format!("amd_vr{format}{}_{}", self.count(), self.scalar())
    }

    fn vector(&self) -> String {
        format!("Real<{}>", self.isa.lanes)
    }

    /// The type of `mask`, and a statement that makes `active` of it.
    fn mask(&self) -> (String, String) {
        if self.isa.letter == 'e' {
            return ("u32".into(), "let active = vector::active_in_integer::<T>(mask);".into());
        }
        let baseline = self.isa.baseline;
        (self.vector(), format!("let active = vector::active_in_vector::<{baseline}, _>(mask);"))
    }

    fn returning(&self, arguments: &[&str]) -> String {
        let (isa, vector, (mask, find_active)) = (self.isa, self.vector(), self.mask());
        let each = |text: &str| -> String {
            arguments.iter().map(|name| text.replace('@', name)).collect::<Vec<_>>().join(", ")
        };
        let parameters = each(&format!("@: {vector}"));
        let passed = if arguments.len() == 1 { each("@") } else { format!("({})", each("@")) };
        let harmless = each("vector::harmless::<F, _, _>(@, active)");
        definition(
            &self.abi('N'),
            isa.features,
            &format!("({parameters}) -> {vector}"),
            &format!("vector::call_{}::<F, T>({passed})", isa.bits),
        ) + &definition(
            &self.abi('M'),
            isa.baseline_features,
            &format!("({parameters}, mask: {mask}) -> {vector}"),
            &format!("{find_active} {}({harmless})", self.abi('N')),
        )
    }

    fn storing(&self) -> String {
        definition(
            &self.kernel(),
            self.isa.features,
            &format!("(x: {}, first: *mut T, second: *mut T)", self.vector()),
            &format!("vector::store_{}::<F, T>(x, (first, second))", self.isa.bits),
        )
    }

    /// The `vvv` names, which take a pointer for each lane of each result.
    fn scattering(&self) -> String {
        let (isa, kernel, (mask, find_active)) = (self.isa, self.kernel(), self.mask());
        let (pointer_lanes, pointer_bits) = isa.pointers;
        let registers = (0..2 * self.count() * 64 / pointer_bits).map(|index| format!("p{index}"));
        let pointers = registers.clone().collect::<Vec<_>>().join(", ");
        let declared: String =
            registers.map(|name| format!(", {name}: Real<{pointer_lanes}>")).collect();
        let parameters = format!("x: {}{declared}", self.vector());
        let scatter = |x: &str, active: &str| {
            format!(
                "let mut y = [x; 2];
                {kernel}({x}, (&raw mut y[0]).cast(), (&raw mut y[1]).cast());
                vector::scatter(y, [{pointers}], {active})"
            )
        };
        let scattered = format!("scattered_{}", isa.letter);
        let (features, can_compare) = match isa.letter {
            'd' => (isa.features, "x86::cpu::known_to_have_avx2() && "),
            _ => (isa.baseline_features, ""),
        };
        let prototype = format!("({parameters})");
        definition(&scattered, isa.baseline_features, &prototype, &scatter("x", "u64::MAX"))
            + &definition(
                &self.abi('N'),
                features,
                &prototype,
                &format!(
                    "if {can_compare}let Some((first, second)) = vector::consecutive([{pointers}]) {{
                        {kernel}(x, first, second)
                    }} else {{
                        {scattered}(x, {pointers})
                    }}"
                ),
            )
            + &definition(
                &self.abi('M'),
                isa.baseline_features,
                &format!("({parameters}, mask: {mask})"),
                &(find_active + &scatter("vector::harmless::<F, _, _>(x, active)", "active.flags()")),
            )
    }
}

pub fn vector(function: &Function, precision: Precision, evaluation: &str) -> String {
    let [b, c, d, e] = [&B, &C, &D, &E].map(|isa| Names { function, precision, isa });
    let mut source = format!("type F = {evaluation};\n");
    for names in [&b, &d, &e] {
        source += &match function.signature {
            Signature::Unary => names.returning(&["x"]),
            Signature::Binary => names.returning(&["x", "y"]),
            Signature::TwoResults => names.storing() + &names.scattering(),
        };
        if function.in_libmvec {
            source += &alias(&names.amd(), &names.kernel());
        }
    }
    source += &match function.signature {
        Signature::TwoResults => c.scattering(),
        _ => alias(&c.abi('N'), &d.abi('N')) + &alias(&c.abi('M'), &d.abi('M')),
    };
    super::capi::module(&b.scalar(), precision, &source)
}
