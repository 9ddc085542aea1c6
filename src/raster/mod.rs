//! The user's JPEG, PNG, WebP and GIF files: as pixels, and as files that may be published.

mod jpeg;
mod pixels;
mod publishable;

pub use pixels::{Raster, broken, is_animated};
pub use publishable::{Publishable, Turning};
