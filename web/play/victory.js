// The end of a level: its result, and the way to the next.

import { onClicks } from "../actions.js";
import { byId, counted, element } from "../dom.js";
import { campaignCard, nextCampaignCard } from "../levels/campaign.js";
import { collectionCards } from "../levels/collections.js";
import { bestOf } from "../storage/records.js";
import { read, update } from "../storage/store.js";
import { goTo } from "../views.js";
import { game, onUpdate, untilPositionChanges } from "./game.js";
import { playFile } from "./opening.js";
import { isPlayingBack } from "./playback.js";
import { board, reveal } from "./stage.js";

const panel = byId("victory");

export async function nextLevel() {
  const origin = game.saved?.origin;
  if (origin && "draft" in origin) return goTo("editor");
  if (origin) {
    for (let index = origin.index + 1; ; index++) {
      const [card] = await collectionCards(origin.collection, index, 1);
      if (!card) return goTo("levels");
      if (!card.fault) return playFile(card.source, { origin: { ...origin, index } });
    }
  }
  const card = nextCampaignCard(game.about.key);
  return card ? playFile(card.source) : goTo("levels");
}

/** @param {boolean} justWon @param {boolean} byThePlayer and not by the solver, or in a friend's link */
async function celebrate(justWon, byThePlayer) {
  const { key } = game.about;
  const stale = untilPositionChanges();
  const { moves, pushes, points, stars } = game.status;
  const result = { moves, pushes, points, stars: stars.filter(Boolean).length };
  if (byThePlayer) await update("result", key, (old) => bestOf(result, old));
  const best = await read("result", key);
  if (stale.aborted) return;

  const goals = ["Solved", "All the food", `Within par, ${campaignCard(key)?.par}`];
  const items = stars.map((won, n) =>
    element(
      "li",
      { className: won ? "won" : "" },
      element(
        "span",
        { role: "img", ariaLabel: won ? "Star won:" : "Star missed:" },
        won ? "★" : "☆",
      ),
      goals[n],
    ),
  );
  byId("stars").replaceChildren(...items);
  const played = `${counted(moves, "move")}, ${counted(pushes, "push", "pushes")}`;
  byId("score").textContent =
    `${played}, ${points} points. ${best ? `Best: ${counted(best.moves, "move")}.` : "Win it yourself to keep the result."}`;
  const origin = game.saved?.origin;
  const follows = origin ? "collection" in origin : nextCampaignCard(key);
  const otherwise = origin ? "Back to the editor" : "Choose a level";
  byId("next-level").textContent = follows ? "Next level" : otherwise;
  const [, playerY] = board.camera.corner(board.camera.place(game.scene.player));
  panel.classList.toggle("high", playerY > board.camera.height / 2); // clear of the winning push
  panel.classList.toggle("fresh", justWon);
  panel.hidden = false;
  if (!document.activeElement?.matches("input, dialog *"))
    byId("next-level").focus({ preventScroll: true });
}

onUpdate(({ status, motions }, isNewLevel) => {
  if (status.ending === "won" && game.saved) {
    // An opening and a redo bring no motions: whoever won there, it was not just now.
    if (isNewLevel || panel.hidden) celebrate(!isNewLevel, motions.length > 0 && !isPlayingBack());
  } else if (!panel.hidden) {
    reveal("victory", false);
  }
});

byId("confetti").append(
  ...Array.from({ length: 18 }, (_, n) => {
    const piece = element("i");
    piece.style.setProperty("--n", String(n));
    return piece;
  }),
);
onClicks({ "next-level": nextLevel, "play-again": () => byId("restart").click() });
