//! The server of `batog edit`: the page, the files of one folder, and the core's answers.

mod connections;
pub mod folder;
pub mod http;
pub mod jobs;
pub mod session;
pub mod storage;
