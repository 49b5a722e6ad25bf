/**
 * Any of these is a menu for as long as it shows: arrows and gamepads drive it, and the game hears
 * nothing. Under `data-menu="passive"` the game still hears whatever the menu has no use for.
 */
const MENU = 'dialog[open], [role=dialog], [role=alertdialog], [role=menu], [data-menu]';

export function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && !element.closest('[inert]');
}

/** The game asks on every tick, so the page is searched again only after it has changed. */
let found: HTMLElement[] | null = null;
const pageChanges = new MutationObserver(() => (found = null));
pageChanges.observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ['open', 'role', 'data-menu'],
});

function openMenus(): HTMLElement[] {
  if (pageChanges.takeRecords().length > 0) found = null;
  found ??= [...document.querySelectorAll<HTMLElement>(MENU)];
  return found.filter(isShown);
}

export function topMenu(): HTMLElement | null {
  const menus = openMenus();
  const modals = menus.filter((menu) => menu.matches(':modal'));
  // Only the topmost modal can hold the focus.
  const focused = modals.filter((menu) => menu.contains(document.activeElement));
  return focused.at(-1) ?? modals.at(-1) ?? menus.at(-1) ?? null;
}

export function isGameBlocked(): boolean {
  return openMenus().some((menu) => menu.dataset.menu !== 'passive');
}
