// The game's sounds, synthesised: each is a few notes that slide and fade.

import SOUNDS from "./sounds.json" with { type: "json" };

/**
 * @typedef {[wave: OscillatorType, fromHz: number, toHz: number, seconds: number, volume: number,
 *   delay: number]} Tone
 */

const REST_MS = 3000; // of silence, after which the audio hardware is let go
const LATE_MS = 250; // after which a sound no longer belongs to its move
const BUFFER_SECONDS = 0.03; // too short a delay to notice, and the processor is woken less often

export class Sounds {
  /** @type {AudioContext | undefined} */
  #audio;
  /** Whether the browser has let the audio run. It may then be resumed with no tap or key. */
  #isUnlocked = false;
  #restTimer = 0;

  /** Call this in the handler of a tap or a key. iOS starts audio nowhere else, not in a swipe. */
  unlock() {
    if (!this.#isUnlocked) this.#wake();
  }

  /**
   * Plays each kind of sound once, however long the gesture.
   * @param {Motion[]} motions
   * @param {boolean} won
   */
  async play(motions, won) {
    if (!motions.length || document.hidden || !this.#audio) return;
    const due = performance.now();
    await this.#wake();
    // Suspended audio would keep each note, and sound them all at once when it is resumed.
    const isInTime = this.#audio.state === "running" && performance.now() - due < LATE_MS;
    if (isInTime) this.#play(motions, won);
  }

  /** Has the audio run for a while. It resolves only once the browser allows that. */
  async #wake() {
    this.#audio ??= new AudioContext({ latencyHint: BUFFER_SECONDS });
    const audio = this.#audio;
    if (audio.state !== "running") {
      this.#isUnlocked = false;
      await audio.resume().catch(() => {});
    }
    this.#isUnlocked = audio.state === "running";
    // A running context keeps the processor busy, even with nothing to play.
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => audio.suspend(), REST_MS);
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
    const audio = /** @type {AudioContext} */ (this.#audio);
    const notes = /** @type {Tone[]} */ (SOUNDS[name]);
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
