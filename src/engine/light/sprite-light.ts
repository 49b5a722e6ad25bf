import { clamp, toCells } from '../math/units';
import { floorOf, type Thing } from '../world/column';
import type { Camera } from '../cast/camera';
import { levelling, type Light } from './light';
import { unshadedLight } from './falloff';
import { MOST_LAMPS, MOST_NEAR, type NearLamps } from './lamps';
import type { LightMap } from './light-map';
import { WHOLE } from './shadows';
import { LightSample } from './sample';
import { SlotWatch } from './tile';

/** What to multiply a sprite's red, green and blue by. */
class Probe {
  readonly color = new Float32Array(3);
  readonly lamps: Light[];
  lampCount = 0;
  version = -1;
  twist = 0;

  constructor(mostLamps: number) {
    this.lamps = new Array<Light>(mostLamps);
  }

  keepLamps({ items, count }: NearLamps): void {
    for (let i = 0; i < count; i++) this.lamps[i] = items[i];
    this.lampCount = count;
  }
}

/** In shadow lines: when a frame has done this much, sprites keep the light they had, or wait. */
const MOST_SHADOW_LINES = 50_000;

/** Lights each sprite as a whole, by the light at one point. */
export class SpriteLight {
  private readonly probes: (Probe | undefined)[];
  private readonly playerProbe = new Probe(MOST_NEAR);
  private readonly waitingProbe = new Probe(0);
  private playerPlace = -1;
  private readonly sample = new LightSample();
  private readonly watch = new SlotWatch();

  constructor(private readonly map: LightMap) {
    this.probes = new Array<Probe | undefined>(map.world.things.length).fill(undefined);
  }

  onThing(thing: Thing, twist: number): Probe {
    const { sample, map } = this;
    const known = this.probes[thing.index];
    const sameSun = known?.twist === twist || map.daylight.suns.length === 0;
    if (
      known &&
      ((known.version === map.version && sameSun) || map.shadows.lines > MOST_SHADOW_LINES)
    ) {
      return known;
    }

    const { span } = thing;
    if (map.shadows.lines > MOST_SHADOW_LINES) {
      map.settled = false;
      this.waitingProbe.color.fill(Math.sqrt(map.daylight[span.sky ? 'outdoors' : 'indoors'][1]));
      return this.waitingProbe;
    }
    const floor = toCells(floorOf(span, map.shadows.slots));
    const ceiling = toCells(span.ceiling);
    const look = thing.looks.at(0);
    const offset = look ? look.height : 0.5;
    const height = look?.fromCeiling ? ceiling - offset : floor + thing.offset.z + offset;
    sample.cellX = thing.x;
    sample.cellY = thing.y;
    sample.x = thing.x + clamp(thing.offset.x, -0.49, 0.49);
    sample.y = thing.y + clamp(thing.offset.y, -0.49, 0.49);
    sample.z = clamp(height, floor + 0.1, ceiling - 0.1);
    sample.span = span;
    if (known) return this.measure(known, twist);
    const lamps = map.lampsNear(sample, 1);
    const probe = (this.probes[thing.index] = new Probe(lamps.count));
    probe.keepLamps(lamps);
    return this.measure(probe, twist);
  }

  onPlayer(camera: Camera): Probe {
    const { sample, playerProbe, map } = this;
    sample.x = camera.x;
    sample.y = camera.y;
    sample.z = camera.eye;
    sample.cellX = camera.cellX;
    sample.cellY = camera.cellY;
    sample.span = camera.span;
    const place = (camera.cellY * map.world.width + camera.cellX) * 16 + camera.span.index;
    if (place !== this.playerPlace) playerProbe.keepLamps(map.lampsNear(sample, 2));
    this.playerPlace = place;
    return this.measure(playerProbe, camera.twist);
  }

  private measure(probe: Probe, twist: number): Probe {
    const { daylight, version } = this.map;
    const { color, lamps } = probe;
    probe.version = version;
    probe.twist = twist;
    this.watch.count = 0;

    color.set(this.sample.span?.sky ? daylight.outdoors : daylight.indoors);
    if (daylight.suns.length > 0) this.add(probe, daylight.suns[twist]);
    for (let i = 0, reaching = 0; i < probe.lampCount && reaching < MOST_LAMPS; i++) {
      if (this.add(probe, lamps[i])) reaching++;
    }
    const level = levelling(Math.max(color[0], color[1], color[2]));
    for (let part = 0; part < 3; part++) color[part] = Math.sqrt(color[part] * level);
    return probe;
  }

  /** False if the light does not reach the sample. */
  private add({ color }: Probe, light: Light): boolean {
    const unshaded = this.map.isLit(light) ? unshadedLight(this.sample, null, light) : 0;
    if (unshaded === 0) return false;
    const share = this.map.shadows.share(this.sample, light, 0, this.watch, true) / WHOLE;
    for (let part = 0; part < 3; part++) color[part] += light.color[part] * unshaded * share;
    return share > 0;
  }
}
