/** A search over pushes: forwards from the start, and by pulls backwards from the goal. */
import { opposite, SIDES, type Side } from '../../math/sides';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import { beyond, cellCount, NEVER, pushDistances, WALL, type Board, type BoardPush } from './board';
import { Deadlocks } from './deadlocks';
import { Matching } from './matching';

/** The work that goes on looking for the fewest pushes, before any solution will do. */
const WORK_FOR_FEWEST = 300_000;
/** After that, a push that is left counts for so many that have been made. */
const GREED = 3;
/** So many steps of a flood or a pairing take about as long as a unit of work elsewhere. */
const STEPS_A_UNIT = 64;

/** Where the crates are, and the part of the floor that the player is in. */
interface Position {
  /** As character codes: the lowest cell that the player can walk to, then the crates' cells in order. */
  readonly key: string;
  readonly parent: Position | null;
  /** The push that leads here from the parent or, going backwards, from here to the parent. */
  readonly cell: number;
  readonly side: Side;
  readonly depth: number;
}

/** The pushes that solve a board, or "none" if it is proved that none do. Null if the budget runs out. */
export function searchBoard(
  board: Board,
  budget: Budget,
  workForFewest = WORK_FOR_FEWEST,
): BoardPush[] | 'none' | null {
  return (
    budget.allow(workForFewest, (part) => new BoardSearch(board, 1, part).run(false)) ??
    new BoardSearch(board, GREED, budget).run(board.crates.length === board.goals.length)
  );
}

/** One direction of the search. */
interface Front {
  readonly pulls: boolean;
  readonly matching: Matching;
  readonly seen: Map<string, Position>;
  readonly open: Heap<Position>;
}

class BoardSearch {
  private readonly forwards: Front;
  private readonly backwards: Front;
  /** Null if there are crates to spare, as one of those may be left anywhere. */
  private readonly deadlocks: Deadlocks | null;
  private readonly hasCrate: Uint8Array;
  /** By cell: the number of the last walk that got to it. */
  private readonly walks: Int32Array;
  private readonly queue: Int32Array;
  private walkCount = 0;
  private solution: BoardPush[] | null = null;

  constructor(
    private readonly board: Board,
    private readonly greed: number,
    private readonly budget: Budget,
  ) {
    const { crates, goals } = board;
    const toGoals = goals.map((goal) => pushDistances(board, goal, 'to'));
    const fromStarts = crates.map((crate) => pushDistances(board, crate, 'from'));
    [this.forwards, this.backwards] = [toGoals, fromStarts].map((distances) => ({
      pulls: distances === fromStarts,
      matching: new Matching(distances, crates.length),
      seen: new Map(),
      open: new Heap(),
    }));
    this.deadlocks = crates.length > goals.length ? null : new Deadlocks(board, toGoals);
    this.hasCrate = new Uint8Array(cellCount(board));
    this.walks = new Int32Array(cellCount(board));
    this.queue = new Int32Array(cellCount(board));
  }

  run(isTwoWay: boolean): BoardPush[] | 'none' | null {
    const { board, forwards, backwards, budget } = this;
    this.begin(forwards, board.crates, [board.player]);
    // The last push leaves the player next to a goal.
    const ends = board.goals.flatMap((goal) => SIDES.map((side) => beyond(board, goal, side)));
    if (isTwoWay) this.begin(backwards, board.goals, ends);

    while (!this.solution && !budget.isSpent) {
      const front = isTwoWay && backwards.seen.size < forwards.seen.size ? backwards : forwards;
      const position = front.open.pop();
      if (!position) return 'none';
      if (front.seen.get(position.key) === position) this.expand(front, position);
    }
    return this.solution;
  }

  private begin(front: Front, cells: readonly number[], players: readonly number[]): void {
    const crates = [...cells].sort((a, b) => a - b);
    this.lay(crates);
    for (const player of players) {
      if (player !== WALL && !this.hasCrate[player]) this.add(front, crates, player, null, WALL, 0);
    }
  }

