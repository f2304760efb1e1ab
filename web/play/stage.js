// The board of the Play view, with its heading, counters and status line.

import { attempt } from "../actions.js";
import { Board } from "../board/board.js";
import { legendIn } from "../board/legend.js";
import { byId, element, enable } from "../dom.js";
import { campaignCard } from "../levels/campaign.js";
import { sentence } from "../notices.js";
import { game, onUpdate } from "./game.js";

export const board = new Board(byId("board", HTMLCanvasElement));
const showLegend = legendIn(byId("legend"));

/** Shows a line under the board, which a screen reader also speaks. @param {string} text */
export function say(text) {
  // A fresh node is spoken even when the words are the same, as after two bumps.
  byId("said").replaceChildren(text);
}

/** Shows or hides a part of the stage. Focus that it held goes to the board. @param {string} id @param {boolean} shown */
export function reveal(id, shown) {
  if (!shown && byId(id).contains(document.activeElement))
    board.canvas.focus({ preventScroll: true });
  byId(id).hidden = !shown;
}

/** Puts an action's refusal in the status line. @param {Promise<unknown>} action */
export function sayRefusal(action) {
  return attempt(() => action, say);
}

/** @param {Record<string, string | number>} texts by element id */
function fill(texts) {
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = String(text);
}

function introduce() {
  const { about, scene, saved } = game;
  const card = campaignCard(about.key);
  const title = about.title || "Untitled level";
  fill({
    "level-title": title,
    "level-place": card ? `${card.chapter} · ${card.number}` : about.author && `by ${about.author}`,
    "level-notes": about.notes,
    strength: about.strength,
    par: card?.par ?? "",
  });
  byId("par-counter").hidden = !card;
  byId("play").dataset.edition = String(about.edition);
  byId("back-to-editor").hidden = !(saved?.origin && "draft" in saved.origin);
  document.title = `${title} · Snackoban`;
  showLegend(scene.playerSymbol);
}

/** @param {Update["blocked"]} blocked */
function explain(blocked) {
  const bubble = byId("blocked");
  bubble.hidden = !blocked;
  if (!blocked) return;
  bubble.textContent = sentence(blocked.reason);
  const { camera } = board;
  const corners = [game.scene.player, ...blocked.spots].map((at) =>
    camera.corner(camera.place(at)),
  );
  const centre = (corners[1][0] + camera.size / 2) / camera.ratio;
  const top = Math.min(...corners.map(([, y]) => y)) / camera.ratio;
  const widest = board.canvas.clientWidth - bubble.offsetWidth - 4;
  bubble.style.left = `${Math.max(4, Math.min(widest, centre - bubble.offsetWidth / 2))}px`;
  bubble.style.top = `${Math.max(2, top - bubble.offsetHeight - 6)}px`;
}

onUpdate(({ changes, motions, blocked, said, status, history }, isNewLevel) => {
  if (isNewLevel) {
    introduce();
    board.show(game.scene);
  } else {
    board.marks.blocked = blocked?.spots;
    board.apply(changes, motions);
  }
  explain(blocked);
  const welcome =
    history.length > 1 ? said : "Move with the arrow keys, or swipe, or tap a square.";
  say(isNewLevel ? welcome : said);
  if (isNewLevel) {
    const introduction = `${byId("level-title").textContent}. ${game.about.notes} `;
    byId("said").prepend(element("span", { className: "spoken" }, introduction));
  }
  fill({
    moves: status.moves,
    pushes: status.pushes,
    points: status.points,
    covered: `${status.covered}/${game.about.targets}`,
  });
  enable("undo", history.cursor > 0);
  enable("redo", history.cursor < history.length - 1);
});
