import { FollowCamera } from '../../../engine/cast/follow-camera';
import { startState } from '../../../engine/sim/start';
import type { World } from '../../../engine/world/world';
import type { FileLocator } from './picture-files';
import type { Steps } from './picture-loader';
import type { Manner, RoomDrawing } from './room-drawing';
import type { RoomPictures } from './room-pictures';
import type { ExpectedRoom, Stage } from './stage';

/**
 * Makes a room ready while the stage shows another. It loads the pictures, and then draws the opening
 * view once, unseen. That sends the pictures to the GPU, compiles the shaders and bakes the light.
 */
export class NextRoom implements ExpectedRoom {
  readonly drawing: RoomDrawing;
  /** The latest of its pictures. */
  private pictures: RoomPictures | null = null;
  private readonly steps: Steps;
  private readonly loading: Promise<void>;
  /** Whether the room has been opened or given up, so that nothing more is done ahead of time. */
  private isOver = false;
  private awaitsRehearsal = false;

  constructor(
    private readonly stage: Stage,
    readonly world: World,
    readonly locate: FileLocator,
  ) {
    this.drawing = stage.newDrawing();
    this.steps = stage.pictures.stepsFor(world, locate);
    this.loading = this.load();
  }

  async *takeOver(): AsyncGenerator<RoomPictures, boolean> {
    this.isOver = true;
    if (this.pictures) yield this.pictures;
    await this.loading;
    if (this.pictures?.missing.length !== 0) return false;
    yield this.pictures;
    yield* this.steps;
    return true;
  }

  /** Drawing blanks the canvas, so the stage calls this just before it draws a frame of its own. */
  rehearse(manner: Manner): void {
    if (!this.awaitsRehearsal || this.isOver) return;
    this.awaitsRehearsal = false;
    const { world, stage } = this;
    const state = startState(world);
    const { camera } = new FollowCamera(world, state, stage.lens);
    // One pixel is enough to make the GPU get everything ready.
    const gl = stage.canvas.getContext('webgl2')!;
    gl.scissor(0, 0, 1, 1);
    gl.enable(gl.SCISSOR_TEST);
    this.drawing.draw(this.pictures!, manner, world, state, camera);
    gl.disable(gl.SCISSOR_TEST);
  }

  giveUp(): void {
    // Steps that have been taken over are the loader's to end.
    if (!this.isOver) void this.steps.return(undefined);
    this.isOver = true;
    this.drawing.clear();
  }

  private async load(): Promise<void> {
    while (!this.isOver) {
      const step = await this.steps.next();
      if (step.done) break;
      this.pictures = step.value;
    }
    this.awaitsRehearsal = !this.isOver;
    if (this.awaitsRehearsal) this.stage.onDamage();
  }
}
