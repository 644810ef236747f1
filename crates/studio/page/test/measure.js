// Times saves of a .scm graph: `npm run measure -- GRAPH`. It changes a parameter that it adds to
// the file, again and again, and puts the old text back at the end.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fromTheStart, launch, serve, visit } from "./support.js";

const SAVES = 21;
const path = resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
const original = readFileSync(path, "utf8");
const browser = await launch();
const chores = [() => browser.close(), () => writeFileSync(path, original)];
const t = { after: (chore) => chores.push(chore) };

/** In the page: when the next build is first drawn, and when the browser has shown that frame. */
function nextBuild() {
  window.times = new Promise((done) => {
    const observer = new MutationObserver(() => {
      const drawn = Date.now();
      observer.disconnect();
      requestAnimationFrame(() => done({ drawn, shown: Date.now() }));
    });
    observer.observe(document.body, { attributeFilter: ["data-builds"] });
  });
}

async function measure(page, label) {
  const rounds = [];
  for (let nth = 0; nth < SAVES; nth++) {
    await page.evaluate(nextBuild);
    await sleep(400 + nth * 3);
    const saved = Date.now();
    writeFileSync(path, `${original}\n(define-param measured :float ${nth})\n`);
    const { drawn, shown } = await page.evaluate(() => window.times);
    rounds.push({ drawn: drawn - saved, shown: shown - saved });
  }
  for (const key of ["drawn", "shown"]) {
    const sorted = rounds.map((it) => it[key]).sort((a, b) => a - b);
    console.log(`${label}, ${key}: median ${sorted[SAVES >> 1]} ms, worst ${sorted.at(-1)} ms`);
  }
}

try {
  const page = await visit(t, browser, (await serve(t, path)).url);
  await measure(page, "playing");
  await fromTheStart(page);
  await measure(page, "paused");
} finally {
  for (const chore of chores.reverse()) await chore();
}
