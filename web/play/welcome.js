// A newcomer's welcome, which their first move puts away for good.

import { effect } from "@preact/signals-core";
import { html } from "lit-html";
import { sample } from "../board/legend.js";
import { draw, reveal } from "../dom.js";
import { storedSignal } from "../storage/tab.js";

/** @param {import("./view.js").PlayView} play */
export function mountWelcome({ game, isPlaying }) {
  const isNewcomer = storedSignal("newcomer", game.isFirstStart, { sharedWithNewTabs: true });
  effect(() => {
    const { motions, status } = game.update.value;
    const hasPlayedBefore = status.moves > 0 && !status.visit;
    if (hasPlayedBefore || (motions.length && !isPlaying.peek())) isNewcomer.value = false;
  });
  /** @param {Rule} rule */
  const item = ({ picture, words }) =>
    html`<li><span aria-hidden="true">${picture.map(sample)}</span>${words}</li>`;
  draw({ rules: () => (isNewcomer.value ? game.about.value.rules.map(item) : []) });
  reveal({ welcome: () => isNewcomer.value && !game.status.value.victory });
}
