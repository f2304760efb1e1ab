// Adding to one's own levels.

import { ask } from "../engine/client.js";
import { newestFirst, readAll, remove, write } from "../storage/store.js";

/** An earlier level of the same title is replaced only if its author agrees. @param {string} source */
export async function saveOwnLevel(source) {
  const { key, title } = await ask("library.card", { source });
  const levels = await readAll("level");
  const earlier = !levels.has(key) && newestFirst(levels).find((level) => level.title === title);
  await write("level", key, { id: key, title, source, time: Date.now() });
  if (earlier && confirm(`Replace the earlier “${title}” under My levels? Cancel keeps both.`))
    await remove("level", earlier.id);
}
