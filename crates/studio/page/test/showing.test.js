// What the page says of a graph is all of it, and true.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  DEMO,
  folderOf,
  fromTheStart,
  GAMBOL,
  launch,
  opener,
  picture,
  press,
  shows,
  step,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const open = opener(browser);

const CLIP = '(define-clip "c" :duration 1 :loop #t)';

async function find(page, name) {
  await page.getByLabel("Find a state").fill(name);
  await page.keyboard.press("Enter");
  await shows(page, "#inspector h2", new RegExp(`^${name}$`));
}

test("every clip is listed with its events, and is scrubbed in frames", async (t) => {
  const graph = `(define-rig "hero.glb") (import-clips "more.glb" :prefix "x-") (import-events "events.json")
    (define-clip "spare" :source "roll" :events ((3f dust)))
    (define-state simple :name "s" :clip "idle")`;
  const events = [{ frame: 5, type: "cheer" }];
  const manifest = JSON.stringify({ clips: [{ name: "x-wave", frames: 48, events }] });
  const rig = DEMO["hero.glb"];
  const { page } = await open(t, {
    "g.scm": graph,
    "hero.glb": rig,
    "more.glb": rig,
    "events.json": manifest,
  });
  await fromTheStart(page);
  await press(page, "Clips");
  await shows(
    page,
    "#clips",
    /Played by the graph[\s\S]*Defined, and not played[\s\S]*Also in more\.glb/i,
  );
  assert.equal(await page.getAttribute('[data-clip="spare"] i', "title"), "dust, at frame 3");
  assert.match(await page.getAttribute('[data-clip="x-wave"] i', "title"), /^cheer, at frame/);

  await page.click('[data-clip="x-wave"]');
  await shows(page, "#transport", /of \d+ at 30 fps/);
  await page.click("#timeline canvas", { position: { x: 96, y: 8 } });
  await shows(page, "#clock", /^0f$/);
  const first = await picture(page);
  for (let nth = 0; nth < 7; nth++) await page.keyboard.press("ArrowRight");
  await shows(page, "#clock", /^7f$/);
  assert.ok(!first.equals(await picture(page)));
});

test("any of many states is found, at a size that can be read, and all tabs show", async (t) => {
  const state = (layer, count) => (_, nth) =>
    `(define-state simple :name "${layer}-${nth}" :clip "c" :transitions ((transition "on" "${layer}-${(nth + 1) % count}")))`;
  const states = (layer, length) => Array.from({ length }, state(layer, length)).join("\n");
  const layers = Array.from(
    { length: 9 },
    (_, nth) => `(define-layer "layer-number-${nth}" ${states(`l${nth}`, nth ? 2 : 24)})`,
  );
  const { page } = await open(t, { "g.scm": [CLIP, states("s", 137), ...layers].join("\n") });
  await fromTheStart(page);
  await shows(page, "#diagram .tools", /The nearest 120 of 137 states/);
  const panel = await page.locator("#diagram").boundingBox();
  const isInside = ({ x, y, width, height }) =>
    x >= panel.x &&
    x + width <= panel.x + panel.width &&
    y >= panel.y &&
    y + height <= panel.y + panel.height;
  for (const name of ["s-130", "l0-20"]) {
    await find(page, name);
    const box = await page.locator(`.state[data-state="${name}"] .plate`).boundingBox();
    assert.ok(isInside(box), `${name} is out of sight`);
    assert.ok(box.height >= 19, `${name} is drawn ${box.height} pixels high`);
  }
  for (const tab of await page.locator(".machines button").all())
    assert.ok(isInside(await tab.boundingBox()));
});

