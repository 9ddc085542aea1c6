//! What editors, shells and packagers ask for.

use clap::Subcommand;
use clap_complete::Shell;

use crate::cli::console::{Console, Exit};
use crate::error::Error;
use crate::picture::scene::font;
use crate::scenario::schema;

#[derive(Subcommand)]
pub enum Tooling {
    /// Print a JSON Schema, with which editors complete and check scenarios
    #[command(after_help = "Example:\n  batog schema > batog.schema.json")]
    Schema,
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  batog completions bash > ~/.local/share/bash-completion/completions/batog")]
    Completions { shell: Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  batog man | man -l -")]
    Man,
    /// Print the licences of batog and of the font inside it
    Licence,
}

impl Tooling {
    pub fn run(&self, console: &Console, mut cli: clap::Command) -> Result<Exit, Error> {
        console.stream(|out| match self {
            Self::Schema => out.write_all(schema::text().as_bytes()),
            Self::Licence => write!(out, "{}\nDejaVu Sans\n\n{}", include_str!("../../../LICENSE"), font::LICENCE),
            Self::Completions { shell } => {
                // The generator panics on a closed pipe, so it never sees one.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut cli, "batog", &mut script);
                out.write_all(&script)
            }
            Self::Man => manual(cli, out),
        });
        Ok(Exit::Fine)
    }
}

/// One page, with a section for each command.
fn manual(cli: clap::Command, out: &mut dyn std::io::Write) -> std::io::Result<()> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let page = clap_mangen::Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in cli.get_subcommands() {
        let (part, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        part.render_description_section(&mut text)?;
        part.render_synopsis_section(&mut text)?;
        part.render_options_section(&mut text)?;
        let text = String::from_utf8_lossy(&text).replacen(".SH DESCRIPTION\n", "", 1).replace(".SH ", ".SS ");
        write!(out, ".SH \"BATOG {}\"\n{text}", command.get_name().to_uppercase())?;
    }
    page.render_extra_section(out)
}
