// Playing a list of moves, a gesture each, so that it can be paused, stepped and undone.

import { attempt, onClicks } from "../actions.js";
import { byId } from "../dom.js";
import { currentView } from "../views.js";
import { act, game, onUpdate, sendFromHere } from "./game.js";
import { reveal } from "./stage.js";

/** `start` is the history's cursor before the first command. @type {{commands: string[], start: number} | undefined} */
let film;
let playing = false;
let stepping = false;
let timer = 0;

const shownSoFar = () => (game.saved?.cursor ?? 0) - (film?.start ?? 0);

/** @param {string[]} commands to play from the present position */
export function play(commands) {
  film = { commands, start: game.saved?.cursor ?? 0 };
  setPlaying(true);
}

/** Whether the update being announced is a move of the playback's. */
export const isPlayingBack = () => stepping;

export function stopPlayback() {
  film = undefined;
  setPlaying(false);
}

export function togglePlayback() {
  if (film) setPlaying(!playing);
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  clearTimeout(timer);
  reveal("playback", film !== undefined);
  byId("playback-toggle").textContent = on ? "Pause" : "Resume";
  byId("playback-count").textContent = film ? `${shownSoFar()} of ${film.commands.length}` : "";
  if (on) timer = setTimeout(step, Number(byId("playback-speed", HTMLSelectElement).value));
}

async function step() {
  const command = film?.commands[shownSoFar()];
  if (!command || stepping) return;
  if (currentView() !== "play") return setPlaying(false); // no one is watching
  stepping = true;
  await attempt(() => sendFromHere(command), stopPlayback);
  stepping = false;
}

onUpdate(({ history }, isNewLevel) => {
  if (!film) return;
  const shown = shownSoFar();
  const onScript = shown === 0 || history.step.split("\n")[0] === film.commands[shown - 1];
  if (isNewLevel || !onScript || shown === film.commands.length) stopPlayback();
  else setPlaying(playing && stepping); // an undo, or any other act of the player's, pauses
});

onClicks({
  "playback-toggle": togglePlayback,
  "playback-step": () => {
    setPlaying(false);
    step();
  },
  "playback-back": () => shownSoFar() > 0 && act("play.undo"),
  "playback-stop": stopPlayback,
});
