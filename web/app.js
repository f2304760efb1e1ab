// The ways in which the views ask Python to change the state that `state.js` lists.
// One `App` is made, in main.js, and handed down.

import { batch, effect, signal } from "@preact/signals-core";
import { Announcer } from "./announcer.js";
import { Clock } from "./clock.js";
import { byId, draw } from "./dom.js";
import { Engine, Refusal } from "./engine/client.js";
import { Snapshots } from "./engine/snapshots.js";
import { ShownGame } from "./game.js";
import { Navigation } from "./navigation.js";
import { Notices } from "./notices.js";
import { AppState } from "./state.js";
import { Store } from "./storage/store.js";
import { into, Task } from "./tasks.js";

/** @typedef {(message: string, line: number | null) => unknown} OnRefusal */

export class App extends AppState {
  /** Speaks to a screen reader. */
  announcer = new Announcer();
  /** The game in view. */
  game = new ShownGame();
  /** Changes the view. */
  navigation = new Navigation(this);
  /** The messages that show over every view. */
  notices = new Notices(this.announcer);
  /** The player's records, such as games, solutions and drafts. */
  store = new Store(() => this.snapshots.discard());
  /** The started engine's memory, which gives way when the player's records need the room. */
  snapshots = new Snapshots();
  /** The player's date, which decides the daily puzzle. */
  clock = new Clock();
  /**
   * How a view opens a dropped file, by the view's name. In any other view, Levels opens it.
   * @type {Record<string, import("./files.js").Opener>}
   */
  openers = {};
  /**
   * Resolves once the files that were picked or dropped have been opened.
   * @type {Promise<unknown>}
   */
  filesOpened = Promise.resolve();

  /** @param {string} script the URL of the page's script, beside which the engine's files lie */
  constructor(script) {
    super();
    /** Python, running in a worker. */
    this.engine = new Engine(script, this.snapshots, {
      read: (query) => this.store.read(query),
      onReply: (reply) => this.#apply(reply),
    });
    /** Sends a request to Python, and resolves with its result. */
    this.ask = this.engine.ask;
    document.addEventListener("visibilitychange", () => {
      this.isVisible.value = !document.hidden;
    });
    // Whoever leaves the view no longer waits for a level to be generated.
    this.view.subscribe(this.generating.cancel);
  }

  closeSheets() {
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.close();
    }
    batch(() => {
      this.hasDialog.value = false;
      this.hasConsoleSheet.value = false;
    });
  }

  /**
   * Takes in what any reply may bring beside its result.
   * @param {Reply} reply
   */
  #apply({ writes, notices, updates, bookmark }) {
    this.store.write(writes);
    if (bookmark) this.bookmark.value = bookmark;
    if (updates.some((update) => update.opening)) this.notices.drop();
    for (const update of updates) {
      this.game.apply(update);
    }
    for (const notice of notices) {
      this.notices.tell(notice);
    }
  }

  /**
   * Runs an action. If Python refuses it, the reason is shown; a cancelled one needs no word.
   * Every handler goes through here, since on file:// the browser hides unhandled rejections from
   * a global handler.
   * @template T
   * @param {() => T} action
   * @param {OnRefusal} onRefusal
   * @returns {Promise<Awaited<T> | undefined>}
   */
  async perform(action, onRefusal = (message) => this.notices.mention(message)) {
    try {
      return await action();
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (error instanceof Refusal) {
        onRefusal(error.message, error.line);
      } else if (!wasCancelled) {
        throw error;
      }
    }
  }

  /**
   * Has each button perform its action when it is clicked.
   * @param {Record<string, () => unknown>} actions by their buttons' ids
   * @param {OnRefusal} [onRefusal]
   */
  onClicks(actions, onRefusal) {
    for (const [id, action] of Object.entries(actions)) {
      byId(id).onclick = () => this.perform(action, onRefusal);
    }
  }

  /**
   * Keeps the target at the answer to a question. The question is asked again whenever a signal
   * that it read changes, and the earlier asking is then cancelled.
   * @template T
   * @param {{value: T}} target
   * @param {(signal: AbortSignal) => T | Promise<T>} question
   * @param {OnRefusal} [onRefusal]
   */
  follow(target, question, onRefusal) {
    const task = new Task();
    effect(() => {
      this.perform(async () => {
        target.value = await task.run(question);
      }, onRefusal);
    });
  }

  /**
   * Like `follow`, for work whose result the page does not need.
   * @param {(signal: AbortSignal) => unknown} work
   * @param {OnRefusal} [onRefusal]
   */
  keepRunning(work, onRefusal) {
    this.follow({ value: undefined }, work, onRefusal);
  }

  /**
   * Sends a request that may have to generate a level, with a progress bar and Cancel.
   * @template T
   * @param {(options: import("./engine/client.js").RequestOptions<number>) => T} request
   */
  generate(request) {
    this.fractionGenerated.value = 0;
    const onProgress = into(this.fractionGenerated);
    return this.generating.run((signal) => request({ signal, onProgress }));
  }

  /**
   * Makes the function that shows words in an element, and has them spoken.
   * @param {string} id
   * @param {{value: string}} remark holds the words, and may be fleeting
   */
  teller(id, remark = signal("")) {
    draw({ [id]: () => remark.value });
    return (/** @type {string} */ words) => {
      remark.value = words;
      this.announcer.say(words);
    };
  }

  /**
   * Waits for everything to be stored, and resolves with what to tell the player.
   * @param {string} done the words if it was stored
   * @param {string} unsaved the words if it was not
   */
  async onceSaved(done, unsaved) {
    this.store.persist();
    const isSaved = await this.store.flush();
    return isSaved ? done : `${unsaved} It is being tried again.`;
  }

  /**
   * Turns a setting on or off. It shows at once, before Python has stored it.
   * @param {keyof Settings} setting
   * @param {boolean} isOn
   */
  async configure(setting, isOn) {
    this.settings.value = { ...this.settings.value, [setting]: isOn };
    const words = await this.ask("games.configure", { setting, is_on: isOn });
    // The menu's own controls speak for themselves.
    if (!this.hasDialog.peek()) this.announcer.say(words);
    this.store.refresh();
  }
}
