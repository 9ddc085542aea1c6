//! `batog edit`.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use clap::Args;

use crate::cli::console::{Console, Exit, Printout};
use crate::cli::output::{self, programs};
use crate::cli::server::folder::Folder;
use crate::cli::server::http::Server;
use crate::cli::server::jobs;
use crate::cli::server::session::Session;
use crate::error::Error;
use crate::words::msg;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog edit\n  batog edit my-game.yaml --lang ru")]
pub struct EditCommand {
    /// A scenario, which need not exist yet, or the folder to work in
    #[arg(value_name = "FILE|FOLDER", default_value = ".")]
    path: PathBuf,
    /// The port to listen at [default: the same each time for a folder, if it is free]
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
        let session = Session::new(self.folder()?, console.asked_lang, self.job.clone());
        if self.job.is_some() {
            console.stream(|out| out.write_all(&session.ask_core(&jobs::receive())));
            return Ok(Exit::Fine);
        }
        if let Some(name) = &session.folder.start {
            // A name that the page could never save under is refused at once.
            session.folder.path(name)?;
        }
        output::sweep(&session.folder.root);
        let server = Server::open(self.port, session)?;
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

    fn folder(&self) -> Result<Folder, Error> {
        let Some(name) = self.path.file_name().filter(|_| !self.path.is_dir()) else {
            return Folder::new(&self.path, None);
        };
        let file = if self.path.extension().is_none() { Path::new(name).with_extension("yaml") } else { name.into() };
        let parent = self.path.parent().filter(|parent| !parent.as_os_str().is_empty());
        Folder::new(parent.unwrap_or(Path::new(".")), Some(file.display().to_string()))
    }
}

/// Through a process apart from ours, so that the Ctrl-C which stops the server leaves the user's browser open.
fn open_browser(address: &str) -> io::Result<ExitStatus> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["edit", "--browse", address]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    programs::apart(&mut command).status()
}
