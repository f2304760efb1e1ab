// Keys, and the buttons around the board.

import { boardKeys, shortcutOf, wayOf } from "../board/keys.js";
import { assign, byId, enabled, focusHome, isTyping, reveal } from "../dom.js";
import { listeningKeys } from "./listening.js";
import { mountPointing } from "./pointing.js";
import { MAIN_BUTTONS } from "./victory.js";

const HOLD_MS = 400;
const UNDO_MS = 70; // between repeats
const STEP_MS = 150;
/** @type {Record<string, Pair>} */
const NUMBER_PAD = { Numpad8: [0, -1], Numpad2: [0, 1], Numpad4: [-1, 0], Numpad6: [1, 0] };

/** @param {import("./view.js").PlayView} play */
export function mountControls(play) {
  const { app, game, board, chosen, cursor, act } = play;
  const { ask } = app;
  const { pointAt, moveCursor } = mountPointing(play, (way) => act(() => step(way)));

  /** @param {Pair} way */
  function step(way) {
    cursor.value = undefined;
    return ask("play.send", { commands: [`MOVE ${compassLetter(way)} 1`] });
  }

  /**
   * Opens another level of the shelf, or says why there is none.
   * @param {"previous" | "next" | "unsolved"} way
   * @param {string} otherwise
   */
  async function changeLevel(way, otherwise) {
    const hasMoved = await ask("games.go", { way });
    if (!hasMoved) game.say(otherwise);
  }
  const buttons = {
    undo: () => ask("play.undo"),
    redo: () => ask("play.redo"),
    "undo-move": () => ask("play.undo", { by: "move" }),
    "undo-push": () => ask("play.undo", { by: "push" }),
    restart: () => ask("play.restart"),
    "previous-level": () => changeLevel("previous", "This is the first level."),
    "following-level": async () => {
      const { following } = game.about.value;
      if (following) {
        await app.navigation.proceed(following);
      } else {
        game.say("This is the last level.");
      }
    },
    "next-unsolved": () => changeLevel("unsolved", "No other level here is unsolved."),
    north: () => step([0, -1]),
    south: () => step([0, 1]),
    west: () => step([-1, 0]),
    east: () => step([1, 0]),
  };
  function toggleConsole() {
    play.showConsole(!play.hasConsole.value);
    byId("console-close").focus(); // which only a sheet has, and that hides this button
  }
  /** @param {string} id of a button */
  const press = (id) => byId(id).click();
  const next = () => press(game.status.value.victory ? "next-level" : "following-level");
  /**
   * The keys that repeat while they are held.
   * @type {Record<string, () => unknown>}
   */
  const repeating = {
    ...boardKeys(board, buttons.undo, buttons.redo),
    ",": buttons["undo-move"],
    "<": buttons["undo-push"],
  };
  /**
   * The keys that act once for each press.
   * @type {Record<string, () => unknown>}
   */
  const once = {
    r: buttons.restart,
    "shift+r": () => press("rescue"),
    h: () => press("hint"),
    o: () => press("solve"),
    p: () => press("playback-toggle"),
    g: () => ask("play.end_visit"),
    n: next,
    "shift+n": buttons["previous-level"],
    ...listeningKeys(play),
    enter: () => {
      const { victory } = game.status.value;
      if (victory) {
        press(MAIN_BUTTONS[victory.main]);
      } else if (cursor.value === undefined) {
        play.isPlaying.value = false;
        return ask(game.status.value.hint ? "play.follow_hint" : "play.watch_push");
      } else {
        pointAt(cursor.value);
      }
    },
    escape: () => {
      const hasStopped =
        play.search.isRunning ||
        play.isPlaying.value ||
        (chosen.value ?? cursor.value) !== undefined;
      chosen.value = undefined;
      cursor.value = undefined;
      if (byId("victory").hidden) return play.cancel(hasStopped);
      play.search.cancel();
      return press("victory-close");
    },
  };
  /**
   * The keys that need no game.
   * @type {Record<string, () => unknown>}
   */
  const general = {
    m: () => press("sound"),
    c: () => {
      toggleConsole();
      app.announcer.say(
        play.hasConsole.value ? "Console open. Slash goes to it." : "Console closed.",
      );
    },
    l: () => app.navigation.goTo("levels"),
    "/": () => {
      if (!play.hasConsole.value) play.showConsole(true);
      byId("command").focus();
    },
  };

  // These take the keys only if the keyboard led to them.
  let clicked = /** @type {Element | undefined} */ (undefined);
  for (const control of [byId("history"), byId("playback-speed")]) {
    control.onpointerdown = () => {
      clicked = control;
    };
    control.onblur = () => {
      clicked = undefined;
    };
  }
  addEventListener("keydown", (event) => {
    if (app.view.value !== "play") return;
    const target = /** @type {Element} */ (event.target);
    const isEscape = event.key === "Escape" && !event.defaultPrevented && !app.hasDialog.value;
    if (isEscape && app.hasConsoleSheet.value) return play.showConsole(false);
    if (target !== clicked && isTyping(event)) return;
    if (event.key === "Enter" && !event.repeat && target.matches("button, a, summary")) return;
    if (event.key.startsWith("Arrow") && target.matches("#log-scroller:focus-visible")) return;
    const way = wayOf(event) ?? (event.altKey ? undefined : NUMBER_PAD[event.code]);
    const name = shortcutOf(event);
    // The player is back at the board: Enter must not press the button that was last used, and a
    // screen reader must pass keys on again.
    if ((way || isEscape) && target.matches("button")) focusHome(byId("play"));
    if (way) {
      act(() => (event.shiftKey ? moveCursor(way) : step(way)));
    } else if (repeating[name]) {
      act(repeating[name]);
    } else if (once[name]) {
      if (!event.repeat) act(once[name]);
    } else if (general[name]) {
      if (!event.repeat) general[name]();
    } else {
      return;
    }
    event.preventDefault();
  });
  play.onClicks(buttons);
  app.onClicks({
    "console-toggle": toggleConsole,
    "console-close": () => play.showConsole(false),
  });
  for (const id of ["undo", "redo", "undo-move", "undo-push"]) {
    repeatWhenHeld(byId(id), UNDO_MS);
  }
  for (const id of ["north", "south", "west", "east"]) {
    repeatWhenHeld(byId(id), STEP_MS);
  }

  const slider = byId("history", HTMLInputElement);
  slider.oninput = () => act(() => ask("play.seek", { cursor: slider.valueAsNumber }));
  const canUndo = () => enabled(game.status.value.cursor > 0);
  assign({
    undo: canUndo,
    "undo-move": canUndo,
    "undo-push": canUndo,
    redo: () => enabled(game.status.value.cursor < game.status.value.steps),
    history: () => ({ max: `${game.status.value.steps}`, value: `${game.status.value.cursor}` }),
  });
  const isShelved = () => game.about.value.shelf;
  reveal({ "previous-level": isShelved, "following-level": isShelved, "next-unsolved": isShelved });
}

/** @param {Pair} way */
function compassLetter([dx, dy]) {
  if (dx > 0) return "E";
  if (dx < 0) return "W";
  return dy > 0 ? "S" : "N";
}

/**
 * @param {HTMLElement} button
 * @param {number} interval in milliseconds
 */
function repeatWhenHeld(button, interval) {
  let timer = 0;
  let hasRepeated = false;
  function repeat() {
    hasRepeated = true;
    if (button.ariaDisabled === "true" || !button.offsetParent) return;
    button.click();
    timer = setTimeout(repeat, interval);
  }
  button.onpointerdown = () => {
    hasRepeated = false;
    timer = setTimeout(repeat, HOLD_MS);
  };
  const release = () => clearTimeout(timer);
  button.onpointerup = release;
  button.onpointerleave = release;
  button.onpointercancel = release;
  button.oncontextmenu = (event) => event.preventDefault(); // which a long touch would open
  // Letting go after a hold is no further press.
  button.addEventListener(
    "click",
    (event) => {
      if (event.detail > 0 && hasRepeated) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
