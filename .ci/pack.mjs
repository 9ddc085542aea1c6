// Packs the editor's page and the compiled core into one file. `.ci/page` runs it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { brotliCompressSync, constants, deflateSync } from "node:zlib";
import { build } from "esbuild";

const [built, flag] = process.argv.slice(2);
const PAGE = "src/editor/page";
const RESULT = "out/batog.html";
const MOST_BYTES = 4_500_000;
/** The oldest that the manual names. */
const BROWSERS = ["chrome109", "firefox115", "safari16.4"];
/** The modules that the server's page has from elsewhere, or has others of. @type {Record<string, string>} */
const STAND_INS = {
  [resolve(PAGE, "way.js")]: resolve("src/web/way.js"),
  [resolve(PAGE, "reel.js")]: resolve("src/book/reel.js"),
  [resolve("src/web/core.js")]: join(built, "bound/batog.js"),
  [resolve("src/web/unpack.js")]: join(built, "bound/unpack.js"),
};

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} text */
const digest = (text) => createHash("sha256").update(text).digest("base64");

/** @param {string} entry @param {"esm" | "iife"} format */
async function bundle(entry, format) {
  /** @type {import("esbuild").Plugin} */
  const standIns = {
    name: "stand-ins",
    setup: (plugin) =>
      plugin.onResolve({ filter: /^\./ }, ({ resolveDir, path }) => ({ path: STAND_INS[resolve(resolveDir, path)] })),
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format,
    target: BROWSERS,
    write: false,
    plugins: [standIns],
    charset: "utf8",
  });
  return outputFiles[0].text;
}

/** Two compilers make different bytes of one source, so the core is known by what it was made from. */
function sourcesOfCore() {
  const compiled = read(join(built, "batog.d"))
    .replace(/^.*?: /, "")
    .trim()
    .split(/(?<!\\) /);
  const files = compiled
    .map((path) => relative(".", path.replaceAll("\\ ", " ")))
    .filter((path) => /^(src|scenarios)\//.test(path));
  return digest(
    [...new Set(files), "Cargo.toml", "Cargo.lock", ".ci/page", ".ci/packing/unpack.rs", ".ci/packing/Cargo.lock"]
      .sort()
      .map((path) => `${path}\0${read(path)}`)
      .join("\0"),
  );
}

function licences() {
  const tree =
    "tree --locked --edges normal,no-proc-macro --prefix none --no-default-features --target wasm32-unknown-unknown";
  const listed = (/** @type {string} */ flags) =>
    execFileSync("cargo", [...`${tree} ${flags}`.split(" "), "--format", "{p}: {l}"], { encoding: "utf8" });
  const lines = ["--features page", "--manifest-path .ci/packing/Cargo.toml"].flatMap((flags) =>
    listed(flags).trim().split("\n").slice(1),
  );
  const crates = [...new Set(lines.map((line) => line.replace(" (*)", "")))].sort().join("\n");
  return [
    read("LICENSE"),
    "The font, DejaVu Sans:",
    read("src/picture/scene/FONT-LICENSE"),
    "The Rust crates:",
    crates,
  ].join("\n\n");
}

const [script, worker] = [await bundle(`${PAGE}/main.js`, "esm"), await bundle("src/web/worker.js", "iife")];
const check = read(`${PAGE}/browsers.js`);
const policy = `default-src 'none'; script-src 'sha256-${digest(script)}' 'sha256-${digest(check)}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; form-action 'none'`;
const core = brotliCompressSync(readFileSync(join(built, "bound/batog_bg.wasm")), {
  params: { [constants.BROTLI_PARAM_LGWIN]: 24 },
});
const unpacker = deflateSync(readFileSync(join(built, "bound/unpack_bg.wasm")), { level: 9 });
const parts = [
  `<script type="text/plain" id="licences">\n${licences()}\n</script>`,
  `<script type="text/plain" id="worker">${worker}</script>`,
  `<script type="text/plain" id="core" data-sources="${sourcesOfCore()}">${core.toString("base64")}</script>`,
  `<script type="text/plain" id="unpacker">${unpacker.toString("base64")}</script>`,
  `<script>${check}</script>`,
  `<script type="module">${script}</script>`,
];
const page = read(`${PAGE}/index.html`)
  .replace(/<link rel="stylesheet" href="(.+?)">/g, (_, name) => `<style>\n${read(`${PAGE}/${name}`)}</style>`)
  .replace('<script src="browsers.js"></script>\n', "")
  .replace(/<script .*<\/script>/, `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
  .replace("</body>", () => `${parts.join("\n")}\n</body>`);

/** @param {string} html */
const withoutCore = (html) => html.replace(/(id="(?:core|unpacker)"[^>]*>)[^<]*/g, "$1");
const [size, fresh] = [Buffer.byteLength(page), join(built, "batog.html")];
if (size > MOST_BYTES) throw new Error(`the page has ${size} bytes, and may have ${MOST_BYTES}`);
writeFileSync(fresh, page);
if (flag !== "--check") {
  writeFileSync(`${RESULT}.new`, page);
  renameSync(`${RESULT}.new`, RESULT);
  console.log(`${RESULT}: ${size} bytes`);
} else if (withoutCore(page) !== withoutCore(read(RESULT))) {
  console.error(`${RESULT} is stale; run .ci/page and commit it`);
  process.exitCode = 1;
}
