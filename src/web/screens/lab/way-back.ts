// A tab that a game opens is named after that game's address. The name outlasts reloads, and
// going from one page of the lab to another.
const PREFIX = 'lab of #';

const ownName = (page: Window): string => PREFIX + page.location.hash.slice(1);

/** Null if the browser refuses. */
export function openLabTab(address: string): Window | null {
  const tab = open(address);
  if (tab) tab.name = ownName(window);
  return tab;
}

/** The address of the game that opened this tab, or else of the title. */
export function gameAddress(): string {
  return `#${(window.name.startsWith(PREFIX) && window.name.slice(PREFIX.length)) || '/'}`;
}

/** Closes this tab if its game is still open in the other, so that it is not played in two. */
export function returnToOpener(): void {
  const game = window.opener as Window | null;
  try {
    if (!game || game.closed || ownName(game) !== window.name) return;
    game.focus();
    window.close();
  } catch {
    // That tab has gone on to another site, whose address may not be read.
  }
}
