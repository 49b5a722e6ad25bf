/** The last step for the command and the page alike: rooms or a game become one HTML file, or a zip. */
import { sourceIn } from '../game/read';
import { embedded } from '../map/file-contents';
import { pngOf } from '../paint/still/pixels';
import type { PictureReader } from '../paint/still/layers';
import { startState } from '../sim/start';
import type { World } from '../world/world';
import type { ShareOptions } from './comments';
import type { FileAccess } from './embed-files';
import { emblemsOf, type SharedGame } from './game';
import { writeGamePage, writePage, type SharedRoom } from './page';
import { withScores } from './sounds';
import { PAGE_FILE, writeZip } from './zip';

/** What differs between the command and the page. */
export interface Press {
  readonly template: string;
  readonly access: FileAccess;
  /** By a name such as `score-house`. */
  readScore(name: string): Uint8Array | Promise<Uint8Array>;
  readonly pictures: PictureReader;
}

export interface PublishOptions extends ShareOptions {
  readonly asZip?: boolean;
}

const [ICON_FILE, PREVIEW_FILE] = ['icon.png', 'preview.jpg'];

export async function publish(
  what: SharedGame | readonly SharedRoom[],
  press: Press,
  options: PublishOptions = {},
): Promise<string | Uint8Array> {
  const game = 'doc' in what ? what : null;
  const worlds = 'doc' in what ? what.worlds : what.map(({ world }) => world);
  const draw =
    game || options.asZip
      ? (): Promise<Uint8Array> => drawOpening(worlds[0], game, press)
      : undefined;
  const { icon, preview } = await emblemsOf(game?.doc ?? { files: new Map() }, press.access, draw);
  const head = {
    icon: icon && embedded(icon),
    // A site that shows a link fetches this itself, and so needs a file where there can be one.
    preview: preview && (options.asZip ? PREVIEW_FILE : embedded(preview)),
  };
  const template = await withScores(press.template, worlds, game?.doc, press.readScore);
  const page =
    'doc' in what ? writeGamePage(template, what, head) : writePage(template, what, options, head);
  if (!options.asZip) return page;
  return writeZip(
    new Map<string, string | Uint8Array>([
      [PAGE_FILE, page],
      [ICON_FILE, icon!],
      [PREVIEW_FILE, preview!],
    ]),
  );
}

async function drawOpening(
  world: World,
  game: SharedGame | null,
  press: Press,
): Promise<Uint8Array> {
  const { Studio } = await import('../paint/still/studio');
  const own: PictureReader['own'] = (file, sizeFor) =>
    press.pictures.own(
      { ...file, source: game ? sourceIn(game.doc, file.source) : file.source },
      sizeFor,
    );
  const studio = await Studio.open(world, { ...press.pictures, own });
  return pngOf(studio.drawView(startState(world), { width: 960, height: 504 }));
}
