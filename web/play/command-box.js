// Typing commands, with history and completion.

import { attempt, button } from "../actions.js";
import { byId } from "../dom.js";
import { inquire, send } from "./game.js";

const input = byId("command", HTMLInputElement);
const remark = byId("command-remark");

/** What was sent, and last the line being typed. */
const typed = [""];
let recalled = 0;
/** @type {string[]} */
let offers = [];

/** @param {string[]} completions */
function offer(completions) {
  offers = completions;
  byId("completions").replaceChildren(...offers.map((text) => button(text, () => accept(text))));
}

/** @param {string} text */
function accept(text) {
  input.value = text;
  input.focus();
  complete();
}

async function complete() {
  const text = input.value;
  offer([]);
  const completions = await inquire("assist.complete", { typed: text });
  if (input.value === text) offer(completions);
}

/** @param {string} command */
async function submit(command) {
  const update = await attempt(
    () => send(command),
    (refusal) => {
      remark.textContent = refusal;
      input.value ||= command;
    },
  );
  if (update) remark.textContent = update.invalid ? update.said : "";
}

// No form, since a sandboxed frame may not submit one.
function sendTyped() {
  const command = input.value;
  if (!command.trim()) return;
  typed.splice(-1, 1, command, "");
  recalled = typed.length - 1;
  input.value = "";
  offer([]);
  submit(command);
}

byId("send").onclick = sendTyped;
input.oninput = complete;

// The field would join pasted lines into one command that nobody meant.
input.onpaste = (event) => {
  if (/[\r\n]/.test(event.clipboardData?.getData("text").trim() ?? "")) {
    event.preventDefault();
    remark.textContent = "A command must stand on one line. The Transcript view runs whole files.";
  }
};

input.onkeydown = (event) => {
  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    if (recalled === typed.length - 1) typed[recalled] = input.value;
    recalled = Math.max(
      0,
      Math.min(typed.length - 1, recalled + (event.key === "ArrowUp" ? -1 : 1)),
    );
    input.value = typed[recalled];
    offer([]);
  } else if (event.key === "Enter" && !event.isComposing) {
    sendTyped();
  } else if (event.key === "Tab" && !event.shiftKey && offers.length) {
    accept(offers[0]);
  } else if (event.key === "Escape") {
    if (!offers.length) byId("board").focus();
    offer([]);
  } else {
    return;
  }
  event.preventDefault();
};
