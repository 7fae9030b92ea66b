/** The page's element of that id, checked to be of the given kind. */
export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}`);
  return found;
}

export const part = (id: string): HTMLElement => element(id, HTMLElement);
export const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);

/** The only way that text reaches the page, so none is ever read as markup. */
export function write(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** Tells a screen reader. */
export function say(text: string): void {
  write("speech", text);
}

export function complain(text: string): void {
  part("problem").hidden = !text;
  write("problem-text", text);
}

/** Unlike `disabled`, this leaves the focus on a button that has just done its last step. */
export function enable(id: string, enabled: boolean): void {
  part(id).ariaDisabled = String(!enabled);
}

export function onClick(id: string, action: () => void | Promise<void>): void {
  part(id).addEventListener("click", () => {
    if (part(id).ariaDisabled !== "true") void action();
  });
}

export function onSubmit(id: string, action: () => Promise<void>): void {
  part(id).addEventListener("submit", (event) => {
    event.preventDefault();
    void action();
  });
}
