// The Play view: the board, with its heading, counters and status line.

import { computed, effect } from "@preact/signals-core";
import { Board } from "../board/board.js";
import { Sounds } from "../board/sounds.js";
import { assign, byId, draw, focusHome, reveal } from "../dom.js";
import { PlayState } from "../state.js";
import { mountAdvice } from "./advice.js";
import { mountConsole } from "./console.js";
import { mountControls } from "./controls.js";
import { mountEnding } from "./ending.js";
import { mountSpeech } from "./listening.js";
import { mountPanels } from "./panels.js";
import { mountPar } from "./par.js";
import { mountReview } from "./review.js";
import { mountSharing } from "./sharing.js";
import { mountSolutions } from "./solutions.js";
import { mountVictory } from "./victory.js";
import { mountVisit } from "./visit.js";
import { mountWelcome } from "./welcome.js";

/** The Play view's state, with its board and the ways to act on the game. */
export class PlayView extends PlayState {
  /** @param {import("../app.js").App} app */
  constructor(app) {
    super(app, app.game);
    /** The state that all the views share. */
    this.app = app;
    /** What the page knows of the game in play. */
    this.game = app.game;
    /** The canvas that draws the level. */
    this.board = new Board(byId("board", HTMLCanvasElement));
  }

  /**
   * Runs one of the player's actions on the game, like `App.perform`, but with any refusal in the
   * status line. While a game is arriving, the action waits for it, and is dropped if that is not
   * the game that the player saw.
   * @param {() => unknown} action
   */
  act = async (action) => {
    const arriving = this.app.arriving.peek();
    if (arriving) {
      const seen = this.game.shownPosition;
      await arriving;
      if (seen !== this.game.shownPosition) return;
    }
    await this.app.perform(action, this.game.say);
  };

  /** @param {Record<string, () => unknown>} actions on the game, by their buttons' ids */
  onClicks(actions) {
    for (const [id, action] of Object.entries(actions)) {
      byId(id).onclick = (event) => {
        // After a click or a tap, Enter is meant for the board and not for the button again.
        if (event.detail > 0) focusHome(byId(id));
        this.act(action);
      };
    }
  }

  /**
   * Stops the search and the playback, and puts the hint away.
   * @param {boolean} hasStopped whether the page has ended something of its own
   */
  async cancel(hasStopped) {
    const wasSearching = this.search.isRunning;
    this.search.cancel();
    this.isPlaying.value = false;
    await this.app.ask("play.cancel", { has_stopped: hasStopped });
    if (wasSearching) this.isPlaying.value = false; // its solution may have been on the way
  }

  /** @param {boolean} isOpen */
  showConsole(isOpen) {
    const choice = this.app.isWide.peek() ? this.likesConsole : this.app.hasConsoleSheet;
    choice.value = isOpen;
    this.app.fileInPlay.value = "";
  }

  /**
   * Plays a command, such as "MOVE N 1".
   * @param {string} command
   */
  sendCommand = (command) => this.act(() => this.app.ask("play.send", { commands: [command] }));

  /**
   * Says what is under the keyboard's cursor, and whether the chosen box can go there.
   * @param {string} words
   */
  tellOfCursor = (words) => {
    const isMarked = this.reach.value?.spots[this.cursor.value ?? -1] === "1";
    this.game.say(isMarked ? `${words} Marked.` : words);
  };
}

/** @param {import("../app.js").App} app */
export function mountPlay(app) {
  const play = new PlayView(app);
  mountBoard(play);
  mountSounds(play);
  mountSpeech(play);
  mountFrame(play);
  mountControls(play);
  mountAdvice(play);
  mountWelcome(play);
  mountVisit(play);
  mountVictory(play);
  mountPar(play);
  mountConsole(play);
  mountPanels(play);
  mountSharing(play);
  mountSolutions(play);
  mountReview(play);
  mountEnding(app);
}

/**
 * Keeps the canvas at the game's scene, with the marks that lie over it.
 * @param {PlayView} play
 */
function mountBoard(play) {
  const { about, scene, update, status } = play.game;
  // The usual answer, that nothing is lost, needs no drawing.
  const lost = computed(() =>
    play.stuck.value?.boxes.length ? play.stuck.value.boxes : undefined,
  );
  const marks = computed(() => ({
    chosen: play.chosen.value,
    reach: play.reach.value?.spots,
    dead: play.dead.value,
    lost: lost.value,
    blocked: update.value.blocked,
    trail: status.value.hint ?? play.reviewTrail.value,
    ringed: status.value.hintView.ringed,
    goals: status.value.hintView.goals,
    cursor: play.cursor.value,
    pointed: play.pointed.value,
    route: play.route.value?.paths,
    rulers: play.hasConsole.value,
  }));
  effect(() => {
    const { motions } = update.value;
    play.board.show({ subject: about.value, scene: scene.value, motions, marks: marks.value });
  });
}

/** @param {PlayView} play */
function mountSounds({ app, game }) {
  const sounds = new Sounds();
  for (const type of ["keydown", "touchend", "mouseup", "click"]) {
    addEventListener(type, () => app.settings.peek().sound && sounds.unlock());
  }
  effect(() => {
    const { motions, status } = game.update.value;
    if (app.settings.peek().sound) sounds.play(motions, status.ending === "won");
  });
}

/**
 * Draws the title, the counters and the status line, and lays the view out.
 * @param {PlayView} play
 */
function mountFrame(play) {
  const { app } = play;
  const { about, scene, status, said } = play.game;

  draw({
    "level-title": () => about.value.title,
    "level-place": () => about.value.place,
    "level-notes": () => about.value.notes,
    said: () => said.value.text,
    strength: () => about.value.strength,
    covered: () => `${status.value.covered}/${about.value.targets}`,
    moves: () => status.value.moves,
    pushes: () => status.value.pushes,
    points: () => status.value.points,
    "help-mark": () => status.value.help,
  });
  reveal({
    "strength-counter": () => about.value.strength,
    "covered-counter": () => about.value.targets > 0 && !status.value.par,
    "pushes-counter": () => scene.value?.classic,
    "points-counter": () => about.value.items.length && !status.value.par,
    "help-mark": () => status.value.help,
    "back-to-editor": () => about.value.draft,
    ended: () => status.value.ending === "quit",
    side: () => play.hasConsole.value,
  });
  assign({
    play: () => ({
      className: `workspace edition-${about.value.edition}`,
      ariaBusy: String(app.arriving.value !== undefined),
    }),
    said: () => ({ className: said.value.isNews ? "" : "spoken" }),
    "console-toggle": () => ({ ariaExpanded: String(play.hasConsole.value) }),
  });
  // On a phone the console would cover the buttons that a finished game needs.
  computed(() => status.value.ending).subscribe((ending) => {
    if (ending) app.hasConsoleSheet.value = false;
  });
}
