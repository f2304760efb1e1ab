// The game in sight, as Python last described it. Nothing but an update changes it.

import { batch } from "@preact/signals-core";
import { GameState, NO_LEVEL, NO_UPDATE } from "./state.js";
import { storedSignal } from "./storage/tab.js";

const LARGEST_PICTURE = 2500; // squares; a larger scene is too slow to store and to draw early
const PICTURE_DELAY_MS = 1000; // so that no key waits for it

/** What the page knows of the game. The game itself, and its rules, are in Python. */
export class ShownGame extends GameState {
  /** The player's game, to draw at the next start until the engine runs. */
  #picture = storedSignal(
    "picture",
    { release: "", update: FIRST_SIGHT.update },
    { sharedWithNewTabs: true },
  );
  #pictureTimer = 0;

  constructor() {
    super();
    addEventListener("pagehide", () => {
      if (this.#pictureTimer) this.#takePicture();
    });
  }

  /**
   * Shows the last board, or the first level's. One from another release may not fit.
   * @param {string} link in the address, which may name another level
   */
  preview(link) {
    const { release, update } = this.#picture.value;
    if (!["", RELEASE.parts.first.file].includes(release) || !update?.opening) return;
    if (!link || link === update.opening.about.fragment) this.#show(update);
  }

  /** Takes away a preview that has turned out to be wrong. */
  withdrawPreview() {
    if (this.isLive.value || !this.scene.value) return;
    this.scene.value = undefined;
    this.about.value = NO_LEVEL;
    this.update.value = NO_UPDATE;
  }

  get isFirstStart() {
    return !this.#picture.peek().release;
  }

  /** Names the position that is drawn, be it a preview or not. Empty if there is none. */
  get shownPosition() {
    const { cursor, visit } = this.status.peek();
    return this.scene.peek() ? `${this.about.peek().key} ${cursor} ${visit !== null}` : "";
  }

  /** @param {Update} update */
  apply(update) {
    this.#show(update);
    clearTimeout(this.#pictureTimer);
    this.#pictureTimer = setTimeout(() => this.#takePicture(), PICTURE_DELAY_MS);
  }

  #takePicture() {
    this.#pictureTimer = 0;
    const about = this.about.value;
    const scene = this.scene.value;
    const isOwnGame = !this.status.value.visit && !about.draft; // which is what a new tab opens
    const isWanted = scene && scene.terrain.length <= LARGEST_PICTURE && isOwnGame;
    const opening = isWanted ? { about, scene } : null;
    const still = { ...FIRST_SIGHT.update, opening, status: this.status.value };
    this.#picture.value = { release: RELEASE.parts.first.file, update: still };
  }

  /**
   * Shows a line under the board, which a screen reader also speaks.
   * @param {string} text
   */
  say = (text) => {
    this.said.value = { text, byEar: "", isNews: true };
  };

  /** @param {Update} update */
  #show(update) {
    const { opening, changes, log, said, byEar, isNews } = update;
    const scene = this.scene.value;
    const old = this.log.value;
    const entries = old.entries.slice(log.first - old.first, log.kept - old.first);
    // News of a par, say, must not cut short a move's animation, or what is being said of it.
    const isAside = !said && !opening && update.position === this.position.peek();
    batch(() => {
      if (opening) this.about.value = opening.about;
      if (!isAside) this.scene.value = opening?.scene ?? (scene && changed(scene, changes));
      this.update.value = update;
      this.log.value = { first: log.first, entries: [...entries, ...log.entries] };
      if (!isAside) this.said.value = { text: said, byEar, isNews };
    });
  }
}

/**
 * Makes a copy of a scene with the changes applied.
 * @param {Scene} scene
 * @param {SceneChanges} changes
 * @returns {Scene}
 */
export function changed(scene, { player, boxes: moved, food, crumbs }) {
  const boxes = [...scene.boxes];
  for (const [index, box] of moved) {
    boxes[index] = box;
  }
  return { ...scene, player, boxes, food: food ?? scene.food, crumbs: crumbs ?? scene.crumbs };
}
