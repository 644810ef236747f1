// The studio with real games: the examples `linked` and `recorder`, which are built beside the command.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import {
  built,
  DEMO,
  eventually,
  folderOf,
  GAMBOL,
  launch,
  opener,
  press,
  serve,
  shows,
  toTheEnd,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const open = opener(browser);

const example = (name) => join(dirname(GAMBOL), name);

test("a running game is followed, and plays an edit that is made on the page", async (t) => {
  const { page, url, text } = await open(t, DEMO);
  const game = spawn(example("linked"), [new URL(url).port]);
  t.after(() => game.kill());
  let said = "";
  game.stdout.on("data", (more) => {
    said += more;
  });
  const rolls = () => [...said.matchAll(/showed for (\d+)/g)].map((it) => Number(it[1]));
  await shows(page, "#source", /Following the game/);
  await shows(page, "#inspector", /roll → idle/);
  await page.keyboard.press("Space");
  await eventually(() => assert.ok(rolls().length > 0));

  await page.getByRole("button", { name: "roll → idle" }).first().click();
  await page.getByLabel("Length, exactly").fill("0.7");
  await page.keyboard.press("Enter");
  await built(page, () => page.getByText("Only for this transition").click());
  assert.match(text(), /\(transition-end "idle" :fade-time 0\.7\)/);
  await eventually(() => assert.equal(rolls().at(-1), rolls()[0] + 30, said));

  game.kill();
  await shows(page, "#source", /Recording/);
});

test("a recording that a game wrote shows its refusal, and is opened again when it is overwritten", async (t) => {
  const folder = folderOf(t, DEMO);
  const [graph, path, next] = ["hero.scm", "bug.rec", "next.rec"].map((it) => join(folder, it));
  execFileSync(example("recorder"), [path]);
  const { url } = await serve(t, graph, "--recording", path);
  const page = await visit(t, browser, url);
  await toTheEnd(page);
  await page.getByRole("button", { name: "roll refused" }).click();
  await shows(
    page,
    "#inspector",
    /No current state offers it[\s\S]*base: fall[\s\S]*Offered in\s+idle/,
  );
  await press(page, "Save as scenario…");
  await page.getByLabel("Scenario name").fill("bug");
  await page.keyboard.press("Enter");
  await shows(page, "#notices", /Saved/);
  execFileSync(GAMBOL, ["test", graph, join(folder, "hero-bug.scm"), "--no-cache"]);

  execFileSync(example("recorder"), [next, "92"]);
  await built(page, () => renameSync(next, path));
  await toTheEnd(page);
  await shows(page, "#clock", /^92\.00 s/);
  await page.keyboard.press("ArrowRight");
  await shows(page, "#clock", /^92\.02 s/);
  await page.keyboard.press("Escape");
  await shows(page, "#inspector", /idle → move/);
  assert.match(await page.getAttribute("#timeline canvas", "aria-description"), /^0\.00 s to/);

  const door = await open(t, { "door.scm": '(define-state complex :name "shut" :tree (rest))' });
  await door.page.setInputFiles("[type=file]", path);
  await shows(door.page, "#notices", /made with another graph/);
});
