//! Ctrl-C and its kin clear away half-made files, and then end the process as they would have.

use super::hidden;

/// Must come before any other thread starts, since threads inherit which signals they block.
#[cfg(unix)]
pub fn clean_up_on_signals() {
    use nix::sys::signal::{SigSet, Signal, raise};

    // Linux queues a blocked signal even if it is ignored, as under nohup. Other systems drop it.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let is_heeded = |signal: &Signal| mask.unwrap_or(0) >> (*signal as u32 - 1) & 1 == 0;
    let signals: SigSet = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP].into_iter().filter(is_heeded).collect();
    if signals.thread_block().is_ok() {
        std::thread::spawn(move || {
            if let Ok(signal) = signals.wait() {
                hidden::abandon_all(|| {
                    let _ = (signals.thread_unblock(), raise(signal));
                    // The first process of a container outlives its own signals.
                    std::process::exit(128 + signal as i32);
                });
            }
        });
    }
}

#[cfg(not(unix))]
pub fn clean_up_on_signals() {
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();
    // Without the handler an interruption still harms no earlier file, so there is nothing to report.
    let _ = ctrlc::set_handler(|| hidden::abandon_all(|| std::process::exit(STATUS_CONTROL_C_EXIT)));
}
