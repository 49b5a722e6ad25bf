import { CELL, toCells } from '../math/units';
import { clearanceAt, eyeHeight, playerSpan } from '../model/body';
import type { GameEvent } from '../model/events';
import type { Play } from '../model/kind';
import { RULES, STEP_HEIGHT } from '../model/rules';
import { isPlayerAt, type State } from '../model/state';
import { kindOf } from '../things/registry';
import { boxesIn, isCovered, type CellAir } from '../world/boxes';
import { floorOf, type Span, type Thing } from '../world/column';
import { barrierIn, isWalledOff } from '../world/halves';
import type { World } from '../world/world';
import { settle } from './footing';

/** The last span in which nothing was found to answer a touch. It saves asking again at each tick. */
let inertSpan: Span | null = null;

/** One tick in progress: what movement and the things' hooks share. */
export class Tick implements Play {
  /** Whether the player touched the things of their cell when that was last asked. */
  private wasTouching = false;
  private reshaped: CellAir[] | null = null;

  constructor(
    readonly world: World,
    readonly state: State,
    readonly events: GameEvent[] | undefined,
  ) {}

  emit(thing: Thing, what: string, text?: string | readonly string[], title?: string): void {
    const words = typeof text === 'object' ? { text: text.join('\n\n'), pages: text } : { text };
    this.events?.push({ type: 'thing', thing, what, title, ...words });
  }

  wake(thing: Thing): void {
    addInOrder(this.state.awake, thing.index);
  }

  signal(thing: Thing): void {
    for (const target of thing.targets) addInOrder(this.state.signalled, target.index);
  }

  isLive(source: Thing, target: Thing): boolean {
    return kindOf(source).isOn?.(source, this.state, target) ?? false;
  }

  move(thing: Thing, slot: number, value: number): boolean {
    const { slots } = this.state;
    const before = slots[slot];
    slots[slot] = value;
    const hasMoved = this.boxesFit(thing, slot, value > before) && this.fitPlayer();
    if (hasMoved) this.reshape(thing);
    else slots[slot] = before;
    return hasMoved;
  }

  fitPlayer(): boolean {
    const clearance = clearanceAt(this.world, this.state, 0, 0, STEP_HEIGHT);
    if (clearance) settle(this.state.player, clearance.floor);
    return clearance !== null;
  }

  reshape(air: CellAir): void {
    if (this.world.watchers.length > 0) (this.reshaped ??= []).push(air);
  }

  /** Tells the things that watch for it what has moved in this tick. */
  announceReshaping(): void {
    if (!this.reshaped) return;
    for (const things of this.world.watchers)
      kindOf(things[0]).onReshape?.(this, things, this.reshaped);
  }

  isTouching(thing: Thing): boolean {
    return isPlayerAt(thing, this.state) && this.touches(thing.span);
  }

  /** The player has come into a cell. */
  enter(span: Span): void {
    this.wasTouching = this.touches(span);
    for (const thing of span.things) {
      const kind = kindOf(thing);
      if (this.wasTouching || kind.sensesWholeCell) kind.onEnter?.(this, thing);
    }
  }

  /** Records whether the player touches their cell's things. Call it before anything moves. */
  noteTouch(): void {
    const span = playerSpan(this.world, this.state.player);
    // Where nothing answers a touch, as among furniture, none can begin.
    if (span !== inertSpan && !span.things.some(answersTouch)) inertSpan = span;
    this.wasTouching = span === inertSpan || this.touches(span);
  }

  /** A touch can also begin within a cell, when the player falls or a door opens. */
  enterIfNewlyTouching(): void {
    if (this.wasTouching) return;
    const span = playerSpan(this.world, this.state.player);
    if (this.touches(span)) this.enter(span);
  }

  /** Whether the boxes in a thing's cell allow what has just been done to one of its slots. */
  private boxesFit({ x, y, span }: Thing, slot: number, hasRisen: boolean): boolean {
    const { slots } = this.state;
    for (const { east, south, solid } of boxesIn(this.world, slots, x, y, span)) {
      if (slot !== span.liftSlot || east !== 0 || south !== 0) return false;
      if (hasRisen && floorOf(span, slots) + solid.top > span.ceiling) return false;
    }
    return true;
  }

  private touches(span: Span): boolean {
    if (span.things.length === 0) return true;
    const { state } = this;
    if (isCovered(this.world, state.slots, span.things[0])) return false;
    const { touchHeight, touchesInShutDoor } = RULES[state.rules];
    if (state.player.z - floorOf(span, state.slots) > touchHeight) return false;
    if (this.world.hasShapes && this.isWalledOffFromMiddle(span)) return false;
    if (touchesInShutDoor || !barrierIn(span)) return true;
    return !span.things.some((thing) => kindOf(thing).isShut?.(thing, state));
  }

  private isWalledOffFromMiddle(span: Span): boolean {
    const { player, slots } = this.state;
    const { x, y, cellX, cellY } = player;
    const eye = [toCells(x - cellX * CELL), toCells(y - cellY * CELL), toCells(eyeHeight(player))];
    return isWalledOff(span, slots, eye, [0, 0]);
  }
}

function answersTouch(thing: Thing): boolean {
  return kindOf(thing).onEnter !== undefined;
}

/** Things act in the world's order, not the order they woke in, so a restored game runs the same. */
function addInOrder(indexes: number[], index: number): void {
  let at = indexes.length;
  while (at > 0 && indexes[at - 1] > index) at--;
  if (at > 0 && indexes[at - 1] === index) return;
  if (at === indexes.length) indexes.push(index);
  else indexes.splice(at, 0, index);
}
