//! Ctrl-C and its kin end our programs, clear away half-made files, and then end the process as they would have.

use super::{hidden, programs};

/// Leaves nothing running or half-made. `end` ends the process.
pub fn abandon(end: impl FnOnce()) {
    programs::kill_all(|| hidden::abandon_all(end));
}

/// The signals are caught, not blocked, since a program that we start would inherit the block.
#[cfg(unix)]
pub fn clean_up_on_signals() {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // Only Linux tells which signals are ignored. Elsewhere, nohup is known by its taking the terminal away.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let is_heeded = |&signal: &i32| match ignored {
        Some(mask) => mask >> (signal - 1) & 1 == 0,
        None => signal != SIGHUP || std::io::stderr().is_terminal(),
    };
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP].into_iter().filter(is_heeded))
    else {
        return;
    };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            abandon(|| {
                // The first process of a container outlives its own signals.
                if std::process::id() != 1 {
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
                std::process::exit(128 + signal);
            });
        }
    });
}

#[cfg(not(unix))]
pub fn clean_up_on_signals() {
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();
    // Without the handler an interruption still harms no earlier file, so there is nothing to report.
    let _ = ctrlc::set_handler(|| abandon(|| std::process::exit(STATUS_CONTROL_C_EXIT)));
}
