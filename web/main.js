// Starts the page: one state, and the views that are drawn from it.

import { App } from "./app.js";
import { mountDaily } from "./daily/today.js";
import { mountEditor } from "./editor/view.js";
import { keepOffline } from "./engine/offline.js";
import { mountFocus } from "./focus.js";
import { mountLevels } from "./levels/view.js";
import { mountPlay } from "./play/view.js";
import { route } from "./route.js";
import { mountShell } from "./shell.js";
import { mountTranscript } from "./transcript/view.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const app = new App(script);
keepOffline(script, app.engine.prepared);
route(app);
mountShell(app);
mountPlay(app);
mountLevels(app);
mountEditor(app);
mountTranscript(app);
mountDaily(app);
mountFocus(app);
