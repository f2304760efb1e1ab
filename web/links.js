// Links carry an input file in the URL's fragment, which never reaches a server.

import { attempt } from "./actions.js";
import { ask } from "./engine/client.js";
import { copy } from "./files.js";
import { notify } from "./notices.js";
import { game, untilPositionChanges } from "./play/game.js";
import { playFile, resumeGame } from "./play/opening.js";

const PREFIX = "#level=";

/** @param {string} source an input file @param {string} fieldId @returns {Promise<string>} what to tell the user */
export async function copyLink(source, fieldId) {
  const link = location.href.split("#")[0] + PREFIX + (await ask("share.write_link", { source }));
  const local =
    " It opens on this computer only; for others, make it on a hosted copy of the game.";
  return (await copy(link, fieldId)) + (location.protocol === "file:" ? local : "");
}

export const hasLink = () => location.hash.startsWith(PREFIX);

export async function openLink() {
  if (!hasLink()) return;
  const link = location.hash.slice(PREFIX.length);
  const file = () => ask("share.read_link", { source: link });
  const previous = await playFile(file, { keepsOrigin: true }).finally(() => {
    // Once opened, the link leaves the address: a reload then keeps the moves made since.
    if (location.hash === PREFIX + link) history.replaceState(null, "", "#play");
  });
  if (previous && previous.id !== game.saved?.id && previous.steps.length > 1) {
    const offer = { label: "Back to it", action: () => attempt(() => resumeGame(previous.id)) };
    const notice = notify("The game you were playing is kept.", offer);
    untilPositionChanges().addEventListener("abort", () => notice.remove());
  }
}
