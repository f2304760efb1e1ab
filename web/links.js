// Links carry an input file in the URL's fragment, which never reaches a server.

import { attempt } from "./actions.js";
import { ask } from "./engine/client.js";
import { notify } from "./notices.js";
import { game, playFile, resumeGame } from "./play/game.js";

const PREFIX = "#level=";

/** @param {string} source an input file */
export async function linkTo(source) {
  return location.href.split("#")[0] + PREFIX + (await ask("share.write_link", { source }));
}

export async function openLink() {
  if (!location.hash.startsWith(PREFIX)) return;
  const link = location.hash.slice(PREFIX.length);
  const previous = await playFile(() => ask("share.read_link", { source: link })).finally(() => {
    // Once opened, the link leaves the address: a reload then keeps the moves made since.
    if (location.hash === PREFIX + link) history.replaceState(null, "", "#play");
  });
  if (previous && previous.id !== game.saved?.id && previous.steps.length > 1) {
    const offer = { label: "Back to it", action: () => attempt(() => resumeGame(previous.id)) };
    notify("The link is open. The game you were playing is kept.", offer);
  }
}
