//! The scenarios that the binary carries, for a new file to start from.

macro_rules! examples {
    ($($name:literal in $folder:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../scenarios/", $folder, $name, ".yaml")))),*]
    };
}

pub const EXAMPLES: [(&str, &str); 6] = examples![
    "double-contour-ram" in "",
    "twin-rams" in "",
    "castle-encirclement" in "",
    "example-game" in "",
    "flank" in "disputes/",
    "killing" in "lessons/2-",
];
