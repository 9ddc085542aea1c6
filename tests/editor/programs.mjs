// The browsers and the two cores, for the tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const BATOG = process.env.BATOG ?? inRepository("target/debug/batog");
export const HTML = process.env.HTML ?? inRepository("out/batog.html");
const require = createRequire(inRepository(".ci/"));
const FLAGS = ["--no-sandbox", "--disable-gpu", "--disable-background-networking", "--disable-component-update"];

export const launchChromium = () =>
  require("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: FLAGS,
  });
/** Playwright drives only a Firefox of its own making. */
export const launchFirefox = () =>
  require("puppeteer-core").launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  });

/** Starts `batog edit`. */
export async function serve(...flags) {
  const server = spawn(BATOG, ["edit", "--no-open", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const exit = once(server, "exit");
  const [address] = await once(createInterface(server.stdout), "line", { signal: AbortSignal.timeout(20_000) });
  function stop() {
    server.kill();
    // One that is suspended ends only once it runs again.
    server.kill("SIGCONT");
    return exit;
  }
  return { address, stop, signal: (name) => server.kill(name) };
}
