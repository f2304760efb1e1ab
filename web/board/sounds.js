// The game's sounds, synthesised: each is a few notes that slide and fade.

import SOUNDS from "./sounds.json" with { type: "json" };

/**
 * @typedef {[wave: OscillatorType, fromHz: number, toHz: number, seconds: number, volume: number,
 *   delay: number]} Note
 */

const REST_MS = 3000; // of silence, after which the audio hardware is let go
const BUFFER_SECONDS = 0.03; // too short a delay to notice, and the processor is woken less often

export class Sounds {
  /**
   * Made at the first sound, since browsers allow none before a gesture.
   * @type {AudioContext | undefined}
   */
  #audio;
  #restTimer = 0;

  /**
   * Plays each kind of sound once, however long the gesture.
   * @param {Motion[]} motions
   * @param {boolean} won
   */
  play(motions, won) {
    if (!motions.length || document.hidden) return;
    if (this.#audio) {
      this.#play(motions, won);
    } else {
      // Starting the audio takes longer than a frame, which the move's picture should not wait for.
      requestAnimationFrame(() => setTimeout(() => this.#play(motions, won)));
    }
  }

  /**
   * @param {Motion[]} motions
   * @param {boolean} won
   */
  #play(motions, won) {
    const last = motions[motions.length - 1];
    const push = motions.findLast((motion) => motion.pushed);
    if (last.blocked) this.#sound(last.overload ? "overload" : "bump");
    if (push) {
      this.#sound(push.strains ? "strain" : "push");
    } else if (!last.blocked) {
      this.#sound("step");
    }
    if (motions.some((motion) => motion.picked.length)) this.#sound("pick");
    if (motions.some((motion) => motion.crushed.length)) this.#sound("crush");
    if (won) {
      this.#sound("win");
    } else if (push?.landed.length) {
      this.#sound("land");
    }
  }

  /** @param {keyof typeof SOUNDS} name */
  #sound(name) {
    if (!navigator.userActivation.hasBeenActive) return;
    this.#audio ??= new AudioContext({ latencyHint: BUFFER_SECONDS });
    const audio = this.#audio;
    if (audio.state !== "running") audio.resume();
    // A running context keeps the processor busy, even with nothing to play.
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => audio.suspend(), REST_MS);
    const notes = /** @type {Note[]} */ (SOUNDS[name]);
    for (const [type, frequency, to, seconds, volume, delay] of notes) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { type, frequency });
      const fade = new GainNode(audio, { gain: 0 });
      tone.frequency.setValueAtTime(frequency, start);
      tone.frequency.exponentialRampToValueAtTime(to, start + seconds);
      fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.006);
      fade.gain.exponentialRampToValueAtTime(0.002, start + seconds);
      tone.connect(fade).connect(audio.destination);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }
}
