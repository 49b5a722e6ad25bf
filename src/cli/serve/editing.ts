import { createHash, randomUUID, timingSafeEqual } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../../engine/map/decode';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../engine/map/limits';
import { FileError, readExactText, withPlainErrors } from '../files';
import { writeOutput } from '../output';

/** `text` is exact, with any byte-order mark, or null if there is no file. */
export interface FileVersion {
  readonly text: string | null;
  readonly version: string;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** What `roomcast edit` reads and writes, as one text. Its methods throw a FileError. */
export interface Edited {
  readonly path: string;
  read(): FileVersion;
  /** Writes UTF-8, and only over the version that the writer has seen. Gives the new version, or null. */
  write(text: string, over: string): string | null;
}

/** A map's file. */
export class EditedFile implements Edited {
  constructor(readonly path: string) {}

  read(): FileVersion {
    if (!existsSync(this.path)) return { text: null, version: 'none' };
    const text = readExactText(this.path);
    return { text, version: digest(text) };
  }

  write(text: string, over: string): string | null {
    if (this.read().version !== over) return null;
    writeOutput(this.path, text);
    return digest(text);
  }
}

/** What `roomcast edit` adds to the server: a tag in the page, and a path that reads and writes. */
export class Editing {
  static readonly PATH = '/room/text';
  readonly tag: string;
  private readonly secret = randomUUID();

  constructor(private readonly file: Edited) {
    const facts = [basename(file.path), digest(realpathSync(file.path)), this.secret];
    this.tag = `<meta name="roomcast-edit" content="${facts.map(encodeURIComponent).join(' ')}">`;
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = (status: number, body: string | object = ''): void => {
      const isText = typeof body === 'string';
      response.writeHead(status, { 'Content-Type': isText ? 'text/plain' : 'application/json' });
      response.end(isText ? body : JSON.stringify(body));
    };
    const { method, headers } = request;
    if (!this.knowsSecret(request)) return reply(403);
    try {
      if (method === 'GET') return reply(200, this.file.read());
      if (method !== 'PUT') return reply(405);
      if (headers.origin !== `http://${headers.host}`) return reply(403);
      if (headers['content-length'] === undefined) return reply(411);
      if (Number(headers['content-length']) > MAX_FILE_BYTES) return reply(413, TOO_LARGE);
      // A page that closes in mid-request has sent only a part, which is dropped.
      const body = await buffer(request).catch(() => null);
      if (!body) return;
      const text = withPlainErrors(() => decodeText(body));
      const version = this.file.write(text, headers['if-match'] ?? '');
      return version ? reply(200, { version }) : reply(412, this.file.read());
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      reply(422, error.message);
    }
  }

  private knowsSecret({ headers }: IncomingMessage): boolean {
    const [given, own] = [String(headers['roomcast-secret']), this.secret].map(digest);
    return timingSafeEqual(Buffer.from(given), Buffer.from(own));
  }
}
