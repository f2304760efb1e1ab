// Painting on the editor's board, by pointer and by keyboard.

import { computed, effect, signal } from "@preact/signals-core";
import { Board } from "../board/board.js";
import { boardKeys, shortcutOf, wayOf } from "../board/keys.js";
import { sample } from "../board/legend.js";
import { watchPointer } from "../board/pointer.js";
import { assign, byId, draw, isTyping, reveal } from "../dom.js";
import { fleeting } from "../tasks.js";

/** The symbol whose picture stands for each tool but the eraser. */
const SYMBOLS = { wall: "#", target: "+", box: "@", food: "a", player: "=" };

/** @typedef {Requests["editor.paint"]["args"]["tool"]} BrushTool */

/**
 * @param {import("./editor.js").Editor} editor
 * @param {() => number[] | undefined} spare the spots to cross out
 */
export function mountPainting(editor, spare) {
  const { app, draft } = editor;
  const board = new Board(byId("editor-board", HTMLCanvasElement));
  const tools = mountTools(editor);
  const paint = painter(editor, tools.brush);
  /** A spot means the same square for as long as this stays the same. */
  const grid = computed(
    () => `${editor.draftId.value} ${draft.value?.scene.rows} ${draft.value?.scene.cols}`,
  );
  const cursor = fleeting(grid, /** @type {number | undefined} */ (undefined));
  const hovered = fleeting(grid, /** @type {number | undefined} */ (undefined));
  const say = app.teller("editor-said", fleeting(draft, ""));

  let isDrawingLine = false;
  board.canvas.onkeyup = ({ shiftKey }) => {
    if (!shiftKey) isDrawingLine = false;
  };
  board.canvas.onkeydown = async (event) => {
    const way = wayOf(event);
    if (!draft.value || !(way || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const from = cursor.value ?? draft.value.scene.player;
    const at = way ? board.beside(from, way) : from;
    cursor.value = at;
    if (!way) {
      paint([at], true);
    } else if (event.shiftKey) {
      paint([from, at], !isDrawingLine);
    }
    isDrawingLine = way !== undefined && event.shiftKey;
    say(await app.ask("editor.describe", { at }));
  };

  // The view's heading has the focus at first, and the board is to take the very next key.
  addEventListener("keydown", (event) => {
    if (document.activeElement !== byId("editor-title")) return;
    board.canvas.onkeydown?.(event);
    if (event.defaultPrevented) board.canvas.focus({ preventScroll: true });
  });

  const shortcuts = boardKeys(board, editor.undo, editor.redo);
  for (const [index, radio] of tools.radios.entries()) {
    shortcuts[index + 1] = () => {
      radio.click();
      say(`Tool: ${radio.value}.`);
    };
  }
  addEventListener("keydown", (event) => {
    const shortcut = shortcuts[shortcutOf(event)];
    if (!shortcut || wayOf(event) || app.view.value !== "editor" || isTyping(event)) return;
    event.preventDefault();
    app.perform(shortcut, editor.refusalAt("board"));
  });

  watchPointer(board, {
    stroke: paint,
    hover: (spot) => {
      hovered.value = spot;
    },
  });
  // Leaving a field that holds a new size resizes the board, which would move the squares under the
  // pointer. So the board takes the focus only once the stroke is over.
  board.canvas.addEventListener("mousedown", (event) => event.preventDefault());
  board.canvas.addEventListener("pointerup", () => board.canvas.focus({ preventScroll: true }));

  effect(() => {
    const marks = { cursor: cursor.value, pointed: hovered.value ?? cursor.value, dead: spare() };
    board.show({ subject: grid.value, scene: draft.value?.scene, marks });
  });
}

/**
 * The choice of tool, and the fields of the two that take a name and a number.
 * @param {import("./editor.js").Editor} editor
 */
function mountTools(editor) {
  const tool = signal(/** @type {BrushTool} */ ("wall"));
  const radios = [...byId("tools").querySelectorAll(/** @type {"input"} */ ("[type=radio]"))];
  for (const radio of radios) {
    radio.onchange = () => {
      tool.value = /** @type {BrushTool} */ (radio.value);
    };
  }
  // A brush that was refused has been mended, or put down.
  byId("tools").oninput = () => {
    const remark = editor.remark.value;
    if (remark?.isRefusal && remark.place === "board") editor.remark.value = undefined;
  };
  const isLoaded = computed(() => editor.draft.value !== undefined);
  for (const [name, symbol] of Object.entries(SYMBOLS)) {
    draw({ [`${name}-picture`]: () => (isLoaded.value ? sample(symbol) : undefined) });
  }
  reveal({ "box-brush": () => tool.value === "box", "food-brush": () => tool.value === "food" });

  // A weight or a colour that suits one draft would be out of place in the next.
  assign({ "box-number": () => ({ placeholder: editor.draft.value?.usualWeight ?? "" }) });
  effect(() => {
    if (!editor.draftId.value) return;
    return () => {
      for (const id of ["box-name", "box-number"]) {
        byId(id, HTMLInputElement).value = "";
      }
    };
  });

  /** @param {"name" | "number"} part */
  const field = (part) => byId(`${tool.value}-${part}`, HTMLInputElement)?.value ?? "";
  const brush = () => ({ tool: tool.value, name: field("name"), number: field("number") });
  return { radios, brush };
}

/**
 * Makes the function that paints spots. They wait while Python is busy with the stroke's earlier
 * ones, so a fast drag takes few requests.
 * @param {import("./editor.js").Editor} editor
 * @param {() => {tool: BrushTool, name: string, number: string}} brush
 */
function painter(editor, brush) {
  const { app, draft } = editor;
  const newStroke = () => ({
    covered: /** @type {Set<number>} */ (new Set()),
    waiting: /** @type {number[]} */ ([]),
    isSending: false,
  });
  let latest = newStroke();

  /** @param {Requests["editor.paint"]["args"]} args */
  async function send(args) {
    const answer = await app.ask("editor.paint", args);
    if ("scene" in answer) {
      editor.show(answer);
    } else if (draft.value) {
      editor.show({ ...answer, scene: patched(draft.value.scene, answer.patch) });
    }
  }

  /**
   * @param {number[]} spots
   * @param {boolean} isNew whether they start a stroke
   */
  return async (spots, isNew) => {
    if (isNew) latest = newStroke();
    const stroke = latest;
    for (const spot of spots) {
      if (!stroke.covered.has(spot)) stroke.waiting.push(spot);
      stroke.covered.add(spot);
    }
    if (!draft.value || stroke.isSending) return;
    const args = { ...brush(), width: draft.value.scene.cols, is_new: isNew };
    stroke.isSending = true;
    while (stroke.waiting.length) {
      const waiting = stroke.waiting.splice(0);
      await app.perform(() => send({ ...args, spots: waiting }), editor.refusalAt("board"));
      args.is_new = false;
    }
    stroke.isSending = false;
  };
}

/**
 * @param {Scene} scene
 * @param {Patch} patch
 * @returns {Scene}
 */
function patched(scene, { terrain: squares, boxes, player, food }) {
  let { terrain } = scene;
  for (const [at, symbol] of squares) {
    terrain = terrain.slice(0, at) + symbol + terrain.slice(at + 1);
  }
  const spots = new Map(squares);
  const others = scene.boxes.filter(({ at }) => !spots.has(at));
  return { ...scene, terrain, boxes: [...others, ...boxes], player, food };
}
