//! Disks that refuse what most allow. strace makes the refusals.

use assert_cmd::Command;

use crate::output::{LONG, SHORT, rendered};
use crate::support::{BINARY, Desk, Run};

const APPEND: &str = "plan a.yaml --side silver --occupy d1 --append";

fn with_faults(desk: &Desk, faults: &[&str], arguments: &str) -> Run {
    let mut strace = Command::new("strace");
    strace.current_dir(desk.path("")).args(["-f", "-o", "/dev/null"]);
    strace.args(faults.iter().map(|fault| format!("--inject={fault}")));
    Run::of(strace.arg(BINARY).args(arguments.split(' ')))
}

#[test]
#[ignore = "needs strace"]
fn a_new_file_is_made_without_an_exclusive_rename_or_links_and_replaces_none() {
    for faults in [&["renameat2:error=EOPNOTSUPP:when=1"][..], &["renameat2:error=EINVAL:when=1", "linkat:error=EPERM"]]
    {
        let desk = Desk::new().with("taken.yaml", SHORT);
        with_faults(&desk, faults, "new a").exits(0);
        desk.batog("check a.yaml").exits(0);
        with_faults(&desk, faults, "new taken").exits(2).says("already exists");
        assert!(desk.text("taken.yaml") == SHORT && desk.names("") == ["a.yaml", "taken.yaml"]);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_disk_that_cannot_sync_takes_a_save_and_one_that_fails_at_it_does_not() {
    for (error, code) in [("EOPNOTSUPP", 0), ("ENOTTY", 0), ("EINVAL", 0), ("EIO", 2), ("ENOSPC", 2)] {
        let desk = Desk::new().with("a.yaml", SHORT);
        with_faults(&desk, &[&format!("fsync:error={error}")], APPEND).exits(code);
        assert_eq!(desk.text("a.yaml") == SHORT, code == 2, "{error}");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_folder_that_cannot_be_removed_while_its_lock_is_open_goes_afterwards() {
    let desk = Desk::new().with("a.yaml", SHORT);
    with_faults(&desk, &["unlinkat:error=EBUSY:when=1"], "render a.yaml -f svg").exits(0);
    assert_eq!(std::fs::read_dir(desk.path("out")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs strace"]
fn a_file_that_a_viewer_holds_is_to_be_closed() {
    let desk = rendered().with("a.yaml", LONG);
    with_faults(&desk, &["/^rename:error=EACCES"], "render a.yaml -f png").exits(2).says("a.png").says("close it");
}
