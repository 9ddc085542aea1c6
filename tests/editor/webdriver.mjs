// WebKit by plain WebDriver, with as much of Puppeteer's page as the short set uses. It needs a display, as from xvfb-run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const DRIVER = "WebKitWebDriver";
const PATIENCE_MS = 60_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Tries until the attempt gives something. */
async function patiently(attempt, what) {
  let failure;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await pause(50)) {
    const result = await attempt().catch((error) => void (failure = error));
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}`, { cause: failure });
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

function pageOf(send) {
  const evaluate = (task, ...args) => send("POST", "execute/sync", { script: `return (${task})(...arguments)`, args });
  const mouse = (action) => send("POST", "actions", { actions: [{ type: "pointer", id: "mouse", actions: [action] }] });
  async function click(selector) {
    const element = await send("POST", "element", { using: "css selector", value: selector });
    await send("POST", `element/${element[ELEMENT]}/click`);
    return true;
  }
  return {
    evaluate,
    goto: (url) => send("POST", "url", { url }),
    reload: () => send("POST", "refresh"),
    setViewport: (size) => send("POST", "window/rect", size),
    locator: (selector) => ({ click: () => patiently(() => click(selector), selector) }),
    waitForFunction: (task) => patiently(() => evaluate(task), task),
    waitForSelector: (selector) =>
      patiently(() => evaluate((wanted) => Boolean(document.querySelector(wanted)), selector), selector),
    mouse: {
      move: (x, y) => mouse({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
      down: () => mouse({ type: "pointerDown", button: 0 }),
      up: () => mouse({ type: "pointerUp", button: 0 }),
    },
    close: () => send("DELETE", ""),
  };
}

/** Starts the driver, whose browsers keep nothing in the user's home. */
export async function launchWebKit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "batog-browser-"));
  const driver = spawn(DRIVER, [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
    env: { ...process.env, HOME: home },
  });
  async function send(method, path, body = {}) {
    const address = `http://127.0.0.1:${port}/${path}`.replace(/\/$/, "");
    const headers = { "content-type": "application/json" };
    const response = await fetch(address, {
      method,
      headers,
      body: method === "POST" ? JSON.stringify(body) : undefined,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await patiently(() => send("GET", "status"), DRIVER);
  return {
    async newPage() {
      const { sessionId } = await send("POST", "session", { capabilities: { alwaysMatch: {} } });
      return pageOf((method, path, body) => send(method, `session/${sessionId}/${path}`, body));
    },
    async close() {
      driver.kill();
      await once(driver, "exit");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
