//! The tests of the whole product. They are one program, so that it is linked once.

mod advice;
mod animation;
mod answers;
mod artwork;
mod book;
mod check;
mod cut_windows;
mod deaths;
mod diagrams;
#[cfg(target_os = "linux")]
mod disks;
mod disputes;
mod film;
mod gallery;
mod hardest;
mod images;
#[cfg(unix)]
mod interruptions;
mod layout;
mod limits;
mod mangled;
mod manual;
mod markdown;
mod motion;
mod newcomer;
mod output;
mod photos;
mod press;
mod print;
mod private_notes;
mod programs;
mod routes;
mod rules;
mod rulings;
mod scenes;
mod server;
mod signs;
mod structure;
mod support;
mod table;
mod typing;
mod variations;
mod video;
mod watch;
mod windows;
mod wins;
