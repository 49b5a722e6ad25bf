import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../engine/math/units';
import { cloneState, type State } from '../../../engine/model/state';
import type { Hold } from '../../../engine/replay/moves';
import { Playhead, type Timeline } from '../../../engine/replay/timeline';
import { kindOf } from '../../../engine/things/registry';
import { connect, type Ask, type StartSolver } from '../../platform/solver/connection';
import type { LiveGame } from '../loop/game';

const LOOK_MS = 700;
/** A walk on the level can nearly always be walked back, so it is checked only once in so many ticks. */
const LEVEL_WALK_TICKS = 3 * TICKS_PER_SECOND;
/** The last safe moment is looked for within so many ticks. */
const LOOK_BACK_TICKS = 120 * TICKS_PER_SECOND;

interface Notice {
  readonly reason: string;
  /** False once the game is known not to reach back to a safe moment. */
  readonly offersRewind: boolean;
}

/** Now and then, has a worker try to prove that the player of a game is trapped. */
export class Lookout {
  /** What the player is being told. Once they close it, they are not told again until they have rewound. */
  readonly notice = signal<Notice | null>(null);
  /** While the player is trapped: the tick of the last safe moment, if there is one. */
  private safeTick: Promise<number | null> | null = null;
  private readonly ending = new AbortController();
  /** The worker, once it has the map. It is not started until the player has done something. */
  private worker: Promise<{ ask: Ask; mayBeFinished: boolean }> | undefined;
  /** The worker does one job at a time. */
  private lastJob: Promise<unknown> = Promise.resolve();
  /** The last state that it was asked about. An answer about any other is out of date. */
  private asked: State | null = null;

  constructor(
    private readonly game: LiveGame,
    private readonly mapText: string,
    private readonly startSolver: StartSolver,
  ) {
    // If the worker cannot be had, the player has not asked for it, and need not be told.
    if (game.recorder.world.things.some((thing) => kindOf(thing).isGoal)) {
      this.watch().catch(() => undefined);
    }
  }

  stop(): void {
    // The default reason has a stack trace, whose closures would keep every earlier room alive.
    this.ending.abort('The room was left.');
  }

  /** Notes that the game is in a trap as it stands, and looks for the way back. */
  report(reason: string): void {
    const { timeline, state } = this.game.recorder;
    const play = playUpTo(timeline, state.tick);
    const safeTick = this.inTurn((ask) => ask<number | null>(play)).catch(() => null);
    this.safeTick = safeTick;
    this.notice.value = { reason, offersRewind: true };
    void safeTick.then((tick) => {
      const isShown = this.safeTick === safeTick && this.notice.peek();
      if (tick === null && isShown) this.notice.value = { reason, offersRewind: false };
    });
  }

  /** While the notice shows, rewinds to the last safe moment as soon as that is known. */
  async goBack(): Promise<void> {
    const { safeTick, game } = this;
    const tick = this.notice.peek() ? await safeTick : null;
    if (tick === null || this.safeTick !== safeTick || this.ending.signal.aborted) return;
    // A rewind that is being held goes on from there.
    const rewind = game.rewind.peek();
    if (rewind) rewind.time = Math.min(rewind.time, tick);
    game.view.seek(Math.min(tick, game.recorder.state.tick));
    this.forget();
  }

  /** Call it when time has gone back. */
  forget(): void {
    this.asked = null;
    this.safeTick = null;
    this.notice.value = null;
  }

  private async watch(): Promise<void> {
    const { recorder, rewind, standby } = this.game;
    while (!this.ending.signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      const isPlaying =
        recorder.hasBegun && !recorder.state.finished && !rewind.peek() && !standby.peek();
      if (!isPlaying || this.safeTick || !mayBeWorse(recorder.state, this.asked)) continue;
      // In a room that cannot be finished at all, the player has done nothing to take back.
      if (!(await this.connect()).mayBeFinished) return;
      const state = (this.asked = cloneState(recorder.state));
      const reason = await this.inTurn((ask) => ask<string | null>({ whyTrapped: state }));
      if (reason && this.asked === state && !rewind.peek() && !this.safeTick) this.report(reason);
    }
  }

  private async connect(): Promise<{ ask: Ask; mayBeFinished: boolean }> {
    if (!this.worker) {
      const ask = connect(this.startSolver, this.ending.signal);
      this.worker = ask<boolean>({ keep: this.mapText }).then((mayBeFinished) => ({
        ask,
        mayBeFinished,
      }));
    }
    return this.worker;
  }

  private inTurn<Result>(job: (ask: Ask) => Promise<Result>): Promise<Result> {
    const result = this.lastJob.then(async () => job((await this.connect()).ask));
    this.lastJob = result.catch(() => undefined);
    return result;
  }
}

/** Whether enough has happened since a state to be worth another proof. */
function mayBeWorse({ player, slots, tick }: State, before: State | null): boolean {
  if (!before || player.z !== before.player.z) return true;
  if (slots.some((value, slot) => value !== before.slots[slot])) return true;
  const hasMoved = player.x !== before.player.x || player.y !== before.player.y;
  return hasMoved && tick >= before.tick + LEVEL_WALK_TICKS;
}

/** The play before a tick, as far back as it is looked at. */
function playUpTo(timeline: Timeline, end: number): { from: State; holds: Hold[] } {
  const playhead = new Playhead(timeline);
  playhead.seek(end - LOOK_BACK_TICKS);
  const holds: Hold[] = [];
  for (let { tick } = playhead.state; tick < end;) {
    const ticks = timeline.inputs.runLength(tick, end);
    holds.push({ ticks, input: timeline.inputs.at(tick) });
    tick += ticks;
  }
  return { from: playhead.state, holds };
}
