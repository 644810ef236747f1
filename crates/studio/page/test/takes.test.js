// The take on the screen is what the present build makes of its input, and is what gets saved.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import {
  built,
  eventually,
  fromTheStart,
  GAMBOL,
  isIn,
  launch,
  opener,
  playTo,
  press,
  replaceIn,
  shows,
  step,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const open = opener(browser);

const GRAPH = `(define-param speed :float 0 :range (0 4))
(define-clip "idle" :duration 1 :loop #t)
(define-clip "wave" :duration 0.5 :events ((0.2 cheer)))
(define-clip "one" :duration 0.3)
(define-clip "two" :duration 0.3)
(define-state complex :name "idle" :tree (slot "action" "idle")
  :transitions ((transition "greet" "wave")))
(define-state simple :name "wave" :clip "wave"
  :transitions ((transition-end "idle" :fade-time 0.1)))
(define-montage "combo" :slot "action" :fade-out 0.1 (section "one" "one" :next "two") (section "two" "two"))
(define-scenario "tour" (wait 0.2) (request "greet") (wait 1.6) (play "combo") (wait 1))
`;

async function save(page, name) {
  await press(page, "Save as scenario…");
  await page.getByLabel("Scenario name").fill(name);
  await page.keyboard.press("Enter");
}

test("an edit changes the transition that is selected, its lines and the timeline", async (t) => {
  const { page, path } = await open(t, { "g.scm": GRAPH });
  await playTo(page, "tour");
  await page.getByRole("button", { name: "wave → idle" }).click();
  await page.getByRole("button", { name: "Go to" }).click();
  await shows(page, "#inspector", /smooth, 0\.1 s[\s\S]*g\.scm:9/);
  await built(page, () => replaceIn(path, ":fade-time 0.1", ":fade-time 0.9"));
  await built(page, () => replaceIn(path, "(define-param", ";; one\n;; two\n(define-param"));
  await shows(page, "#inspector", /smooth, 0\.9 s[\s\S]*g\.scm:11/);
  await step(page, 27);
  await page.keyboard.press("Escape");
  await shows(page, '.playing[data-state="wave"] .head output', /^50%/);
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"])
    await page.keyboard.press(key);
  await shows(page, '.playing[data-state="wave"] .head output', /^50%/);
});

test("a saved take fails when the graph plays it otherwise, by the command that is shown", async (t) => {
  const { page, path, folder } = await open(t, { "my hero's.scm": GRAPH });
  await playTo(page, "tour");
  await save(page, "again");
  await shows(page, "#notices", /Saved/);
  const [command] = /gambol test .*/.exec(await page.innerText("#notices span"));
  execSync(`${command} --no-cache`, { env: { PATH: dirname(GAMBOL) } });
  for (const [old, fresh] of [
    ['((transition-end "idle"', '((auto "idle" (range 2f -)) (transition-end "idle"'],
    [' :next "two"', " "],
    ["(0.2 cheer)", "(0.2 cheer) (0.3 cheer)"],
    [":fade-time 0.1", ":fade-time 0.3"],
    [':clip "wave"', ':clip "two" :rate 0.6'],
  ]) {
    replaceIn(path, GRAPH, GRAPH.replace(old, fresh));
    const { status } = spawnSync(GAMBOL, [
      "test",
      path,
      join(folder, "my hero's-again.scm"),
      "--scenario",
      "again",
      "--no-cache",
    ]);
    assert.equal(status, 1, fresh);
    replaceIn(path, GRAPH.replace(old, fresh), GRAPH);
  }
});

test("a take follows a renamed request or parameter, there and back", async (t) => {
  const { page, path, folder } = await open(t, { "g.scm": GRAPH });
  await fromTheStart(page);
  await page.getByRole("slider", { name: "speed" }).fill("3");
  await page.click('[data-request="greet"]');
  await step(page, 12);
  for (const [old, fresh] of [
    ["speed", "pace"],
    ["pace", "speed"],
  ]) {
    await built(page, () => replaceIn(path, old, fresh));
    assert.equal(await page.getByLabel(`${fresh}, exactly`).inputValue(), "3");
  }
  await built(page, () => replaceIn(path, '(transition "greet"', '(transition "hello"'));
  await isIn(page, "wave");
  await save(page, "renamed");
  await shows(page, "#notices", /Saved\./);
  assert.match(
    readFileSync(join(folder, "g-renamed.scm"), "utf8"),
    /\(set speed 3\)\s+\(request "hello"\)/,
  );
});

test("an edit of the scenario that is playing is played", async (t) => {
  const { page, path } = await open(t, { "g.scm": GRAPH });
  await playTo(page, "tour");
  await shows(page, "#inspector", /0\.20 s\s+greet/);
  await built(page, () => replaceIn(path, "(wait 0.2)", "(wait 0.6)"));
  await shows(page, "#inspector", /0\.60 s\s+greet/);
});

test("the save dialog pauses, and stays open on a refused name or a studio that has stopped", async (t) => {
  const { page, folder, stop } = await open(t, { "g.scm": GRAPH });
  await page.waitForSelector('[aria-label="Pause"]');
  await save(page, "tour");
  await shows(page, "dialog", /already has a scenario "tour"/);
  await page.waitForSelector('[aria-label="Play"]');
  stop();
  await shows(page, "#status", /has stopped/);
  await page.getByLabel("Scenario name").fill("late");
  await page.keyboard.press("Enter");
  await shows(page, "dialog", /has stopped, so nothing was written/);
  assert.ok(!existsSync(join(folder, "g-late.scm")));
});

test("a zoomed timeline follows Go to, and a clip leaves a paused take paused", async (t) => {
  const { page } = await open(t, { "g.scm": GRAPH });
  await playTo(page, "tour");
  const canvas = page.locator("#timeline canvas");
  const start = async () => Number.parseFloat(await canvas.getAttribute("aria-description"));
  await page.mouse.wheel(0, -900);
  await eventually(async () => assert.ok((await start()) > 2));
  await page.getByRole("button", { name: "idle → wave" }).click();
  await page.getByRole("button", { name: "Go to" }).click();
  await eventually(async () => assert.ok((await start()) <= 0.2));

  await press(page, "Clips");
  await page.click('.clip[data-clip="wave"]');
  await page.waitForSelector('[aria-label="Pause"]');
  await press(page, "Back");
  await page.waitForSelector('[aria-label="Play"]');
  await shows(page, "#clock", /^0\.20 s/);
});
