// The runtime, with no renderer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GambolError, Instance, Output, Program, Sweep } from "gambol";
import { compile, DT, FOLDER, HERO, near, ROOT } from "./support.js";

const GRAPH = `
  (define-param speed :float 0 :range (0 4))
  (define-param armed :bool #f)
  (define-param lives :int 3)
  (define-param mood :enum (calm wary))
  (define-param target :vec3 (0 0 0))
  (define-param lean :quat (0 0 0 1))
  (define-socket "sword" :joint "hand.r" :offset (0 0.1 0))
  (define-body "child" ${JSON.stringify(HERO)} :scale 0.5)
  (define-bank "fight" "attack-*" :allow (W_BANK_SMALL))
  (define-clip "idle" :loop #t)
  (define-clip "roll" :root-motion xz
    :events (((range 4f 20f) hitbox "body" :damage 10 :loud #t :sound "thud")))
  (define-state simple :name "idle" :clip "idle"
    :transitions ((transition "roll" "roll" :fade-time 0) (transition "attack" "attack" :if armed)))
  (define-state simple :name "roll" :clip "roll" :flags (anim-state-flag low) :blocks ("action")
    :transitions ((transition-end "idle" :fade-time 0)))
  (define-state simple :name "attack" :clip "attack-1" :transitions ((transition-end "idle")))
  (define-montage "ouch" :slot "action" (section "one" "hit"))
  (define-montage "combo" :slot "action" (section "one" "attack-2" :next "two") (section "two" "attack-3"))
  (define-layer "action" :mode override
    (define-state complex :name "idle" :tree (slot "action" (empty))))
  (define-post (external "ragdoll"))`;

const PACK = compile(GRAPH, HERO, ':root "root"');
const program = await Program.load(PACK);
const AHEAD = { x: 0, y: 0, z: 0, w: 1 };

function play(hero, updates) {
  for (let nth = 0; nth < updates; nth++) {
    hero.update(DT);
    hero.evaluate();
  }
  return hero.modelPose();
}

const height = (pose, joint) => pose[16 * program.find("joint", joint) + 13];
const fails = (code, message) => (error) => {
  assert.ok(error instanceof GambolError, error);
  assert.equal(error.code, code);
  assert.match(error.message, message);
  return true;
};

test("parameters of each type are set and read", () => {
  const hero = new Instance(program);
  const lean = { x: 0, y: 1, z: 0, w: 0 };
  const values = { armed: true, lives: 7, mood: "wary", target: { x: 1, y: 2, z: 3 }, lean };
  for (const [name, value] of Object.entries(values)) {
    hero.set(name, value);
    assert.deepEqual(hero.get(name), value);
  }
  hero.set("speed", 9);
  assert.equal(hero.get("speed"), 4);
});

test("a mistake says what is wrong, and changes nothing", () => {
  const hero = new Instance(program);
  const before = hero.save();
  for (const [call, code, message] of [
    [() => hero.set("sped", 1), "not-found", /no parameter "sped". Did you mean "speed"\?/],
    [() => hero.request("somersault"), "not-found", /There are "roll", "attack"/],
    [() => hero.request(undefined), "not-found", /no request "undefined"/],
    [() => hero.set("mood", "Wary"), "not-found", /Did you mean "wary"/],
    [() => hero.jump("ouch", "two"), "not-found", /no section of "ouch" called "two"/],
    [() => hero.force("roll", "action"), "not-found", /no state "roll"/],
    [() => hero.clearExternal("ragdol"), "not-found", /no external pose "ragdol"/],
    [() => hero.set("speed", "1"), "value", /"speed" is of type float/],
    [() => hero.set("lives", 1.5), "value", /"lives" is of type int/],
    [() => hero.set("target", [1, 2, 3]), "value", /"target" is of type vec3/],
    [() => hero.set("speed", Number.NaN), "value", /"speed"/],
    [() => hero.update(), "value", /./],
    [() => hero.place({ x: 1 }, AHEAD), "value", /NaN/],
    [() => hero.evaluate(), "not-ready", /update/],
    [() => hero.event(0), "index", /no event 0/],
    [() => hero.placement(new Float32Array(3)), "size", /10 are needed/],
    [() => hero.restore(before.subarray(1)), "snapshot", /snapshot/],
  ]) {
    assert.throws(call, fails(code, message));
  }
  assert.deepEqual(hero.save(), before);
  hero.dispose();
  hero.dispose();
  assert.throws(() => hero.update(DT), fails("disposed", /disposed/));
});

test("a file that is no pack is named as such", async () => {
  await assert.rejects(Program.load(HERO), fails("pack", /not a Gambol pack/i));
  await assert.rejects(Program.load(readFileSync(PACK).subarray(0, 999)), fails("pack", /bytes/));
  await assert.rejects(Program.load(join(FOLDER, "none")), fails("fetch", /cannot read .*none/));
});

test("a pack and a snapshot of format 1 open", async () => {
  const folder = join(ROOT, "crates/runtime/tests/fixtures/v1");
  const hero = new Instance(await Program.load(join(folder, "hero.gambol")));
  hero.restore(readFileSync(join(folder, "hero.snapshot")));
  assert.ok(play(hero, 1).every(Number.isFinite));
});

