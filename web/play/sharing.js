// The Share dialog: links, downloads, and moves as LURD, in and out.

import { button, byId, counted, element, onClicks } from "../dom.js";
import { Refusal } from "../engine/client.js";
import { copy, download } from "../files.js";
import { savedSolutions } from "../levels/collections.js";
import { linkTo } from "../links.js";
import { notify, sentence } from "../notices.js";
import { act, game, inquire } from "./game.js";
import { play } from "./playback.js";

const dialog = byId("share-dialog", HTMLDialogElement);
const moves = byId("lurd", HTMLTextAreaElement);

/** Runs an action, and shows what it says, or its refusal. @param {() => Promise<string | void>} action */
const telling = (action) => async () => {
  try {
    byId("share-remark").textContent = (await action()) ?? "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("share-remark").textContent = sentence(error.message);
  }
};

/** @param {string} source LURD */
async function watch(source) {
  const { commands, dropped } = await inquire("share.read_lurd", { source });
  if (!commands.length) return "Paste some moves first.";
  await act("play.restart");
  dialog.close();
  play(commands);
  if (dropped) notify(`Left out ${counted(dropped, "move")} past the win.`);
  return "";
}

async function openDialog() {
  byId("share-remark").textContent = "";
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

/** @param {string} source */
const copyLink = async (source) => copy(await linkTo(source), "shared-text");

onClicks({
  share: openDialog,
  "link-level": telling(async () => copyLink(await inquire("share.level_file"))),
  "link-game": telling(async () => copyLink(await inquire("share.input_file"))),
  "copy-lurd": telling(async () => copy(await inquire("share.write_lurd"), "shared-text")),
  "watch-lurd": telling(() => watch(moves.value)),
  "save-input": async () => download(game.about.title, ".txt", [await inquire("share.input_file")]),
  "save-transcript": async () => {
    /** @type {Blob[]} */
    const output = [];
    await inquire("share.transcript", {}, { output });
    download(game.about.title, "-transcript.txt", output);
  },
});
