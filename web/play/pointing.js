// Pointing at squares, by mouse, finger or the keyboard's cursor.

import { watchPointer } from "../board/pointer.js";

const GLANCE_MS = 120; // how long a route must have shown for a finger's drag to play it

/**
 * @param {import("./view.js").PlayView} play
 * @param {(way: Pair) => void} step for a swipe
 */
export function mountPointing(play, step) {
  const { app, game, board, chosen, reach, dead, cursor, hovered, pointed, route, act } = play;
  const { ask } = app;
  const level = () => game.about.value.key;
  /** @param {number} spot */
  const boxAt = (spot) => game.scene.value?.boxes.findIndex(({ at }) => at === spot) ?? -1;

  /**
   * Acts on a spot: walks there, chooses the box on it, or pushes the chosen box to it.
   * @param {number} to
   */
  function pointAt(to) {
    const box = boxAt(to);
    const chosenBox = chosen.value;
    const isMarked = reach.value?.spots[to] === "1";
    chosen.value = undefined;
    if (chosenBox !== undefined && (box < 0 || isMarked)) {
      act(() => ask("play.push", { level: level(), box: chosenBox, to }));
    } else if (box < 0) {
      act(() => ask("play.walk", { level: level(), to }));
    } else if (box !== chosenBox) {
      chosen.value = box;
    } else {
      app.announcer.say("Cancelled.");
    }
  }

  /** @param {Pair} way */
  async function moveCursor(way) {
    board.canvas.focus({ preventScroll: true }); // so that Enter acts on the square
    if (!game.scene.value || !game.isLive.value) return;
    const at = board.beside(cursor.value ?? game.scene.value.player, way);
    cursor.value = at;
    play.tellOfCursor(await ask("play.describe", { at }));
  }

  app.follow(route, async (signal) => {
    const box = chosen.value;
    if (box === undefined || pointed.value === undefined) return undefined;
    const paths = await ask("play.preview", { level: level(), box, to: pointed.value }, { signal });
    return { paths, since: performance.now() };
  });

  /**
   * @param {number} to
   * @param {boolean} isFinger
   */
  function endDrag(to, isFinger) {
    const box = chosen.value;
    const wasSeen = route.value && performance.now() - route.value.since >= GLANCE_MS;
    // The box then stays chosen, and a tap can say where it goes.
    if (box === undefined || box === boxAt(to) || (isFinger && !wasSeen)) return;
    chosen.value = undefined;
    act(() => ask("play.push", { level: level(), box, to }));
  }

  watchPointer(board, {
    tap: pointAt,
    swipe: step,
    hover: (spot) => {
      hovered.value = spot;
    },
    drag: {
      canStart: (spot) => boxAt(spot) >= 0,
      start(spot) {
        if (boxAt(spot) >= 0) chosen.value = boxAt(spot); // a key may have moved it meanwhile
      },
      end: endDrag,
      cancel() {
        chosen.value = undefined;
        game.say("Cancelled.");
      },
    },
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
