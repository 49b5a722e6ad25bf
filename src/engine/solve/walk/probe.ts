import { EAST, NORTH, SOUTH, WEST } from '../../math/sides';
import { CELL, HALF_CELL } from '../../math/units';
import { clearanceAt, playerSpan } from '../../model/body';
import { clonePlayer, withPlayer, type Player, type State } from '../../model/state';
import { cross, Crossing } from '../../world/cross';
import { STAY, type Passage } from '../../world/passage';
import type { World } from '../../world/world';

const crossing = new Crossing();

/** A crouched body that is moved about to see where it fits. It sets nothing off, and never falls by itself. */
export class Probe {
  readonly player: Player;
  /** From the cell where it began to the one that it is in. */
  passage: Passage = STAY;
  /** After a move: how far above the feet the floor was found, and the height that is left for a body. */
  rise = 0;
  room = 0;
  private readonly state: State;

  constructor(
    private readonly world: World,
    state: State,
    player: Player,
  ) {
    this.player = clonePlayer(player);
    this.player.crouched = true;
    this.state = withPlayer(state, this.player);
  }

  /** Moves along one axis of the cell where it began, by less than the body's width. False if blocked. */
  move(east: number, south: number, climb: number): boolean {
    const { world, state, player } = this;
    const dx = this.passage.directionX(east, south);
    const dy = this.passage.directionY(east, south);
    const clearance = clearanceAt(world, state, dx, dy, climb);
    if (!clearance) return false;
    const z = Math.max(player.z, clearance.floor);
    this.rise = clearance.floor - player.z;
    this.room = clearance.ceiling - z;

    const x = player.x + dx - player.cellX * CELL;
    const y = player.y + dy - player.cellY * CELL;
    if (Math.max(Math.abs(x), Math.abs(y)) <= HALF_CELL) {
      player.x += dx;
      player.y += dy;
      player.z = z;
      return true;
    }
    const side = dx > 0 ? EAST : dx < 0 ? WEST : dy > 0 ? SOUTH : NORTH;
    const span = playerSpan(world, player);
    const face = cross(
      world,
      state.slots,
      player.cellX,
      player.cellY,
      span,
      side,
      crossing,
    ).openingAt(z);
    if (!face) return false;
    player.cellX = face.x;
    player.cellY = face.y;
    player.x = face.x * CELL + face.passage.x(x, y, CELL);
    player.y = face.y * CELL + face.passage.y(x, y, CELL);
    player.z = z + face.passage.rise;
    this.passage = this.passage === STAY ? face.passage : this.passage.followedBy(face.passage);
    return true;
  }

  /** Comes down to the floor that the last move found. */
  land(): void {
    this.player.z += Math.min(0, this.rise);
  }
}
