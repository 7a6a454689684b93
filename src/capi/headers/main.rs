//! Copies the headers that `build.rs` has generated into a folder.

use std::env;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let Some(folder) = env::args_os().nth(1) else {
        eprintln!("usage: rvmath-headers FOLDER");
        return ExitCode::from(2);
    };
    let generated = concat!(env!("OUT_DIR"), "/include");
    let status = Command::new("cp").args(["-RT", "--", generated]).arg(folder).status();
    ExitCode::from(u8::from(!status.expect("cp runs").success()))
}
