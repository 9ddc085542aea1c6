// The names of files.

const LONGEST_STEM = 80;
/** Windows keeps these for its devices, whatever follows a dot. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/** @param {string} file */
export const stemOf = (file) => file.replace(/^.*\//, "").replace(/(\.(ya?ml|json))?(\.txt)?$/i, "");

/** A name that any system takes, and that makes no folder. It is empty if nothing is left. @param {string} typed */
export function fileName(typed) {
  const allowed = typed.trim().replace(/[/\\:*?"<>|\p{C}]+/gu, "-");
  const visible = stemOf(allowed).replace(/^[.\s]+/, "");
  const stem = [...visible].slice(0, LONGEST_STEM).join("").trim();
  return stem && `${stem.replace(DEVICE, "$1_")}.${/\.yml$/.test(typed) ? "yml" : "yaml"}`;
}

/**
 * The name itself and the same with higher numbers, up to the first that is free. The 4 of "3-4" is no such number.
 * @param {string} file @param {string[]} taken
 */
export function namesUpToFree(file, taken) {
  const [, stem, first = "1", ending] = file.match(/^(.*?)(?:(?<!\d)-(\d{1,9}))?(\.\w+)$/) ?? [];
  const lowered = new Set(taken.map((name) => name.toLowerCase()));
  const names = [file];
  while (lowered.has(names[names.length - 1].toLowerCase()))
    names.push(`${stem}-${Number(first) + names.length}${ending}`);
  return names;
}

/** @param {string} file @param {string[]} taken */
export const freeName = (file, taken) => namesUpToFree(file, taken).at(-1) ?? file;

/** @param {string} file @param {string} text */
export const scenarioFile = (file, text) =>
  new File([text], file.replace(/^.*\//, ""), { type: "application/octet-stream" });
