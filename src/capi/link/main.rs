//! Makes a library's static, shared and preload forms from the archive that cargo builds.

#[allow(dead_code, unused_imports, reason = "only the names are read")]
#[path = "../../catalog/mod.rs"]
mod catalog;
mod fall_through;
mod image;
mod preload;
mod read;
mod vector_pcs;
mod write;

use anyhow::{Context, Result, bail, ensure};
use object::read::archive::ArchiveFile;
use object::{Architecture, Object};
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const SHARED: &str = "-Wl,-z,defs,-z,noexecstack,-z,relro,-z,now,--gc-sections,--discard-locals";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [library, archive, folder, compiler] = &arguments[..] else {
        bail!("usage: rvmath-link LIBRARY ARCHIVE EMPTY_FOLDER C_COMPILER");
    };
    let save = |name: &str, contents: &[u8]| {
        let path = format!("{folder}/{name}");
        fs::write(&path, contents).with_context(|| format!("cannot write {path}")).map(|()| path)
    };
    let compile = |input: String, options: &[&str], output: &str| {
        let (mut command, output) = (Command::new(compiler), format!("{folder}/{output}"));
        let status = command.args([&input, "-o", &output]).args(options).status();
        let status = status.with_context(|| format!("cannot run {compiler}"))?;
        ensure!(status.success(), "{command:?} failed");
        Ok(output)
    };

    let data = fs::read(archive).with_context(|| format!("cannot read {archive}"))?;
    let (mut image, architecture) =
        load(archive, &data).with_context(|| format!("cannot use {archive}"))?;
    match architecture {
        Architecture::X86_64 => fall_through::join_entries(&mut image),
        Architecture::Aarch64 => {
            let source = save("trampolines.s", vector_pcs::bind_candidates(&mut image).as_bytes())?;
            let object = fs::read(compile(source, &["-c"], "trampolines.o")?)?;
            read::load(&mut image, &read::File::parse(&*object)?, true)?;
        }
        other => bail!("{archive} is for {other:?}, not for x86-64 or AArch64"),
    }

    let mut hash = DefaultHasher::new();
    hash.write(&data);
    let writer =
        write::Writer::new(&image, architecture, format!("{library}.{:08x}", hash.finish() as u32));
    save(&format!("lib{library}.a"), &writer.archive()?)?;

    let share = |name: String, object: Vec<u8>, options: &[&str]| {
        let soname = format!("-Wl,-soname,{name}");
        let options = [&["-shared", "-nostartfiles", SHARED, &soname], options].concat();
        compile(save("rvmath.o", &object)?, &options, &name).map(drop)
    };
    share(format!("lib{library}.so.0"), writer.whole(|name| vec![name.into()])?, &[])?;
    let versions = preload::Versions::new(architecture);
    let script = save("versions", versions.script().as_bytes())?;
    let options = ["-Xlinker", "--version-script", "-Xlinker", &script];
    share(format!("lib{library}_preload.so"), writer.whole(|it| versions.exports_of(it))?, &options)
}

/// The API comes from the members of the crate that the archive is named after.
fn load(path: &str, data: &[u8]) -> Result<(image::Image, Architecture)> {
    let stem = Path::new(path).file_stem().and_then(|stem| stem.to_str()?.strip_prefix("lib"));
    let (mut image, mut architecture) = (image::Image::default(), None);
    for member in ArchiveFile::parse(data)?.members() {
        let member = member?;
        let is_ours = str::from_utf8(member.name())?.split(['-', '.']).next() == stem;
        let file = read::File::parse(member.data(data)?)?;
        read::load(&mut image, &file, is_ours)?;
        architecture = architecture.or(is_ours.then(|| file.architecture()));
    }
    Ok((image, architecture.context("no member has the archive's name")?))
}
