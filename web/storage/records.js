// What is stored, and how to tell a sound record from a damaged one. A key is a kind, or a kind,
// a colon and an id. Every record also holds `version`.

export const VERSION = 1;

/**
 * @typedef {{collection: string, index: number} | {draft: string} | null} Origin
 * @typedef {{moves: number, pushes: number, points: string, stars: number}} Result
 *
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} level its input file
 * @property {string[]} steps as Python wrote them
 * @property {number} cursor
 * @property {Origin} origin
 * @property {number} [revision] counts its changes, so that a tab can notice another's
 *
 * @typedef {object} Records
 * @property {{id: string, opening: Opening | null}} current
 * @property {SavedGame} game
 * @property {{id: string, title: string, moves: number, playing: boolean, time: number}} recent
 * @property {Result} result
 * @property {{id: string, title: string, author: string, count: number, time: number}} collection
 * @property {{bytes: Uint8Array}} file a collection's content
 * @property {{id: string, title: string, source: string, time: number}} level one of the player's own
 * @property {{id: string, title: string, draft: string, typed: string, time: number, revision?: number}} draft
 * @property {{warnings: boolean}} settings
 */

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const whole = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const flag = (value) => typeof value === "boolean";

/** @type {Record<keyof Records, Record<string, Check>>} */
const FIELDS = {
  current: { id: text },
  game: {
    id: text,
    level: text,
    steps: (steps) => Array.isArray(steps) && steps.every(text),
    cursor: whole,
    origin: (from) =>
      from === null || text(from?.draft) || (text(from?.collection) && whole(from.index)),
  },
  recent: { id: text, title: text, moves: whole, playing: flag, time: whole },
  result: {
    moves: whole,
    pushes: whole,
    points: (points) => text(points) && /^[0-9]{1,40}$/.test(points),
    stars: (stars) => whole(stars) && stars <= 3,
  },
  collection: { id: text, title: text, author: text, count: whole, time: whole },
  file: { bytes: (bytes) => bytes instanceof Uint8Array },
  level: { id: text, title: text, source: text, time: whole },
  draft: { id: text, title: text, draft: text, typed: text, time: whole },
  settings: { warnings: flag },
};

/** @param {string} kind @param {any} record */
export function isSound(kind, record) {
  if (record?.version !== VERSION || !Object.hasOwn(FIELDS, kind)) return false;
  const fields = Object.entries(FIELDS[/** @type {keyof Records} */ (kind)]);
  return fields.every(([name, check]) => check(record[name]));
}

/** The best of each measure, which may come from different games. @param {Result} result @param {Result} [other] */
export function bestOf(result, other = result) {
  return {
    moves: Math.min(result.moves, other.moves),
    pushes: Math.min(result.pushes, other.pushes),
    points: BigInt(result.points) > BigInt(other.points) ? result.points : other.points,
    stars: Math.max(result.stars, other.stars),
  };
}
