// Edits as a designer makes them, and the lines of the source that they change.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  built,
  centre,
  DEMO,
  diff,
  drag,
  eventually,
  folderOf,
  fromTheStart,
  GAMBOL,
  isIn,
  launch,
  opener,
  picture,
  press,
  replaceIn,
  shows,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const open = opener(browser);

const FIGHTER = `;; A fighter.
(define-rig "hero.glb")
(define-param speed :float 0 :range (0 4))
(define quick 0.1)
(define-macro (gait name right)
  (define-clip name :loop #t :events ((0f step "left") (right step "right"))))
(gait "walk" 14f)
(gait "run" 10f)
(define-clip "roll" :events ((2f dust) ; at the push
                             ((range 4f 20f) safe)))
(define-state complex :name "move" :tree (blend-1d speed (1 "walk") (4 "run"))
  :transitions ((transition "roll" "roll" :fade-time quick)))
(define-state simple :name "roll" :clip "roll"
  :transitions ((transition-end "move")))
(define-transitions (trans :from "*" :to "*" :duration 0.2))
`;

/** Opens the fighter, paused. `edit` gives the lines that an action changes. */
async function fighter(t, syntax = "scm") {
  const files = { "g.scm": FIGHTER, "hero.glb": DEMO["hero.glb"] };
  if (syntax === "ron") {
    const folder = folderOf(t, files);
    execFileSync(GAMBOL, ["convert", join(folder, "g.scm"), "-o", join(folder, "g.ron")]);
    files["g.ron"] = { from: join(folder, "g.ron") };
  }
  const studio = await open(t, files, `g.${syntax}`);
  await fromTheStart(studio.page);
  const edit = async (action) => {
    const before = studio.text();
    await built(studio.page, action);
    return diff(before, studio.text());
  };
  return { ...studio, edit };
}

/** A place on the timeline of the clip that is shown. */
async function frameAt(page, lane, frame) {
  const canvas = page.locator("#timeline canvas");
  const titles = (await canvas.getAttribute("aria-description")).split(": ")[1].split(", ");
  assert.ok(titles.includes(lane), `${titles} has no ${lane}`);
  const frames = Number(/of (\d+) at/.exec(await page.innerText("#transport"))[1]);
  const { x, y, width, height } = await canvas.boundingBox();
  const pitch = Math.min(24, Math.floor((height - 22) / titles.length));
  return {
    x: x + 96 + ((width - 110) * frame) / frames,
    y: y + 22 + pitch * (titles.indexOf(lane) + 0.5),
  };
}

async function showClip(page, name) {
  await press(page, "Clips");
  await page.click(`.clip[data-clip="${name}"]`);
  await shows(page, "#inspector h2", new RegExp(`^${name}$`));
  await page.keyboard.press("Space");
  await page.waitForSelector('[aria-label="Play"]');
}

const move = async (page, lane, from, to) =>
  drag(page, await frameAt(page, lane, from), await frameAt(page, lane, to));
const enter = async (page, label, value) => {
  await page.getByLabel(label, { exact: true }).last().fill(value);
  await page.keyboard.press("Enter");
};
const changed = (lines, old, fresh) => {
  assert.equal(lines.length, 2, lines.join("\n"));
  assert.equal(lines[1].slice(1), lines[0].slice(1).replace(old, fresh));
};

test("a clip's events, ranges, markers and keys are added, moved and deleted, and it is cut", async (t) => {
  const { page, edit, text } = await fighter(t);
  await showClip(page, "roll");
  changed(await edit(() => move(page, "dust", 2, 3)), "2f", "3f");
  await shows(page, "#clock", /^3f/);
  changed(await edit(() => move(page, "safe", 20, 22)), "20f", "22f");
  changed(await edit(() => move(page, "safe", 12, 13)), "4f 22f", "5f 23f");
  // Events stay in the order of their times.
  await edit(() => move(page, "dust", 3, 9));
  assert.match(text(), /\(\(\(range 5f 23f\) safe\) ; at the push\n +\(9f dust\)\)/);
  await edit(() => page.keyboard.press("Delete"));
  assert.doesNotMatch(text(), /dust/);

  const marker = await frameAt(page, "markers", 6);
  await page.mouse.dblclick(marker.x, marker.y);
  await edit(() => enter(page, "Name", "L"));
  assert.match(text(), /"roll" :markers \(\(6f "L"\)\) :events/);
  await page.keyboard.press("Escape");
  await press(page, "+ Curve key");
  await edit(() => enter(page, "Curve", "glow"));
  const key = await frameAt(page, "glow", 12);
  await page.mouse.dblclick(key.x, key.y);
  await edit(() => enter(page, "Value", "0.5"));
  await edit(() => move(page, "glow", 12, 15));
  assert.match(text(), /:curves \(\("glow" \(6f 1\) \(15f 0.5\)\)\)/);

  await move(page, "clip", 4, 18);
  assert.deepEqual(await edit(() => enter(page, "Name", "dive")), [
    '+(define-clip "dive" :source "roll" :range (range 4f 18f))',
  ]);
  await page.waitForSelector('.clip[data-clip="dive"]');
  for (let nth = 0; nth < 10; nth++) await edit(() => page.keyboard.press("Control+z"));
  assert.equal(text(), FIGHTER);
  changed(await edit(() => press(page, "Redo")), "2f", "3f");
});

