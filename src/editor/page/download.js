// Hands a file to the browser.
import { make } from "./dom.js";
import { t } from "./words.js";

const DOWNLOAD_MS = 60_000;

/** Telegram's takes the usual mark out of its name, but like every WebView on Android it has no share sheet. */
function isInsideApp() {
  const name = navigator.userAgent;
  const isTelegram = "TelegramWebview" in window || "TelegramWebviewProxy" in window || name.includes("Telegram");
  const lacksSharing = /Android.*Chrome/.test(name) && isSecureContext && !("share" in navigator);
  return isTelegram || lacksSharing || name.includes("; wv)");
}

/** A page cannot tell whether a download came. @param {File} file @returns {string} a warning where it may well not */
export function download(file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  // Some browsers read it only once the user has agreed.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return isInsideApp() ? t("open-in-browser") : "";
}
