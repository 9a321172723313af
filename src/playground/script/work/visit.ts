// What this tab was showing, which its history entry keeps through a reload.

interface Visit {
  draft?: string;
  panel?: string;
}

export function recall(): Visit {
  return (history.state as Visit | null) ?? {};
}

export function remember(changes: Visit): void {
  history.replaceState({ ...recall(), ...changes }, "");
}

/** Once a link has been opened, a reload should show the work, and not the link again. */
export function dropFragment(): void {
  history.replaceState(recall(), "", addressOfPage());
}

export function addressOfPage(): string {
  return location.href.split("#")[0];
}
