// The Share dialog: links, downloads, and moves as LURD, in and out.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { byId, draw, openSignal, reveal } from "../dom.js";
import { copy, download } from "../files.js";
import { copyAddress, copyLink } from "../links.js";

const FIELD = "shared-text";

/** @param {import("./view.js").PlayView} play */
export function mountSharing({ app, game }) {
  const { ask } = app;
  const dialog = byId("share-dialog", HTMLDialogElement);
  const isOpen = openSignal(dialog);
  /** For an author, whose level has no win or no par. */
  const warning = signal("");
  /** The solutions that came in the level's own file. */
  const filed = signal(/** @type {FiledMoves[]} */ ([]));
  const tell = app.teller("share-remark");
  app.follow(filed, (signal) => (isOpen.value ? ask("share.filed_moves", {}, { signal }) : []));
  app.follow(warning, (signal) => (isOpen.value ? ask("par.warning", {}, { signal }) : ""), tell);

  /** @param {string} source LURD */
  async function watch(source) {
    app.notices.mention(await ask("kept.watch_pasted", { source }));
    dialog.close();
  }

  /** @param {boolean} withMoves */
  async function shareLink(withMoves) {
    const { fragment } = game.about.value;
    if (fragment && !withMoves) return tell(await copyAddress(fragment, FIELD));
    tell(await copyLink(ask("share.link", { with_moves: withMoves }), FIELD));
  }

  /** @param {Promise<string>} text */
  async function shareText(text) {
    tell(await copy(text, FIELD));
  }

  app.onClicks(
    {
      share: () => {
        tell("");
        byId(FIELD).hidden = true;
        dialog.showModal();
      },
      "link-level": () => shareLink(false),
      "link-game": () => shareLink(true),
      "copy-lurd": () => shareText(ask("share.lurd")),
      "copy-level": () => shareText(ask("share.xsb", { position: false })),
      "copy-position": () => shareText(ask("share.xsb", { position: true })),
      "watch-lurd": () => watch(byId("lurd", HTMLTextAreaElement).value),
      "save-input": async () =>
        download(game.about.value.title, ".txt", [await ask("share.input_file")]),
      "save-transcript": async () => {
        /** @type {Bytes[]} */
        const output = [];
        await ask("share.transcript", {}, { output });
        download(game.about.value.title, "-transcript.txt", output);
      },
    },
    tell,
  );
  /** @param {FiledMoves} saved */
  const offer = ({ title, moves }) =>
    html`<li><button class="small" @click=${() => app.perform(() => watch(moves), tell)}>Watch: ${title}</button></li>`;
  draw({
    "share-warning": () => warning.value,
    "saved-solutions": () => filed.value.map(offer),
  });
  reveal({
    "copy-level": () => game.scene.value?.classic,
    "copy-position": () => game.scene.value?.classic,
  });
}
