// Playing by ear: what is spoken as the game goes on, and the keys that read the board.

import { effect } from "@preact/signals-core";

/** @param {import("./view.js").PlayView} play */
export function mountSpeech({ app, game, stuck }) {
  const { announcer } = app;
  /**
   * What was last spoken. A level introduces itself again when the player comes back to it.
   * @type {{about?: About, said?: unknown, result?: string}}
   */
  let spoken = {};
  let hasGreeted = false;
  effect(() => {
    if (app.view.value !== "play" || !game.isLive.value) {
      spoken = {};
      return;
    }
    if (app.arriving.value) return;
    const about = game.about.value;
    const said = game.said.value;
    const result = game.status.value.victory?.byEar;
    if (about !== spoken.about) announcer.say(hasGreeted ? about.introduction : about.greeting);
    if (said !== spoken.said) announcer.say(`${said.text} ${said.byEar}`.trim());
    if (result !== spoken.result) announcer.say(result);
    spoken = { about, said, result };
    hasGreeted = true;
  });
  announcer.follow(() => game.status.value.reminder);
  announcer.follow(() => stuck.value?.byEar);
}

/**
 * The keys that read the board, by name.
 * @param {import("./view.js").PlayView} play
 * @returns {Record<string, () => Promise<void>>}
 */
export function listeningKeys({ app, game, board, cursor, stuck, tellOfCursor }) {
  const { ask } = app;

  /** @param {number} down from the cursor's row, or else the player's; 0 for the player's own */
  async function readRow(down) {
    if (!down) cursor.value = undefined;
    const at = board.beside(cursor.value ?? game.scene.value?.player ?? 0, [0, down]);
    if (down) cursor.value = at;
    game.say(await ask("listen.row", { at }));
  }

  /**
   * Puts the cursor on the next thing of a kind.
   * @param {Requests["listen.find"]["args"]["sought"]} sought
   */
  async function find(sought, isBackward = false) {
    const args = { sought, start: cursor.value ?? null, is_backward: isBackward };
    const { at, said } = await ask("listen.find", args);
    board.canvas.focus({ preventScroll: true }); // so that Enter acts on the square
    cursor.value = at;
    tellOfCursor(said);
  }

  return {
    b: async () => game.say(await ask("listen.board")),
    "shift+b": async () => game.say((await ask("listen.rows")).join(" ")),
    v: async () => game.say(await ask("listen.beside")),
    i: async () => game.say(`${await ask("listen.progress")} ${stuck.value?.byEar ?? ""}`),
    e: () => readRow(0),
    j: () => readRow(1),
    k: () => readRow(-1),
    x: () => find("box"),
    t: () => find("target"),
    f: () => find("snack"),
    "shift+x": () => find("box", true),
    "shift+t": () => find("target", true),
    "shift+f": () => find("snack", true),
  };
}
