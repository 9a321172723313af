// Starts the page, and gives its buttons their work.

import { byId } from "./dom";
import { faultsOf } from "./engine/failure";
import { setUpGallery } from "./gallery/gallery";
import { dismissNotice, notify } from "./notice";
import { download, fileStem, readPuzzle } from "./work/files";
import { readLink } from "./work/links";
import { share } from "./work/share";
import { dropFragment } from "./work/visit";
import { Workspace } from "./workspace";

const BROKEN_LINK =
  "That link is broken, perhaps because it was cut short. Ask for it again. Your own work is as you left it.";

const workspace = new Workspace();
const { desk } = workspace;
const filePicker = byId("file", HTMLInputElement);

function showDraft(panel?: string): void {
  dismissNotice();
  workspace.load(panel);
}

async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  dropFragment();
  try {
    const { text, purpose } = await readLink(fragment);
    desk.open(text, { isPlayOnly: purpose === "play" });
    showDraft("answer");
  } catch {
    notify(BROKEN_LINK);
  }
}

async function openFile(): Promise<void> {
  const file = filePicker.files?.item(0);
  if (!file) return;
  try {
    desk.open(await readPuzzle(file));
    showDraft("answer");
  } catch (error) {
    notify(`That file could not be opened: ${faultsOf(error)[0].message}`);
  }
  // Choosing the same file again should open it again.
  filePicker.value = "";
}

const actions: Record<string, () => unknown> = {
  puzzles: setUpGallery(desk, showDraft),
  open: () => filePicker.click(),
  save: () => download(`${fileStem(desk.draft.text)}.puzzle`, desk.draft.text),
  share: () => share(desk.draft.text),
  help: () => byId("help-dialog", HTMLDialogElement).showModal(),
};
for (const [id, action] of Object.entries(actions)) byId(id, HTMLButtonElement).onclick = action;
filePicker.onchange = openFile;
onhashchange = followLink;

workspace.load();
void followLink();
