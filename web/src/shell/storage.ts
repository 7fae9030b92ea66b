// Each entry of the browser's history has a saved session, so a reload, Back and Forward all find theirs.
import { show } from "./dom.ts";
import { hasBoard, restore, session, watch, type Session } from "./session.ts";

/** The number is that of the layout of what is saved. */
const prefix = "taquin.1.";
const maxSessions = 20;
const saveMilliseconds = 300;

let key = "";
let timer: number | undefined;

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function read<T>(name: string): T | undefined {
  try {
    return (JSON.parse(localStorage.getItem(prefix + name) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. */
const keys = (): string[] => read<string[]>("sessions") ?? [];

export const savedSessions = (): Session[] => keys().flatMap((name) => read<Session>(name) ?? []);

function keepOnly(kept: string[]): void {
  for (const name of keys()) if (!kept.includes(name)) localStorage.removeItem(prefix + name);
  localStorage.setItem(`${prefix}sessions`, JSON.stringify(kept));
}

export const cannotSave = (): void => show("unsaved", true);

/** Where room is short, the oldest sessions give way. */
export function store(name: string, value: unknown): void {
  try {
    localStorage.setItem(prefix + name, JSON.stringify(value));
  } catch {
    if (keys().length < 2) return cannotSave();
    keepOnly(keys().slice(0, -1));
    store(name, value);
  }
}

function save(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!hasBoard()) return;
  store(key, session);
  try {
    keepOnly([key, ...keys().filter((name) => name !== key)].slice(0, maxSessions));
  } catch {
    cannotSave();
  }
}

const withoutLink = (): string => location.pathname + location.search;

/** Before the game is replaced: leaves it in the history for Back, unless nobody would miss it. */
export function leaveGame(): void {
  if (session.dealt && !session.game.pushes) return history.replaceState({ key }, "", withoutLink());
  save();
  key = newId();
  history.pushState({ key }, "", withoutLink());
}

/** Restores the session of this entry of the history. An entry that has none starts from the newest, and calls `fresh`. */
export function keepSessions(fresh: () => Promise<void>): void {
  const arrive = async (): Promise<void> => {
    save();
    const known = (history.state as { key?: string } | null)?.key;
    const own = known ? read<Session>(known) : undefined;
    const arrival = (key = known ?? newId());
    const saved = own ?? read<Session>(keys()[0]);
    if (saved) restore(saved);
    if (own) return;
    await fresh();
    // Not before, or a reload would pass over a link that is still waiting for the solver.
    if (key === arrival) history.replaceState({ key }, "");
  };
  watch(() => (timer ??= setTimeout(save, saveMilliseconds)));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("popstate", () => void arrive());
  void arrive();
}
