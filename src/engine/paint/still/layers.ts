/** A room's pictures in plain arrays, as the medium tier has them on a GPU. */
import { picturesOf, type Pictured } from '../../cast/world-pictures';
import { filesOf, type NamedFile } from '../../map/named-files';
import { DIAL_FACE, type Look } from '../../world/look';
import type { World } from '../../world/world';
import { emboss } from '../emboss';
import type { LayeredPictures, Layers } from '../palette';
import { dialFace } from './dial-face';
import { blankPixels, cropped, halved, type Pixels } from './pixels';

/** How the command or the page decodes pictures. Each gives null for one that cannot be had. */
export interface PictureReader {
  /** By its path under `assets/`. */
  builtIn(path: string): Promise<Pixels | null>;
  /** `sizeFor` is told the picture's own size, and says what to stretch it to. */
  own(
    file: NamedFile,
    sizeFor: (width: number, height: number) => Omit<Pixels, 'data'>,
  ): Promise<Pixels | null>;
}

/** The side that an author's picture is brought to, for each of its frames. */
const OWN_SIDE = 512;
const SMALL_OWN_SIDE = 128;

/** One frame, with its colours multiplied by alpha. Its pixels are prepared only once it is drawn. */
export class Layer {
  private readonly copies: Pixels[] = [];

  constructor(
    private readonly prepare: () => Pixels,
    /** The cells that it covers each way. */
    readonly cells = 1,
    /** A sprite ends at its edges. */
    readonly repeats = true,
    /** The light in which it shows however dark the room, from 0 to 1. */
    readonly glow = 0,
  ) {}

  /** The picture itself, and then copies of half the size each time, down to one pixel. */
  get mipmaps(): readonly Pixels[] {
    const { copies } = this;
    if (copies.length > 0) return copies;
    for (let copy = this.prepare(); copies.push(copy), copy.width * copy.height > 1;)
      copy = halved(copy);
    return copies;
  }
}

export class StillPictures implements LayeredPictures {
  /** Only a GPU gains by leaving out what large sprites hide, so they are never taken for large. */
  readonly size = Infinity;
  readonly layers: Layer[] = [];
  sky: Pixels | null = null;
  private readonly surfaces = new Map<string, Layers>();
  private readonly sprites = new Map<string, Layers>();

  layersOf(name: string): Layers {
    return this.surfaces.get(name) as Layers;
  }

  layersFor(look: Look): Layers {
    return this.sprites.get(keyOf(look)) as Layers;
  }

  add(pictured: Pictured, isSprite: boolean, { frames, aspect = 1, own }: Loaded): void {
    const byKey = isSprite ? this.sprites : this.surfaces;
    byKey.set(isSprite ? keyOf(pictured) : pictured.picture, {
      source: { aspect, own },
      first: this.layers.length,
      frames: frames.length,
      footprints: [],
    });
    this.layers.push(...frames);
  }
}

interface Loaded {
  readonly frames: readonly Layer[];
  readonly aspect?: number;
  readonly own?: boolean;
}

function keyOf({ picture, isStill = false }: Pictured): string {
  return `${isStill} ${picture}`;
}

/** Built-in pictures are decoded once for each reader. */
const decoded = new WeakMap<PictureReader['builtIn'], Map<string, Promise<Loaded | null>>>();

export async function loadStillPictures(
  world: World,
  reader: PictureReader,
): Promise<Record<'surfaces' | 'overlays', StillPictures>> {
  const { textures, sky } = world.scenery;
  const known = decoded.get(reader.builtIn) ?? new Map<string, Promise<Loaded | null>>();
  decoded.set(reader.builtIn, known);
  const load = async (use: keyof typeof BUILT_IN, pictured: Pictured): Promise<Loaded> => {
    const { picture: name, color } = pictured;
    const key = `${use} ${name}`;
    if (!textures.has(name) && !known.has(key)) known.set(key, BUILT_IN[use](name, reader));
    const loaded = await (textures.has(name)
      ? loadOwn(world, pictured, use, reader)
      : known.get(key));
    const plain = {
      width: 1,
      height: 1,
      data: Uint8ClampedArray.of(color >> 16, (color >> 8) & 255, color & 255, 255),
    };
    return loaded ?? { frames: [new Layer(() => plain, 1, use !== 'sprites')] };
  };

  const [surfaces, overlays] = [new StillPictures(), new StillPictures()];
  const pictures = picturesOf(world);
  const uses = ['surfaces', 'panes', 'sprites'] as const;
  const jobs = uses.flatMap((use) =>
    pictures[use].map((pictured) => ({ use, pictured, job: load(use, pictured) })),
  );
  surfaces.sky = sky && (await reader.builtIn(`skies/${sky}.webp`));
  for (const { use, pictured, job } of jobs) {
    (use === 'surfaces' ? surfaces : overlays).add(pictured, use === 'sprites', await job);
  }
  return { surfaces, overlays };
}

