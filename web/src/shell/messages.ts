// The message of the last action, and the link to share. The next action takes both down.
import { linkTo } from "../model/link.ts";
import { onShow } from "../table/play.ts";
import { enable, input, onClick, part, show, write } from "./dom.ts";
import { commit, draft, hasBoard, outcome, present, watchFor } from "./session.ts";

async function share(): Promise<void> {
  const link = input("link");
  link.value = linkTo(draft() ? present() : onShow());
  let message = "Link copied.";
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    message = "Copy this link.";
  }
  commit("", { message });
  show("link", true);
  if (message === "Link copied.") return;
  link.focus();
  link.select();
}

export function offerMessages(): void {
  onClick("share", share);
  onClick("dismiss", commit);
  watchFor(() => [outcome], () => {
    show("message", outcome.message);
    show("link", false);
    part("message").classList.toggle("bad", !!outcome.bad);
    write("message-text", outcome.message ?? "");
    enable("share", hasBoard());
  });
}
