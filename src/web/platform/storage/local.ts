// What all storage shares, and `localStorage`. IndexedDB is in collection.ts, which the game does
// not download. Both fail only with a `StorageError`.

const MESSAGES = {
  denied: 'This browser does not let the page store anything.',
  full: "This browser's storage is full.",
  damaged: 'What is stored is damaged, or was written by a newer Roomcast.',
};

/** Its message can be shown to the user. */
export class StorageError extends Error {
  constructor(reason: keyof typeof MESSAGES, cause?: unknown) {
    super(MESSAGES[reason], { cause });
  }

  static from(cause: unknown): StorageError {
    if (cause instanceof StorageError) return cause;
    const isFull = (cause as Error | null)?.name === 'QuotaExceededError';
    return new StorageError(isFull ? 'full' : 'denied', cause);
  }
}

/** Gives the result or the error, for a caller that carries on when storage fails. */
export function attempt<T>(work: () => T): { value?: T; error?: StorageError } {
  try {
    return { value: work() };
  } catch (cause) {
    return { error: StorageError.from(cause) };
  }
}

/** Holds only a few megabytes, but is the one place to which a closing page can finish a write. */
export class LocalStore {
  /** It is given a function, because even naming `localStorage` throws where it is denied. */
  constructor(private readonly storage = (): Storage => localStorage) {}

  get(key: string): string | null {
    return this.use((storage) => storage.getItem(key));
  }

  /** Null if nothing is stored. */
  getJson(key: string): unknown {
    const text = this.get(key);
    try {
      return JSON.parse(text ?? 'null');
    } catch (cause) {
      throw new StorageError('damaged', cause);
    }
  }

  set(key: string, text: string): void {
    this.use((storage) => storage.setItem(key, text));
  }

  setJson(key: string, value: unknown): void {
    this.set(key, JSON.stringify(value));
  }

  remove(key: string): void {
    this.use((storage) => storage.removeItem(key));
  }

  keys(prefix: string): string[] {
    const all = this.use((storage) =>
      Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? ''),
    );
    return all.filter((key) => key.startsWith(prefix));
  }

  private use<T>(work: (storage: Storage) => T): T {
    const { value, error } = attempt(() => work(this.storage()));
    if (error) throw error;
    return value as T;
  }
}

export const local = new LocalStore();

/** Asks the browser not to clear the site's storage by itself. Some browsers ask the user. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
