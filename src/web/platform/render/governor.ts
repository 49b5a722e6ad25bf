import { AdaptiveQuality, costOf, ladderFor, type Rung } from './adaptive-quality';
import { hasDrawn, type Quality } from './quality';
import { attempt, local } from '../storage/local';

interface Fixed {
  readonly quality: Quality | null;
  readonly scale: number | null;
}

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
/** A budget is a rung's cost times the CSS pixels drawn. This one suits two cores and no GPU. */
const SOFTWARE_BUDGET = 700_000;
const BUDGET_KEY = 'roomcast-frame-budget';

/** Times a canvas's frames for `AdaptiveQuality`, and remembers the outcome for the next visit. */
export class Governor {
  /** How to draw the current frame. */
  rung!: Rung;
  private adaptive!: AdaptiveQuality;
  private terms = '';
  private isFree = false;
  private isTiming = false;
  private drew = false;
  private lastFrame: number | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    fixed: Fixed,
  ) {
    this.configure(fixed);
  }

  configure({ quality, scale }: Fixed): void {
    const terms = [quality, scale, devicePixelRatio].join();
    if (terms === this.terms) return;
    this.terms = terms;
    this.isFree = quality === null && scale === null;
    const isSoftware = this.isSoftware();
    const budget = (this.isFree && recallBudget()) || (isSoftware ? SOFTWARE_BUDGET : Infinity);
    // Without a GPU, even a try of the high tier would stall the game.
    const ladder = ladderFor(quality, scale, devicePixelRatio).filter(
      (rung) => rung.quality !== 'high' || quality === 'high' || !isSoftware,
    );
    // A mere guess gives up neither the lamps nor half of the pixels each way.
    const least =
      this.isFree && recallBudget()
        ? 0
        : costOf({ quality: quality ?? 'medium', scale: scale ?? 0.5 });
    this.adaptive = new AdaptiveQuality(ladder, Math.max(least, budget / this.area()));
    this.rung = this.adaptive.rung;
  }

  /** Call before drawing. True if the rung has changed. */
  beginFrame(): boolean {
    this.drew = true;
    if (!this.isTiming) requestAnimationFrame(this.time);
    this.isTiming = true;
    if (this.rung === this.adaptive.rung) return false;
    this.rung = this.adaptive.rung;
    // The margin is for rounding, and for a window that is a little larger next time.
    if (this.isFree) noteBudget(this.adaptive.isAtTop ? 0 : costOf(this.rung) * this.area() * 1.05);
    return true;
  }

  /** Only frames drawn one after another count: an editor that draws now and then is not slow. */
  private readonly time = (now: number): void => {
    hasDrawn.value = true;
    this.isTiming = this.drew && !document.hidden;
    this.drew = false;
    if (this.isTiming && this.lastFrame !== null) this.adaptive.addFrame(now - this.lastFrame);
    this.lastFrame = this.isTiming ? now : null;
    if (this.isTiming) requestAnimationFrame(this.time);
  };

  private area(): number {
    return this.canvas.clientWidth * this.canvas.clientHeight || 1;
  }

  private isSoftware(): boolean {
    const gl = this.canvas.getContext('webgl2');
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    return SOFTWARE.test(String(gl?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)));
  }
}

/** 0 if there is none. */
function recallBudget(): number {
  return Math.max(0, Number(attempt(() => local.get(BUDGET_KEY)).value)) || 0;
}

/** If this fails, the next visit measures it again. */
function noteBudget(budget: number): void {
  attempt(() => local.set(BUDGET_KEY, String(Math.round(budget))));
}
