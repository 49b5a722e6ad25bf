import type { Light } from './light';
import type { Squares } from './squares';
import { FLOOR, TILE_TEXELS, type Facing, type Page } from './tiling';
import { SlotWatch } from './watch';

/** A texel lies on no surface, or on one, or is held down to the light beyond a straight thin wall. */
export const [UNUSED, USED, HELD] = [0, 1, 2];
/** In a tile's `bounce`, this stands for an amount of 1. */
export const BOUNCE_UNIT = 8192;

/** Room for the texels of so many tiles. It is set aside at once, so that play does not go on taking more. */
export class TileMemory {
  readonly bytes: readonly Uint8Array[];
  readonly bounce: Uint16Array;
  readonly points: Float32Array | null;
  readonly words: Uint32Array;

  constructor(tiles: number, hasPoints: boolean) {
    const texels = tiles * TILE_TEXELS;
    this.bytes = Array.from({ length: 3 }, () => new Uint8Array(texels));
    this.bounce = new Uint16Array(3 * texels);
    this.points = hasPoints ? new Float32Array(3 * texels) : null;
    this.words = new Uint32Array(texels);
  }
}

export class Tile {
  facing: Facing = FLOOR;
  /** The plane's x, y or z, in texels. For charts, the id of their page. */
  plane = 0;
  tileU = 0;
  tileV = 0;
  twist = 0;
  page: Page | null = null;
  /** For a picture that stands alone: only the texels at the corners of these squares are baked. */
  only: Squares | null = null;
  /** The next tile with the same hash. */
  next: Tile | null = null;

  /** The last frames that showed it, that showed it or looked ahead to it, and that finished baking it. */
  seenIn = -Infinity;
  wantedIn = 0;
  bakedIn = 0;
  /** Of the tiles that are out of date, that with the lowest is baked first. */
  turn = 0;
  /** It has only the even ambient light, and so is never baked. */
  isPlain = false;
  /** How far its baking has come. Once it is ready it is drawn, even while it is baked again. */
  hasLights = false;
  isLaidOut = false;
  isWhole = false;
  isReady = false;
  isUnderSky = false;
  /** For a floor: a bit for each of its cells that it lit when it was last baked. */
  cells = 0;

  /** For each texel: its use; and from 0 to 255, how little it is hemmed in, and how far it is out of doors. */
  readonly uses: Uint8Array;
  readonly openness: Uint8Array;
  readonly outdoors: Uint8Array;
  /** For each texel: the red, green and blue that bounce to it, and the x, y and z of its sample. */
  readonly bounce: Uint16Array;
  readonly points: Float32Array | null;
  /** The sum, which the atlas fades towards: red, green, blue and how it wavers. */
  readonly texels: Uint8Array;
  /** The same, as one number for each texel. */
  readonly words: Uint32Array;
  /** The first of a chain: the sun's, or else the nearest lamp's. */
  contributions: Contribution | null = null;
  /** What its layout depends on, and its contributions, and its bounce. */
  readonly watch = new SlotWatch();
  readonly lightWatch = new SlotWatch();
  readonly bounceWatch = new SlotWatch();

  /** It has one row of the atlas. */
  constructor(
    readonly row: number,
    { bytes, bounce, points, words }: TileMemory,
  ) {
    const [from, to] = [row * TILE_TEXELS, (row + 1) * TILE_TEXELS];
    [this.uses, this.openness, this.outdoors] = bytes.map((all) => all.subarray(from, to));
    this.bounce = bounce.subarray(3 * from, 3 * to);
    this.points = points && points.subarray(3 * from, 3 * to);
    this.words = words.subarray(from, to);
    this.texels = new Uint8Array(words.buffer, 4 * from, 4 * TILE_TEXELS);
  }

  /** Makes it another tile, with nothing baked. */
  rename(
    facing: Facing,
    plane: number,
    tileU: number,
    tileV: number,
    twist: number,
    page: Page | null,
  ): void {
    Object.assign(this, { facing, plane, tileU, tileV, twist, page, seenIn: -Infinity });
    this.restrict(null);
  }

  /** Forgets what has been baked, and sets `only`. */
  restrict(only: Squares | null): void {
    this.only = only;
    this.hasLights = this.isLaidOut = this.isWhole = this.isReady = false;
  }

  /** Whether any of a rectangle of its squares is to be baked. */
  wants(left: number, top: number, width: number, height: number): boolean {
    return this.only?.hasAnyIn(left, top, width, height) ?? true;
  }
}

/** What one light gives one tile. It is kept apart, so that switching a lamp is only a sum. */
export class Contribution {
  light!: Light;
  isBaked = false;
  lit = false;
  /** If not, `amounts` is missing or left over. */
  reaches = false;
  amounts: Float32Array | null = null;
  readonly watch = new SlotWatch();
  /** That of the tile's next light, which is further away. */
  next: Contribution | null = null;
}

/** Memory is taken for so many lights' amounts at a time, which is enough for most rooms. */
const AMOUNTS_AT_ONCE = 2048;

/**
 * Tiles share these, as most of the lamps that are tried on one turn out not to reach it. Only those
 * that do are given `amounts`, which is nearly all of the memory.
 */
export class SpareContributions {
  private bare: Contribution | null = null;
  private withAmounts: Contribution | null = null;
  private unused = new Float32Array(0);

  take(light: Light, next: Contribution | null): Contribution {
    const contribution = this.bare ?? new Contribution();
    this.bare = contribution.next;
    contribution.light = light;
    contribution.next = next;
    contribution.isBaked = contribution.lit = contribution.reaches = false;
    contribution.watch.count = 0;
    return contribution;
  }

  /** They still hold whatever they held before. */
  takeAmounts(): Float32Array {
    const giver = this.withAmounts;
    if (!giver?.amounts) {
      const block =
        this.unused.length > 0 ? this.unused : new Float32Array(AMOUNTS_AT_ONCE * TILE_TEXELS);
      this.unused = block.subarray(TILE_TEXELS);
      return block.subarray(0, TILE_TEXELS);
    }
    const { amounts } = giver;
    giver.amounts = null;
    this.withAmounts = this.putBack(giver);
    return amounts;
  }

  /** Gives what came after it. */
  putBack(contribution: Contribution): Contribution | null {
    const { next, amounts } = contribution;
    contribution.next = amounts ? this.withAmounts : this.bare;
    if (amounts) this.withAmounts = contribution;
    else this.bare = contribution;
    return next;
  }
}
