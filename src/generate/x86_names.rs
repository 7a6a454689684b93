//! The x86-64 vector ABI's names, those that Clang calls with `-fveclib=AMDLIBM`, and the guard of
//! each scalar name.
//!
//! Each register width has one copy of a kernel. Every other name is an alias of it or leads to it.

use super::{Precision, x86_guard};
use crate::catalog::{Function, Signature};

/// A letter of the vector ABI. Types are written for the format `T`.
struct Isa {
    letter: char,
    bits: usize,
    /// The back end that runs the kernel.
    lanes: &'static str,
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
    baseline: "Pair<x86::SseUnfused<T>>",
    baseline_features: "avx",
    pointers: ("x86::Avx2<f64>", 256),
};
const E: Isa = Isa {
    letter: 'e',
    bits: 512,
    lanes: "x86::Avx512<T>",
    baseline: "x86::Avx512<T>",
    baseline_features: "avx512f",
    pointers: ("x86::Avx512<f64>", 512),
};

/// The names of one function in one format for one letter.
struct Names<'a> {
    function: &'a Function,
    precision: Precision,
    isa: &'a Isa,
    amd_only: bool,
}

fn definition(attributes: &str, name: &str, prototype: &str, body: &str) -> String {
    format!("{attributes}\nunsafe extern \"C\" fn {name}{prototype} {{ unsafe {{ {body} }} }}\n")
}

/// The symbol `name`, as a function to call. Stable Rust cannot declare one that takes vectors.
fn address_of(name: &str, prototype: &str) -> String {
    format!(
        "({{ unsafe extern \"C\" {{ fn {name}(); }}
        core::mem::transmute::<unsafe extern \"C\" fn(), unsafe extern \"C\" fn{prototype}>({name}) }})"
    )
}

