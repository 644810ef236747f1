// A restless player, in Node.js or a browser. native.c must get the same bytes from the recording.

import { Instance } from "gambol";

const UPDATES = 1500;

export async function session(program) {
  let seed = 7;
  const random = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
  const pick = (names) => names[Math.floor(random() * names.length)];
  const number = () => 5 * random() - 1;
  const point = () => ({ x: number(), y: random(), z: number() });
  const turn = () => ({ x: 0, y: number(), z: 0, w: 1 });
  const values = {
    float: number,
    bool: () => random() < 0.7,
    int: () => Math.round(number()),
    enum: (name) => pick(program.members(name)),
    vec3: point,
    quat: turn,
  };

  const hero = new Instance(program, 3);
  hero.record(2 * UPDATES);
  const [parts, states] = [[], new Set()];
  for (let update = 0; update < UPDATES; update++) {
    const [param, request, montage] = ["parameter", "request", "montage"].map((kind) =>
      pick(program.names(kind)),
    );
    if (param && random() < 0.1) hero.set(param, values[program.typeOf(param)](param));
    if (request && random() < 0.03) hero.request(request, { within: random() });
    if (montage && random() < 0.005) hero.play(montage);
    if (random() < 0.01) hero.force(pick(program.names("state")));
    if (random() < 0.01) hero.carry(point(), 30 * number());
    if (random() < 0.003) hero.teleport(point(), turn());
    hero.update(random() < 0.7 ? 1 / 60 : 0.05 * random());
    hero.evaluate();
    states.add(hero.state());
    parts.push(hero.rootMotion.slice());
    for (let nth = 0; nth < hero.eventCount; nth++) parts.push(Float64Array.of(hero.event(nth).at));
    parts.push(hero.modelPose());
  }
  const bytes = await new Blob([...parts, hero.save()]).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return { hash: [...hash], recording: hero.recording(), states: states.size };
}
