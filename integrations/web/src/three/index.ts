// Plays Gambol's packs on the models of three.js.

export { Character, type CharacterOptions } from "./character.js";
export { updateAll } from "./crowd.js";
export type { Model } from "./model.js";
