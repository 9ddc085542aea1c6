//! The list of commands, and running one.

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use super::commands::{
    book, check, dispute, edit, explain, new, photo, plan, render, review, rules, show, threat, tooling,
};
use super::console::Console;
use super::{help, output, values};
use crate::scenario::spelling;
use crate::words::Lang;

const EXAMPLES: &str = "\
Examples:
  batog edit                         Open a board in the browser
  batog new my-game                  Write a scenario to start from
  batog check my-game.yaml           Is it legal, and who dies?
  batog render my-game.yaml          Draw it as SVG, PNG and GIF, into out/
  batog dispute my-game.yaml         Does the answer depend on how the rules are read?
  batog rules ram-length --lang ru   One rule, in Russian

Exit codes: 0 all is well; 1 a rule is broken or an expectation fails; 2 the job could not be done.";

/// Checks and draws positions and games of the board game Batog (Батог).
#[derive(Parser)]
#[command(name = "batog", version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Language of reports and pictures: en or ru [default: the file's view.lang, else en]
    #[arg(long, global = true, value_parser = values::spelt(spelling::lang), display_order = 100)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a board in the browser: set up, play, ask and export, without typing cell names
    Edit(edit::EditCommand),
    /// Replay scenarios: is the play legal, who dies, and do the expectations hold?
    Check(check::CheckCommand),
    /// Draw scenarios as diagrams and animations
    Render(render::RenderCommand),
    /// Make a book of text and figures, as a web page, a PDF or a film
    Book(book::BookCommand),
    /// Replay under every reading of the rulebook, and say what the outcome turns on
    Dispute(dispute::DisputeCommand),
    /// Say why one piece fell or survived, or what it did
    Explain(explain::ExplainCommand),
    /// Print the rules, or one rule or reading with its source
    Rules(rules::RulesCommand),
    /// Print a position as a diagram that can be pasted into a scenario
    Show(show::ShowCommand),
    /// Say how big a roll takes each castle
    Threat(threat::ThreatCommand),
    /// Write the best turn, or one that fills cells, kills, defends or leads to a position
    Plan(plan::PlanCommand),
    /// Mark a game's mistakes, show the better turns, and make exercises of them
    Review(review::ReviewCommand),
    /// Read a position from a photo of the table, and print it as a scenario
    Photo(photo::PhotoCommand),
    /// Write a commented scenario to start from
    New(new::NewCommand),
    #[command(flatten)]
    Tooling(tooling::Tooling),
}

/// Runs the `batog` command on the arguments of this process.
pub fn run_command_line() -> ExitCode {
    // The shells of Windows leave `*.yaml` to the program.
    let arguments: Vec<_> = wild::args_os().collect();
    let cli = Cli::try_parse_from(&arguments).unwrap_or_else(|stop| {
        let translated = help::translated(Cli::command(), values::lang_of_arguments()).try_get_matches_from(&arguments);
        translated.err().filter(|same| same.kind() == stop.kind()).unwrap_or(stop).exit()
    });
    output::clean_up_on_signals();
    let console = Console::new(cli.lang);
    let result = match cli.command {
        Command::Edit(command) => command.run(&console),
        Command::Check(command) => command.run(&console),
        Command::Render(command) => command.run(&console),
        Command::Book(command) => command.run(&console),
        Command::Dispute(command) => command.run(&console),
        Command::Explain(command) => command.run(&console),
        Command::Rules(command) => command.run(&console),
        Command::Show(command) => command.run(&console),
        Command::Threat(command) => command.run(&console),
        Command::Plan(command) => command.run(&console),
        Command::Review(command) => command.run(&console),
        Command::Photo(command) => command.run(&console),
        Command::New(command) => command.run(&console),
        Command::Tooling(command) => command.run(&console, Cli::command()),
    };
    let exit = result.unwrap_or_else(|error| console.print(&console.refusal(&error)));
    ExitCode::from(exit.max(console.finish()) as u8)
}
