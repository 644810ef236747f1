// Makes dist/: the scripts and their types, and the WebAssembly module.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import binaryen from "binaryen";

const TARGET = "wasm32-unknown-unknown";

process.chdir(import.meta.dirname);
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(`../../${name}`, `dist/${name}`);

const folder = resolve(process.env.CARGO_TARGET_DIR ?? "../../target");
const options = ["--release", "--locked", "--target", TARGET, "--target-dir", folder];
execFileSync("cargo", ["build", "-q", ...options], { cwd: "wasm", stdio: "inherit" });

const { FUNCTIONS } = await import("./dist/exports.js");
const { Features } = binaryen;
const module = binaryen.readBinary(readFileSync(`${folder}/${TARGET}/release/gambol_wasm.wasm`));
// No more than Rust's target has, so that it runs wherever there is SIMD.
module.setFeatures(
  Features.SIMD128 |
    Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.MutableGlobals |
    Features.NontrappingFPToInt |
    Features.SignExt,
);
const exported = Array.from(
  { length: module.getNumExports() },
  (_, index) => binaryen.getExportInfo(module.getExportByIndex(index)).name,
);
const missing = FUNCTIONS.filter((name) => !exported.includes(name));
if (missing.length > 0) throw new Error(`the module lacks ${missing.join(", ")}`);
for (const name of exported) {
  if (name !== "memory" && !FUNCTIONS.includes(name)) module.removeExport(name);
}
// Functions of like names have like code, which compresses better side by side.
module.runPasses([
  "remove-unused-module-elements",
  "duplicate-function-elimination",
  "reorder-functions-by-name",
  "strip-debug",
  "strip-producers",
]);
if (!module.validate()) throw new Error("the module is not valid");
writeFileSync("dist/gambol.wasm", module.emitBinary());
