import { loadMap } from '../../../engine/map/load';
import type { Answer, Director } from '../../../engine/replay/intents';
import { openReplay } from '../../../engine/replay/open';
import { newDirector } from '../../../engine/solve/steps/direct';
import { writeTest, type TestRequest } from '../../../engine/solve/steps/write-test';
import { gameAnswer } from './game-answer';
import { answerPlayer, serve, type PlayerJob } from './jobs';
import { trapAnswer } from './trap-answer';

export type Job =
  | PlayerJob
  /** The problems of a map's text. */
  | { readonly check: string }
  | { readonly traps: string }
  /** A packed game. */
  | { readonly game: string }
  /** The answer to each of a script's steps by intent, in order. */
  | { readonly steps: string; readonly mapText: string }
  | { readonly test: TestRequest };

function answersIn(script: string, mapText: string): Answer[] {
  const answers: Answer[] = [];
  const director = newDirector();
  const direct: Director = (...intent) => answers[answers.push(director(...intent)) - 1];
  openReplay(script, { mapText, direct });
  return answers;
}

serve((job: Job): unknown => {
  if ('check' in job) return loadMap(job.check).problems;
  if ('traps' in job) return trapAnswer(job.traps);
  if ('game' in job) return gameAnswer(job.game);
  if ('steps' in job) return answersIn(job.steps, job.mapText);
  return 'test' in job ? writeTest(job.test) : answerPlayer(job);
});
