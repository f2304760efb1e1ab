// What the parts of the Editor view share: the draft, and the latest remark on it.

import { batch, computed, effect } from "@preact/signals-core";
import { assign, byId, draw } from "../dom.js";
import { fleeting } from "../tasks.js";

const SQUARES_PER_MS_OF_PAUSE = 50;

/** A remark shows beside whatever caused it, since a phone has only one of these in sight. */
const REMARK_IDS = { board: "editor-remark", panel: "draft-remark", text: "draft-text-remark" };

/**
 * @typedef {keyof typeof REMARK_IDS} RemarkPlace
 * @typedef {{place: RemarkPlace, words: string, isRefusal: boolean}} EditorRemark
 */

export class Editor {
  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    /** The open draft, as Python last described it. */
    this.draft = app.draft;
    /** Names the open draft, and stays the same while it is edited. */
    this.draftId = computed(() => app.draft.value?.draft);
    /** Changes with the draft, its board and its settings, but not with typed text. */
    this.revision = computed(
      () => app.draft.value && this.draftId.value + app.draft.value.revision,
    );
    // A remark may say that the draft is not yet saved, so it also goes when storage recovers.
    const circumstances = computed(() => [app.draft.value, app.store.trouble.value]);
    /** The latest remark or refusal, and where it shows. */
    this.remark = fleeting(circumstances, /** @type {EditorRemark | undefined} */ (undefined));
  }

  /**
   * How long work on the whole draft waits for a pause in the painting. On a large board such work
   * would hold up the next stroke.
   */
  get pauseForSizeMs() {
    return (this.draft.peek()?.scene.terrain.length ?? 0) / SQUARES_PER_MS_OF_PAUSE;
  }

  mountRemarks() {
    for (const [place, id] of Object.entries(REMARK_IDS)) {
      const here = () => (this.remark.value?.place === place ? this.remark.value : undefined);
      draw({ [id]: () => here()?.words });
      assign({ [id]: () => ({ className: here()?.isRefusal ? "remark fault" : "remark" }) });
      // The page must not scroll under a stroke.
      if (place === "board") continue;
      effect(() => {
        if (here()?.words) byId(id).scrollIntoView({ block: "nearest" });
      });
    }
  }

  /**
   * Shows the draft as Python has answered with it.
   * @param {WholeDraft} draft
   * @param {RemarkPlace} place for its remark
   */
  show(draft, place = "board") {
    batch(() => {
      this.draft.value = draft;
      this.tell(place, draft.remark);
    });
  }

  /**
   * @param {RemarkPlace} place
   * @param {string} words
   */
  tell(place, words, isRefusal = false) {
    this.remark.value = { place, words, isRefusal };
    this.app.announcer.say(words);
  }

  /**
   * @param {RemarkPlace} place
   * @returns {(words: string) => void}
   */
  refusalAt(place) {
    return (words) => this.tell(place, words, true);
  }

  undo = async () => this.show(await this.app.ask("editor.undo"));
  redo = async () => this.show(await this.app.ask("editor.redo"));
}
