import { openDB, type IDBPDatabase } from 'idb';
import * as z from 'zod/mini';
import { StorageError } from './local';

/** The one object store. Its keys are `[collection, id]`, so a new collection needs no upgrade. */
const RECORDS = 'records';
const DAMAGE_ERRORS = ['VersionError', 'NotFoundError', 'NotReadableError', 'UnknownError'];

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
 * Values of one type in IndexedDB. Each is checked as it is read, and one that is damaged or of another
 * version is left alone. Every method rejects with a `StorageError` and nothing else.
 */
export class Collection<T> {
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

  list(): Promise<{ valid: Stored<T>[]; damaged: number }> {
    return withDatabase(async (database) => {
      const { store } = database.transaction(RECORDS);
      const range = IDBKeyRange.bound([this.name], [this.name, []]);
      const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      const valid = records.flatMap(
        (record, i) => this.read((keys[i] as string[])[1], record) ?? [],
      );
      return { valid, damaged: records.length - valid.length };
    });
  }

  /** Writes only if the id is free or holds one of the `expected` revisions. False otherwise. */
  put({ id, revision, value }: Stored<T>, expected: readonly string[]): Promise<boolean> {
    return this.replace(id, expected, { version: this.version, revision, value });
  }

  /** Deletes on the same condition as `put`. */
  delete(id: string, expected: readonly string[]): Promise<boolean> {
    return this.replace(id, expected, null);
  }

  /** Calls back with the id of each value that another tab writes or deletes. */
  onChange(listener: (id: string) => void, signal: AbortSignal): void {
    this.changes.addEventListener('message', ({ data }) => listener(String(data)), { signal });
  }

  private replace(
    id: string,
    expected: readonly string[],
    record: object | null,
  ): Promise<boolean> {
    const key = [this.name, id];
    return withDatabase(async (database) => {
      const { store, done } = database.transaction(RECORDS, 'readwrite');
      const compareAndWrite = async (): Promise<boolean> => {
        const old: unknown = await store.get(key);
        if (old !== undefined && !expected.includes(this.read(id, old)?.revision ?? ''))
          return false;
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

let connection: Promise<IDBPDatabase> | null = null;

async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    connection ??= openDB('roomcast', 1, {
      upgrade: (database) => void database.createObjectStore(RECORDS),
      blocking: disconnect,
      terminated: disconnect,
    });
    return await work(await connection);
  } catch (cause) {
    // The failure may be temporary, so the next call connects again.
    disconnect();
    const isDamage = DAMAGE_ERRORS.includes((cause as Error | null)?.name ?? '');
    throw isDamage ? new StorageError('damaged', cause) : StorageError.from(cause);
  }
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = null;
}
