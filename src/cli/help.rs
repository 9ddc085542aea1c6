//! `--help` in a language other than English.

use clap::{Arg, Command};

use crate::words::Lang;

pub fn translated(cli: Command, lang: Lang) -> Command {
    if lang.help("batog").is_none() {
        return cli;
    }
    // Building adds `--help` and hands `--lang` down to each command.
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    translate(cli, lang).mut_subcommands(|command| translate(command, lang))
}

fn translate(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let heading =
        |english: &str| lang.help(&format!("heading-{}", english.to_lowercase().replace(' ', "-"))).unwrap_or_default();
    let argument = |arg: Arg| {
        let key = arg.get_long().unwrap_or(arg.get_id().as_str());
        // `show` is both a command and a flag.
        let ids = [format!("{name}-{key}"), format!("{key}-flag"), key.to_owned()];
        let (words, english) = (ids.iter().find_map(|id| lang.help(id)), arg.get_help().cloned().unwrap_or_default());
        let group =
            heading(arg.get_help_heading().unwrap_or(if arg.is_positional() { "arguments" } else { "options" }));
        let takes_values = arg.get_action().takes_values();
        arg.help(words.map_or(english, Into::into))
            .help_heading(group)
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    };
    let commands =
        command.get_after_help().map(|english| english.to_string().lines().skip(1).collect::<Vec<&str>>().join("\n"));
    let examples = lang
        .help(&format!("{name}-examples"))
        .or(commands.map(|commands| format!("{}:\n{commands}", heading("examples"))));
    command
        .mut_args(argument)
        .about(lang.help(&name).unwrap_or_default())
        .after_help(examples.unwrap_or_default())
        .subcommand_help_heading(heading("commands"))
        .help_template(format!("{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", heading("usage")))
}
