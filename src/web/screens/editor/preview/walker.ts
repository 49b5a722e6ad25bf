import type { CellRef } from '../../../../engine/edit';
import { CELL } from '../../../../engine/math/units';
import type { GameEvent } from '../../../../engine/model/events';
import { NO_INPUT } from '../../../../engine/model/input';
import type { State } from '../../../../engine/model/state';
import { poseAfterReload } from '../../../../engine/sim/reload';
import { startAt, startState } from '../../../../engine/sim/start';
import { step } from '../../../../engine/sim/step';
import { FollowCamera, type Glance } from '../../../../engine/cast/follow-camera';
import type { World } from '../../../../engine/world/world';
import type { Controls } from '../../../platform/input/controls';
import { Clock } from '../../../player/loop/clock';
import type { Stage } from '../../../platform/render/stage';
import type { EditorSession } from '../session';
import { NO_ROOM, openingAt } from './opening';
import { pickAt, type Picked } from '../../../player/pick';
import { picturesOf } from '../../../../engine/cast/world-pictures';
import { fileFaultsOf } from '../problems/file-problems';

/** Each picture and sound that a world takes, with the fields of those that are the map's own. */
type PictureNeeds = ReadonlyMap<string, object | undefined>;

function pictureNeeds(world: World): PictureNeeds {
  const { sky, textures, sounds } = world.scenery;
  const needs = new Map<string, object | undefined>([[`sky ${sky}`, undefined]]);
  for (const [use, pictures] of Object.entries(picturesOf(world))) {
    for (const { picture } of pictures) needs.set(`${use} ${picture}`, textures.get(picture));
  }
  for (const [name, source] of sounds) needs.set(`sound ${name}`, { source });
  return needs;
}

function covers(loaded: PictureNeeds, needs: PictureNeeds): boolean {
  const isSame = (a: object = {}, b: object = {}): boolean =>
    Object.keys({ ...a, ...b }).every((field) => Reflect.get(a, field) === Reflect.get(b, field));
  return [...needs].every(([name, own]) => loaded.has(name) && isSame(loaded.get(name), own));
}

/** The eye eases for about this long after the last step. */
const SETTLING_TICKS = 30;
const NO_GLANCE: Glance = { turn: 0, pitch: 0 };

interface Scene {
  readonly world: World;
  readonly state: State;
  readonly follow: FollowCamera;
}

/** Walks the room that is being edited. It draws a frame only when something has changed. */
export class Walker {
  /** The keys, while the view has the focus. */
  controls: Controls | null = null;
  private scene: Scene | null = null;
  private loaded: PictureNeeds = new Map();
  private latest: World | null = null;
  private isLoading = false;
  /** Until the author has walked, the view goes wherever the start is put. */
  private hasMoved = false;
  private readonly dragged: Glance = { turn: 0, pitch: 0 };
  private readonly clock = new Clock();
  private restlessTicks = 0;
  private request = 0;

  constructor(
    private readonly stage: Stage,
    private readonly session: EditorSession,
  ) {
    stage.onDamage = (): void => this.draw();
  }

  /** Pictures load again only if the world needs one that is not there. */
  async show(world: World): Promise<void> {
    this.latest = world;
    if (this.isLoading) return;
    const needs = pictureNeeds(world);
    if (covers(this.loaded, needs)) return this.enter(world, this.stateIn(world));
    this.isLoading = true;
    const pictures = await this.stage.pictures.load(world, this.session.locate);
    this.isLoading = false;
    if (!pictures) return;
    const { missing, faults } = pictures;
    this.loaded = needs;
    if (missing.length > 0) this.session.say(`The picture ${missing[0]} could not be loaded.`);
    fileFaultsOf(this.session.document).value = faults;
    this.enter(world, this.stateIn(world));
    if (this.latest !== world) await this.show(this.latest);
  }

  goTo(cell: CellRef): void {
    if (!this.scene) return;
    const { world, follow } = this.scene;
    const opening = openingAt(world, cell, follow.camera.heading);
    if (!opening) return this.session.say(NO_ROOM);
    this.hasMoved = true;
    this.enter(world, startAt(world, opening)!);
  }

  /** In hundredths of a degree. */
  look(turn: number, pitch: number): void {
    this.dragged.turn += Math.round(turn);
    this.dragged.pitch += Math.round(pitch);
    this.stir();
  }

  /** The place is given as shares of the view's width and height. */
  pick(x: number, y: number): Picked | null {
    if (!this.scene) return null;
    const { world, state, follow } = this.scene;
    const { width, height } = follow.camera.lens;
    return pickAt(world, state, follow.camera, x * width, y * height);
  }

  /** The width of the view in its own pixels, which `Hit.slid` counts in. */
  get width(): number {
    return this.stage.lens.width;
  }

  /** Runs the simulation until all is still again. */
  stir(): void {
    this.restlessTicks = SETTLING_TICKS;
    this.wake();
  }

  destroy(): void {
    cancelAnimationFrame(this.request);
    this.stage.destroy();
  }

  private stateIn(world: World): State {
    if (!this.scene || !this.hasMoved) return startState(world);
    const { world: old, state } = this.scene;
    const player = { ...state.player };
    // A grid that has grown to the west or north has moved every cell, and the start with them.
    if (old.width !== world.width || old.height !== world.height) {
      const [x, y] = [world.start.x - old.start.x, world.start.y - old.start.y].map((by) =>
        Math.round(by / CELL),
      );
      Object.assign(player, {
        x: player.x + x * CELL,
        y: player.y + y * CELL,
        cellX: player.cellX + x,
        cellY: player.cellY + y,
      });
    }
    const pose = poseAfterReload(world, player);
    return (pose && startAt(world, pose)) ?? startState(world);
  }

  private enter(world: World, state: State): void {
    this.scene = { world, state, follow: new FollowCamera(world, state, this.stage.lens) };
    this.wake();
  }

  private wake(): void {
    this.request ||= requestAnimationFrame(this.frame);
  }

  private readonly frame = (now: number): void => {
    this.request = 0;
    if (this.scene && this.restlessTicks > 0) {
      for (let due = this.clock.advanceTo(now); due > 0; due--) this.tick(this.scene);
    }
    this.draw();
    if (this.scene && this.restlessTicks > 0) this.wake();
    else this.clock.pause();
  };

  private tick({ world, state, follow }: Scene): void {
    const { controls, dragged } = this;
    const keys = controls?.sample() ?? NO_INPUT;
    const input = { ...keys, turn: keys.turn + dragged.turn, pitch: keys.pitch + dragged.pitch };
    const events: GameEvent[] = [];
    dragged.turn = dragged.pitch = 0;
    // The exit ends nothing here.
    state.finished = false;
    step(world, state, input, events);
    follow.afterTick(state, events, controls?.eased ?? NO_GLANCE);

    const isPushed = Object.values(input).some(Boolean);
    const isBusy = controls !== null && state.awake.length + state.signalled.length > 0;
    this.hasMoved ||= isPushed;
    this.restlessTicks =
      isPushed || isBusy || state.player.arc > 0 ? SETTLING_TICKS : this.restlessTicks - 1;
  }

  private draw(): void {
    if (!this.scene) return;
    const { world, state, follow } = this.scene;
    const camera = follow.place(
      state,
      this.restlessTicks > 0 ? this.clock.fraction : 1,
      this.dragged,
    );
    const { x, y, heading, span } = camera;
    this.session.eye.value = { x, y, heading, storey: span.storey };
    if (this.stage.canvas.clientWidth === 0) return;
    this.stage.draw(world, state, camera);
    if (!this.stage.settled) this.wake();
  }
}
