//! Has the program `typst` set a booklet as a PDF.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{fs, io};

use super::programs;
use super::staging::Staging;
use crate::book::booklet::Booklet;
use crate::error::Error;
use crate::words::{Message, msg};

/// Where the booklet must look for its files.
pub const FOLDER: &str = "figures";
const SOURCE: &str = "book.typ";
const LONGEST_COMPLAINT: usize = 400;

/// Stages the PDF for `target`. Gives Typst's warnings.
pub fn write(booklet: &Booklet, staging: &mut Staging, target: &Path) -> Result<Vec<Message>, Error> {
    let failed = |error: io::Error| Error::writing(target, &error);
    let (desk, file) = (staging.desk().map_err(failed)?, staging.path_for(target));
    fs::create_dir(desk.path().join(FOLDER)).map_err(failed)?;
    fs::write(desk.path().join(SOURCE), &booklet.source).map_err(failed)?;
    booklet.files.iter().try_for_each(|(path, bytes)| fs::write(desk.path().join(path), bytes)).map_err(failed)?;
    let mut typst = Command::new("typst");
    typst.args([
        "compile",
        "--root",
        ".",
        "--font-path",
        FOLDER,
        "--diagnostic-format",
        "short",
        "--input",
        "report=yes",
        "--format",
        "pdf",
        SOURCE,
    ]);
    typst.args(booklet.has_all_its_fonts.then_some("--ignore-system-fonts"));
    typst.arg(std::path::absolute(file).map_err(failed)?).current_dir(desk.path()).stdin(Stdio::null());
    let reason = match programs::run(typst.stdout(Stdio::null()).stderr(Stdio::piped()), Child::wait_with_output) {
        Ok(output) if output.status.success() => {
            let said = String::from_utf8_lossy(&output.stderr);
            let warnings = BTreeSet::from_iter(said.lines().filter_map(|line| Some(line.split_once("warning: ")?.1)));
            return Ok(warnings.into_iter().map(warning).collect());
        }
        Ok(_) if version().is_some_and(|found| found < booklet.lowest_typst) => {
            return Err(booklet.typst_too_old().into());
        }
        Ok(output) => {
            let said: String = String::from_utf8_lossy(&output.stderr).chars().take(LONGEST_COMPLAINT).collect();
            format!("{} ({})", said.trim(), output.status)
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(msg!("typst-missing").into()),
        Err(error) => error.to_string(),
    };
    Err(msg!("typst-failed", reason = reason).into())
}

/// `paging.typ` tells of a text that spills onto another sheet by asking for a font whose name has the numbers.
fn warning(words: &str) -> Message {
    let numbers = words.strip_prefix("unknown font family: spill ").unwrap_or_default().split(' ');
    let spill = |pages: usize| msg!("book-spill", pages = pages, blank = pages.next_multiple_of(4) - pages);
    match Vec::from_iter(numbers.filter_map(|number| number.parse::<usize>().ok()))[..] {
        [pages] => spill(pages),
        [pages, page, lines] => msg!("book-spill-of-lines", spill = spill(pages), page = page, lines = lines),
        _ => msg!("typst-warning", words = words),
    }
}

/// The first two numbers of "typst 0.15.1 (…)".
fn version() -> Option<[u32; 2]> {
    let mut typst = Command::new("typst");
    typst.arg("--version").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let said = String::from_utf8(programs::run(&mut typst, Child::wait_with_output).ok()?.stdout).ok()?;
    let mut numbers = said.split_whitespace().nth(1)?.split('.').map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next()??])
}
