//! Rewrites the committed digests from the built libraries.

use rvmath_ctest::selection::fail;
use rvmath_ctest::targets::{chosen_names, digests};

fn main() {
    let measured = digests::measure();
    let before = digests::read().unwrap_or_default();
    for name in measured.keys().filter(|name| before.get(*name) != measured.get(*name)) {
        println!("{name} has a new digest");
    }
    // A partial build leaves the other functions' rows alone.
    let mut after = if chosen_names().is_empty() { digests::Digests::new() } else { before };
    after.extend(measured);
    digests::write(&after).unwrap_or_else(|error| fail(error));
}
