/** Where a style's lamps go. Its rhythms offer places, and of those that crowd each other one is kept. */
import { scramble } from '../../math/random';
import { SIDES, type Side } from '../../math/sides';
import { toCells } from '../../math/units';
import { isLamp } from '../../things/registry';
import { NO_SLOT, type Thing } from '../../world/column';
import type { LampDesign } from '../../world/style';
import { hungOn, isClear, LOWEST_CEILING } from './fittings';
import { facing, isOnBeat, suits, type Place, type Survey } from './survey';

/** A lamp that is no thing: it is always lit, and play knows nothing of it. */
export interface StyleLamp extends Place {
  readonly design: LampDesign;
  /** The wall that it hangs on, or null. */
  readonly side: Side | null;
  /** Of two that are too close, the one with the higher rank is kept. */
  readonly rank: number;
}

/** A place this many steps from one of the author's lamps is lit by the author. */
const AUTHORS_REACH = 5;
/** When more answers than this are kept, they are all forgotten. */
const MOST_KEPT = 100_000;

export class LampPlan {
  private readonly offers = new Map<number, StyleLamp | null>();
  private readonly verdicts = new Map<number, boolean>();
  private readonly hasOwnLamps: boolean;

  constructor(
    private readonly survey: Survey,
    things: readonly Thing[],
  ) {
    this.hasOwnLamps = things.some(isLamp);
  }

  lampIn(place: Place): StyleLamp | null {
    if (this.offers.size > MOST_KEPT) for (const kept of [this.offers, this.verdicts]) kept.clear();
    const offer = this.offerIn(place);
    return offer && this.isKept(offer) ? offer : null;
  }

  private isKept(lamp: StyleLamp): boolean {
    const { survey, verdicts } = this;
    let isKept = verdicts.get(survey.keyOf(lamp));
    if (isKept !== undefined) return isKept;
    const yieldsTo = (place: Place): boolean => {
      const rival = this.offerIn(place);
      return rival !== null && rival.rank > lamp.rank && this.isKept(rival);
    };
    const isLitByAuthor =
      this.hasOwnLamps &&
      survey.within(lamp, AUTHORS_REACH).some(({ span }) => span.things.some(isLamp));
    isKept = !isLitByAuthor && !survey.within(lamp, lamp.design.apart).some(yieldsTo);
    verdicts.set(survey.keyOf(lamp), isKept);
    return isKept;
  }

  private offerIn(place: Place): StyleLamp | null {
    const key = this.survey.keyOf(place);
    let offer = this.offers.get(key);
    if (offer === undefined) this.offers.set(key, (offer = this.findOffer(place, key)));
    return offer;
  }

  private findOffer(place: Place, key: number): StyleLamp | null {
    const { survey } = this;
    const { x, y, span } = place;
    const isTall = toCells(span.ceiling - span.floor) >= LOWEST_CEILING;
    if (!isTall || span.liftSlot !== NO_SLOT || !isClear(span)) return null;
    for (const [order, design] of (span.area.style?.lamps ?? []).entries()) {
      if (!suits(design, span)) continue;
      // Earlier sorts come first, then longer walls. The rest is by lot, which keeps chains of rivals short.
      const lamp = (side: Side | null, length: number): StyleLamp => {
        const rank = Math.min(length, 16) - 32 * order + (scramble(key) >>> 0) / 0x1_0000_0000;
        return { x, y, span, design, side, rank };
      };
      if (design.isOnWall) {
        const [best] = SIDES.flatMap((side) => {
          const run = survey.run(facing(place, side));
          const isFree = isOnBeat(design, run) && hungOn(facing(place, side)).length === 0;
          return run && isFree ? lamp(side, run.length) : [];
        }).sort((a, b) => b.rank - a.rank);
        if (best) return best;
      } else if (!span.sky && survey.isCrossing(place, design)) return lamp(null, 0);
    }
    return null;
  }
}
