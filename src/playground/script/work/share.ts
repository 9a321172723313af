// The dialog with a puzzle's links.

import { byId } from "../dom";
import { linkTo, type Purpose } from "./links";

export async function share(text: string): Promise<void> {
  await Promise.all([offer(text, "play"), offer(text, "edit")]);
  byId("share-local", HTMLElement).hidden = location.protocol !== "file:";
  byId("share-dialog", HTMLDialogElement).showModal();
}

async function offer(text: string, purpose: Purpose): Promise<void> {
  const field = byId(`${purpose}-link`, HTMLInputElement);
  const copy = byId(`copy-${purpose}-link`, HTMLButtonElement);
  field.value = await linkTo(text, purpose);
  field.onfocus = () => field.select();
  copy.textContent = "Copy";
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = "Copied";
    } catch {
      // The clipboard is not allowed here, so the link is selected to be copied by hand.
      field.focus();
    }
  };
}
