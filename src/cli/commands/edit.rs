//! `batog edit`.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use clap::Args;

use crate::cli::console::{Console, Exit, Printout};
use crate::cli::output::{self, programs};
use crate::cli::server::folder::Folder;
use crate::cli::server::http::Server;
use crate::cli::server::jobs::{self, Workers};
use crate::cli::server::session::Session;
use crate::error::Error;
use crate::words::msg;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog edit\n  batog edit my-game.yaml --lang ru")]
pub struct EditCommand {
    /// A scenario, which need not exist yet, or the folder to work in
    #[arg(value_name = "FILE|FOLDER", default_value = ".")]
    path: PathBuf,
    /// The port to listen at [default: any that is free]
    #[arg(long)]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// Do one of the server's long jobs, with files under this path
    #[arg(long, hide = true)]
    job: Option<PathBuf>,
    /// Open this address in the browser
    #[arg(long, hide = true)]
    browse: Option<String>,
}

impl EditCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        if let Some(address) = &self.browse {
            return Ok(webbrowser::open(address).map_or(Exit::Refused, |()| Exit::Fine));
        }
        let (root, start) = match self.path.file_name().filter(|_| !self.path.is_dir()) {
            None => (self.path.as_path(), None),
            Some(name) => {
                let file =
                    if self.path.extension().is_none() { Path::new(name).with_extension("yaml") } else { name.into() };
                let parent = self.path.parent().filter(|parent| !parent.as_os_str().is_empty());
                (parent.unwrap_or(Path::new(".")), Some(file.display().to_string()))
            }
        };
        let session = Session {
            folder: Folder::new(root, start)?,
            lang: console.asked_lang,
            workers: Workers::default(),
            scratch: self.job.clone(),
        };
        if self.job.is_some() {
            console.stream(|out| out.write_all(&session.ask_core(&jobs::receive())));
            return Ok(Exit::Fine);
        }
        session.folder.start.as_ref().map(|name| session.folder.path(name)).transpose()?;
        output::sweep(&session.folder.root);
        let server = Server::open(self.port.unwrap_or(0), session)?;
        console.result(server.address() + "\n");
        console.print(&Printout {
            complaints: console.lang().sentence(&msg!("edit-running")) + "\n",
            ..Printout::default()
        });
        if !self.no_open {
            // Without a browser, the printed address serves.
            let address = server.address();
            std::thread::spawn(move || open_browser(&address));
        }
        Err(server.serve())
    }
}

/// Through a process apart from ours, so that the Ctrl-C which stops the server leaves the user's browser open.
fn open_browser(address: &str) -> io::Result<ExitStatus> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["edit", "--browse", address]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    programs::apart(&mut command).status()
}
