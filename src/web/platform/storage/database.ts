import { openDB, type IDBPDatabase } from 'idb';

/** Every shelf is in this one store, under keys of `[shelf, id]`, so a new shelf needs no upgrade. */
export const RECORDS = 'records';

const MESSAGES = {
  denied: 'This browser does not let the page store anything.',
  full: "This browser's storage is full.",
  damaged: 'What is stored is damaged, or was written by a newer Roomcast.',
};

/** The only way in which storage fails. Its message is fit to show. */
export class StorageError extends Error {
  constructor(
    readonly reason: keyof typeof MESSAGES,
    options?: ErrorOptions,
  ) {
    super(MESSAGES[reason], options);
  }
}

let connection: Promise<IDBPDatabase> | null = null;

export async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    return await work(await (connection ??= connect()));
  } catch (cause) {
    if (cause instanceof StorageError) throw cause;
    // The next call connects afresh, since what was wrong may pass.
    disconnect();
    throw new StorageError(reasonOf((cause as Error | null)?.name), { cause });
  }
}

/** Asks the browser not to clear storage of its own accord. Some ask the user, so do it on a click. */
export function askToPersist(): void {
  navigator.storage?.persist().catch(() => {});
}

function connect(): Promise<IDBPDatabase> {
  return openDB('roomcast', 1, {
    upgrade: (database) => void database.createObjectStore(RECORDS),
    blocking: disconnect,
    terminated: disconnect,
  });
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

function reasonOf(errorName = ''): StorageError['reason'] {
  if (errorName === 'QuotaExceededError') return 'full';
  const damage = ['VersionError', 'NotFoundError', 'NotReadableError', 'UnknownError'];
  return damage.includes(errorName) ? 'damaged' : 'denied';
}
