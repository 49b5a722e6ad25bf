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

  /** Closes up the rest, and keeps the object for later. */
  remove(index: number): void {
    const removed = this.items[index];
    for (let i = index + 1; i < this.count; i++) this.items[i - 1] = this.items[i];
    this.items[--this.count] = removed;
  }

  clear(): void {
    this.count = 0;
  }

  toArray(): T[] {
    return this.items.slice(0, this.count);
  }
}
