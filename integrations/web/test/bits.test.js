// The module gives the same bits as the native library.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Program } from "gambol";
import { session } from "./session.js";
import { build, compile, FOLDER, GAMBOL, HERO, ROOT } from "./support.js";

const [native, library] = [join(FOLDER, "native"), dirname(GAMBOL)];
execFileSync("cc", [
  ...[join(import.meta.dirname, "native.c"), "-o", native, `-I${ROOT}/crates/c/include`],
  ...[`-L${library}`, "-lgambol_c", `-Wl,-rpath,${library}`],
]);

const MATCHED = `
  (define-param stick :vec3 (0 0 1))
  (define-body "child" ${JSON.stringify(HERO)} :scale 0.6)
  (define-clip "walk" :loop #t) (define-clip "run" :loop #t) (define-clip "idle" :loop #t)
  (define-state complex :name "move" :tree (match "walk" "run" "idle" :velocity stick)
    :transitions ((transition "roll" "roll")))
  (define-state simple :name "roll" :clip "roll" :transitions ((transition-end "move")))`;

const PROGRAMS = {
  "the demo": () => Program.load(build(join(ROOT, "assets/hero.scm"))),
  "IK and springs": () => Program.load(build(join(ROOT, "crates/portable/stunts.scm"))),
  "a match on a body": async () => (await Program.load(compile(MATCHED))).withBody("child"),
};

for (const [name, load] of Object.entries(PROGRAMS)) {
  test(`${name}: root motion, events, poses and the last snapshot`, async () => {
    const { hash, recording, states } = await session(await load());
    assert.ok(states > 1);
    const file = join(FOLDER, "session.rec");
    writeFileSync(file, recording);
    const bytes = execFileSync(native, [file], { maxBuffer: 1 << 26 });
    assert.deepEqual([...createHash("sha256").update(bytes).digest()], hash);
  });
}
