// The names of files.

const LONGEST_STEM = 80;
/** Windows keeps these for its devices, whatever follows a dot. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/** @param {string} file */
export const stemOf = (file) => file.replace(/^.*\//, "").replace(/(\.(ya?ml|json))?(\.txt)?$/i, "");

/** A name that any system takes, and that makes no folder. It is empty if nothing is left. @param {string} typed */
export function fileName(typed) {
  const stem = [...stemOf(typed.trim().replace(/[/\\:*?"<>|\p{C}]+/gu, "-")).replace(/^[.\s]+/, "")].slice(0, LONGEST_STEM).join("").trim();
  return stem && `${stem.replace(DEVICE, "$1_")}.${/\.yml$/.test(typed) ? "yml" : "yaml"}`;
}

/** The name itself, or else with the first number that is free. The 4 of "3-4" is no such number. @param {string} file @param {string[]} taken */
export function freeName(file, taken) {
  const [, stem, first = "1", ending] = file.match(/^(.*?)(?:(?<!\d)-(\d{1,9}))?(\.\w+)$/) ?? [];
  let name = file;
  for (let number = Number(first) + 1; taken.some((each) => each.toLowerCase() === name.toLowerCase()); number++) name = `${stem}-${number}${ending}`;
  return name;
}

/** @param {string} file @param {string} text */
export const scenarioFile = (file, text) => new File([text], file.replace(/^.*\//, ""), { type: "application/octet-stream" });
