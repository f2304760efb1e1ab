// The Transcript view: run an input file, download its transcript, check an expected output.

import { attempt, button, onClicks } from "../actions.js";
import { byId, counted, element } from "../dom.js";
import { ask } from "../engine/client.js";
import edition1 from "../examples/edition-1.txt";
import edition2 from "../examples/edition-2.txt";
import { download } from "../files.js";
import { sentence } from "../notices.js";
import { playFile } from "../play/opening.js";
import { closeStepper, follow } from "./stepper.js";
import { TextSource } from "./text-source.js";

const BYTES_SHOWN = 100_000;

const progress = byId("run-progress", HTMLProgressElement);
let task = new AbortController();
let comparison = new AbortController();
/** @type {Bytes[] | undefined} */
let transcript;

/** Whatever was shown or is running belongs to the text as it was. */
function clear() {
  task.abort();
  transcript = undefined;
  closeStepper();
  for (const id of ["output", "run-notes", "run-fault", "run-status", "verdict"])
    byId(id).replaceChildren();
  byId("download", HTMLButtonElement).disabled = true;
}

export const input = new TextSource("input", "files.text", clear);
const expected = new TextSource("expected", "files.output", () => {
  comparison.abort();
  byId("verdict").replaceChildren();
});

/**
 * Runs one task at a time on the input file, with progress, Cancel, and a refusal shown in place.
 * @param {(source: string, signal: AbortSignal) => Promise<unknown>} work
 */
const onInput = (work) => async () => {
  const source = await input.text();
  task.abort();
  const mine = new AbortController();
  task = mine;
  byId("run-fault").replaceChildren();
  progress.removeAttribute("value");
  byId("running").hidden = false;
  await attempt(
    () => work(source, mine.signal),
    (refusal, { line }) => {
      byId("run-fault").textContent = refusal;
      if (line) input.selectLine(line);
    },
  );
  if (task === mine) byId("running").hidden = true;
};

/** @param {Bytes[]} pieces */
function firstBytes(pieces) {
  let room = BYTES_SHOWN;
  return new Blob(
    pieces.map((piece) => {
      const kept = piece.subarray(0, room);
      room -= kept.length;
      return kept;
    }),
  );
}

/** @param {string} source @param {AbortSignal} signal */
async function run(source, signal) {
  /** @type {Bytes[]} */
  const output = [];
  /** @param {{fraction: number}} done */
  function onProgress({ fraction }) {
    progress.value = fraction;
  }
  /** @type {{notes: {line: number | null, text: string}[], unshown: number}} */
  const { notes, unshown } = await ask("files.run", { source }, { signal, output, onProgress });
  const start = await firstBytes(output).text();
  signal.throwIfAborted();
  transcript = output;
  const bytes = output.reduce((sum, piece) => sum + piece.length, 0);
  const cut = bytes > BYTES_SHOWN;
  byId("output").textContent = cut ? start.slice(0, start.lastIndexOf("\n") + 1) : start;
  const shown = cut ? " The start is shown; the download is whole." : "";
  byId("run-status").textContent = `${counted(bytes, "byte")}.${shown}`;
  const items = notes.map(({ line, text }) =>
    line
      ? element(
          "li",
          {},
          button(`Line ${line}`, () => input.selectLine(line), "small"),
          ` ${text}`,
        )
      : element("li", {}, sentence(text)),
  );
  if (unshown) items.splice(-1, 0, element("li", {}, `${counted(unshown, "more note")}…`));
  byId("run-notes").replaceChildren(...items);
  byId("download", HTMLButtonElement).disabled = false;
}

/** @param {string} source @param {AbortSignal} signal */
async function compare(source, signal) {
  const args = { source, expected: await expected.text() };
  comparison = new AbortController();
  const difference = await ask("files.compare", args, {
    signal: AbortSignal.any([signal, comparison.signal]),
  });
  const verdict = byId("verdict");
  verdict.className = difference ? "fault" : "fine";
  if (!difference) {
    verdict.textContent = "They match.";
    return;
  }
  const { command, text } = difference;
  verdict.replaceChildren(element("pre", {}, text));
  await follow(source, command, signal);
  verdict.scrollIntoView({ block: "start" });
}

onClicks({
  run: onInput(run),
  compare: onInput(compare),
  "step-through": onInput(async (source, signal) => {
    await follow(source, 0, signal);
    byId("step-slider").focus();
    byId("stepper").scrollIntoView({ block: "nearest" });
  }),
  "play-input": onInput((source, signal) => playFile(source, { count: 0, signal })),
  "run-cancel": () => {
    task.abort();
    byId("run-status").textContent = "Cancelled.";
  },
  download: () => transcript && download(input.name, "-transcript.txt", transcript),
  "example-1": () => input.set(edition1, "edition-1"),
  "example-2": () => input.set(edition2, "edition-2"),
});
