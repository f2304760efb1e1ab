// The page's state: every signal that more than one module reads. Python owns the game and all that
// the player keeps, so most of these are copies to show, or say where the player is looking.
// A stored signal outlasts a reload, and a fleeting one resets when its scope changes.

import { computed, signal } from "@preact/signals-core";
import { mediaSignal } from "./dom.js";
import { storedSignal } from "./storage/tab.js";
import { fleeting, Task } from "./tasks.js";

/** @typedef {Requests["maker.endless"]["args"]["difficulty"]} Difficulty */

/** What stands in for a level until there is one. A newcomer reads the first level's rules. */
export const NO_LEVEL = {
  ...FIRST_SIGHT.about,
  key: "",
  title: "Snackoban",
  place: "",
  notes: "",
  targets: 0,
  items: [],
};
export const NO_UPDATE = {
  ...FIRST_SIGHT.update,
  status: { ...FIRST_SIGHT.update.status, par: 0, tray: [], inventory: [] },
};
/** A spot is a square's number, counted along the rows. */
const NO_SPOT = /** @type {number | undefined} */ (undefined);
const NO_BOX = /** @type {number | undefined} */ (undefined);

/** What all the views share. `App` adds the ways to change it. */
export class AppState {
  // What is in sight.

  /** The name of the view that is shown, which is one of `VIEWS`. */
  view = signal("play");
  /** Whether the browser shows this tab. A hidden one does no work of its own accord. */
  isVisible = signal(!document.hidden);
  /** Whether there is room for the console beside the board. */
  isWide = mediaSignal("(width >= 56rem) and (height >= 30rem)");
  /** Whether a dialog is open. */
  hasDialog = signal(false);
  /** Whether the console is open as a sheet over the controls, where it has no such room. */
  hasConsoleSheet = signal(false);
  /** Whether anything lies over the view, for Back to close. */
  hasSheet = computed(() => this.hasDialog.value || this.hasConsoleSheet.value);
  /** The end of a chapter, or the finale, while it is shown. */
  ending = signal(/** @type {Ending | null} */ (null));

  // What is open.

  /** What Python needs to show the same game after a reload, or in a new worker. */
  bookmark = storedSignal("bookmark", "");
  /** Set while the engine's start or a link is opening a game, which may replace the one shown. */
  arriving = signal(/** @type {Promise<unknown> | undefined} */ (undefined));
  /** The key of a level that came from the Transcript view, for which the console is open. */
  fileInPlay = storedSignal("file in play", "");
  /** The level that is open in the editor, as Python last described it. */
  draft = signal(/** @type {WholeDraft | undefined} */ (undefined));
  /** The shelf that the Levels view shows, the place on it, and its filters. */
  browsing = storedSignal(
    "browsing",
    /** @type {Browsing} */ ({ shelf: "campaign", index: 0, search: "", onlyUnsolved: false }),
  );

  // Copies of the player's settings.

  /** Whether the game warns of a lost position, and whether it makes sounds. */
  settings = signal({ warnings: true, sound: true });
  /** The difficulty of generated levels. */
  difficulty = storedSignal("difficulty", /** @type {Difficulty} */ ("easy"), {
    sharedWithNewTabs: true,
  });

  // Generated levels.

  /** The generator's work on a level that the player is waiting for. */
  generating = new Task();
  /** How much of that work is done, from 0 to 1. */
  fractionGenerated = signal(0);
}

/** The game in view, as Python last described it. Only `ShownGame` changes it. */
export class GameState {
  /** The facts of the level that no move changes, such as its title. */
  about = signal(/** @type {About} */ (NO_LEVEL));
  /** What the board draws. */
  scene = signal(/** @type {Scene | undefined} */ (undefined));
  /** Python's latest message about the game. */
  update = signal(/** @type {Update} */ (NO_UPDATE));
  /** The end of the transcript, and the number of the first entry that is held. */
  log = signal({ first: 0, entries: /** @type {string[]} */ ([]) });
  /** The line under the board. Each new object is spoken, even with the same words. */
  said = signal({ text: "", byEar: "", isNews: false });
  /** The counters, the place in the history, and any hint, visit or victory. */
  status = computed(() => this.update.value.status);
  /** Names the position. Values that hold for one position use it as their scope. */
  position = computed(() => this.update.value.position);
  /** Like `position`, but a walk that moves no box leaves it as it was. */
  layout = computed(() => this.update.value.layout);
  /** Whether Python has opened a game. Until then the board is a preview, or empty. */
  isLive = computed(() => this.position.value !== "");
}

/** What the parts of the Play view share. Most of it holds only for the position in sight. */
export class PlayState {
  /**
   * @param {AppState} app
   * @param {GameState} game
   */
  constructor(app, { position, layout, about }) {
    // What is on the screen.

    /** Whether the player likes the console open, where it has room beside the board. */
    this.likesConsole = storedSignal("likes console", false, { sharedWithNewTabs: true });
    /** Whether the console is open. */
    this.hasConsole = computed(() => {
      if (!app.isWide.value) return app.hasConsoleSheet.value;
      const { key } = about.value;
      return this.likesConsole.value || (key !== "" && key === app.fileInPlay.value);
    });
    /** Whether a visit's moves are being played back. */
    this.isPlaying = signal(false);

    // Where the player points.

    /** The spot of the keyboard's cursor. */
    this.cursor = fleeting(about, NO_SPOT);
    /** The spot under the mouse, or under a finger that drags. */
    this.hovered = fleeting(position, NO_SPOT);
    /** The spot that is pointed at in either way. */
    this.pointed = computed(() => this.hovered.value ?? this.cursor.value);

    // The box that the player has chosen to push.

    /** The chosen box's index among the scene's boxes. */
    this.chosen = fleeting(position, NO_BOX);
    const choice = computed(() => `${position.value} ${this.chosen.value}`);
    const aim = computed(() => `${choice.value} ${this.pointed.value}`);
    /** The spots to which it can be pushed. */
    this.reach = fleeting(choice, /** @type {Reach | undefined} */ (undefined));
    /** The dead squares, from which it could never reach a target. */
    this.dead = fleeting(choice, /** @type {number[]} */ ([]));
    /** Its route to the spot that is pointed at, and when that was first shown. */
    this.route = fleeting(
      aim,
      /** @type {{paths: Paths, since: number} | undefined} */ (undefined),
    );

    // What the solver says.

    /** The search that the player has asked for: a hint, a solution or a way back to a win. */
    this.search = new Task();
    /** What that search has proved, if it found that the game is lost. */
    this.proof = fleeting(layout, /** @type {Stuck | undefined} */ (undefined));
    /** The background check's answer on whether the game is lost. It stands until the next one. */
    this.warning = fleeting(about, /** @type {Stuck | undefined} */ (undefined));
    /** Why no win is left, if either of those knows. */
    this.stuck = computed(() => (this.warning.value?.said ? this.warning.value : this.proof.value));
    /** The spots of the walk and the push that a review points out. */
    this.reviewTrail = signal(/** @type {number[] | undefined} */ (undefined));
  }
}
