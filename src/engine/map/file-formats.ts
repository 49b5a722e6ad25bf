/** The formats of the picture and sound files that a map may name. */

export type Medium = 'picture' | 'sound';

export interface FileFormat {
  readonly name: string;
  readonly medium: Medium;
  /** Its media type. */
  readonly type: string;
  readonly extensions: readonly string[];
  /** Matches its first bytes, written in hex. */
  readonly signature: RegExp;
}

function format(
  name: string,
  type: string,
  extensions: readonly string[],
  signature: RegExp,
): FileFormat {
  const medium = type.startsWith('image') ? 'picture' : 'sound';
  return { name, medium, type, extensions, signature };
}

const FILE_FORMATS: readonly FileFormat[] = [
  format('PNG', 'image/png', ['png'], /^89504e470d0a1a0a/),
  format('JPEG', 'image/jpeg', ['jpg', 'jpeg', 'jfif'], /^ffd8ff/),
  format('WebP', 'image/webp', ['webp'], /^52494646.{8}57454250/),
  // An MP3 begins with its ID3 tag, or else with its first frame.
  format('MP3', 'audio/mpeg', ['mp3'], /^(494433|ff[ef][23ab])/),
  format('WAV', 'audio/wav', ['wav'], /^52494646.{8}57415645/),
  format('Ogg', 'audio/ogg', ['ogg', 'oga', 'opus'], /^4f676753/),
];

export const FORMAT_NAMES: Record<Medium, string> = {
  picture: 'a PNG, JPEG or WebP',
  sound: 'an MP3, WAV or Ogg',
};

/** By what a file holds, which counts for more than its name. */
export function formatOf(bytes: Uint8Array): FileFormat | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0'));
  return FILE_FORMATS.find(({ signature }) => signature.test(start.join('')));
}

export function formatOfName(name: string): FileFormat | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
  return FILE_FORMATS.find(({ extensions }) => extensions.includes(extension));
}