const BUILT_IN = {
  async surfaces(name: string, { builtIn }: PictureReader): Promise<Loaded | null> {
    const [colors, relief] = await Promise.all(
      ['', '.relief'].map((part) => builtIn(`textures/fine/${name}${part}.webp`)),
    );
    if (!colors) return plainPicture(name, builtIn);
    const embossed = (): Pixels => ({
      ...colors,
      data: relief ? emboss(colors.data, relief.data, colors.width) : colors.data,
    });
    return { frames: [new Layer(embossed, 2)] };
  },
  async panes(name: string, { builtIn }: PictureReader): Promise<Loaded | null> {
    const fine = await builtIn(`textures/fine/${name}.webp`);
    if (!fine) return plainPicture(name, builtIn);
    return {
      frames: [new Layer(() => premultiplied(cropped(fine, 0, fine.width / 2, fine.height / 2)))],
    };
  },
  async sprites(name: string, { builtIn }: PictureReader): Promise<Loaded | null> {
    const row = name.startsWith(DIAL_FACE)
      ? dialFace(Number(name.slice(DIAL_FACE.length)))
      : ((await builtIn(`sprites/fine/${name}.webp`)) ?? (await builtIn(`sprites/${name}.png`)));
    return row && { frames: framesOf(row, Math.ceil(row.width / row.height), name === 'halo') };
  },
};

async function plainPicture(
  name: string,
  builtIn: PictureReader['builtIn'],
): Promise<Loaded | null> {
  const picture = await builtIn(`textures/${name}.png`);
  return picture && { frames: [new Layer(() => premultiplied(picture))] };
}

async function loadOwn(
  { scenery }: World,
  { picture: name, isStill }: Pictured,
  use: string,
  reader: PictureReader,
): Promise<Loaded | null> {
  const texture = scenery.textures.get(name)!;
  const [file] = filesOf({ textures: { [name]: texture }, sounds: {} });
  let [count, aspect] = [1, 1];
  const row = await reader.own(file, (width, height) => {
    const isRow = use === 'sprites' && !isStill && width % height === 0;
    count = texture.frames ?? (isRow ? width / height : 1);
    aspect = width / count / height;
    if (Math.max(width / count, height) <= SMALL_OWN_SIDE && width % count === 0)
      return { width, height };
    return { width: OWN_SIDE * Math.min(count, 64), height: OWN_SIDE };
  });
  if (!row) return null;
  count = Math.min(count, row.width, 64);
  if (use === 'sprites') return { frames: framesOf(row, count), aspect, own: true };
  const first = (): Pixels =>
    premultiplied(cropped(row, 0, Math.floor(row.width / count), row.height));
  return {
    frames: [new Layer(first, 1, true, typeof texture.glow === 'number' ? texture.glow : 0)],
    own: true,
  };
}

function framesOf(row: Pixels, count: number, isAdditive = false): Layer[] {
  const width = Math.floor(row.width / count);
  const frameAt = (i: number) => (): Pixels =>
    premultiplied(cropped(row, i * width, width, row.height), isAdditive);
  return Array.from({ length: count }, (_, i) => new Layer(frameAt(i), 1, false));
}

/** An additive picture adds to what is behind it, and hides none of it. */
function premultiplied({ width, height, data }: Pixels, isAdditive = false): Pixels {
  const result = blankPixels(width, height);
  for (let i = 0; i < data.length; i += 4) {
    for (let part = 0; part < 3; part++)
      result.data[i + part] = (data[i + part] * data[i + 3]) / 255;
    result.data[i + 3] = isAdditive ? 0 : data[i + 3];
  }
  return result;
}
