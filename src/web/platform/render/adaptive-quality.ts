import type { Quality } from './quality';

/** One way of drawing. `scale` is canvas pixels for each CSS pixel. */
export interface Rung {
  readonly quality: Quality;
  readonly scale: number;
}

const SCALES = [2.5, 2, 1.7, 1.4, 1.2, 1, 0.85, 0.7, 0.6, 0.5, 0.42, 0.35, 0.3, 0.25];
/** The scale at which each tier gives way to the next. */
const LEAST_SCALE = { high: 1, medium: 0.5, low: 0 };
/** Roughly what a pixel takes to draw. */
const PIXEL_COST = { high: 3, medium: 1.7, low: 1 };

export function costOf({ quality, scale }: Rung): number {
  return PIXEL_COST[quality] * scale * scale;
}

/** From the best picture to the cheapest. What is not null is fixed. */
export function ladderFor(
  quality: Quality | null,
  scale: number | null,
  pixelRatio: number,
): Rung[] {
  const scales =
    scale === null ? [pixelRatio, ...SCALES.filter((step) => step < pixelRatio)] : [scale];
  if (quality) return scales.map((scale) => ({ quality, scale }));
  let most = scales[0];
  return (['high', 'medium', 'low'] as const).flatMap((quality) => {
    const own = [most, ...scales.filter((step) => step < most && step >= LEAST_SCALE[quality])];
    most = own.at(-1)!;
    return own.map((scale) => ({ quality, scale }));
  });
}

/** All times are in milliseconds. Frames are judged in batches of at least this time and number. */
const BATCH_TIME = 300;
const BATCH_FRAMES = 4;
const FULL_RATE = 1000 / 60;
/** No display is slower than 24 Hz, and its frames differ by less than the jitter. */
const SLOWEST_DISPLAY = 1000 / 23;
const JITTER = 4;
/** A frame is late past this many periods, which leaves room for a 50 Hz display. */
const LATE = 1.35;
/** Slower than this is acted on after one batch, and anything milder after two. */
const CRAWL = 70;
/** Lamps are worth more than smoothness, until frames take this long. */
const LAMPS_LIMIT = 38;
/** The calm that earns a step up. It is longer for a change of tier, and grows with each failure. */
const PATIENCE = 3000;
const TIER_PATIENCE = 4;
const BACK_OFF = 4;

/** Picks the best rung that holds the frame rate, from nothing but the times that frames took. */
export class AdaptiveQuality {
  private index: number;
  private readonly failures: number[];
  private batch: number[] = [];
  private batchTime = 0;
  private slowBatches = 0;
  private calm = 0;
  /** The best that the display is thought to do. */
  private period = FULL_RATE;
  /** The rung that was just left at an even frame time, which may be the display's own. */
  private suspect: { readonly index: number; readonly time: number } | null = null;

  /** It starts from the best rung that costs at most `budget`. */
  constructor(
    private readonly ladder: readonly Rung[],
    budget = Infinity,
  ) {
    this.failures = ladder.map(() => 0);
    this.index = this.bestWithin(budget);
  }

  get rung(): Rung {
    return this.ladder[this.index];
  }

  get isAtTop(): boolean {
    return this.index === 0;
  }

  addFrame(time: number): void {
    this.batch.push(time);
    this.batchTime += time;
    if (this.batch.length < BATCH_FRAMES || this.batchTime < BATCH_TIME) return;
    // The longest is left out, as it may be a stall, a hidden tab or a new shader.
    const times = this.batch.sort((a, b) => a - b).slice(0, -1);
    this.batch = [];
    this.batchTime = 0;
    this.judge(times);
  }

  /** `times` is in rising order. */
  private judge(times: readonly number[]): void {
    const total = times.reduce((sum, time) => sum + time);
    const median = times[times.length >> 1];
    if (median * LATE < this.period) this.period = FULL_RATE;
    const isEven = times.every((time) => Math.abs(time - median) < JITTER);
    const evenTime = isEven && median < SLOWEST_DISPLAY ? median : null;
    const { suspect } = this;
    this.suspect = null;
    if (evenTime && suspect && Math.abs(evenTime - suspect.time) < JITTER / 2) {
      // Drawing far less was no faster, so the drawing was never at fault.
      this.period = evenTime;
      this.failures[suspect.index]--;
      return this.moveTo(suspect.index);
    }

    const limit = this.period * LATE;
    const late = times.filter((time) => time > limit).length / times.length;
    const isSlow = total / times.length > limit && late > 0.3;
    this.slowBatches = isSlow ? this.slowBatches + 1 : 0;
    this.calm = late < 0.1 ? this.calm + total : Math.max(0, this.calm - 4 * total);
    if (this.slowBatches >= (times[0] > CRAWL ? 1 : 2))
      this.stepDown(total / times.length, evenTime);
    else if (this.index > 0 && this.calm >= this.patience()) this.moveTo(this.index - 1);
  }

  private stepDown(mean: number, evenTime: number | null): void {
    const { ladder, index } = this;
    const affordable = this.bestWithin((costOf(this.rung) * this.period * 0.9) / mean);
    // Lamps go only once every smaller scale has been tried with them.
    const lastLit = ladder.filter(({ quality }) => quality !== 'low').length - 1;
    const floor = index < lastLit || (index === lastLit && mean < LAMPS_LIMIT) ? lastLit : Infinity;
    const next = Math.min(affordable, floor);
    if (next === index) {
      if (evenTime) this.period = evenTime;
      return;
    }
    this.failures[index]++;
    if (evenTime) this.suspect = { index, time: evenTime };
    this.moveTo(next);
  }

  private patience(): number {
    const above = this.index - 1;
    const changesTier = this.ladder[above].quality !== this.rung.quality;
    return PATIENCE * (changesTier ? TIER_PATIENCE : 1) * BACK_OFF ** this.failures[above];
  }

  private bestWithin(budget: number): number {
    const index = this.ladder.findIndex((rung) => costOf(rung) <= budget);
    return index < 0 ? this.ladder.length - 1 : index;
  }

  private moveTo(index: number): void {
    this.index = index;
    this.calm = this.slowBatches = 0;
  }
}