test("a roll gives its answers, events, notices and travel", () => {
  const hero = new Instance(program);
  assert.equal(hero.request("attack"), "condition");
  assert.equal(hero.rootMotionLeft("roll"), undefined);
  assert.equal(hero.request("roll"), "taken");
  assert.equal(hero.play("ouch"), "blocked");
  hero.update(0.2);
  assert.ok(hero.isIn("roll") && hero.hasFlag("low"));
  assert.ok(!hero.isIn("idle") && hero.isIn("idle", "action"));

  assert.equal(hero.eventCount, 1);
  const event = hero.event(0);
  const { kind, arg, edge, clip, state, layer, weight } = event;
  const read = [kind, arg, edge, clip, state, layer, weight];
  assert.deepEqual(read, ["hitbox", "body", "begin", "roll", "roll", "base", 1]);
  near(event.at, 4 / 30);
  const values = ["damage", "loud", "sound", "none"].map((key) => event.value(key));
  assert.deepEqual(values, [10, true, "thud", undefined]);
  const notices = Array.from({ length: hero.noticeCount }, (_, nth) => ({ ...hero.notice(nth) }));
  const { from, to, cause } = notices.find((notice) => notice.what === "transition");
  assert.deepEqual([from, to, cause], ["idle", "roll", "request"]);

  near(hero.rootMotion[2] + hero.rootMotionLeft("roll")[2], 2.5);
  hero.update(2);
  near(hero.placement().subarray(0, 7), [0, 0, 2.5, 0, 0, 0, 1]);
  const last = hero.event(0);
  hero.dispose();
  assert.throws(() => last.value("damage"), fails("disposed", /disposed/));
});

test("a montage's sections are its own", () => {
  const hero = new Instance(program);
  assert.equal(hero.jump("combo", "two"), false);
  assert.equal(hero.play("combo", "two"), "taken");
  assert.equal(hero.section("combo"), "two");
  assert.equal(hero.jump("combo", "one"), true);
  hero.link("combo", "one", "one");
  hero.update(3);
  assert.equal(hero.section("combo"), "one");
  hero.stop("combo");
  assert.equal(hero.section("combo"), undefined);
});

test("a snapshot and a copy play on alike", () => {
  const [hero, saved] = [new Instance(program), new Instance(program)];
  hero.request("roll");
  play(hero, 10);
  const snapshot = hero.save();
  saved.copy(hero);
  const first = play(hero, 70);
  hero.restore(snapshot);
  assert.deepEqual(play(hero, 70), first);
  hero.copy(saved);
  assert.deepEqual(play(hero, 70), first);
});

test("a pose comes in each form", () => {
  const hero = new Instance(program);
  const model = play(hero, 5);
  const palette = hero.palette();
  near(hero.localPose()[10 * program.find("joint", "hips") + 1], height(model, "hips"));
  near(hero.socket("sword")[13], height(model, "hand.r"), 0.101);
  hero.evaluate(Output.PaletteOnly);
  near(hero.palette(), palette, 1e-5);
  assert.throws(() => hero.modelPose(), fails("not-ready", /MODEL/));

  hero.setExternal("ragdoll", "hips", { x: 0, y: 5, z: 0 }, AHEAD);
  near(height(play(hero, 1), "hips"), 5);
  hero.clearExternal("ragdoll");
  near(height(play(hero, 1), "hips"), height(model, "hips"), 0.01);
});

test("a joint set leaves the other joints at rest", async () => {
  const plain = await Program.load(compile('(define-state simple :name "run" :clip "run")'));
  const hero = new Instance(plain);
  const at = 10 * plain.find("joint", "hand.r") - 10;
  const [rest, arm] = [plain.restPose(), () => hero.localPose().subarray(at, at + 10)];
  hero.setJoints(["foot.l"]);
  play(hero, 5);
  near(arm(), rest.subarray(at, at + 10), 1e-6);
  hero.setJoints();
  play(hero, 1);
  assert.throws(() => near(arm(), rest.subarray(at, at + 10), 0.01));
});

test("a sweep ends where the socket is", () => {
  const hero = new Instance(program);
  const sweep = new Sweep(hero, "sword");
  hero.force("attack");
  play(hero, 12);
  const before = hero.socket("sword");
  sweep.mark(hero);
  hero.update(0.2);
  hero.evaluate();
  const path = sweep.path(hero, new Float32Array(16 * 3));
  near(path.subarray(0, 16), before);
  near(path.subarray(32), hero.socket("sword"));
});

test("a body keeps its size through a reload", async () => {
  const child = new Instance(program.withBody("child"));
  const tall = height(play(new Instance(program), 1), "head");
  near(height(play(child, 1), "head"), tall / 2);
  child.set("speed", 2);
  child.reload(await Program.load(compile(`(define-param first :int 0) ${GRAPH}`)));
  assert.deepEqual([child.program.body, child.get("speed")], ["child", 2]);
  near(height(play(child, 1), "head"), tall / 2);
});

test("banks load with their pack, or when asked for", async () => {
  const attack = (of) => {
    const hero = new Instance(of);
    hero.force("attack");
    return play(hero, 20);
  };
  const lazy = await Program.load(PACK, { banks: false });
  assert.ok(program.hasBank("fight") && !lazy.hasBank("fight"));
  assert.notDeepEqual(attack(lazy), attack(program));
  const hero = new Instance(lazy);
  hero.update(DT);
  assert.deepEqual(hero.banksWanted(), ["fight"]);
  await assert.rejects(lazy.loadBank("fight", readFileSync(PACK)), fails("bank", /bank/));
  await Promise.all([lazy.loadBank("fight"), lazy.loadBank("fight")]);
  assert.deepEqual(attack(lazy), attack(program));
  lazy.dropBank("fight");
  assert.ok(!lazy.hasBank("fight"));

  const given = await Program.load(readFileSync(PACK));
  await assert.rejects(given.loadBank("fight"), fails("fetch", /give fight-\w+\.gambank/));
});