test("a macro's value says so, and is changed in its argument, for one clip or in the macro", async (t) => {
  const { page, edit } = await fighter(t);
  await showClip(page, "walk");
  assert.match(await page.getAttribute("#timeline canvas", "aria-description"), /foot\.l, foot\.r/);
  changed(await edit(() => move(page, "step", 14, 15)), '"walk" 14f', '"walk" 15f');
  await shows(page, "#inspector", /An argument of the macro gait, g\.scm:7/);

  await move(page, "step", 0, 2);
  await shows(page, "dialog", /g\.scm:6, in the macro gait, which is used 2 times/);
  changed(await edit(() => page.getByText("Change the macro gait").click()), "0f", "2f");
  await move(page, "step", 2, 3);
  assert.deepEqual(await edit(() => page.getByText('Only for "walk"').click()), [
    '+(define-clip "walk" :override #t :events ((3f step "left") (15f step "right")))',
  ]);
});

for (const syntax of ["scm", "ron"]) {
  const spelled = (scheme, ron) => (syntax === "scm" ? scheme : ron);

  test(`a transition is tuned while it loops, in ${syntax}`, async (t) => {
    const { page, edit, text } = await fighter(t, syntax);
    await page.click('.state[data-state="roll"]');
    await page.getByRole("button", { name: "end → move" }).click();
    await shows(page, "#inspector", /From the rule "\*" → "\*", g\.\w+:\d+/);

    const before = text();
    const { x, y, width, height } = await page.getByLabel("Length", { exact: true }).boundingBox();
    await page.mouse.move(x + width * 0.21, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width + 9, y + height / 2, { steps: 2 });
    await shows(page, "#source", /Looping: roll → move/);
    await page.waitForSelector('.state[data-state="roll"][data-status="fading"]');
    assert.equal(text(), before);
    await page.mouse.up();
    const own = await edit(() => page.getByText("Only for this transition").click());
    assert.match(
      own.join("\n"),
      spelled(/"move" :fade-time 1\)/, /TransitionEnd\(to: "move", fade_time: 1\)/),
    );
    await press(page, "Back");
    await page.waitForSelector('[aria-label="Play"]');
    await edit(() => page.getByLabel("Curve").selectOption("ease-out"));
    await edit(() => page.getByLabel("Type").selectOption("inertial"));
    assert.match(
      text(),
      spelled(
        /:type inertial :fade-time 1 :curve ease-out/,
        /type: Inertial, fade_time: 1, curve: EaseOut/,
      ),
    );

    await page.click('.state[data-state="move"]');
    await page.getByRole("button", { name: "roll → roll" }).click();
    await shows(page, "#inspector", /From the constant quick/);
    await enter(page, "Length, exactly", "0.15");
    changed(await edit(() => page.getByText("Change the constant quick").click()), "0.1", "0.15");
    await enter(page, "Length, exactly", "0.25");
    changed(await edit(() => page.getByText("Only here").click()), "quick", "0.25");
    await edit(() => enter(page, "Opens, exactly", "10%"));
    await edit(() => enter(page, "Closes, exactly", "90%"));
    await edit(() => enter(page, "Only if", spelled("(> speed 1)", "Gt(speed, 1)")));
    assert.match(
      text(),
      spelled(
        /\(range 10% 90%\) :fade-time 0.25 :if \(> speed 1\)/,
        /Range\(Percent\(10\), Percent\(90\)\), fade_time: 0.25, if: Gt\(speed, 1\)/,
      ),
    );
    const good = text();
    await enter(page, "Only if", "spede");
    await shows(page, "#notices", /would not compile[\s\S]*did you mean/);
    assert.equal(text(), good);
  });

  test(`states and transitions are added, renamed and deleted in the diagram, in ${syntax}`, async (t) => {
    const { page, edit, text } = await fighter(t, syntax);
    const first = text();
    await press(page, "Clips");
    await page.locator('.clip[data-clip="wave"]').dragTo(page.locator("#diagram > svg"));
    assert.deepEqual(await edit(() => press(page, "Add")), [
      spelled(
        '+(define-state simple :name "wave" :clip "wave")',
        '+State(name: "wave", clip: "wave"),',
      ),
    ]);
    const draw = async (from, to) =>
      drag(
        page,
        await centre(page.locator(`[data-state="${from}"] .port`)),
        await centre(page.locator(`[data-state="${to}"] .plate`)),
      );
    await draw("move", "wave");
    await edit(() => enter(page, "Request", "greet"));
    await draw("wave", "move");
    await page.getByLabel("Taken when").selectOption("when");
    await edit(() => enter(page, "Condition", spelled("(> speed 2)", "Gt(speed, 2)")));
    await press(page, "Controls");
    await page.click('[data-request="greet"]');
    await isIn(page, "wave");

    await press(page, "Rename");
    await enter(page, "Name", "roll");
    await shows(page, "dialog", /defined twice/);
    await edit(() => enter(page, "Name", "hello"));
    await isIn(page, "hello");
    await edit(() => press(page, "Delete"));
    assert.equal(text(), first);

    await page.click('.state[data-state="move"]');
    const point = await centre(page.locator('[data-point="walk"] circle'));
    const lines = await edit(() => drag(page, point, { ...point, x: point.x + 35 }));
    const at = Number(/\(([\d.]+),? "walk"/.exec(lines[1])[1]);
    assert.ok(at > 1.3 && at < 1.8, `the point is at ${at}`);
    changed(lines, /\(1(,? "walk")/, `(${at}$1`);
  });
}

test("a file that an editor has changed meanwhile is not overwritten", async (t) => {
  const { page, path, text } = await fighter(t);
  await page.click('.state[data-state="roll"]');
  await press(page, "Rename");
  await built(page, () => replaceIn(path, ";; A fighter.", ";; Mine."));
  const mine = text();
  await enter(page, "Name", "dive");
  await shows(page, "dialog", /has changed meanwhile/);
  assert.equal(text(), mine);
});

test("masks, sockets and colliders are made by picking joints", async (t) => {
  const { page, edit, text } = await fighter(t);
  await press(page, "Rig");
  const view = await page.locator("#view canvas").boundingBox();
  // Looks for a joint as the pointer does, by the name that shows.
  const joints = await page.locator("#view canvas").evaluate((canvas, { x, y, width, height }) => {
    return new Promise((resolve) =>
      requestAnimationFrame(() =>
        requestAnimationFrame(() => {
          const found = {};
          for (let clientY = y; clientY < y + height; clientY += 7) {
            for (let clientX = x + width * 0.3; clientX < x + width * 0.7; clientX += 7) {
              canvas.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
              const name = document.querySelector("#tip").textContent;
              found[name] = [...(found[name] ?? []), [clientX, clientY]];
            }
          }
          resolve(found);
        }),
      ),
    );
  }, view);
  const pick = (name) => {
    const mean = (axis) =>
      joints[name].reduce((sum, it) => sum + it[axis], 0) / joints[name].length;
    return page.mouse.click(mean(0), mean(1));
  };
  const plain = await picture(page);

  await press(page, "+ Mask");
  await pick("spine");
  await edit(() => enter(page, "Name", "upper"));
  await shows(page, "#picking", /into "upper"/);
  await edit(() => pick("head"));
  await edit(() => page.getByLabel("spine in upper").fill("0.5"));
  assert.match(text(), /\(define-mask "upper" \("spine" 0.5\) \("head" 0\)\)/);
  assert.ok(!plain.equals(await picture(page)));

  await press(page, "+ Socket");
  await pick("hand.r");
  await edit(() => enter(page, "Name", "grip"));
  await edit(() => enter(page, "Offset y", "0.1"));
  assert.match(text(), /\(define-socket "grip" :joint "hand.r" :offset \(0 0.1 0\)\)/);

  await press(page, "+ Collider");
  await edit(() => pick("spine"));
  await press(page, "Pick…");
  await edit(() => pick("head"));
  assert.match(text(), /\(define-collider "spine" :to "head" :radius 0.09\)/);
  await edit(() => press(page, "Delete the socket grip"));
  assert.doesNotMatch(text(), /grip/);
});

test("the keyboard and a gamepad steer, and leave footprints", async (t) => {
  const { page } = await open(t, DEMO);
  await fromTheStart(page);
  await press(page, "Steer");
  await page.keyboard.down("w");
  await isIn(page, "move");
  const value = (name) => page.getByLabel(`${name}, exactly`).inputValue();
  assert.equal(await value("speed"), "1.4");
  await shows(page, "#clock", /^[2-9]/);
  await page.keyboard.up("w");
  await page.keyboard.press("Space");
  await page.waitForSelector('[aria-label="Play"]');
  const printed = await picture(page);
  await press(page, "Prints");
  await eventually(async () =>
    assert.ok(!printed.equals(await picture(page)), "no footprints show"),
  );

  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [1, 0, 0], buttons: [{ pressed: true }] }];
  });
  await eventually(async () => assert.equal(await value("strafe"), "1"));
  await shows(page, "#inspector", /wave refused/);
});
