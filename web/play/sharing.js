// The Share dialog: links, downloads, and moves as LURD, in and out.

import { attempt, button, onClicks } from "../actions.js";
import { byId, counted, element } from "../dom.js";
import { copy, download } from "../files.js";
import { savedSolutions } from "../levels/collections.js";
import { copyLink } from "../links.js";
import { notifyInPassing } from "../notices.js";
import { act, game, inquire } from "./game.js";
import { play } from "./playback.js";

const dialog = byId("share-dialog", HTMLDialogElement);
const moves = byId("lurd", HTMLTextAreaElement);

/** Runs an action, and shows what it says, or its refusal. @param {() => Promise<string>} action */
const telling = (action) => () => attempt(async () => tell(await action()), tell);

/** @param {string} text */
function tell(text) {
  byId("share-remark").textContent = text;
}

/** @param {string} source LURD */
async function watch(source) {
  const { commands, dropped } = await inquire("share.read_lurd", { source });
  if (!commands.length) return "Paste some moves first.";
  await act("play.restart");
  dialog.close();
  play(commands);
  if (dropped) notifyInPassing(`Left out ${counted(dropped, "move")} past the win.`);
  return "";
}

async function openDialog() {
  tell("");
  byId("shared-text").hidden = true;
  byId("saved-solutions").replaceChildren();
  dialog.showModal();
  const origin = game.saved?.origin;
  if (!origin || !("collection" in origin)) return;
  const solutions = await savedSolutions(origin.collection, origin.index);
  const items = solutions.map(({ title, moves }) =>
    element(
      "li",
      {},
      button(
        `Watch: ${title || "saved game"}`,
        telling(() => watch(moves)),
        "small",
      ),
    ),
  );
  byId("saved-solutions").replaceChildren(...items);
}

/** @param {string} file the request that gives it */
const linking = (file) => telling(async () => copyLink(await inquire(file), "shared-text"));

onClicks({
  share: openDialog,
  "link-level": linking("share.level_file"),
  "link-game": linking("share.input_file"),
  "copy-lurd": telling(async () => copy(await inquire("share.write_lurd"), "shared-text")),
  "watch-lurd": telling(() => watch(moves.value)),
  "save-input": async () => download(game.about.title, ".txt", [await inquire("share.input_file")]),
  "save-transcript": async () => {
    /** @type {Bytes[]} */
    const output = [];
    await inquire("share.transcript", {}, { output });
    download(game.about.title, "-transcript.txt", output);
  },
});