  private expand(front: Front, position: Position): void {
    const { board, hasCrate, deadlocks, walks } = this;
    const { key } = position;
    const crates: number[] = [];
    for (let i = 1; i < key.length; i++) crates.push(key.charCodeAt(i));
    this.lay(crates);
    this.walkFrom(key.charCodeAt(0));

    // All are listed first, as making one takes another walk.
    const moves: BoardPush[] = [];
    for (const cell of crates) {
      for (const side of SIDES) {
        const to = beyond(board, cell, side);
        const stance = front.pulls ? to : beyond(board, cell, opposite(side));
        const needed = front.pulls ? beyond(board, to, side) : to;
        if (stance === WALL || walks[stance] !== this.walkCount) continue;
        if (needed !== WALL && !hasCrate[needed]) moves.push({ cell, side });
      }
    }
    for (const { cell, side } of moves) {
      const to = beyond(board, cell, side);
      hasCrate[cell] = 0;
      hasCrate[to] = 1;
      if (front.pulls) {
        this.add(
          front,
          moved(crates, cell, to),
          beyond(board, to, side),
          position,
          to,
          opposite(side),
        );
      } else if (!deadlocks?.isDead[to] && !deadlocks?.isFrozenAstray(to, hasCrate)) {
        this.add(front, moved(crates, cell, to), cell, position, cell, side);
      }
      hasCrate[to] = 0;
      hasCrate[cell] = 1;
    }
  }

  private add(
    front: Front,
    crates: readonly number[],
    player: number,
    parent: Position | null,
    cell: number,
    side: Side,
  ): void {
    const { forwards, backwards, greed } = this;
    if (this.solution) return;
    const key = String.fromCharCode(this.walkFrom(player), ...crates);
    const depth = parent ? parent.depth + 1 : 0;
    const known = front.seen.get(key);
    // Only the search for the fewest pushes goes over a position again.
    if (known && (greed > 1 || known.depth <= depth)) return;
    const position = { key, parent, cell, side, depth };
    front.seen.set(key, position);

    const left = front.matching.costOf(crates);
    this.budget.spend(2 + (crates.length * crates.length * (4 + crates.length / 4)) / STEPS_A_UNIT);
    const met = (front.pulls ? forwards : backwards).seen.get(key) ?? null;
    if (met || (left === 0 && !front.pulls)) {
      const [near, far] = front.pulls ? [met, position] : [position, met];
      this.solution = [...pushesFrom(near).reverse(), ...pushesFrom(far)];
    } else if (left < NEVER) {
      // Of equals, the one that is nearest to its end goes first.
      front.open.push(position, depth + greed * left + left / NEVER);
    }
  }

  private lay(crates: readonly number[]): void {
    this.hasCrate.fill(0);
    for (const crate of crates) this.hasCrate[crate] = 1;
  }

  /** Marks the cells that the player can walk to, and gives the lowest. */
  private walkFrom(start: number): number {
    const { hasCrate, walks, queue } = this;
    const { neighbours } = this.board;
    const walk = ++this.walkCount;
    let lowest = (queue[0] = start);
    let length = 1;
    walks[start] = walk;
    for (let i = 0; i < length; i++) {
      for (let at = 4 * queue[i], end = at + 4; at < end; at++) {
        const next = neighbours[at];
        if (next === WALL || hasCrate[next] || walks[next] === walk) continue;
        walks[next] = walk;
        queue[length++] = next;
        if (next < lowest) lowest = next;
      }
    }
    this.budget.spend(1 + (4 * length) / STEPS_A_UNIT);
    return lowest;
  }
}

/** The crates' cells, still in order, after one has moved. */
function moved(crates: readonly number[], from: number, to: number): number[] {
  const cells = crates.slice();
  let i = cells.indexOf(from);
  for (; i > 0 && cells[i - 1] > to; i--) cells[i] = cells[i - 1];
  for (; i < cells.length - 1 && cells[i + 1] < to; i++) cells[i] = cells[i + 1];
  cells[i] = to;
  return cells;
}

/** From a position back to where its front began. */
function pushesFrom(position: Position | null): BoardPush[] {
  const pushes: BoardPush[] = [];
  for (let at = position; at?.parent; at = at.parent) pushes.push({ cell: at.cell, side: at.side });
  return pushes;
}
