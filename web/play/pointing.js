// Pointing at squares, by mouse, finger or the keyboard's cursor.

import { watchPointer } from "../board/pointer.js";

/** @param {import("./view.js").Play} play @param {(way: Pair) => void} step for a swipe */
export function mountPointing(play, step) {
  const { app, game, board, chosen, reach, dead, cursor, hovered, act } = play;
  const { ask } = app;
  const level = () => game.about.value.key;
  const boxAt = (/** @type {number} */ spot) =>
    game.scene.value?.boxes.findIndex(({ at }) => at === spot) ?? -1;

  /** Walk there, choose the box on it, or push the chosen box to it. @param {number} to */
  function pointAt(to) {
    const [box, held, isMarked] = [boxAt(to), chosen.value, reach.value?.spots[to] === "1"];
    chosen.value = undefined;
    if (held !== undefined && (box < 0 || isMarked))
      act(() => ask("play.push", { level: level(), box: held, to }));
    else if (box < 0) act(() => ask("play.walk", { level: level(), to }));
    else if (box !== held) chosen.value = box;
  }

  /** @param {Pair} way */
  async function moveCursor(way) {
    board.canvas.focus({ preventScroll: true }); // so that Enter acts on the square
    if (!game.scene.value || !game.isLive.value) return;
    const at = board.beside(cursor.value ?? game.scene.value.player, way);
    cursor.value = at;
    const about = await ask("play.describe", { at });
    game.say(reach.value?.spots[at] === "1" ? `${about} Marked.` : about);
  }

  watchPointer(board, {
    tap: pointAt,
    swipe: step,
    grab(spot) {
      if (boxAt(spot) >= 0) chosen.value = boxAt(spot);
      return boxAt(spot) >= 0;
    },
    release(to) {
      const box = chosen.value;
      chosen.value = undefined;
      if (box !== undefined) act(() => ask("play.push", { level: level(), box, to }));
    },
    hover: (spot) => (hovered.value = spot),
  });

  /** @param {Reach} found */
  function showReach(found) {
    game.say(found.said);
    reach.value = found;
  }
  app.follow(
    dead,
    async (signal) => {
      if (chosen.value === undefined) return [];
      const args = { level: game.about.peek().key, box: chosen.value };
      showReach(await ask("play.destinations", args, { signal, onProgress: showReach }));
      return ask("assist.dead_squares", args, { signal });
    },
    (refusal) => {
      chosen.value = undefined;
      game.say(refusal);
    },
  );
  return { pointAt, moveCursor };
}
