import type { Problem } from '../../../engine/map/problem';
import type { Answer as Moves } from '../../../engine/replay/intents';
import type { TestRequest, WrittenTest } from '../../../engine/solve/steps/write-test';
import type { Answer, Question } from './answer';
import { askOnce } from './connection';
import type { GameAnswer } from './game-answer';
import { startSolver } from './start';
import type { TrapAnswer } from './trap-answer';

export type { Answer } from './answer';

interface WorkerOptions extends Omit<Question, 'mapText'> {
  readonly signal?: AbortSignal;
}

/**
 * Solves off the page's thread, in a worker of its own that an abort ends at once. It rejects with
 * the signal's reason, or if the map has errors or the snapshot is not of this map.
 */
export function solveInWorker(mapText: string, options: WorkerOptions = {}): Promise<Answer> {
  const { signal, ...rest } = options;
  return askOnce(startSolver, { mapText, ...rest }, signal);
}

/** Solves a packed game, and finds what to warn of. It rejects if the game has errors. */
export function solveGameInWorker(packed: string, signal: AbortSignal): Promise<GameAnswer> {
  return askOnce(startSolver, { game: packed }, signal);
}

/** What each of a script's steps by intent comes to, in order. */
export function directInWorker(
  script: string,
  mapText: string,
  signal: AbortSignal,
): Promise<Moves[]> {
  return askOnce(startSolver, { steps: script, mapText }, signal);
}

export function writeTestInWorker(test: TestRequest, signal: AbortSignal): Promise<WrittenTest> {
  return askOnce(startSolver, { test }, signal);
}

/** The problems that loading a map finds, without holding the page up. */
export function checkInWorker(mapText: string, signal: AbortSignal): Promise<Problem[]> {
  return askOnce(startSolver, { check: mapText }, signal);
}

/** A map's traps. Null if it has no exit, or allows dead ends. */
export function findTrapsInWorker(
  mapText: string,
  signal: AbortSignal,
): Promise<TrapAnswer | null> {
  return askOnce(startSolver, { traps: mapText }, signal);
}
