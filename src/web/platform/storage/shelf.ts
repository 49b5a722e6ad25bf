import * as z from 'zod/mini';
import { RECORDS, StorageError, withDatabase } from './database';

export interface Stored<T> {
  readonly id: string;
  /** New with each write. */
  readonly revision: string;
  readonly value: T;
}

const envelopeSchema = z.object({ version: z.number(), revision: z.string(), value: z.unknown() });

/** For ids and revisions. `randomUUID` is missing on a site without HTTPS. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}

/**
 * Stored values of one sort. Each is checked as it is read, and one that is damaged or of another
 * version is left alone. Every method rejects with a `StorageError` and nothing else.
 */
export class Shelf<T> {
  private readonly changes: BroadcastChannel;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly schema: z.ZodMiniType<T>,
  ) {
    this.changes = new BroadcastChannel(`roomcast-${name}`);
  }

  async get(id: string): Promise<Stored<T> | null> {
    const record: unknown = await withDatabase((database) =>
      database.get(RECORDS, [this.name, id]),
    );
    if (record === undefined) return null;
    const stored = this.read(id, record);
    if (!stored) throw new StorageError('damaged');
    return stored;
  }

  list(): Promise<{ sound: Stored<T>[]; damaged: number }> {
    return withDatabase(async (database) => {
      const { store } = database.transaction(RECORDS);
      const range = IDBKeyRange.bound([this.name], [this.name, []]);
      const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      const sound = records.flatMap(
        (record, i) => this.read((keys[i] as string[])[1], record) ?? [],
      );
      return { sound, damaged: records.length - sound.length };
    });
  }

  /** Writes only where nothing is, or one of the revisions `over`. False if something else is. */
  put({ id, revision, value }: Stored<T>, over: readonly string[] = []): Promise<boolean> {
    return this.replace(id, over, { version: this.version, revision, value });
  }

  /** Likewise false if the value has changed since it was read. */
  delete(id: string, over: readonly string[]): Promise<boolean> {
    return this.replace(id, over, null);
  }

  /** Hears the id of each value that another tab writes or deletes. */
  onChange(listener: (id: string) => void, signal: AbortSignal): void {
    this.changes.addEventListener('message', ({ data }) => listener(String(data)), { signal });
  }

  private replace(id: string, over: readonly string[], record: object | null): Promise<boolean> {
    const key = [this.name, id];
    return withDatabase(async (database) => {
      const { store, done } = database.transaction(RECORDS, 'readwrite');
      const compareAndWrite = async (): Promise<boolean> => {
        const old: unknown = await store.get(key);
        if (old !== undefined && !over.includes(this.read(id, old)?.revision ?? '')) return false;
        await (record ? store.put(record, key) : store.delete(key));
        return true;
      };
      // A full disk shows only when the transaction commits.
      const [isWritten] = await Promise.all([compareAndWrite(), done]);
      if (isWritten) this.changes.postMessage(id);
      return isWritten;
    });
  }

  private read(id: string, record: unknown): Stored<T> | null {
    const envelope = envelopeSchema.safeParse(record).data;
    if (envelope?.version !== this.version) return null;
    const value = this.schema.safeParse(envelope.value);
    return value.success ? { id, revision: envelope.revision, value: value.data } : null;
  }
}
