import { SKY } from '../map/doc';
import type { ThingData } from '../map/write';
import { shuffled, type Random } from '../math/random';
import { opposite, SIDE_NAMES, SIDES, turnSide, type Side } from '../math/sides';
import { beyond, centreOf, edgeOf, shorterSide, type Rect, type Point } from './rect';
import type { Site } from './site';
import type { Theme } from './themes';
import { MIRROR } from './tiles';

const LAMP_SPACING = 9;
const GRAND_SIZES: Record<string, number> = {
  statue: 1.15,
  fountain: 1.2,
  orrery: 1.1,
  globe: 0.8,
};
/** These look right twice along one wall. */
const PAIRED = ['armour', 'urn', 'plant', 'bust', 'barrel'];

/** Lights and furnishes one room, with at most `allowance` things. What matters most comes first. */
export class Furnisher {
  constructor(
    private readonly site: Site,
    private readonly room: Rect,
    private readonly theme: Theme,
    private readonly random: Random,
    private allowance: number,
  ) {}

  furnish(): void {
    const { room, random, theme } = this;
    this.addCentrepiece();
    this.addMainLamps();
    const [lit, ...others] = shuffled(SIDES, random);
    this.addAccentLamps(lit);
    if (shorterSide(room) >= 7) this.addAccentLamps(opposite(lit));
    if (theme.pictures.length > 0 && random.chance(0.25)) this.addMirror(others[0]);
    for (const side of [...others, lit]) {
      this.addPictures(side);
      if (shorterSide(room) >= 3 && random.chance(0.6)) this.addFurniture(side);
    }
  }

  private addCentrepiece(): void {
    const centre = centreOf(this.room);
    if (shorterSide(this.room) < 5) return;
    const { floorMaterial } = this.site.tileAt(centre).entry;
    const picture =
      floorMaterial === 'water'
        ? 'fountain'
        : floorMaterial === 'grass'
          ? 'tree'
          : this.random.pick(this.theme.centrepieces);
    // The middle of a grand room needs something larger than life.
    const isGrand = shorterSide(this.room) >= 7 && picture in GRAND_SIZES;
    this.addProp(centre, picture, isGrand ? GRAND_SIZES[picture] : undefined);
  }

  private addMainLamps(): void {
    const { site, room, theme } = this;
    const stations = (from: number, length: number): number[] => {
      const count = Math.min(3, Math.ceil(length / LAMP_SPACING));
      return Array.from(
        { length: count },
        (_, i) => from + Math.floor(((i + 0.5) * length) / count),
      );
    };
    const radius = Math.min(12, 4 + (Math.max(room.width, room.height) >> 1));
    for (const y of stations(room.y, room.height)) {
      for (const x of stations(room.x, room.width)) {
        const cell = { x, y };
        if (site.isWall(cell)) continue;
        const { floor = 0, ceiling = 1, ceilingMaterial } = site.tileAt(cell).entry;
        const lamp = { kind: 'lamp', color: theme.light, radius };
        if (ceilingMaterial === SKY)
          this.addStandingLamp(beyond(cell, this.random.pick(SIDES)), lamp);
        else if (ceiling - floor > 2)
          this.add(cell, { ...lamp, style: 'chandelier', strength: 1.3 });
        else this.add(cell, lamp);
      }
    }
  }

  private addAccentLamps(side: Side): void {
    const lamp = { kind: 'lamp', color: this.theme.accent, strength: 0.8, radius: 5 };
    const margin = edgeOf(this.room, side).length > 5 ? 1 : 0;
    for (const cell of this.pairAlong(side, margin)) this.addStandingLamp(cell, lamp);
  }

  private addStandingLamp(cell: Point, lamp: ThingData): void {
    if (!this.site.isVacant(cell)) return;
    this.site.keep(cell);
    this.add(cell, { ...lamp, style: this.theme.standingLamp });
  }

  private addMirror(side: Side): void {
    const { site } = this;
    const edge = edgeOf(this.room, side);
    const middle = edge.length >> 1;
    const glass = edge.slice(middle - 1, middle + 2).map((cell) => beyond(cell, side));
    const isBacked = (cell: Point): boolean =>
      site.isFree(cell) &&
      [cell, ...[0, 1, 3].map((turns) => beyond(cell, turnSide(side, turns)))].every((solid) =>
        site.isWall(solid),
      );
    if (edge.length < 5 || !glass.every(isBacked)) return;
    for (const cell of glass) site.set(cell, MIRROR);
  }

  private addPictures(side: Side): void {
    const { pictures } = this.theme;
    if (pictures.length === 0) return;
    const edge = edgeOf(this.room, side);
    const spots = edge.length > 6 ? this.pairAlong(side, 2) : [edge[edge.length >> 1]];
    const choice = shuffled(pictures, this.random);
    spots.forEach((cell, i) => {
      const hasWall = this.site.tileAt(beyond(cell, side)).entry.wall === this.theme.wall;
      if (!hasWall || !this.site.isVacant(cell)) return;
      this.site.keep(cell);
      const picture = choice[i % choice.length];
      this.add(cell, { kind: 'picture', picture, side: SIDE_NAMES[side], size: 0.7, height: 0.7 });
    });
  }

  private addFurniture(side: Side): void {
    const picture = this.random.pick(this.theme.furniture);
    const length = edgeOf(this.room, side).length;
    const cells = this.pairAlong(side, length > 8 ? 3 : 1);
    for (const cell of PAIRED.includes(picture) ? cells : cells.slice(1))
      this.addProp(cell, picture);
  }

  /** The two cells along a wall that are `margin` cells from its ends. */
  private pairAlong(side: Side, margin: number): Point[] {
    const edge = edgeOf(this.room, side);
    return edge.length > 2 * margin + 2 ? [edge[margin], edge[edge.length - 1 - margin]] : [];
  }

  private addProp(cell: Point, picture: string, size?: number): void {
    if (this.allowance <= 0 || !this.site.tryToBlock(cell)) return;
    this.add(cell, { kind: 'prop', picture, size });
  }

  private add(cell: Point, thing: ThingData): void {
    if (this.allowance-- > 0) this.site.add(cell, thing);
  }
}
