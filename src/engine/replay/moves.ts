import { quote } from '../map/problem';
import { CELL, DEGREE, roundEvenly } from '../math/units';
import { FULL_INPUT, INPUT_FIELDS, NO_INPUT, type Input } from '../model/input';
import { RUN_SPEED, WALK_SPEED } from '../model/rules';
import { expectEnd, ParseError, readChoice, readNumber, readSetting } from './words';

/** The same input for some ticks. Every move is made of these. */
export interface Hold {
  readonly ticks: number;
  readonly input: Input;
}

const TURN_A_TICK = 3 * DEGREE;

const BUTTONS: readonly string[] = ['use', 'jump', 'run', 'crouch'];

/** Each move, from the words after it to at most two holds. None looks at the world. */
export const MOVES: Readonly<Record<string, (words: readonly string[], runs?: boolean) => Hold[]>> =
  {
    forward: (words, runs) => walk('forward', readAmount(words, /^cells?$/, 'forward 2'), runs),
    back: (words, runs) => walk('forward', -readAmount(words, /^cells?$/, 'back 2'), runs),
    strafe: ([side, ...words], runs) => {
      const sign = readChoice(side, ['left', 'right'], 'side') === 'left' ? -1 : 1;
      return walk('strafe', sign * readAmount(words, /^cells?$/, `strafe ${side} 2`), runs);
    },
    run: (words) => holding('run', moveAfter(words, true)),
    crouch: (words, runs) => holding('crouch', words.length > 0 ? moveAfter(words, runs) : STILL),
    left: (words) => turn(-readAmount(words, /^deg(rees?)?$/, 'left 90')),
    right: (words) => turn(readAmount(words, /^deg(rees?)?$/, 'right 90')),
    use: press('use'),
    jump: press('jump'),
    wait: (words) => {
      const ticks = readAmount(words, /^ticks?$/, 'wait 60');
      if (ticks < 0) throw new ParseError('A wait cannot be negative. Write it like "wait 60".');
      return [{ ticks: Math.round(ticks), input: NO_INPUT }];
    },
    hold: (words) => [readHold(words)],
  };

const STILL = [{ ticks: 1, input: NO_INPUT }];

/** The move that follows `run` or `crouch`. A bare number is so many cells forward. */
function moveAfter(words: readonly string[], runs?: boolean): Hold[] {
  if (!/^\p{L}/u.test(words[0] ?? '')) return MOVES.forward(words, runs);
  if (words.length > 20) expectEnd(words.slice(20), 'run forward 2');
  return MOVES[readChoice(words[0], Object.keys(MOVES), 'move')](words.slice(1), runs);
}

function holding(button: 'run' | 'crouch', holds: readonly Hold[]): Hold[] {
  return holds.map(({ ticks, input }) => ({ ticks, input: { ...input, [button]: 1 } }));
}

function readAmount([word, ...rest]: readonly string[], unit: RegExp, usage: string): number {
  const amount = readNumber(word, usage);
  expectEnd(unit.test(rest[0] ?? '') ? rest.slice(1) : rest, usage);
  return amount;
}

function walk(field: 'forward' | 'strafe', cells: number, runs = false): Hold[] {
  return spread(field, cells * ((CELL * FULL_INPUT) / (runs ? RUN_SPEED : WALK_SPEED)), FULL_INPUT);
}

function turn(degrees: number): Hold[] {
  return spread('turn', degrees * DEGREE, TURN_A_TICK);
}

/** Whole ticks at the full rate, then one weaker tick for what is left. */
function spread(field: keyof Input, total: number, rate: number): Hold[] {
  const size = Math.abs(roundEvenly(total));
  const sign = Math.sign(total);
  const holds = [{ ticks: Math.floor(size / rate), input: { ...NO_INPUT, [field]: sign * rate } }];
  const rest = size % rate;
  if (rest > 0) holds.push({ ticks: 1, input: { ...NO_INPUT, [field]: sign * rest } });
  return holds;
}

function press(button: 'use' | 'jump'): (words: readonly string[]) => Hold[] {
  const holds = [{ ticks: 1, input: { ...NO_INPUT, [button]: 1 } }];
  return (words) => {
    expectEnd(words, button);
    return holds;
  };
}

function readHold([count, ...settings]: readonly string[]): Hold {
  const usage = 'hold 30 forward=100 run=1';
  const ticks = readNumber(count, usage);
  if (!Number.isInteger(ticks) || ticks < 0) {
    throw new ParseError(`A hold lasts a whole number of ticks, from 0 up, not ${quote(count)}.`);
  }

  const input = { ...NO_INPUT };
  const given: string[] = [];
  for (const setting of settings) {
    const [word, text] = readSetting(setting);
    const name = readChoice(word, INPUT_FIELDS, 'input');
    if (given.includes(name)) throw new ParseError(`"${name}" is given twice. Remove one.`);
    given.push(name);
    input[name] = text === undefined && BUTTONS.includes(name) ? 1 : readNumber(text, usage);
    checkRange(name, input[name]);
  }
  return { ticks, input };
}

function checkRange(name: keyof Input, value: number): void {
  if (BUTTONS.includes(name)) {
    if (value !== 0 && value !== 1) throw new ParseError(`"${name}" is 0 or 1, not ${value}.`);
  } else if (name === 'turn' || name === 'pitch') {
    if (Number.isInteger(value)) return;
    throw new ParseError(`"${name}" is a whole number of hundredths of a degree, not ${value}.`);
  } else if (!Number.isInteger(value) || Math.abs(value) > FULL_INPUT) {
    throw new ParseError(`"${name}" is a whole number from -100 to 100, not ${value}.`);
  }
}
