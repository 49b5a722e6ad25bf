/** Light that has bounced once. It is gathered at one probe in each cell's air, and blended between them. */
import type { Place } from '../map/dressing/survey';
import { SIDES, turnedX, turnedY } from '../math/sides';
import { toCells } from '../math/units';
import { floorOf } from '../world/column';
import { Line } from '../world/line';
import type { Material } from '../world/material';
import { stopsSight } from '../world/hits';
import { unshadedLight } from './falloff';
import { linearColor, type Light, type Rgb } from './light';
import { LightSample } from './sample';
import { WHOLE } from './shadows';
import type { Sources } from './sources';
import { CHARTS } from './tiling';
import { SlotWatch } from './watch';

/** In cells: how far a probe looks, and the most that it is above its floor. */
const RAY_LENGTH = 6;
const HIGHEST = 1;
/** A quarter turn leaves these as they are, so a probe gathers the same on both sides of a portal. */
const RAYS = Array.from({ length: 8 }, (_, i) => {
  const z = (i - 3.5) / 4;
  const [level, bearing] = [Math.sqrt(1 - z * z), 0.3 + i * 0.97];
  const [x, y] = [level * Math.cos(bearing), level * Math.sin(bearing)];
  return SIDES.map((turns) => [turnedX(x, y, turns), turnedY(x, y, turns), z]);
}).flat();
/** Half of them look up, and half down. */
const RAY_SHARE = 2 / RAYS.length;
/** One bounce stands for all of them, so it is made this much stronger. */
const GAIN = 1.7;
/** Indoors the sky is made this much brighter, as the eye there is used to the dark, but never brighter than outdoors. */
const SKY_GAIN = 3.5;
/** A probe that sees this share of the sky gets all of the aureole. */
const OPEN_SKY = 0.6;
/** Only this many of the nearest lamps bounce, and only where they give at least FAINTEST. */
const MOST_LAMPS = 12;
const FAINTEST = 0.01;
/** In cells: a surface's light is measured this far before it. */
const STANDOFF = 0.02;
/** When more probes than this are kept, they are all forgotten. */
const MOST_KEPT = 40_000;

export class Probe {
  /** The red, green and blue that come from above, and then those from below. */
  readonly light = new Float32Array(6);
  readonly watch = new SlotWatch();
  z = NaN;
  /** How much of the aureole reaches it, from 0 indoors to 1 in the open. */
  openSky = 0;
}

export class Probes {
  private readonly kept = new Map<number, Probe>();
  private readonly lampsByPlace = new Map<number, readonly Light[]>();
  private readonly albedos = new Map<Material, Rgb>();
  private readonly line = new Line();
  private readonly hit = new LightSample();
  private readonly arriving = new Float64Array(3);

  constructor(private readonly sources: Sources) {}

  /** As it was last gathered, if it has been. */
  find({ x, y, span }: Place, twist: number): Probe | undefined {
    return this.kept.get(this.keyOf(x, y, span.index) * 4 + this.sources.sunTwist(twist));
  }

  gather(place: Place, twist: number): Probe {
    const { line, sources, kept, arriving } = this;
    const { x, y, span } = place;
    if (kept.size > MOST_KEPT) for (const map of [kept, this.lampsByPlace]) map.clear();
    const probe = this.find(place, twist) ?? new Probe();
    kept.set(this.keyOf(x, y, span.index) * 4 + sources.sunTwist(twist), probe);
    const floor = toCells(floorOf(span, sources.slots));
    probe.z = floor + Math.min(HIGHEST, (toCells(span.ceiling) - floor) / 2);
    const light = probe.light.fill(0);
    const { fromSky } = sources.daylight;
    const skyShares = [0, 0];
    probe.watch.count = 0;
    for (const ray of RAYS) {
      line.from(x, y, span, 0, 0, probe.z).along(ray[0], ray[1], ray[2]);
      const material = this.follow(probe.watch);
      const half = ray[2] > 0 ? 0 : 1;
      if (!material) {
        if (line.span.sky) skyShares[half] += RAY_SHARE;
        continue;
      }
      arriving.fill(0);
      if (line.span.sky) this.add(fromSky, 1);
      this.lightHit(twist + line.turns, probe.watch);
      const albedo = this.albedoOf(material);
      for (let part = 0; part < 3; part++)
        light[3 * half + part] += arriving[part] * albedo[part] * RAY_SHARE;
    }
    for (let i = 0; i < light.length; i++) {
      light[i] +=
        fromSky[i % 3] * Math.min(1, skyShares[i < 3 ? 0 : 1] * (span.sky ? 1 : SKY_GAIN));
    }
    probe.openSky = span.sky ? Math.min(1, skyShares[0] / OPEN_SKY) : 0;
    return probe;
  }

