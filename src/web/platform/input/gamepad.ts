import { padBindings, settings } from '../settings/settings';
import { actionOf, PAD_BUTTONS, type PadButton } from './bindings';
import type { Buttons } from './buttons';
import { device } from './device';
import type { Direction } from './focus';
import { hasAttention } from './frame';
import { topMenu } from './menus';
import { AT_REST, pushOf, type Push } from './stick';

const UNKNOWN_PAD =
  'This gamepad cannot be used, because the browser does not know its layout. Try another of its modes, such as XInput, or another browser.';
const READING_MS = 12_000;

const told = new Set<string>();

/** Says, over whichever screen is open and once for each pad, why its buttons do nothing. */
function tellOfUnknownPad({ id }: Gamepad): void {
  if (told.has(id)) return;
  told.add(id);
  const notice = document.createElement('p');
  Object.assign(notice, { className: 'panel unknown-pad', role: 'alert', popover: 'manual' });
  notice.textContent = UNKNOWN_PAD;
  document.body.append(notice);
  // This lifts it above an open dialog.
  notice.showPopover?.();
  setTimeout(() => notice.remove(), READING_MS);
}

/** A timer and not a frame, so that a quick press is seen however slowly the room is drawn. */
const POLL_MS = 8;
const IDLE_POLL_MS = 250;
/** A direction that is held in a menu repeats. */
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;
const LEAN = 0.5;

function connectedPads(): Gamepad[] {
  if (!hasAttention()) return [];
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

function stickOf(pads: readonly Gamepad[], axis: number): Push {
  const pushes = pads.map(({ axes }) =>
    pushOf(axes[axis], axes[axis + 1], settings.peek().deadZone),
  );
  return pushes.find((push) => push !== AT_REST) ?? AT_REST;
}

function leanOf({ x, y }: Push): Direction | null {
  if (Math.hypot(x, y) < LEAN) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'Right' : 'Left';
  return y > 0 ? 'Down' : 'Up';
}

/** All gamepads, as one. Each press goes to a menu or to the game, and never to both. */
class Pad {
  walk = AT_REST;
  look = AT_REST;
  /** While the automap is open, the right stick zooms it and does not look up or down. */
  zoomsMap = false;
  /** The buttons of each game that is being played. */
  readonly games = new Set<Buttons>();
  /** While a button is being chosen, this gets each press instead. The stick still steers. */
  capture: ((button: PadButton) => void) | null = null;
  private down: readonly PadButton[] = [];
  private lean: Direction | null = null;
  private repeat: { readonly direction: Direction; at: number } | null = null;
  private offerToMenu: (button: PadButton) => boolean = () => false;

  get isPlaying(): boolean {
    return this.games.size > 0;
  }

  start(offerToMenu: (button: PadButton) => boolean): void {
    this.offerToMenu = offerToMenu;
    addEventListener('gamepadconnected', () => this.read(connectedPads()));
    this.poll();
  }

  private readonly poll = (): void => {
    const pads = document.hidden ? [] : connectedPads();
    setTimeout(this.poll, pads.length > 0 ? POLL_MS : IDLE_POLL_MS);
    this.read(pads);
  };

  private read(connected: readonly Gamepad[]): void {
    // Other mappings may hold a pedal or a throttle, which would walk for ever.
    const pads = connected.filter(({ mapping }) => mapping === 'standard');
    // Some pads are listed twice, and only once with the standard mapping.
    if (pads.length === 0) connected.forEach(tellOfUnknownPad);

    const wasAtRest = this.walk === AT_REST && this.look === AT_REST;
    this.walk = stickOf(pads, 0);
    this.look = stickOf(pads, 2);
    if (wasAtRest && (this.walk !== AT_REST || this.look !== AT_REST)) device.value = 'gamepad';

    const before = this.down;
    this.down = PAD_BUTTONS.filter((_, index) =>
      pads.some(({ buttons }) => buttons[index]?.pressed),
    );
    for (const button of before) {
      if (!this.down.includes(button)) for (const game of this.games) game.letGo(`pad ${button}`);
    }
    for (const button of this.down) {
      if (before.includes(button)) continue;
      if (this.capture) this.capture(button);
      else this.press(button);
    }
    this.steerMenu();
  }

  private press(button: PadButton): void {
    device.value = 'gamepad';
    if (!this.offerToMenu(button)) {
      const action = actionOf(padBindings.value, button);
      if (action) for (const game of [...this.games]) game.press(`pad ${button}`, action);
    } else if (button === 'Up' || button === 'Down' || button === 'Left' || button === 'Right') {
      this.repeat = { direction: button, at: performance.now() + REPEAT_AFTER_MS };
    }
  }

  /** A stick that was already pushed when the menu opened does nothing until it moves. */
  private steerMenu(): void {
    const lean = leanOf(this.walk);
    if (lean && lean !== this.lean && (!this.isPlaying || topMenu())) this.press(lean);
    this.lean = lean;

    const { repeat } = this;
    if (!repeat) return;
    if (repeat.direction !== lean && !this.down.includes(repeat.direction)) this.repeat = null;
    else if (performance.now() >= repeat.at) {
      repeat.at = performance.now() + REPEAT_EVERY_MS;
      this.offerToMenu(repeat.direction);
    }
  }
}

export const pad = new Pad();