test("a nested state, a state on the way and a section show their real ways out", async (t) => {
  const { page } = await open(t, {
    "g.scm": `${CLIP} (define-clip "once" :duration 1)
    (define-state complex :name "ground" :transitions ((transition "jump" "air" :via "launch"))
      :tree (slot "s" (machine (define-state simple :name "walk" :clip "c" :transitions ((transition "stop" "stand")))
                               (define-state simple :name "stand" :clip "c"))))
    (define-state simple :name "launch" :clip "once" :transitional #t)
    (define-state simple :name "air" :clip "c")
    (define-montage "m" :slot "s" (section "a" "once" :next "c") (section "b" "once") (section "c" "once"))`,
  });
  await fromTheStart(page);
  const exits = async (name) => {
    await find(page, name);
    return page.locator(".exit .name").allInnerTexts();
  };
  assert.deepEqual(await exits("ground/walk"), ["stop → ground/stand", "jump → air of ground"]);
  assert.deepEqual(await exits("launch"), ["end → air on its way there"]);
  assert.deepEqual(await exits("m/a"), ["end → m/c"]);
  assert.deepEqual(await exits("m/b"), ["end → out"]);
});

test("a refusal gives its reason, and the values that were read", async (t) => {
  const { page } = await open(t, {
    "g.scm": `${CLIP} (define-param heat :float 0 :range (0 1) :smooth 1)
    (define-state simple :name "a" :clip "c"
      :transitions ((transition "burn" "c" :if (> heat 0.9)) (transition "aim" "c" :if (in-state "up" :layer "arms"))))
    (define-state simple :name "b" :clip "c") (define-state simple :name "c" :clip "c")
    (define-transitions (trans :from "a" :to "b" :type forbidden) (trans :from "a" :to "c" :if (> heat 0.8)))
    (define-layer "arms" (define-state simple :name "down" :clip "c") (define-state simple :name "up" :clip "c"))`,
  });
  await fromTheStart(page);
  await page.getByRole("slider", { name: "heat" }).fill("1");
  await step(page, 60);
  await page.click('[data-request="burn"]');
  await shows(
    page,
    "#inspector",
    /burn refused[\s\S]*heat = 1 \(smoothed: 0\.500\)[\s\S]*g\.scm:3/,
  );
  await page.click('[data-request="aim"]');
  await shows(page, "#inspector", /aim refused[\s\S]*arms is in "down"/);
  await page.dblclick('.state[data-state="b"]');
  await shows(page, "#inspector", /A rule forbids[\s\S]*g\.scm:5[\s\S]*forbidden/);
  await page.dblclick('.state[data-state="c"]');
  await shows(page, "#inspector", /goto c.*refused[\s\S]*smoothed: 0\.500/);
});

test("weights are true for a pack, a machine, the rest pose and a layer that is off", async (t) => {
  const graph = `${CLIP} (define-param w :float 0.25)
    (define-state complex :name "a" :tree (lerp (lerp "c" (rest) :weight 0.5) (machine (define-state simple :name "in" :clip "c")) :weight 0.5))
    (define-layer "off" :weight 0 (define-state simple :name "b" :clip "c"))`;
  const weights = (page, state) =>
    page.locator(`.playing[data-state="${state}"] output`).allInnerTexts();
  const { page, folder, path } = await open(t, { "g.scm": graph });
  await fromTheStart(page);
  assert.deepEqual(await weights(page, "a"), ["100%", "100%", "50%", "25%", "25%", "50%"]);
  assert.deepEqual(await weights(page, "b"), ["0%", "0%"]);

  execFileSync(GAMBOL, ["build", path, "-o", join(folder, "g.gambol"), "--no-cache"]);
  const pack = (await open(t, { "g.gambol": { from: join(folder, "g.gambol") } })).page;
  await fromTheStart(pack);
  assert.deepEqual(await weights(pack, "a/in"), ["50%", "50%"]);
  assert.ok(await pack.getByRole("button", { name: "+ State" }).isDisabled());
});

test("what `check` warns of is shown, and a dropped folder is refused", async (t) => {
  const graph = `${CLIP} (define-state simple :name "a" :clip "c") (define-state simple :name "lost" :clip "c")`;
  const { page } = await open(t, { "g.scm": graph });
  await fromTheStart(page);
  await shows(page, "#status", /1 warning/);
  await page.click("#status");
  await shows(page, "#problems", /W_STATE_UNREACHABLE[\s\S]*lost/);

  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folderOf(t, {})], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 500, y: 200, data });
  }
  await shows(page, "#notices", /not a folder/);
});
