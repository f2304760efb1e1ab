// The game in sight, as Python last described it. Nothing but an update changes it.

import { batch, computed, signal } from "@preact/signals-core";
import { kept } from "./storage/tab.js";

const LARGEST_PICTURE = 2500; // squares; keeping a larger scene at each move would be felt

export class Game {
  /** Of its record, for a reload or a new worker to open. */
  key = kept("game", "");
  /** What to draw at the next visit, until the engine has started. */
  #picture = kept("picture", { release: "", update: FIRST_SIGHT.update }, true);
  about = signal({ ...FIRST_SIGHT.about, title: "Snackoban", place: "", notes: "" });
  scene = signal(/** @type {Scene | undefined} */ (undefined));
  update = signal(FIRST_SIGHT.update);
  log = signal({ first: 0, entries: /** @type {string[]} */ ([]) });
  /** A new object is spoken even when its words are the same, as after two bumps. */
  said = signal({ text: "", isNews: false });
  status = computed(() => this.update.value.status);
  position = computed(() => this.update.value.position);
  isLive = computed(() => this.position.value !== "");

  /** Shows the last visit's board, or the first level's. One from another release may not fit. */
  preview() {
    const { release, update } = this.#picture.value;
    if (update.opening && ["", RELEASE.parts.first.file].includes(release)) this.#show(update);
  }

  get isFirstVisit() {
    return !this.#picture.peek().release;
  }

  /** @param {Update} update */
  apply(update) {
    this.#show(update);
    this.key.value = update.game;
    const [about, scene] = [this.about.value, this.scene.value];
    const opening = scene && scene.terrain.length <= LARGEST_PICTURE ? { about, scene } : null;
    const still = { ...FIRST_SIGHT.update, opening, status: { ...update.status, film: null } };
    this.#picture.value = { release: RELEASE.parts.first.file, update: still };
  }

  /** Shows a line under the board, which a screen reader also speaks. @param {string} text */
  say = (text) => {
    this.said.value = { text, isNews: true };
  };

  /** @param {Update} update */
  #show(update) {
    const { opening, changes, log } = update;
    const [scene, old] = [this.scene.value, this.log.value];
    const entries = old.entries.slice(log.first - old.first, log.kept - old.first);
    batch(() => {
      if (opening) this.about.value = opening.about;
      this.scene.value = opening?.scene ?? (scene && changed(scene, changes));
      this.update.value = update;
      this.log.value = { first: log.first, entries: [...entries, ...log.entries] };
      this.said.value = { text: update.said, isNews: update.isNews };
    });
  }
}

/** @param {Scene} scene @param {SceneChanges} changes @returns {Scene} */
export function changed(scene, { player, boxes: moved, food, crumbs }) {
  const boxes = [...scene.boxes];
  for (const [index, box] of moved) boxes[index] = box;
  return { ...scene, player, boxes, food: food ?? scene.food, crumbs: crumbs ?? scene.crumbs };
}
