// Painting on the editor's board, by pointer and by keyboard.

import { attempt } from "../actions.js";
import { Board } from "../board/board.js";
import { historyKeys, shortcutOf, wayOf, zoomKeys } from "../board/keys.js";
import { watchPointer } from "../board/pointer.js";
import { byId, isTyping } from "../dom.js";
import { ask } from "../engine/client.js";
import { currentView } from "../views.js";
import { edit, redo, undo, withDraft } from "./draft.js";

export const board = new Board(byId("editor-board", HTMLCanvasElement));

const form = byId("tools", HTMLFormElement);
const tools = /** @type {RadioNodeList} */ (form.elements.namedItem("tool"));

/** @param {string} id */
const fieldValue = (id) => byId(id, HTMLInputElement).value;

function brush() {
  const tool = tools.value;
  const described = tool === "box" || tool === "food";
  return {
    tool,
    name: described ? fieldValue(`${tool}-name`) : "",
    number: described ? fieldValue(`${tool}-number`) : "1",
  };
}

/** One drag: the squares it has covered, and those that Python has not yet been sent. */
let stroke = { recorded: false, covered: new Set(), waiting: /** @type {number[]} */ ([]) };

/** @param {number[]} spots @param {boolean} isNew */
function paint(spots, isNew) {
  if (isNew) stroke = { recorded: false, covered: new Set(), waiting: [] };
  if (!board.scene) return;
  const { covered, waiting } = stroke;
  const idle = !waiting.length;
  for (const spot of spots) {
    if (!covered.has(spot)) waiting.push(spot);
    covered.add(spot);
  }
  const chosen = brush();
  if (idle && waiting.length) {
    attempt(
      () =>
        edit("editor.paint", (draft) => ({ draft, spots: waiting.splice(0), ...chosen }), stroke),
      showFault,
    );
  }
}

/** Writes the line under the board. @param {string | null} fault */
export function showFault(fault) {
  byId("draft-fault").textContent = fault ?? "No faults.";
  byId("draft-fault").className = fault ? "fault" : "fine";
}

/** @param {number} at */
function describe(at) {
  withDraft(async (draft) => {
    byId("editor-said").textContent = await ask("editor.describe", { draft, at });
  });
}

function showBrushFields() {
  for (const tool of ["box", "food"]) byId(`${tool}-brush`).hidden = tools.value !== tool;
}

let drawingLine = false;

board.canvas.onkeyup = (event) => {
  drawingLine &&= event.shiftKey;
};

board.canvas.onkeydown = (event) => {
  const way = wayOf(event);
  if (!way && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (!board.scene) return;
  const from = board.moveCursor([0, 0]);
  const at = board.moveCursor(way ?? [0, 0]);
  if (!way || event.shiftKey) paint([from, at], !(way && drawingLine));
  drawingLine = way !== undefined && event.shiftKey;
  describe(at);
};

/** @type {Map<string, () => unknown>} */
const SHORTCUTS = new Map(Object.entries({ ...historyKeys(undo, redo), ...zoomKeys(board) }));
tools.forEach((tool, n) => {
  SHORTCUTS.set(String(n + 1), () => {
    tool.click();
    byId("editor-said").textContent = `Tool: ${tool.value}.`;
  });
});

addEventListener("keydown", (event) => {
  const shortcut = SHORTCUTS.get(shortcutOf(event));
  if (!shortcut || currentView() !== "editor" || isTyping(event)) return;
  event.preventDefault();
  attempt(shortcut);
});

form.onchange = showBrushFields;
form.onsubmit = (event) => event.preventDefault();
showBrushFields();
watchPointer(board, { stroke: paint });
