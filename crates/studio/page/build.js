// Bundles the page into ../dist, which the binary embeds. With --check, fails if that is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

const { outputFiles } = buildSync({
  absWorkingDir: process.cwd(),
  entryPoints: [
    { in: "src/main.ts", out: "studio" },
    { in: "src/style/index.css", out: "studio" },
  ],
  outdir: "../dist",
  banner: {
    js: "// Built from ../page by `npm run build`. For third-party code, see licences.txt.",
  },
  bundle: true,
  format: "esm",
  legalComments: "none",
  lineLimit: 500,
  minify: true,
  target: "es2022",
  write: false,
});

/** @type {Record<string, { version: string, dev?: boolean }>} */
const packages = JSON.parse(read("package-lock.json")).packages;
const licences = Object.entries(packages)
  .filter(([folder, { dev }]) => folder && !dev)
  .map(([folder, { version }]) => {
    const title = `${folder.replace("node_modules/", "")} ${version}`;
    return `${title}\n${"=".repeat(title.length)}\n\n${read(`${folder}/LICENSE`).trim()}\n`;
  });

const files = {
  ...Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.text])),
  "index.html": read("src/index.html"),
  "licences.txt": ["The studio's page contains these packages.\n", ...licences].join("\n"),
};

for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(`../dist/${name}`, text);
  } else if (read(`../dist/${name}`) !== text) {
    console.error(`dist/${name} is out of date: run \`npm run build\` in crates/studio/page`);
    process.exitCode = 1;
  }
}