/// A second name for the same address. The library is one codegen unit, as this requires.
fn alias(name: &str, target: &str) -> String {
    format!("core::arch::global_asm!(\".globl {name}\", \".set {name}, {target}\");\n")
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
        if self.amd_only || self.function.signature == Signature::TwoResults {
            return format!("__kernel_{}_{}", self.isa.bits, self.scalar());
        }
        self.abi('N')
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

    /// A function that any caller of this letter can run. A leading underscore makes it a symbol.
    fn on_any_cpu(&self, name: &str, prototype: &str, body: &str) -> String {
        let export = if name.starts_with('_') { "#[unsafe(no_mangle)]" } else { "" };
        let features = self.isa.baseline_features;
        let attributes =
            format!("{export} #[inline(never)] #[target_feature(enable = \"{features}\")]");
        definition(&attributes, name, prototype, body)
    }

    /// The symbol `name`, which runs `on_avx2` where it can and `otherwise` elsewhere.
    fn guarded(&self, name: &str, prototype: &str, on_avx2: &str, otherwise: &str) -> String {
        let fallback = format!("fallback{name}");
        x86_guard::guard(name, &fallback)
            + &definition(&x86_guard::attributes(name), &format!("avx2{name}"), prototype, on_avx2)
            + &self.on_any_cpu(&fallback, prototype, otherwise)
    }

    /// The function that holds the kernel. In `body`, `@` stands for its results on `arguments`.
    fn define_kernel(&self, prototype: &str, arguments: &str, body: &str) -> String {
        let Isa { lanes, baseline, .. } = self.isa;
        let fast = body.replace('@', &format!("evaluate::<F, {lanes}>({arguments})"));
        if lanes == baseline {
            return self.on_any_cpu(&self.kernel(), prototype, &fast);
        }
        let slow = format!("vector::without_fma::<F, {lanes}, {baseline}>({arguments})");
        self.guarded(&self.kernel(), prototype, &fast, &body.replace('@', &slow))
    }

    /// The kernel, as a function to call.
    fn callee(&self, prototype: &str) -> String {
        if self.isa.lanes == self.isa.baseline {
            self.kernel()
        } else {
            address_of(&self.kernel(), prototype)
        }
    }

    fn returning(&self, arguments: &[&str]) -> String {
        let (vector, (mask, find_active)) = (self.vector(), self.mask());
        let each = |text: &str| -> String {
            arguments.iter().map(|name| text.replace('@', name)).collect::<Vec<_>>().join(", ")
        };
        let parameters = each(&format!("@: {vector}"));
        let prototype = format!("({parameters}) -> {vector}");
        let passed = if arguments.len() == 1 { each("@") } else { format!("({})", each("@")) };
        let harmless = each("vector::harmless::<F, _, _>(@, active)");
        self.define_kernel(&prototype, &passed, "@")
            + &self.on_any_cpu(
                &self.abi('M'),
                &format!("({parameters}, mask: {mask}) -> {vector}"),
                &format!("{find_active} {}({harmless})", self.callee(&prototype)),
            )
    }

    fn storing_prototype(&self) -> String {
        format!("(x: {}, first: *mut T, second: *mut T)", self.vector())
    }

    fn storing(&self) -> String {
        self.define_kernel(&self.storing_prototype(), "x", "vector::store(@, (first, second))")
    }

    /// The `vvv` names, which take a pointer for each lane of each result.
    fn scattering(&self) -> String {
        let (isa, (mask, find_active)) = (self.isa, self.mask());
        let kernel = self.callee(&self.storing_prototype());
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
        let (prototype, one_by_one) =
            (format!("({parameters})"), format!("{scattered}(x, {pointers})"));
        let unmasked = format!(
            "match vector::consecutive([{pointers}]) {{
                Some((first, second)) => {kernel}(x, first, second),
                None => {one_by_one},
            }}"
        );
        let masked =
            find_active + &scatter("vector::harmless::<F, _, _>(x, active)", "active.flags()");
        self.on_any_cpu(&scattered, &prototype, &scatter("x", "u64::MAX"))
            + &self.on_any_cpu(&self.abi('M'), &format!("({parameters}, mask: {mask})"), &masked)
            + &match isa.letter {
                'd' => self.guarded(&self.abi('N'), &prototype, &unmasked, &one_by_one),
                _ => self.on_any_cpu(&self.abi('N'), &prototype, &unmasked),
            }
    }
}

/// The guard of the scalar name, whose AVX2 part is among the C names.
fn scalar_guard(function: &Function, name: &str) -> String {
    let (prototype, call) = match function.signature {
        Signature::Unary => ("(x: T) -> T", "careful::<F, T>(x, ())"),
        Signature::Binary => ("(x: T, y: T) -> T", "careful::<F, T>(x, y)"),
        Signature::TwoResults => {
            ("(x: T, first: *mut T, second: *mut T)", "careful_storing::<F, T>(x, first, second)")
        }
    };
    x86_guard::guard(name, "fallback")
        + &definition("", "fallback", prototype, &format!("scalar::{call}"))
}

pub fn vector(function: &Function, precision: Precision, evaluation: &str) -> String {
    let [b, c, d, e] =
        [&B, &C, &D, &E].map(|isa| Names { function, precision, isa, amd_only: false });
    let mut source = format!("type F = {evaluation};\n");
    // A name with a side effect starts with that, and then tests the CPU itself.
    if function.side_effect.is_none() {
        source += &scalar_guard(function, &b.scalar());
    }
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

/// AMD's names alone, for a function of one argument.
pub fn amd_only(function: &Function, precision: Precision, evaluation: &str) -> String {
    let widths = [&B, &D, &E].map(|isa| Names { function, precision, isa, amd_only: true });
    let mut source = format!("type F = {evaluation};\n");
    for names in &widths {
        source += &names.define_kernel(&format!("(x: {0}) -> {0}", names.vector()), "x", "@");
        source += &alias(&names.amd(), &names.kernel());
    }
    super::capi::module(&widths[0].scalar(), precision, &source)
}
