/** Whether the page is shown inside another. */
export function isFramed(): boolean {
  return parent !== window;
}

/** In someone else's page, the keys, the gamepad and the focus are theirs until the player turns to the game. */
export function hasAttention(): boolean {
  return !isFramed() || document.hasFocus();
}
