//! The types that pass between the page and the core. `page/api.d.ts` is made from them.

mod change;
mod request;
mod response;
mod values;
mod view;

pub use change::*;
pub use request::*;
pub use response::*;
pub use values::*;
pub use view::*;
