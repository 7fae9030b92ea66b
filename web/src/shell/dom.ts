/** The page's element of that id, checked to be of the given kind. */
export function element<T extends Element>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}`);
  return found;
}

export const part = (id: string): HTMLElement => element(id, HTMLElement);
export const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);
export const menu = (id: string): HTMLSelectElement => element(id, HTMLSelectElement);

/** Strings among the children become text, so none is ever read as markup. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function listButton(onclick: () => void, ...children: (Node | string)[]): HTMLElement {
  return make("li", {}, make("button", { type: "button", onclick }, ...children));
}

export function write(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** A part that is hidden hands its focus to the board, where the keys go on working. */
export function show(id: string, shown: unknown): void {
  if (!shown && part(id).contains(document.activeElement)) focusBoard();
  part(id).hidden = !shown;
}

export function focusBoard(): void {
  part("board").focus({ preventScroll: true });
}

/** Brings the board before a player who has used a control far from it. */
export function revealBoard(): void {
  focusBoard();
  part("game").scrollIntoView({ block: "nearest" });
  part("board").scrollIntoView({ block: "nearest" });
}

/** Unlike `disabled`, this leaves the focus on a button that has just done its last step. */
export function enable(id: string, enabled: unknown): void {
  part(id).ariaDisabled = String(!enabled);
}

export function setPressed(id: string, pressed: boolean): void {
  part(id).ariaPressed = String(pressed);
}

export function onClick(id: string, action: () => unknown): void {
  part(id).addEventListener("click", () => {
    if (part(id).ariaDisabled !== "true") action();
  });
}

export function onChange(id: string, action: () => unknown): void {
  part(id).addEventListener("change", action);
}

/** For the file input of that id, which the button "choose-" and that id opens. */
export function onFile(id: string, action: (file: File) => unknown): void {
  const chooser = input(id);
  onClick(`choose-${id}`, () => chooser.click());
  onChange(id, () => {
    if (chooser.files?.length) action(chooser.files[0]);
    chooser.value = "";
  });
}

const filledFrom = new WeakMap<Element, unknown[]>();

/** Makes a part's children anew, but only if one of the values that they come from has changed. */
export function fill(target: Element, sources: unknown[], children: () => (Node | string)[]): void {
  if (filledFrom.get(target)?.every((source, index) => source === sources[index])) return;
  filledFrom.set(target, sources);
  if (target.contains(document.activeElement)) focusBoard();
  target.replaceChildren(...children());
}

/** Marks one child as the current one, and scrolls to it within the list alone. */
export function setCurrent(list: HTMLElement, index: number): void {
  const item = list.children[index];
  if (item?.ariaCurrent === "step") return;
  list.querySelector(":scope > [aria-current]")?.removeAttribute("aria-current");
  if (!(item instanceof HTMLElement)) return;
  item.ariaCurrent = "step";
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
