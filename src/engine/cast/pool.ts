/** A list whose objects are reused from frame to frame, so that drawing makes no garbage. */
export class Pool<T> {
  /** Only the first `count` are current. */
  readonly items: T[] = [];
  count = 0;

  constructor(private readonly create: () => T) {}

  /** The next object, still holding whatever it held before. */
  add(): T {
    if (this.count === this.items.length) this.items.push(this.create());
    return this.items[this.count++];
  }

  clear(): void {
    this.count = 0;
  }

  toArray(): T[] {
    return this.items.slice(0, this.count);
  }
}
