//! `batog photo`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use crate::cli::console::{Console, Exit, Printout};
use crate::cli::inputs::{self, Input};
use crate::cli::output::formats;
use crate::cli::sources::Sources;
use crate::error::Error;
use crate::export::options::Options;
use crate::limits;
use crate::photo::{Photo, Reading, Table};
use crate::picture::layout::overlaid;
use crate::picture::style::theme_file::Themes;
use crate::report::json;
use crate::rules::{Board, Cell, Colour, Range};
use crate::scenario::notation::{diagram, sights};
use crate::scenario::write::{print, setting};
use crate::scenario::{Scenario, View};
use crate::words::{Lang, Message, msg};

const EXAMPLES: &str = r#"Examples:
  batog photo table.jpg --corners "a1=62,1110 z1=1530,1098 z26=1310,95 a26=270,102" \
    --sample "red=c12 black=p12 silver=d15 gold=t15" > table.yaml
  batog photo part.jpg --corners "j12=80,900 q12=1200,910 q16=1100,120 j16=160,130" \
    --sample "red=j12 silver=k15" -o out"#;
const COMMENT_WIDTH: usize = 100;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct PhotoCommand {
    /// A JPEG, PNG or WebP, or - for standard input
    file: PathBuf,
    /// Four cells at the corners of the board or of a part, and the pixel of each one's centre: right and down from the photo's top left
    #[arg(long, required = true, value_name = "CELL=X,Y …")]
    corners: Vec<String>,
    /// One piece of each colour that is in the photo
    #[arg(long, required = true, value_name = "COLOUR=CELL …")]
    sample: Vec<String>,
    /// Take the board of this scenario [default: the standard one]
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Also draw the reading over the straightened photo, as SVG and PNG, into this folder
    #[arg(short, long, visible_alias = "out", value_name = "DIR")]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
struct PhotoJson {
    window: String,
    position: json::Armies,
    unsure: Vec<Cell>,
    warnings: Vec<String>,
}

impl PhotoCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        let input = Input::file(&self.file);
        Ok(console.print(&self.answer(&input, console.lang()).unwrap_or_else(|error| {
            let mut refusal = console.refusal(&error);
            self.json.then(|| refusal.line(json::unreadable(&input.name(), &error, console.asked_lang)));
            refusal
        })))
    }

    fn board(&self) -> Result<Arc<Board>, Error> {
        let Some(path) = &self.board else { return Ok(Arc::new(Board::standard())) };
        Ok(Scenario::from_bytes(path, &Input::file(path).bytes()?)?.script.position.board().clone())
    }

    fn answer(&self, input: &Input, lang: Lang) -> Result<Printout, Error> {
        let within = |option: &'static str| move |reason: Message| msg!("in-option", option = option, reason = reason);
        let board = self.board()?;
        let corners = sights::corners(&self.corners.join(" "), &board).map_err(within("--corners"))?;
        let samples = sights::samples(&self.sample.join(" "), &board).map_err(within("--sample"))?;
        let photo = Photo::decode(&input.bytes_up_to(limits::PHOTO_MEGABYTES << 20)?)
            .map(|raster| Photo::new(raster.in_srgb()))
            .map_err(|reason| msg!("cannot-read", path = input.name(), reason = reason))?;
        let table = Table::framed(&photo, &board, corners).map_err(within("--corners"))?;
        let reading = table.read(&samples).map_err(within("--sample"))?;

        let warnings = [&table.warnings[..], &reading.warnings].concat();
        let unsampled =
            Vec::from_iter(Colour::ALL.into_iter().filter(|&colour| samples.iter().all(|it| it.0 != colour)));
        let unsampled = (!unsampled.is_empty()).then(|| msg!("photo-unsampled", pieces = unsampled));
        let notes = [&warnings[..], unsampled.as_slice(), &[doubts(&reading)]].concat();
        let (text, mut out) = (scenario(&reading, table.window, &notes, lang), Printout::default());
        out.warn(if reading.unsure.is_empty() { &warnings } else { &notes }.iter().cloned(), lang);
        if let Some(folder) = &self.output {
            if inputs::is_stream(folder) {
                return Err(msg!("needs-folder").into());
            }
            let options = Options { view: View { lang: Some(lang), ..View::default() }, ..Options::default() };
            let look = options.look(&Scenario::parse(&text)?, &Themes::new(&Sources::default()))?;
            let (scene, mut list) = (overlaid::scene(&table, &reading, &notes, &look)?, Printout::default());
            formats::write_stills(&scene, &input.output(folder, "-photo"))?.iter().for_each(|path| list.wrote(path));
            // Standard output is the scenario.
            out.complaints += &list.results;
        }
        let answer = PhotoJson {
            window: table.window.to_string(),
            position: json::armies(&reading.position),
            unsure: reading.unsure.into_iter().collect(),
            warnings: warnings.iter().map(|warning| lang.say(warning)).collect(),
        };
        out.line(if self.json { json::line(Some(&input.name()), answer) } else { text });
        Ok(out)
    }
}

/// All of them, however many.
fn doubts(reading: &Reading) -> Message {
    let cells = Vec::from_iter(reading.unsure.iter().map(Cell::to_string));
    if cells.is_empty() { msg!("photo-all-sure") } else { msg!("photo-unsure", cells = cells.join(", ")) }
}

fn scenario(reading: &Reading, window: Range, notes: &[Message], lang: Lang) -> String {
    let position = &reading.position;
    let unsure: Vec<String> = reading.unsure.iter().map(Cell::to_string).collect();
    let board = position.board();
    let keys = [
        Some(("board", setting::board_by_name_or_in_full(board))),
        position.is_fragment().then(|| ("fragment", true.into())),
        Some(("position", diagram::write_window(position, window, |_, text| text.to_owned()).into())),
        (!unsure.is_empty()).then(|| ("unsure", unsure.join(" ").into())),
    ];
    let comment = textwrap::Options::new(COMMENT_WIDTH).initial_indent("# ").subsequent_indent("# ");
    let notes =
        [&msg!("photo-title")].into_iter().chain(notes).map(|note| lang.sentence(note)).collect::<Vec<String>>();
    format!(
        "{}\n{}",
        textwrap::fill(&notes.join(" "), comment),
        print::block(&print::mapping(keys.into_iter().flatten()), 0)
    )
}
