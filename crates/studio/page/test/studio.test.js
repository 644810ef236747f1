import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  DEMO,
  eventually,
  fromTheStart,
  GAMBOL,
  isIn,
  launch,
  opener,
  picture,
  replaceIn,
  shows,
  step,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const open = opener(browser);

const weight = (clip) => `.playing[data-state="move"] [data-clip="${clip}"] output`;

test("play, steer, edit, break, mend, rewind and save", async (t) => {
  const { page, folder, path } = await open(t, DEMO);
  await isIn(page, "idle");
  await shows(page, "#clock", /[1-9]/);
  await fromTheStart(page);
  const standing = await picture(page);

  await page.getByRole("slider", { name: "speed" }).fill("4");
  await step(page, 120);
  await isIn(page, "move");
  await shows(page, weight("run"), /^100%/);
  assert.ok(!standing.equals(await picture(page)), "the character has not moved");

  replaceIn(path, "0 speed))", "0 (* 0.35 speed)))");
  await step(page, 60);
  await shows(page, weight("walk"), /^100%/);
  await shows(page, "#clock", /^3\.00 s/);

  replaceIn(path, '"walk" "run"', '"walk" "rnu"');
  await shows(page, "#problems", /does not compile[\s\S]*hero\.scm:\d+[\s\S]*did you mean "run"/);
  await shows(page, '[data-request="jump"]', /ready/);
  await page.click('[data-request="jump"]');
  await step(page, 3);
  await isIn(page, "jump");
  await page.waitForSelector('.state[data-state="move"][data-status="fading"]');
  await shows(page, '[data-request="roll"]', /not offered here/);

  replaceIn(path, "0 (* 0.35 speed)))", "0 speed))");
  replaceIn(path, '"walk" "rnu"', '"walk" "run"');
  await shows(page, "#status", /^Reloaded/);
  assert.ok(await page.locator("#problems").isHidden());
  await isIn(page, "jump");

  await page.getByRole("button", { name: "move → jump" }).click();
  await shows(page, "#inspector", /request "jump"[\s\S]*grounded = #t[\s\S]*hero\.scm:\d+/);
  await step(page, 60);

  await page.getByRole("button", { name: "Save as scenario" }).click();
  await page.getByLabel("Scenario name").fill("leap");
  await page.keyboard.press("Enter");
  await shows(page, "#notices", /Saved/);
  const verdict = execFileSync(GAMBOL, ["test", path, join(folder, "hero-leap.scm"), "--no-cache"]);
  assert.match(`${verdict}`, /leap/);

  // A drag along the ruler, to before the start.
  const { x, y, width } = await page.locator("#timeline canvas").boundingBox();
  await page.mouse.move(x + width * 0.3, y + 10);
  await page.mouse.down();
  await isIn(page, "move");
  await page.mouse.move(x + 20, y + 10);
  await page.mouse.up();
  await shows(page, "#clock", /^0\.00 s/);
  await page.keyboard.press("Space");
  await page.waitForSelector('[aria-label="Pause"]');
  await page.keyboard.press("Escape");
  await shows(page, "#inspector", /jump → fall/);
});

test("the pads, a target and the clip browser", async (t) => {
  const { page, path } = await open(t, DEMO);
  await fromTheStart(page);
  await page
    .getByRole("img", { name: "Pad for the velocity" })
    .click({ position: { x: 130, y: 40 } });
  await step(page, 30);
  await page.getByText(/^[1-9][.0-9]* a second$/).waitFor();
  await page.locator(".param").getByRole("button", { name: "Stop" }).click();

  const sides = '((0 0) "idle") ((0 1.4) "walk") ((-1 0) "strafe-left") ((1 0) "strafe-right")';
  const space = `(define-state complex :name "space" :tree (blend-2d strafe speed ${sides}))`;
  replaceIn(path, ";;; The base layer", `${space} ;;;`);
  await page.getByRole("img", { name: "Pad for strafe and speed" }).waitFor();
  await page.dblclick('.state[data-state="space"]');
  const pad = page.getByRole("img", { name: "Pad for strafe and speed" });
  await pad.click({ position: { x: 2, y: (await pad.boundingBox()).height * 0.73 } });
  await step(page, 90);
  await shows(page, '[data-clip="strafe-left"].node output', /^(9\d|100)%/);

  const arm = '(two-bone-ik "upperarm.l" "forearm.l" "hand.l" :target handle)';
  const more = `(define-param handle :vec3 (0.3 1.1 0.3)) (define-post ${arm})`;
  replaceIn(path, ";;; Clips", more);
  await page.hover('[data-target="handle"]');
  const { x, y } = await page.locator('[data-target="handle"]').boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y - 50);
  await page.mouse.up();
  await eventually(async () => assert.ok((await page.getByLabel("handle y").inputValue()) > 1.2));

  await page.getByRole("button", { name: "Clips" }).click();
  await page.getByLabel("Find a clip").fill("walk back");
  const marks = await page.locator(".clip i").evaluateAll((all) => all.map((it) => it.title));
  assert.deepEqual(marks.toSorted(), ["footstep left, at frame 0", "footstep right, at frame 14"]);
  await page.click('.clip[data-clip="walk-back"]');
  await shows(page, "#source", /Clip: walk-back/);
});

const STICK = `HIERARCHY
ROOT <i>hip</i> { OFFSET 0 0 0 CHANNELS 3 Zrotation Xrotation Yrotation
  JOINT head { OFFSET 0 1 0 CHANNELS 3 Zrotation Xrotation Yrotation End Site { OFFSET 0 1 0 } } }
MOTION
Frames: 2
Frame Time: 1
0 0 0 0 0 0
80 0 0 0 0 0
`;

test("a rig without a mesh, names that look like markup, and a studio that stops", async (t) => {
  const name = "<img src=x><b id=injected>";
  const text = `(define-rig "stick.bvh")
    (define-state simple :name "${name}" :clip "stick" :transitions ((transition "${name}" "b")))
    (define-state complex :name "b" :tree (rest))`;
  const { page, path, stop } = await open(t, { "stick.bvh": STICK, "g.scm": text }, "g.scm");
  await fromTheStart(page);
  const skeleton = page.getByRole("button", { name: "Skeleton" });
  assert.equal(await skeleton.getAttribute("aria-pressed"), "true");
  const upright = await picture(page);
  await step(page, 30);
  assert.ok(!upright.equals(await picture(page)), "the skeleton has not moved");

  await page.click(".request");
  await shows(page, "#inspector", new RegExp(`${name} → b`));
  replaceIn(path, ':name "b"', ':name "c"');
  await shows(page, "#problems", new RegExp(name));
  assert.equal(await page.locator("img, #injected").count(), 0);

  await page.setInputFiles("[type=file]", path);
  await shows(page, "#notices", /Cannot open the file: .*not a .*recording/);

  stop();
  await shows(page, "#status", /has stopped/);
});
