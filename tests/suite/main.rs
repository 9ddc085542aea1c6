//! The tests of the whole product. They are one program, so that it is linked once.

mod advice;
mod animation;
mod answers;
mod artwork;
mod book;
mod check;
mod deaths;
mod diagrams;
mod disputes;
mod gallery;
mod hardest;
#[cfg(unix)]
mod interruptions;
mod layout;
mod limits;
mod mangled;
mod manual;
mod motion;
mod newcomer;
mod output;
mod print;
mod programs;
mod routes;
mod rules;
mod rulings;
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
