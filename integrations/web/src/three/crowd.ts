// Updates many characters in one call.

import { c, check, heap, scratch } from "../wasm.js";
import type { Character } from "./character.js";

/** Characters whose logic runs before their poses do: few enough that their plans stay in cache. */
const BATCH = 32;

/** Those with something to report, up to `waiting`. A listener may change the game's own list. */
const eventful: (Character | undefined)[] = [];
let waiting = 0;

/**
 * Updates each of some characters, with the same results as their own `update`, in less time. Keep
 * those of one program together. Listeners are called when all have been posed.
 */
export function updateAll(characters: readonly Character[], dt: number): void {
  for (let first = 0; first < characters.length; ) first = updateBatch(characters, first, dt);

  const start = waiting;
  for (let nth = 0; nth < characters.length; nth++) {
    const { eventCount, noticeCount } = characters[nth].instance;
    if (eventCount + noticeCount > 0) eventful[waiting++] = characters[nth];
  }
  try {
    for (let nth = start; nth < waiting; nth++) eventful[nth]?.report();
  } finally {
    while (waiting > start) eventful[--waiting] = undefined;
  }
}

/** Advances and poses those from `first` on that can go together, and says where they end. */
function updateBatch(characters: readonly Character[], first: number, dt: number): number {
  const { output, instance } = characters[first];
  let end = first;
  for (; end < characters.length && end - first < BATCH; end++) {
    const character = characters[end];
    if (character.instance.program !== instance.program || character.output !== output) break;
    character.advance(dt);
  }
  const { i32 } = heap();
  let count = 0;
  for (let nth = first; nth < end; nth++) {
    if (characters[nth].posed) i32[(scratch >>> 2) + count++] = characters[nth].instance.address;
  }
  check(c.gambol_evaluate_batch(scratch, count, output));
  for (let nth = first; nth < end; nth++) if (characters[nth].posed) characters[nth].show();
  return end;
}
