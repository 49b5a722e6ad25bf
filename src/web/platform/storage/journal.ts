import type * as z from 'zod/mini';

/**
 * Notes of what a shelf has yet to store. A closing page can finish a write to `localStorage`, but
 * not one to IndexedDB. It holds a few megabytes at most, and may be denied altogether.
 */
export class Journal<T> {
  private readonly prefix: string;

  constructor(
    name: string,
    private readonly schema: z.ZodMiniType<T>,
  ) {
    this.prefix = `roomcast-journal-${name}:`;
  }

  /** False if it could not be noted. */
  write(key: string, value: T): boolean {
    return (
      attempt(() => (localStorage.setItem(this.prefix + key, JSON.stringify(value)), true)) ?? false
    );
  }

  remove(key: string): void {
    attempt(() => localStorage.removeItem(this.prefix + key));
  }

  entries(): [key: string, value: T][] {
    return (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key): [string, T][] => {
        const value = attempt(() => this.schema.parse(JSON.parse(localStorage.getItem(key) ?? '')));
        return value === undefined ? [] : [[key.slice(this.prefix.length), value]];
      });
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
