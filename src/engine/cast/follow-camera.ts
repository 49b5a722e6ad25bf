import { headingInDegrees } from '../math/angles';
import { turnedX, turnedY } from '../math/sides';
import { CELL, clamp, toCells } from '../math/units';
import { eyeHeight, lineFromEye, playerSpan } from '../model/body';
import type { GameEvent } from '../model/events';
import { STEEPEST_PITCH } from '../model/rules';
import type { Player, State } from '../model/state';
import { floorOf } from '../world/column';
import { Line } from '../world/line';
import type { World } from '../world/world';
import type { Camera, Lens } from './camera';
import { compassBeyond, compassPlace, type Compass } from './compass';

/** The share of a step or a crouch that the eye has still to make after each tick. */
const EYE_LAG = 0.76;
/** In cells: the eye keeps this far from floors and ceilings. */
const EYE_CLEARANCE = 0.05;

/** A turn of the view, in hundredths of a degree. */
export interface Glance {
  turn: number;
  pitch: number;
}

/** A camera that follows the player smoothly between ticks, at any refresh rate. */
export class FollowCamera {
  readonly camera: Camera;
  private before: Player;
  /** The last tick's move, in units, as seen from where the player is now. */
  private movedX = 0;
  private movedY = 0;
  private movedEye = 0;
  private eyeLag = 0;
  private readonly eased: Glance = { turn: 0, pitch: 0 };
  private readonly line = new Line();
  /** The compass after each portal so far, so that a rewind can take the later ones back. */
  private crossings: (Compass & { readonly tick: number })[] = [];

  constructor(
    private readonly world: World,
    state: State,
    lens: Lens,
  ) {
    const { player } = state;
    this.before = { ...player };
    const { cellX, cellY } = player;
    const span = playerSpan(world, player);
    const unplaced = { x: 0, y: 0, eye: 0, heading: 0, pitch: 0, twist: 0, shiftX: 0, shiftY: 0 };
    this.camera = { lens, cellX, cellY, span, ...unplaced };
    this.place(state, 1);
  }

  /** Forgets the last move, for when the player was put somewhere and did not walk there. */
  jumpTo(state: State): void {
    Object.assign(this.before, state.player);
    this.movedX = this.movedY = this.movedEye = this.eyeLag = 0;
    this.eased.turn = this.eased.pitch = 0;
    this.crossings = this.crossings.filter(({ tick }) => tick <= state.tick);
  }

  /** The player's place on the compass, in cells. */
  placeOnCompass({ x, y, twist }: Player): [x: number, y: number] {
    return compassPlace(this.compassAt(twist), toCells(x), toCells(y));
  }

  /** `eased` is the part of the tick's turn to spread over its frames. A mouse's was shown already. */
  afterTick({ player, finished, tick }: State, events: readonly GameEvent[], eased: Glance): void {
    const { before } = this;
    for (const event of events) {
      if (event.type !== 'portal') continue;
      // Carry the old pose through too, or one frame would sweep across the map.
      const { x, y } = before;
      before.x = event.passage.x(x, y, CELL);
      before.y = event.passage.y(x, y, CELL);
      before.z += event.passage.rise;
      const compass = compassBeyond(this.compassAt(before.twist), event.passage);
      before.twist = compass.twist;
      this.crossings.push({ ...compass, tick });
    }
    this.movedX = player.x - before.x;
    this.movedY = player.y - before.y;

    const rise = eyeHeight(player) - eyeHeight(before);
    const flown = before.arc > 0 || player.arc > 0 ? player.z - before.z : 0;
    const lag = (this.eyeLag - (rise - flown)) * EYE_LAG;
    this.movedEye = rise + lag - this.eyeLag;
    this.eyeLag = Math.abs(lag) < 1 ? 0 : lag;

    // Only what the tick really did is spread: the finish and the steepest pitch cut a glance short.
    const pitched = player.pitch - before.pitch;
    this.eased.turn = player.heading === before.heading && finished ? 0 : eased.turn;
    this.eased.pitch =
      finished || Math.abs(player.pitch) === STEEPEST_PITCH
        ? clamp(eased.pitch, Math.min(pitched, 0), Math.max(pitched, 0))
        : eased.pitch;
    Object.assign(before, player);
  }

  /** Places the camera a fraction of the way through the last tick, plus a glance not yet ticked. */
  place({ player, slots, finished }: State, fraction: number, unticked?: Glance): Camera {
    const { camera, line, world } = this;
    const back = 1 - fraction;
    // The way back may lead through a portal, so it is walked and not just subtracted.
    lineFromEye(line, world, player);
    line.along(toCells(-this.movedX * back), toCells(-this.movedY * back), 0);
    while (line.exit < 1 && line.advance(world, slots));
    const along = Math.min(1, line.exit);

    const { span } = line;
    camera.span = span;
    camera.cellX = line.cellX;
    camera.cellY = line.cellY;
    camera.x = line.cellX + line.startX + line.deltaX * along;
    camera.y = line.cellY + line.startY + line.deltaY * along;
    camera.eye = clamp(
      line.startZ + toCells(this.eyeLag - this.movedEye * back),
      toCells(floorOf(span, slots)) + EYE_CLEARANCE,
      toCells(span.ceiling) - EYE_CLEARANCE,
    );

    const ahead = finished ? undefined : unticked;
    const turn = (ahead?.turn ?? 0) - this.eased.turn * back;
    const pitch = player.pitch + (ahead?.pitch ?? 0) - this.eased.pitch * back;
    camera.heading = headingInDegrees(player.heading + turn) + line.turns * 90;
    camera.pitch = headingInDegrees(clamp(pitch, -STEEPEST_PITCH, STEEPEST_PITCH));
    camera.twist = (player.twist + line.turns) & 3;

    // The line starts at the player, whichever portals it has passed since.
    const [east, south] = this.placeOnCompass(player);
    const [startX, startY] = [line.cellX + line.startX, line.cellY + line.startY];
    camera.shiftX = Math.round(east - turnedX(startX, startY, -camera.twist)) | 0;
    camera.shiftY = Math.round(south - turnedY(startX, startY, -camera.twist)) | 0;
    return camera;
  }

  private compassAt(twist: number): Compass {
    const { shiftX = 0, shiftY = 0 } = this.crossings.at(-1) ?? {};
    return { twist, shiftX, shiftY };
  }
}
