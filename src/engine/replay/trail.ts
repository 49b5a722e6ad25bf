import type { Cell } from '../map/problem';
import { headingInDegrees } from '../math/angles';
import { clamp, toCells } from '../math/units';
import { playerSpan } from '../model/body';
import type { GameEvent } from '../model/events';
import { cloneState, type Player, type State } from '../model/state';
import { step } from '../sim/step';
import { spanAt, type Span } from '../world/column';
import { columnAt, type World } from '../world/world';
import { affectsPlay } from './fingerprint';
import type { Replay } from './open';

/** In cells. With a space between them, this fits a terminal 80 wide. */
const WIDEST = 31;
const TALLEST = 15;
const KEY_WIDTH = 76;

/** In the order of the key. Things take letters in lower case. */
const MEANINGS: Readonly<Record<string, string>> = {
  '@': 'player',
  X: 'expected',
  S: 'start',
  '*': 'path',
  O: 'portal taken',
  '#': 'wall',
  ':': 'drop to a lower storey',
};

/** Draws the way that a replay walked to reach `end`, on the storey where it ended. */
export function drawTrail(replay: Replay, end: State, goal?: Cell): string[] {
  const { player } = end;
  const plan = new TextPlan(replay.world, player);
  const crossings = walk(replay, end.tick, plan);
  plan.markThings();
  for (const crossing of crossings) plan.markPlayer(crossing, 'O');
  plan.markPlayer(replay.start.player, 'S');
  if (goal) plan.mark(goal[0], goal[1], 'X');
  plan.markPlayer(player, '@');

  const at = [player.x, player.y].map((units) => Number(toCells(units).toFixed(2))).join(' ');
  const pose = `${at}, z ${toCells(player.z)}, heading ${headingInDegrees(player.heading)}`;
  return [...plan.rows(), '', ...plan.key(), `The player is at ${pose}, on storey ${plan.storey}.`];
}

/** Plays the replay again to mark its path, and returns both ends of each portal taken. */
function walk({ world, start, commands }: Replay, ticks: number, plan: TextPlan): Iterable<Player> {
  const state = cloneState(start);
  const before = { ...state.player };
  const events: GameEvent[] = [];
  const crossings = new Map<string, Player>();
  for (const command of commands) {
    if (command.type !== 'hold') continue;
    for (let i = 0; i < command.ticks && state.tick < ticks; i++) {
      const { player } = state;
      before.cellX = player.cellX;
      before.cellY = player.cellY;
      before.z = player.z;
      step(world, state, command.input, events);
      plan.markPlayer(player, '*');
      if (events.length === 0) continue;
      if (events.splice(0).every(({ type }) => type !== 'portal')) continue;
      for (const end of [before, player]) {
        crossings.set(`${end.cellX},${end.cellY},${playerSpan(world, end).index}`, { ...end });
      }
    }
  }
  return crossings.values();
}

/** The cells around the player, a character each. A later mark covers an earlier one. */
class TextPlan {
  readonly storey: number;
  private readonly xs: number[];
  private readonly ys: number[];
  /** The air that each cell stands for, by row and column. */
  private readonly spans: (Span | null)[][];
  private readonly marks: string[][];
  private readonly letters = new Map<string, string>();

  constructor(
    private readonly world: World,
    player: Player,
  ) {
    const here = playerSpan(world, player);
    this.storey = here.storey;
    this.xs = around(player.cellX, WIDEST, world.width);
    this.ys = around(player.cellY, TALLEST, world.height);
    this.spans = this.ys.map((y) =>
      this.xs.map((x) => {
        const column = columnAt(world, x, y);
        const sameStorey = column.spans.find(({ storey }) => storey === here.storey);
        if (x === player.cellX && y === player.cellY) return here;
        return sameStorey ?? spanAt(column, player.z);
      }),
    );
    this.marks = this.spans.map((row) =>
      row.map((span) => (!span ? '#' : span.storey < here.storey ? ':' : '.')),
    );
  }

  mark(x: number, y: number, symbol: string): void {
    const row = this.marks[y - this.ys[0]];
    if (row?.[x - this.xs[0]]) row[x - this.xs[0]] = symbol;
  }

  /** Marks nothing if they are above or below what is drawn. */
  markPlayer(player: Player, symbol: string): void {
    const span = this.spans[player.cellY - this.ys[0]]?.[player.cellX - this.xs[0]];
    if (span && span === playerSpan(this.world, player)) {
      this.mark(player.cellX, player.cellY, symbol);
    }
  }

  markThings(): void {
    this.spans.forEach((row, j) =>
      row.forEach((span, i) => {
        const thing = span?.things.find(affectsPlay);
        if (thing) this.marks[j][i] = this.letterFor(thing.kind);
      }),
    );
  }

  /** Under a ruler that numbers every fifth column. */
  rows(): string[] {
    const margin = String(this.ys.at(-1)).length;
    let ruler = '';
    this.xs.forEach((x, i) => {
      const hasRoom = ruler === '' || ruler.length < margin + 2 + 2 * i;
      if ((i === 0 || x % 5 === 0) && hasRoom) ruler = ruler.padEnd(margin + 2 + 2 * i) + x;
    });
    const rows = this.marks.map(
      (row, j) => `${String(this.ys[j]).padStart(margin)}  ${row.join(' ')}`,
    );
    return [ruler, ...rows];
  }

  key(): string[] {
    const shown = new Set(this.marks.flat());
    const things = [...this.letters].map(([kind, letter]) => [letter, kind]);
    const lines: string[] = [];
    for (const [symbol, meaning] of [...Object.entries(MEANINGS), ...things]) {
      if (!shown.has(symbol)) continue;
      const entry = `${symbol} ${meaning}`;
      const joined = `${lines.at(-1)}   ${entry}`;
      if (lines.length > 0 && joined.length <= KEY_WIDTH) lines[lines.length - 1] = joined;
      else lines.push(entry);
    }
    return lines;
  }

  /** The first letter of its name that no other kind has taken. */
  private letterFor(kind: string): string {
    const taken = [...this.letters.values()];
    const free = [...kind, ...'abcdefghijklmnopqrstuvwxyz'].find((one) => !taken.includes(one));
    const letter = this.letters.get(kind) ?? free ?? '?';
    this.letters.set(kind, letter);
    return letter;
  }
}

/** Up to `most` whole numbers below `size`, with `middle` as near their middle as can be. */
function around(middle: number, most: number, size: number): number[] {
  const length = Math.min(most, size);
  const first = clamp(middle - (most >> 1), 0, size - length);
  return Array.from({ length }, (_, i) => first + i);
}
