import type { Camera } from '../cast/camera';
import { clamp, toCells } from '../math/units';
import { floorOf, type Span, type Thing } from '../world/column';
import { measureBeams } from './beam-light';
import { aureoleShare } from './daylight';
import { unshadedLight } from './falloff';
import { MOST_LAMPS } from './lamps';
import { levelling, type Light } from './light';
import { BRIGHTEST } from './lighting';
import { FADE_STEP, type LightMap } from './light-map';
import { LightSample } from './sample';
import { WHOLE } from './shadows';
import { SlotWatch } from './watch';

/** The light on one sprite. */
class Lighting {
  /** What to multiply its red, green and blue by. */
  readonly color = new Float32Array(3);
  /** The amounts that reach it without a bounce, and what those depend on. */
  readonly direct = new Float32Array(3);
  readonly watch = new SlotWatch();
  lamps: readonly Light[] | null = null;
  /** The amounts that beams give it, and the `beamVersion` at which those were measured. */
  readonly beams = new Float32Array(3);
  beamVersion = 0;
  seenIn = -Infinity;
}

/** In shadow lines: when a frame has done this much, sprites keep the light they had, or wait. */
const MOST_SHADOW_LINES = 40_000;
/** No tone curve follows on a sprite, so its light levels off sooner than a surface's. */
const BRIGHTEST_SPRITE = 1.35;
/** A sprite's colour fades as fast as a texel's. */
const STEP = (FADE_STEP * BRIGHTEST) / 255;

/** Lights each sprite as a whole, by the light at one point. */
export class SpriteLight {
  private readonly things: (Lighting | undefined)[];
  private readonly player = new Lighting();
  private playerPlace = -1;
  private readonly sample = new LightSample();
  private readonly sum = new Float32Array(3);

  constructor(private readonly map: LightMap) {
    this.things = new Array<Lighting | undefined>(4 * map.world.things.length).fill(undefined);
  }

  /** Beams light it too, if `ribbons` are given. */
  onThing(thing: Thing, twist: number, ribbons?: Camera['ribbons']): Lighting {
    const { map } = this;
    const { sources } = map;
    // One frame may show a thing with several twists, and each has its own sun.
    const lighting = (this.things[4 * thing.index + sources.sunTwist(twist)] ??= new Lighting());
    if (lighting.seenIn === map.frame) return lighting;
    const { x, y, span } = thing;
    if (!lighting.lamps || lighting.watch.hasMoved(sources.slots)) {
      this.placeAt(thing);
      if (map.shadows.lines < MOST_SHADOW_LINES) this.measure(lighting, twist, 1);
      else map.settled = false;
      if (!lighting.lamps) lighting.direct.set(sources.daylight[span.sky ? 'outdoors' : 'indoors']);
    }
    if (ribbons && ribbons.beamVersion !== lighting.beamVersion) {
      if (map.shadows.lines < MOST_SHADOW_LINES) {
        this.placeAt(thing);
        measureBeams(sources, ribbons, this.sample, lighting.beams);
        lighting.beamVersion = ribbons.beamVersion;
      } else map.settled = false;
    }
    return this.show(lighting, x, y, span, twist);
  }

  onPlayer({ x, y, eye, cellX, cellY, span, twist, ribbons }: Camera): Lighting {
    const { player, map } = this;
    if (player.seenIn === map.frame) return player;
    this.place(cellX, cellY, span, x, y);
    this.sample.z = eye;
    const place = (cellY * map.world.width + cellX) * 16 + span.index;
    if (place !== this.playerPlace) player.lamps = null;
    this.playerPlace = place;
    this.measure(player, twist, 2);
    if (ribbons?.beamVersion) measureBeams(map.sources, ribbons, this.sample, player.beams);
    return this.show(player, cellX, cellY, span, twist);
  }

  private placeAt({ x, y, span, offset, looks }: Thing): void {
    const floor = toCells(floorOf(span, this.map.sources.slots));
    const ceiling = toCells(span.ceiling);
    const look = looks.at(0);
    const above = look ? look.height : 0.5;
    const height = look?.fromCeiling ? ceiling - above : floor + offset.z + above;
    this.place(x, y, span, x + clamp(offset.x, -0.49, 0.49), y + clamp(offset.y, -0.49, 0.49));
    this.sample.z = clamp(height, floor + 0.1, ceiling - 0.1);
  }

  private place(cellX: number, cellY: number, span: Span, x: number, y: number): void {
    Object.assign(this.sample, { cellX: cellX | 0, cellY: cellY | 0, span, x, y });
  }

  /** Lamps are looked for once, within `reach` of the sample. */
  private measure(lighting: Lighting, twist: number, reach: number): void {
    const { sources } = this.map;
    const { daylight } = sources;
    if (!lighting.lamps) {
      const { items, count } = sources.lampsNear(this.sample, reach);
      lighting.lamps = items.slice(0, count);
    }
    const { lamps, direct, watch } = lighting;
    watch.count = 0;
    watch.noteLift(this.sample.span as Span, sources.slots);
    direct.set(this.sample.span?.sky ? daylight.outdoors : daylight.indoors);
    if (daylight.suns.length > 0) this.add(lighting, daylight.suns[twist]);
    for (let i = 0, reaching = 0; i < lamps.length && reaching < MOST_LAMPS; i++) {
      if (this.add(lighting, lamps[i])) reaching++;
    }
  }

  /** False if the light does not reach the sample. */
  private add({ direct, watch }: Lighting, light: Light): boolean {
    const { sources, shadows } = this.map;
    const unshaded = unshadedLight(this.sample, null, light);
    const share = unshaded && shadows.share(this.sample, light, 0, watch, true) / WHOLE;
    if (share === 0 || !sources.isLit(light, watch)) return false;
    for (let part = 0; part < 3; part++) direct[part] += light.color[part] * unshaded * share;
    return true;
  }

  /** Adds the beams and what bounces to its cell, and fades its colour towards the sum. */
  private show(lighting: Lighting, x: number, y: number, span: Span, twist: number): Lighting {
    const { map, sum } = this;
    const { color, direct, beams } = lighting;
    const probe = map.probeAt({ x, y, span }, twist);
    const { aureole } = map.sources.daylight;
    for (let part = 0; part < 3; part++) {
      sum[part] = direct[part] + beams[part];
      if (!probe) continue;
      sum[part] += (probe.light[part] + probe.light[part + 3]) / 2;
      sum[part] += aureole[part] * aureoleShare(0) * probe.openSky;
    }
    const level = levelling(Math.max(sum[0], sum[1], sum[2]), BRIGHTEST_SPRITE);
    const step = lighting.seenIn === map.frame - 1 && !map.isCut ? STEP : Infinity;
    for (let part = 0; part < 3; part++) {
      const wanted = Math.sqrt(sum[part] * level);
      if (Math.abs(wanted - color[part]) > step) map.settled = false;
      color[part] = clamp(wanted, color[part] - step, color[part] + step);
    }
    lighting.seenIn = map.frame;
    return lighting;
  }
}

const known = new WeakMap<LightMap, SpriteLight>();

/** The one that all views of a light map share. */
export function spriteLightOf(map: LightMap): SpriteLight {
  if (!known.has(map)) known.set(map, new SpriteLight(map));
  return known.get(map) as SpriteLight;
}
