// The Transcript view: run an input file, download its transcript, check another program's output.

import { computed, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { assign, byId, draw, reveal } from "../dom.js";
import edition1 from "../examples/edition-1.txt";
import edition2 from "../examples/edition-2.txt";
import { copy, download } from "../files.js";
import { fleeting, into, Task } from "../tasks.js";
import { mountStepper } from "./stepper.js";
import { TextSource } from "./text-source.js";

const BYTES_SHOWN = 100_000;
const MATCH = "They match.";

/**
 * @typedef {object} Output what a run gave
 * @property {Bytes[]} pieces the whole transcript
 * @property {string} start as much of it as is shown
 * @property {Remark[]} notes
 */

/** @param {import("../app.js").App} app */
export function mountTranscript(app) {
  const input = new TextSource(app, "input", "input");
  const expected = new TextSource(app, "expected", "output");
  const bothTexts = computed(() => [input.text.value, expected.text.value]);
  const task = new Task();
  const fraction = signal(0);
  // Whatever is shown belongs to the texts as they were.
  const output = fleeting(input.text, /** @type {Output | undefined} */ (undefined));
  const report = app.teller("run-status", fleeting(input.text, ""));
  const reportFault = app.teller("run-fault", fleeting(input.text, ""));
  /** The first difference: null if the two match, and undefined until they are compared. */
  const verdict = fleeting(bothTexts, /** @type {Mismatch | null | undefined} */ (undefined));
  const stepper = mountStepper(app);
  input.text.subscribe(task.cancel);
  app.openers.transcript = input.open;

  /**
   * Makes a button's action out of work on the input file. One runs at a time, with progress and
   * Cancel.
   * @param {(source: string, signal: AbortSignal) => Promise<unknown>} work
   */
  const onInput = (work) => async () => {
    await app.filesOpened;
    const source = input.text.value;
    reportFault("");
    report("");
    fraction.value = 0;
    await task.run((signal) => work(source, signal));
  };

  /**
   * @param {string} source
   * @param {AbortSignal} signal
   */
  async function run(source, signal) {
    /** @type {Bytes[]} */
    const pieces = [];
    const { summary, notes } = await app.ask(
      "transcript.run",
      { source },
      { signal, output: pieces, onProgress: into(fraction) },
    );
    const transcript = new Blob(pieces);
    let start = await transcript.slice(0, BYTES_SHOWN).text();
    signal.throwIfAborted();
    let words = summary;
    if (transcript.size > BYTES_SHOWN) {
      start = start.slice(0, start.lastIndexOf("\n") + 1);
      words += " The start is shown; the download is whole.";
    }
    output.value = { pieces, start, notes };
    report(words);
  }

  /**
   * @param {string} text
   * @param {string} name
   */
  function showExample(text, name) {
    input.set(text, name);
    app.announcer.say("The example is now the input file.");
  }

  function downloadTranscript() {
    if (output.value) download(input.file.value.name, "-transcript.txt", output.value.pieces);
  }

  /**
   * @param {string} source
   * @param {AbortSignal} signal
   */
  async function compare(source, signal) {
    const args = { source, expected: expected.text.value };
    const texts = bothTexts.value;
    const mismatch = await app.ask("transcript.compare", args, { signal });
    if (texts !== bothTexts.value) return;
    verdict.value = mismatch;
    app.announcer.say(mismatch ? inOrder(mismatch) : MATCH);
    if (!mismatch) return;
    await stepper.follow(source, mismatch.command, signal, bothTexts);
    byId("verdict").scrollIntoView({ block: "start" });
  }

  app.onClicks(
    {
      run: onInput(run),
      compare: onInput(compare),
      "step-through": onInput(async (source, signal) => {
        await stepper.follow(source, 0, signal, input.text);
        byId("step-slider").focus();
        byId("stepper").scrollIntoView({ block: "nearest" });
      }),
      "play-input": onInput((source, signal) =>
        app.navigation.toPlayWithConsole(app.ask("games.open_level", { source }, { signal })),
      ),
      "run-cancel": () => {
        task.cancel();
        report("Cancelled.");
      },
      download: downloadTranscript,
      "copy-output": async () => {
        report(await copy(new Blob(output.value?.pieces).text(), "output"));
      },
      "example-1": () => showExample(edition1, "edition-1"),
      "example-2": () => showExample(edition2, "edition-2"),
    },
    (refusal, line) => {
      reportFault(refusal);
      if (line) input.selectLine(line);
    },
  );

  /** @param {Remark} remark */
  const note = ({ line, text }) =>
    html`<li>${line && html`<button class="small" @click=${() => input.selectLine(line)}>Line ${line}</button>`} ${text}</li>`;
  /** @param {LabelledText} side */
  const side = ({ label, text }) => html`<dt>${label}</dt> <dd translate="no">${text}</dd>`;
  /** @param {Mismatch} mismatch */
  const difference = ({ heading, yours, correct, line }) => html`<p>${heading}</p>
    <dl>${side(yours)}${side(correct)}</dl>
    <button class="small" @click=${() => expected.selectLine(line)}>Select your line</button>`;
  draw({
    output: () => output.value?.start,
    "run-notes": () => output.value?.notes.map(note),
    verdict: () => {
      if (verdict.value === null) return MATCH;
      return verdict.value ? difference(verdict.value) : "";
    },
  });
  assign({
    download: () => ({ disabled: !output.value }),
    "copy-output": () => ({ disabled: !output.value }),
    verdict: () => ({ className: verdict.value ? "fault" : "fine" }),
    "run-progress": () => ({ value: fraction.value }),
  });
  reveal({ running: () => task.isRunning });
}

/** @param {Mismatch} mismatch */
function inOrder({ heading, yours, correct }) {
  return `${heading} ${yours.label} ${yours.text}. ${correct.label} ${correct.text}.`;
}
