// Painting on the editor's board, by pointer and by keyboard.

import { computed, effect, signal } from "@preact/signals-core";
import { Board } from "../board/board.js";
import { boardKeys, shortcutOf, wayOf } from "../board/keys.js";
import { watchPointer } from "../board/pointer.js";
import { byId, draw, isTyping, reveal } from "../dom.js";
import { fleeting } from "../tasks.js";

/**
 * @param {import("../app.js").App} app
 * @param {{undo: () => unknown, redo: () => unknown, onRefusal: (refusal: string) => void}} editor
 */
export function mountPainting(app, { undo, redo, onRefusal }) {
  const { drawn } = app;
  const board = new Board(byId("editor-board", HTMLCanvasElement));
  const radios = [...byId("tools").querySelectorAll(/** @type {"input"} */ ("[type=radio]"))];
  const tool = signal(/** @type {Requests["editor.paint"]["args"]["tool"]} */ ("wall"));
  const said = signal("");
  const size = computed(
    () => `${drawn.value?.draft} ${drawn.value?.scene.rows} ${drawn.value?.scene.cols}`,
  );
  const cursor = fleeting(size, /** @type {number | undefined} */ (undefined));
  const named = fleeting(size, /** @type {number | undefined} */ (undefined));

  /** One drag: the squares it has covered, and those that Python has not yet been sent. */
  let stroke = { covered: new Set(), waiting: /** @type {number[]} */ ([]), isSending: false };

  /** @param {Drawn | Patched} answer */
  function show(answer) {
    if ("scene" in answer) drawn.value = answer;
    else if (drawn.value)
      drawn.value = { ...answer, scene: patched(drawn.value.scene, answer.patch) };
  }

  /** @param {number[]} spots @param {boolean} isNew */
  async function paint(spots, isNew) {
    if (isNew) stroke = { covered: new Set(), waiting: [], isSending: false };
    const mine = stroke;
    mine.waiting.push(...spots.filter((spot) => !mine.covered.has(spot) && mine.covered.add(spot)));
    if (!drawn.value || mine.isSending) return;
    const [name, number] = ["name", "number"].map(
      (part) => byId(`${tool.value}-${part}`, HTMLInputElement)?.value ?? "",
    );
    const brush = { tool: tool.value, name, number };
    mine.isSending = true;
    for (let is_new = isNew; mine.waiting.length; is_new = false) {
      const asked = app.ask("editor.paint", { ...brush, spots: mine.waiting.splice(0), is_new });
      await app.attempt(async () => show(await asked), onRefusal);
    }
    mine.isSending = false;
  }

  let isDrawingLine = false;
  board.canvas.onkeyup = ({ shiftKey }) => {
    isDrawingLine &&= shiftKey;
  };
  board.canvas.onkeydown = async (event) => {
    const way = wayOf(event);
    if (!drawn.value || !(way || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const from = cursor.value ?? drawn.value.scene.player;
    const at = board.beside(from, way ?? [0, 0]);
    cursor.value = at;
    if (!way || event.shiftKey) paint([from, at], !(way && isDrawingLine));
    isDrawingLine = way !== undefined && event.shiftKey;
    said.value = await app.ask("editor.describe", { at });
  };

  const shortcuts = boardKeys(board, undo, redo);
  for (const [n, radio] of radios.entries()) {
    radio.onchange = () => (tool.value = /** @type {typeof tool.value} */ (radio.value));
    shortcuts[n + 1] = () => {
      radio.click();
      said.value = `Tool: ${radio.value}.`;
    };
  }
  addEventListener("keydown", (event) => {
    const shortcut = shortcuts[shortcutOf(event)];
    if (!shortcut || wayOf(event) || app.view.value !== "editor" || isTyping(event)) return;
    event.preventDefault();
    app.attempt(shortcut, onRefusal);
  });
  watchPointer(board, { stroke: paint, hover: (spot) => (named.value = spot) });

  effect(() => {
    const marks = { cursor: cursor.value, named: named.value ?? cursor.value };
    board.show({ subject: size.value, scene: drawn.value?.scene, marks });
  });
  draw({ "editor-said": () => said.value });
  reveal({ "box-brush": () => tool.value === "box", "food-brush": () => tool.value === "food" });
}

/** @param {Scene} scene @param {Patch} patch @returns {Scene} */
function patched(scene, { terrain: squares, boxes, player, food }) {
  let { terrain } = scene;
  for (const [at, symbol] of squares)
    terrain = terrain.slice(0, at) + symbol + terrain.slice(at + 1);
  const spots = new Map(squares);
  const others = scene.boxes.filter(({ at }) => !spots.has(at));
  return { ...scene, terrain, boxes: [...others, ...boxes], player, food };
}
