//! The scenarios that the binary carries, for a new file to start from and to learn by.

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

pub const LESSONS: [(&str, &str); 5] = examples![
    "1-moving" in "lessons/",
    "2-killing" in "lessons/",
    "3-contour" in "lessons/",
    "4-ram" in "lessons/",
    "5-castle" in "lessons/",
];

pub const EXERCISES: [(&str, &str); 5] = examples![
    "1-two-kills" in "exercises/",
    "2-close-the-contour" in "exercises/",
    "3-three-kills" in "exercises/",
    "4-double-wall" in "exercises/",
    "5-the-sixth-piece" in "exercises/",
];
