//! Takes back or repeats one edit in a text that somebody else has changed since.

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// `text`, changed as `from` must be to give `to`. None if both changes are to the same lines.
pub fn merged(text: &str, from: &str, to: &str) -> Option<String> {
    let [base, versions @ ..] = [from, to, text].map(|text| text.split('\n').collect::<Vec<&str>>());
    let mut changes = Vec::new();
    for lines in &versions {
        let steps = capture_diff_slices(Algorithm::Myers, &base, lines).into_iter();
        changes.extend(
            steps.filter(|step| step.tag() != DiffTag::Equal).map(|step| (step.old_range(), &lines[step.new_range()])),
        );
    }
    changes.sort_by_key(|(old, _)| (old.start, old.end));
    changes.dedup();
    let (mut lines, mut done) = (Vec::new(), 0);
    for (old, new) in changes {
        lines.extend([base.get(done..old.start)?, new].concat());
        done = old.end;
    }
    Some([&lines, &base[done..]].concat().join("\n"))
}
