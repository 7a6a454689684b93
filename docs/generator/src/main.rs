//! Writes the generated pages, from the catalog and from `docs/data/`, into a folder.

mod accuracy;
mod api;
mod cliffs;
mod markdown;
mod performance;
mod speed_plot;

use rvmath_bench::table::{CLIFFS, SPEED, Table};
use rvmath_ctest::selection::fail;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn write(folder: &Path) -> Result<(), Box<dyn Error>> {
    let table = Table::read(SPEED)?;
    let typical = table.scenario("typical");
    let files = [
        ("api.md", api::page()?),
        ("accuracy.md", accuracy::page()?),
        ("performance.md", performance::page(&table, &Table::read(CLIFFS)?)),
        ("plots/speed.svg", speed_plot::draw(&typical, speed_plot::FAST)?),
        ("plots/speed-cr.svg", speed_plot::draw(&typical, speed_plot::ROUNDED)?),
    ];
    fs::create_dir_all(folder.join("plots"))?;
    Ok(files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?)
}

fn main() {
    let folder = env::args_os().nth(1).unwrap_or_else(|| fail("usage: pages FOLDER"));
    write(folder.as_ref()).unwrap_or_else(|error| fail(error));
}
