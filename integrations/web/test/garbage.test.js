import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { build, ROOT } from "./support.js";

test("a frame makes no garbage", () => {
  // With room for all of it, and the optimiser on this thread, the heap's growth is the garbage.
  const flags = ["--expose-gc", "--min-semi-space-size=128", "--no-concurrent-recompilation"];
  const [script, pack] = [join(import.meta.dirname, "frames.js"), join(ROOT, "assets/hero.scm")];
  const { bytes, heard } = JSON.parse(execFileSync("node", [...flags, script, build(pack)]));
  assert.ok(heard > 1000);
  // The smallest object has 16 bytes, and measuring makes a few itself.
  assert.ok(bytes >= 0 && bytes < 1, `${bytes} bytes for each character`);
});
