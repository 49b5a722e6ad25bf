import { InvalidArgumentError, type Command } from 'commander';
import { GameRooms } from '../../engine/game/rooms';
import { solveAny } from '../../engine/library/answers';
import { explainFailure } from '../../engine/replay/failure';
import { openReplay } from '../../engine/replay/open';
import { runOpened } from '../../engine/replay/run';
import { cautionsAbout } from '../../engine/share/cautions';
import type { SharedGame } from '../../engine/share/game';
import { ShareError, writeLink } from '../../engine/share/link';
import type { SharedRoom } from '../../engine/share/page';
import { newDirector } from '../../engine/solve/steps/direct';
import { blaming } from '../blaming';
import { readText } from '../files';
import { levelOption } from '../options';
import { readShared } from '../sharing';
import type { Terminal } from '../terminal';

interface LinkOptions {
  readonly base?: string;
  readonly proof?: boolean;
  readonly comments?: boolean;
  readonly level?: number;
}

/** The address of `npm start`. */
const DEFAULT_BASE = 'http://127.0.0.1:5173/';

export const HELP = `
The link holds the whole room, so nothing is uploaded.

Examples:
  roomcast link room.json --base https://example.org/roomcast/
  roomcast link room.json --proof
  roomcast link room.json walk.replay`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Print a link that holds a map or a game, and a replay if wanted.')
    .argument('<map>', 'a map or game file')
    .argument('[replay]', 'a replay that passes on that map')
    .option('--base <url>', `the site that opens the link (default: ${DEFAULT_BASE})`, parseBase)
    .option('--proof', "carry the solver's route")
    .option('--comments', "keep the map's comments, which are otherwise left out")
    .addOption(levelOption())
    .action(async (file: string, replayFile: string | undefined, options: LinkOptions) => {
      const { base = DEFAULT_BASE, proof } = options;
      if (proof && replayFile !== undefined) {
        command.error('error: a link holds one replay. Give either that file or --proof.');
      }
      const room = await readShared(file, terminal, options);
      if (!room) return;
      const walk =
        replayFile === undefined ? undefined : await readPassing(replayFile, room, terminal);
      if (walk === null) return;
      await blaming(file, terminal, async () => {
        const linked = { map: room.text, replay: proof ? prove(room) : walk };
        const link = await writeLink(base, 'world' in room ? room.world : null, linked, {
          ...options,
          direct: newDirector(),
        });
        terminal.print([link]);
        const cautions = cautionsAbout(link, new URL(base).hostname);
        if (cautions.length === 0) return;
        terminal.warn([...cautions, '"roomcast export" makes a single file that anyone can open.']);
      });
    });
}

function parseBase(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give a whole address, such as https://example.org/roomcast/.');
  }
  const url = new URL(text);
  url.hash = '';
  return url.href;
}

/** Null unless the replay passes in that room. */
async function readPassing(
  file: string,
  room: SharedRoom | SharedGame,
  terminal: Terminal,
): Promise<string | null> {
  const text = await blaming(file, terminal, () => readText(file));
  if (text === null) return null;
  const { failure } = runOpened(openReplay(text, { mapText: room.text, direct: newDirector() }), {
    skipsPictures: true,
  });
  return failure ? terminal.fail(explainFailure(file, text, failure)) : text;
}

function prove(shared: SharedRoom | SharedGame): string {
  const { result, lines } = solveAny('world' in shared ? shared.world : new GameRooms(shared.doc));
  if (result.verdict === 'solved') return lines().join('\n');
  throw new ShareError(`There is no proof. ${result.reason}.`);
}
