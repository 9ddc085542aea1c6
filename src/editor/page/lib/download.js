// Hands a file or a text over to the browser.

/** Some browsers read a download only once the user has agreed. */
const DOWNLOAD_MS = 60_000;

/**
 * A page cannot tell whether a download came, and inside an app it may well not.
 * Telegram's browser takes the usual mark out of its name, but like every WebView on Android it has no share sheet.
 */
export function isInsideApp() {
  const name = navigator.userAgent;
  const isTelegram = "TelegramWebview" in window || "TelegramWebviewProxy" in window || name.includes("Telegram");
  const lacksSharing = /Android.*Chrome/.test(name) && isSecureContext && !("share" in navigator);
  return isTelegram || lacksSharing || name.includes("; wv)");
}

/** @param {File} file */
export function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/**
 * WebKit copies only within the tap itself, so it is promised the text. Throws without HTTPS.
 * @param {Promise<string>} text
 */
export async function copyText(text) {
  if (typeof ClipboardItem === "undefined") return navigator.clipboard.writeText(await text);
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
