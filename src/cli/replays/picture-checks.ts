import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import pixelmatch from 'pixelmatch';
import { UnusableFile } from '../../engine/map/file-contents';
import { quote } from '../../engine/map/problem';
import { blankPixels, pngOf, type Pixels } from '../../engine/paint/still/pixels';
import type { Studio } from '../../engine/paint/still/studio';
import type { PictureJudge } from '../../engine/replay/checks';
import { WrongName } from '../../engine/replay/names';
import { partsOf, type Replay } from '../../engine/replay/open';
import type { World } from '../../engine/world/world';
import { FileError, readBytes, tryFile, withPlainErrors } from '../files';
import { isWithin, type Home } from '../named-files';
import { isSameFile, mayReplace, writeOutput } from '../output';
import { decodePicture, readPixels } from '../pictures';
import { openStudio } from '../studio';

/** How far apart two colours may be and count as one, from 0 to 1, and how many pixels may differ. */
const THRESHOLD = 0.03;
const MOST_DIFFERENT = 8;

/** Compares the views of one replay with the pictures that it names, which lie in its folder or below. */
export class PictureChecks {
  /** With `--update`: the pictures to write, once the whole replay has passed. */
  readonly renewed = new Map<string, Pixels>();

  private constructor(
    private readonly folder: string,
    private readonly studios: ReadonlyMap<World, Studio>,
    /** By path: the picture, or why there is none. */
    private readonly stored: ReadonlyMap<string, Pixels | string | null>,
    private readonly updates: boolean,
  ) {}

  static async open(
    file: string,
    replay: Replay,
    home: Home,
    /** The map's own pictures, which a check must never replace. */
    inUse: readonly string[],
    updates = false,
  ): Promise<PictureChecks> {
    const folder = dirname(file);
    const [studios, stored] = [new Map<World, Studio>(), new Map<string, Pixels | string | null>()];
    for (const { world, commands } of partsOf(replay)) {
      for (const command of commands) {
        const name = command.type === 'check' && command.check.picture;
        if (!name) continue;
        if (!studios.has(world)) studios.set(world, await openStudio(world, home));
        if (!stored.has(name)) stored.set(name, await readStored(folder, name, inUse));
      }
    }
    return new PictureChecks(folder, studios, stored, updates);
  }

  readonly judge: PictureJudge = (name, { world, state }, isExpected) => {
    const path = join(this.folder, name);
    const stored = this.renewed.get(path) ?? this.stored.get(name);
    if (typeof stored === 'string')
      throw new WrongName(`The picture ${quote(name)} cannot be used. ${stored}`);
    const actual = this.studios.get(world)!.drawView(state, stored ?? undefined);
    const { width, height } = actual;
    const difference = blankPixels(width, height);
    const options = { threshold: THRESHOLD, includeAA: true };
    const count = stored
      ? pixelmatch(stored.data, actual.data, difference.data, width, height, options)
      : Infinity;
    const [actualFile, differenceFile] = ['actual', 'diff'].map((part) =>
      path.replace(/\.png$/i, `.${part}.png`),
    );

    const isRenewed =
      count > MOST_DIFFERENT && isExpected && this.updates && !this.renewed.has(path);
    if (isRenewed) this.renewed.set(path, actual);
    if (count <= MOST_DIFFERENT || isRenewed) {
      for (const old of [actualFile, differenceFile])
        if (existsSync(old) && mayReplace(old, 'picture')) rmSync(old);
      return null;
    }
    if (!stored) {
      const advice = isExpected ? ' To write it, run "roomcast replay --update".' : '';
      throw new WrongName(
        `There is no picture ${quote(name)}. ${this.show('The view', actualFile, actual)}${advice}`,
      );
    }
    if (!isExpected) return 'it differs';
    const shown = [
      this.show('The view', actualFile, actual),
      this.show('The difference', differenceFile, difference),
    ];
    return `${count} of its ${width * height} pixels differ. ${shown.join(' ').slice(0, -1)}`;
  };

  /** Throws a FileError. */
  writeRenewed(): void {
    for (const [path, pixels] of this.renewed) this.write(path, pixels);
  }

  /** Writes a picture for the author to look at, and gives a sentence that says where. */
  private show(what: string, path: string, pixels: Pixels): string {
    const { error } = tryFile(() => this.write(path, pixels));
    return error
      ? `${what} was not saved. ${error.message}`
      : `${what} is in ${relative(this.folder, path)}.`;
  }

  private write(path: string, pixels: Pixels): void {
    if (!liesWithin(this.folder, path) || !mayReplace(path, 'picture'))
      throw new FileError('Another file is in its place.');
    withPlainErrors(() => mkdirSync(dirname(path), { recursive: true }));
    writeOutput(path, pngOf(pixels));
  }
}

/** Replays may come from strangers, so links are followed before judging, as far as the path exists. */
function liesWithin(folder: string, path: string): boolean {
  let known = resolve(path);
  while (!lstatSync(known, { throwIfNoEntry: false })) known = dirname(known);
  return (
    existsSync(known) &&
    isWithin(realpathSync(folder), realpathSync(known)) &&
    isWithin(resolve(folder), resolve(path))
  );
}

/** Null if there is no such file yet. A string says why it cannot be used. */
async function readStored(
  folder: string,
  name: string,
  inUse: readonly string[],
): Promise<Pixels | string | null> {
  const path = resolve(folder, name);
  try {
    if (!withPlainErrors(() => liesWithin(folder, path)))
      return "It lies outside the replay's folder.";
    if (inUse.some((file) => isSameFile(file, path))) return 'The map uses it.';
    if (!existsSync(path) || statSync(path).size === 0) return null;
    const bytes = readBytes(path);
    if (!mayReplace(path, 'picture')) return 'It is not a PNG.';
    await decodePicture(bytes);
    return await readPixels(bytes);
  } catch (error) {
    if (error instanceof FileError || error instanceof UnusableFile) return error.message;
    throw error;
  }
}
