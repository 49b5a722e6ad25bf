import type { FileLocator } from '../../../platform/render/picture-files';

/** What the file holds. `text` is null if it has been deleted. */
export interface FileVersion {
  readonly text: string | null;
  readonly version: string;
}

/** The file that `roomcast edit` serves. A request that fails rejects with a message to show. */
export class ServedFile {
  private constructor(
    readonly name: string,
    /** The same for this file from one run to the next. */
    readonly key: string,
    private readonly secret: string,
  ) {}

  /** Null if this page was not served by `roomcast edit`. */
  static ofPage(): ServedFile | null {
    const tag = document.querySelector<HTMLMetaElement>('meta[name="roomcast-edit"]');
    if (!tag) return null;
    const [name, key, secret] = tag.content.split(' ').map(decodeURIComponent);
    return new ServedFile(name, key, secret);
  }

  readonly locate: FileLocator = (path) =>
    `room/files/${path.split('/').map(encodeURIComponent).join('/')}`;

  async read(): Promise<FileVersion> {
    return (await this.request('GET')).json();
  }

  /** Gives what the file now holds, which is not `text` if it was no longer at `version`. */
  async write(text: string, version: string): Promise<FileVersion> {
    const response = await this.request('PUT', text, { 'If-Match': version });
    return { text, ...(await response.json()) };
  }

  /** Calls back when the file may have changed, and when the server goes or comes. */
  watch(onChange: () => void, signal: AbortSignal): void {
    const events = new EventSource('room/events');
    events.onmessage = events.onerror = onChange;
    signal.addEventListener('abort', () => events.close());
  }

  private async request(method: string, body?: string, headers = {}): Promise<Response> {
    const response = await fetch('room/text', {
      method,
      body,
      headers: { ...headers, 'Roomcast-Secret': this.secret },
    }).catch(() => null);
    if (response?.ok || response?.status === 412) return response;
    const isExplained = response?.status === 413 || response?.status === 422;
    throw new Error(
      isExplained
        ? `${this.name}: ${await response.text()}`
        : `The "roomcast edit" that opened ${this.name} has stopped. Run it again and reload.`,
    );
  }
}