  /** Follows the line to a surface, puts `hit` there, and gives its material. Furniture is passed through. */
  private follow(watch: SlotWatch): Material | null {
    const { line, sources } = this;
    const { world, slots, shadows } = sources;
    for (shadows.lines++; line.entry < RAY_LENGTH;) {
      const { span, deltaX, deltaY, deltaZ } = line;
      watch.noteLift(span, slots);
      watch.noteDoors(span, slots);
      watch.noteBoxes(world, line.cellX, line.cellY, slots);
      const isRising = deltaZ > 0;
      const toLevel =
        (toCells(isRising ? span.ceiling : floorOf(span, slots)) - line.startZ) / deltaZ;
      const met = line.firstHit(world, slots, stopsSight);
      if (met && met.t < toLevel) {
        const { edge, solid, t } = met;
        const back = edge ? -Math.sign(edge.normalX * deltaX + edge.normalY * deltaY) : 0;
        this.stopAt(
          t,
          back * (edge?.normalX ?? 0),
          back * (edge?.normalY ?? 0),
          edge ? 0 : -Math.sign(deltaZ),
        );
        // A probe in a shut door, or inside a shape, gathers nothing.
        if (t < STANDOFF) return null;
        return (
          solid.material ?? span.prisms.find(({ isWall }) => isWall)?.material ?? span.floorMaterial
        );
      }
      if (toLevel <= line.exit && !(isRising && span.sky)) {
        this.stopAt(toLevel, 0, 0, isRising ? -1 : 1);
        return isRising ? span.ceilingMaterial : span.floorMaterial;
      }
      if (line.advance(world, slots)) continue;
      const { obstacle } = line;
      if (!obstacle) return null;
      shadows.noteLiftsAt(obstacle, watch);
      const { east, south } = obstacle.passage;
      this.stopAt(line.exit, -east, -south, 0);
      return obstacle.material;
    }
    return null;
  }

  private stopAt(t: number, east: number, south: number, up: number): void {
    const { line, hit } = this;
    hit.moveAlong(line, Math.max(line.entry, t - STANDOFF));
    hit.normal = [east, south, up];
  }

  /** Adds up the sun and the lamps at `hit`. A lamp's bounce fades out by its radius, as it does itself. */
  private lightHit(twist: number, watch: SlotWatch): void {
    const { line, hit, sources } = this;
    const { suns } = sources.daylight;
    if (suns.length > 0) this.shine(suns[twist & 3], 1, watch);
    for (const lamp of this.lampsAt(hit)) {
      const squared =
        (lamp.x - line.cellX - line.startX) ** 2 + (lamp.y - line.cellY - line.startY) ** 2;
      const left = 1 - (squared + (lamp.z - line.startZ) ** 2) / (lamp.radius * lamp.radius);
      if (left > 0) this.shine(lamp, Math.min(1, 2 * left), watch);
    }
  }

  private shine(light: Light, weight: number, watch: SlotWatch): void {
    const { hit, sources } = this;
    const amount = weight * unshadedLight(hit, CHARTS, light);
    if (amount < FAINTEST) return;
    const share = sources.shadows.share(hit, light, 0, watch) / WHOLE;
    if (share > 0 && sources.isLit(light, watch)) this.add(light.color, amount * share);
  }

  private add(color: Rgb, amount: number): void {
    for (let part = 0; part < 3; part++) this.arriving[part] += color[part] * amount;
  }

  private lampsAt({ cellX, cellY }: LightSample): readonly Light[] {
    const { index, floor } = this.line.span;
    const key = this.keyOf(cellX, cellY, index);
    let lamps = this.lampsByPlace.get(key);
    if (lamps) return lamps;
    const { items, count } = this.sources.lampsNear(
      { x: cellX, y: cellY, z: toCells(floor) + 0.5 },
      1,
    );
    this.lampsByPlace.set(key, (lamps = items.slice(0, Math.min(count, MOST_LAMPS))));
    return lamps;
  }

  /** The share of each colour that a material throws back. Dark ones are lifted, so that their hue shows. */
  private albedoOf(material: Material): Rgb {
    let albedo = this.albedos.get(material);
    if (albedo) return albedo;
    const strongest = Math.max(...linearColor(material.color, 1));
    albedo = linearColor(material.color, (GAIN * 0.55) / (strongest + 0.2));
    this.albedos.set(material, albedo);
    return albedo;
  }

  private keyOf(x: number, y: number, spanIndex: number): number {
    const { width, height } = this.sources.world;
    return (spanIndex * height + y) * width + x;
  }
}
