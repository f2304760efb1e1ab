// What the solver finds in the draft: a quiet check after each edit, and its measures on request.

import { computed } from "@preact/signals-core";
import { html } from "lit-html";
import { assign, byId, draw, reveal } from "../dom.js";
import { fleeting, into, sleep, Task } from "../tasks.js";

const PAUSE_MS = 400; // the check waits for this long a pause in the drawing

/**
 * @param {import("./editor.js").Editor} editor
 * @param {() => string} fault the draft's, if it has one
 * @param {() => Promise<void>} requireSettings
 * @returns {() => number[] | undefined} the spots that no shortest win uses
 */
export function mountFindings(editor, fault, requireSettings) {
  const { app, draft } = editor;
  const puzzle = computed(() => draft.value?.puzzle);
  const checked = fleeting(puzzle, /** @type {Findings | null | undefined} */ (undefined));
  const measured = fleeting(puzzle, /** @type {Findings | undefined} */ (undefined));
  const findings = computed(() => measured.value ?? checked.value);
  const measuring = new Task();

  const isInView = computed(() => app.view.value === "editor");
  app.keepRunning(async (signal) => {
    const isWanted = puzzle.value && findings.value === undefined && !measuring.isRunning;
    if (!isWanted || !isInView.value || !app.isVisible.value) return;
    await sleep(PAUSE_MS + editor.pauseForSizeMs);
    checked.value = await app.ask("editor.check", {}, { signal });
  }, editor.refusalAt("board"));

  async function measure() {
    await requireSettings();
    const onProgress = into(measured);
    const answer = measuring.run((signal) => app.ask("editor.measure", {}, { signal, onProgress }));
    const bringIntoView = () => byId("findings").scrollIntoView({ block: "nearest" });
    bringIntoView();
    const scrolled = scrollY;
    try {
      measured.value = await answer;
    } finally {
      if (scrollY === scrolled) bringIntoView(); // it has grown, and the author is still looking
    }
  }
  puzzle.subscribe(measuring.cancel);
  isInView.subscribe(measuring.cancel);
  app.onClicks(
    { "draft-measure": measure, "measure-cancel": measuring.cancel },
    editor.refusalAt("board"),
  );

  /** @param {WinToWatch} win */
  function watchButton({ name, lurd }) {
    const watch = () => app.navigation.toPlay(app.ask("editor.watch", { moves: lurd, name }));
    const onClick = () => app.perform(watch, editor.refusalAt("board"));
    return html`<button class="small" @click=${onClick}>Watch ${name}</button>`;
  }
  function verdictClass() {
    if (fault() || findings.value?.isSound === false) return "fault";
    return findings.value?.isSound ? "fine" : "";
  }
  function answers() {
    if (!measured.value) return [];
    const { summary, details, unsettled } = measured.value;
    const isOpen = unsettled && !measuring.isRunning;
    return [summary, ...details, ...(isOpen ? [unsettled] : [])];
  }
  app.announcer.follow(() => {
    if (!isInView.value || measuring.isRunning) return "";
    return fault() || answers().join(" ") || findings.value?.summary;
  });
  draw({
    "draft-verdict": () => draft.value && (fault() || findings.value?.summary || "Checking…"),
    "finding-list": () => answers().map((answer) => html`<li>${answer}</li>`),
    "found-wins": () => measured.value?.wins.map(watchButton),
  });
  assign({ "draft-verdict": () => ({ className: verdictClass() }) });
  reveal({
    findings: () => measuring.isRunning || measured.value,
    measuring: () => measuring.isRunning,
  });
  return () => measured.value?.spare;
}
