// The transcript of the game in play, and typing commands, with history and completion.

import { computed, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { byId, draw, reveal } from "../dom.js";
import { copy } from "../files.js";
import { fleeting } from "../tasks.js";

/** @param {import("./view.js").PlayView} play */
export function mountConsole({ app, game, board, hasConsole }) {
  const input = byId("command", HTMLInputElement);
  const remark = fleeting(game.position, "");
  /** The text that is being completed, if any. */
  const typing = signal("");
  const completions = fleeting(typing, /** @type {string[]} */ ([]));
  /** The commands that were sent, and last the line being typed. */
  const lines = [""];
  /** The index of the line that the field shows. */
  let recalled = 0;

  /**
   * @param {string} text
   * @param {boolean} isCompleted
   */
  function fill(text, isCompleted) {
    input.value = text;
    input.focus();
    typing.value = isCompleted ? text : "";
  }

  const tell = app.teller("command-remark", remark);

  async function submit() {
    const command = input.value;
    if (!command.trim()) return;
    lines.splice(-1, 1, command, "");
    recalled = lines.length - 1;
    fill("", false);
    if (command.trim().toLowerCase() === "help") return byId("help").click();
    /** @param {string} refusal */
    const refused = (refusal) => {
      tell(refusal);
      input.value ||= command;
    };
    await app.perform(async () => {
      remark.value = await app.ask("play.send", { commands: [command] });
    }, refused);
  }

  async function wholeTranscript() {
    /** @type {Bytes[]} */
    const output = [];
    await app.ask("share.transcript", {}, { output });
    return new Blob(output).text();
  }

  byId("send").onclick = submit;
  app.onClicks({
    "copy-log": async () => app.notices.mention(await copy(wholeTranscript(), "log")),
  });
  input.oninput = () => {
    typing.value = input.value;
  };
  // The field would join pasted lines into one command that nobody meant.
  input.onpaste = (event) => {
    if (!/[\r\n]/.test(event.clipboardData?.getData("text").trim() ?? "")) return;
    event.preventDefault();
    tell("A command must stand on one line. The Transcript view runs whole files.");
  };

  /**
   * Puts an earlier or a later command in the field.
   * @param {number} by
   */
  function recall(by) {
    if (recalled === lines.length - 1) lines[recalled] = input.value;
    recalled = Math.max(0, Math.min(lines.length - 1, recalled + by));
    fill(lines[recalled], false);
  }
  input.onkeydown = (event) => {
    const { key, shiftKey } = event;
    if (key === "ArrowUp") {
      recall(-1);
    } else if (key === "ArrowDown") {
      recall(1);
    } else if (key === "Enter") {
      submit();
    } else if (key === "Tab" && !shiftKey && completions.value.length) {
      fill(completions.value[0], true);
    } else if (key === "Escape" && completions.value.length) {
      typing.value = "";
    } else if (key === "Escape") {
      board.canvas.focus();
      app.hasConsoleSheet.value = false;
    } else {
      return;
    }
    event.preventDefault();
  };
  app.follow(completions, (signal) =>
    typing.value ? app.ask("assist.complete", { typed: typing.value }, { signal }) : [],
  );

  app.announcer.follow(() => completions.value[0] && `Tab completes ${completions.value[0]}`);

  const log = computed(() => (hasConsole.value ? game.log.value : { first: 0, entries: [] }));
  draw({
    log: () =>
      repeat(
        log.value.entries,
        (_, n) => log.value.first + n,
        (text) => html`<div class=${/^.*DISPLAY/i.test(text) ? "" : "prose"}>${text}</div>`,
      ),
    completions: () =>
      completions.value.map(
        (text) => html`<button @click=${() => fill(text, true)}>${text}</button>`,
      ),
  });
  reveal({ "log-cut": () => log.value.first > 0 });
  // The scroller is laid out from the bottom, so its end is at 0.
  log.subscribe(() => {
    requestAnimationFrame(() => byId("log-scroller").scrollTo({ top: 0 }));
  });
}
