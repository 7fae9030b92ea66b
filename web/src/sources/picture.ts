// A picture on the tiles, in place of their numbers.
import { cause } from "../model/words.ts";
import { input, onChange, onClick, onFile, part, show } from "../shell/dom.ts";
import { decode, find, hang, keep, maxTiledSide } from "../shell/images.ts";
import { commit, complain, draft, session, watch, watchFor } from "../shell/session.ts";

async function use(file: File): Promise<void> {
  const canvas = await decode(file, maxTiledSide);
  session.picture = { id: await keep(await canvas.convertToBlob()), numbers: false };
  commit("The tiles now show your picture.");
}

async function fetchPicture(): Promise<void> {
  if (!(await hang("--picture", find(session.picture?.id))) || !session.picture) return;
  session.picture = undefined;
  complain("The browser no longer has this game's picture, so the tiles show numbers.");
}

export function offerPictures(): void {
  onFile("picture", (file) => use(file).catch((error) => complain(cause(error))));
  onClick("remove-picture", () => {
    session.picture = undefined;
    commit("The tiles now show numbers.");
  });
  onChange("numbers", () => {
    if (session.picture) session.picture.numbers = input("numbers").checked;
    commit();
  });
  watchFor(() => [session.picture?.id], () => void fetchPicture());
  watch(() => {
    show("picture-options", session.picture);
    input("numbers").checked = !!session.picture?.numbers;
    part("game").classList.toggle("picture", !!session.picture && !draft()?.shot);
    part("game").classList.toggle("numbers", !!session.picture?.numbers);
  });
}
