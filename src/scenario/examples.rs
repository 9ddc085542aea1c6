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

pub const LESSONS: [(&str, &str); 6] = examples![
    "1-moving" in "lessons/",
    "2-killing" in "lessons/",
    "3-contour" in "lessons/",
    "4-ram" in "lessons/",
    "5-castle" in "lessons/",
    "6-defence" in "lessons/",
];

/// From the easiest.
pub const EXERCISES: [(&str, &str); 20] = examples![
    "01-one-pair" in "exercises/",
    "02-at-the-edge" in "exercises/",
    "03-two-kills" in "exercises/",
    "04-a-busy-piece" in "exercises/",
    "05-the-column" in "exercises/",
    "06-which-first" in "exercises/",
    "07-close-the-contour" in "exercises/",
    "08-two-guards" in "exercises/",
    "09-the-last-piece" in "exercises/",
    "10-one-too-few" in "exercises/",
    "11-the-sixth-piece" in "exercises/",
    "12-the-guard" in "exercises/",
    "13-the-ninth-piece" in "exercises/",
    "14-three-kills" in "exercises/",
    "15-double-wall" in "exercises/",
    "16-break-in-twice" in "exercises/",
    "17-mend-the-breach" in "exercises/",
    "18-out-of-reach" in "exercises/",
    "19-the-rams-head" in "exercises/",
    "20-twin-rams" in "exercises/",
];
