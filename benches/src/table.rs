//! Measured times, and the file that the performance page is generated from.

use rvmath_ctest::library::root;
use rvmath_ctest::selection::fail;
use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::{fs, io};

pub const SPEED: &str = "docs/data/speed.tsv";
pub const CLIFFS: &str = "docs/data/cliffs.tsv";

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// A distribution's name, or an array length.
    pub scenario: String,
    pub function: String,
    /// Nanoseconds per value, by contender.
    pub times: BTreeMap<String, f64>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Table {
    /// The machine and the software.
    pub setting: String,
    pub rows: Vec<Row>,
}

/// The machine and the software.
pub fn setting() -> String {
    let output = |script: &str| {
        let output =
            Command::new("sh").args(["-c", script]).output().unwrap_or_else(|error| fail(error));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    };
    let cpu =
        |field: &str| output(&format!("sed -n '/^{field}\\s*:/{{s/.*: //p;q}}' /proc/cpuinfo"));
    format!(
        "{} (family {}, model {}) with {}, {}, {}",
        cpu("model name"),
        cpu("cpu family"),
        cpu("model"),
        rvmath_internals::lanes::native::instruction_set().to_string_lossy().to_uppercase(),
        output("getconf GNU_LIBC_VERSION"),
        output("rustc --version | cut -d' ' -f1,2"),
    )
}

/// With three significant digits, or more for a number above 1000.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize)
}

impl Table {
    pub fn scenario(&self, name: &str) -> Vec<&Row> {
        self.rows.iter().filter(|row| row.scenario == name).collect()
    }

    /// Lowers each time to that in `other`, if that is less.
    pub fn keep_least(&mut self, other: &Self) {
        for row in &mut self.rows {
            let is_same =
                |it: &&Row| (&it.scenario, &it.function) == (&row.scenario, &row.function);
            let Some(twin) = other.rows.iter().find(is_same) else { continue };
            for (label, time) in &mut row.times {
                *time = twin.times.get(label).map_or(*time, |earlier| earlier.min(*time));
            }
        }
    }

    fn to_text(&self) -> String {
        let labels: BTreeSet<&String> = self.rows.iter().flat_map(|row| row.times.keys()).collect();
        let header: String = labels.iter().map(|label| format!("\t{label}")).collect();
        let line = |row: &Row| {
            let cell = |label| {
                row.times.get(label).map_or("\t-".into(), |&time| format!("\t{}", figure(time)))
            };
            format!(
                "{}\t{}{}\n",
                row.scenario,
                row.function,
                labels.iter().copied().map(cell).collect::<String>()
            )
        };
        let lines: String = self.rows.iter().map(line).collect();
        format!("# {}\nscenario\tfunction{header}\n{lines}", self.setting)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let setting = lines.next()?.strip_prefix("# ")?.into();
        let labels = lines.next()?.split('\t').skip(2);
        let row = |line: &str| {
            let mut cells = line.split('\t');
            let (scenario, function) = (cells.next()?.into(), cells.next()?.into());
            let measured = labels.clone().zip(cells).filter(|&(_, cell)| cell != "-");
            let times = measured.map(|(label, cell)| Some((label.into(), cell.parse().ok()?)));
            Some(Row { scenario, function, times: times.collect::<Option<_>>()? })
        };
        Some(Self { setting, rows: lines.map(row).collect::<Option<_>>()? })
    }

    pub fn read(file: &str) -> io::Result<Self> {
        Self::parse(&fs::read_to_string(root().join(file))?)
            .ok_or_else(|| io::Error::other(format!("{file} is malformed: run `make bench`")))
    }

    pub fn write(&self, file: &str) -> io::Result<()> {
        fs::write(root().join(file), self.to_text())
    }
}
