// Browsers and Node have these, and bare engines do not, so the library leaves this folder out.
interface ByteStream {
  pipeThrough(transform: object): ByteStream;
  getReader(): {
    read(): Promise<{ value?: Uint8Array }>;
    cancel(): Promise<void>;
  };
}
declare const Blob: new (parts: string[]) => { size: number; stream(): ByteStream };
declare const Response: new (body: ByteStream) => { arrayBuffer(): Promise<ArrayBuffer> };
declare const CompressionStream: new (format: 'deflate') => object;
declare const DecompressionStream: new (format: 'deflate') => object;
declare const TextDecoder: new () => {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
};
declare const ReadableStream: new (source: {
  pull(queue: { enqueue(bytes: Uint8Array): void; close(): void }): void;
}) => ByteStream;

/** A stream may unpack all that it is given at once, and a byte can stand for a thousand. */
const BYTES_A_FEED = 4096;

/** The text as UTF-8 in the zlib format, whose checksum tells a damaged copy. */
export async function deflate(text: string): Promise<Uint8Array> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** Null as soon as it passes `mostBytes`. Rejects if the bytes are cut short or damaged. */
export async function inflate(bytes: Uint8Array, mostBytes: number): Promise<string | null> {
  let fed = 0;
  const source = new ReadableStream({
    pull: (queue) =>
      fed < bytes.length
        ? queue.enqueue(bytes.subarray(fed, (fed += BYTES_A_FEED)))
        : queue.close(),
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let [text, count] = ['', 0];
  for (;;) {
    const { value } = await reader.read();
    if (!value) return text + decoder.decode();
    count += value.length;
    if (count > mostBytes) return reader.cancel().then(() => null);
    text += decoder.decode(value, { stream: true });
  }
}

export function utf8Length(text: string): number {
  return new Blob([text]).size;
}
