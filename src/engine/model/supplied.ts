/** What many maps do without. Importing its file in `map/features/` supplies its parts. */
export type Feature = 'styles' | 'shapes' | 'furniture' | 'things';

export class NotSupplied extends Error {
  constructor(readonly feature: Feature) {
    super(`Import map/load.ts to supply the ${feature}.`);
  }
}

/**
 * A part of a feature, which a page's first frame downloads only if its map uses it. Everything
 * else imports `map/load.ts`, which supplies them all.
 */
export class Supplied<Part> {
  private part: Part | undefined;

  constructor(private readonly feature: Feature) {}

  supply(part: Part): void {
    this.part = part;
  }

  peek(): Part | undefined {
    return this.part;
  }

  get(): Part {
    if (this.part === undefined) throw new NotSupplied(this.feature);
    return this.part;
  }
}
