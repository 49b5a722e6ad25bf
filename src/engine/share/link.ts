import { base64urlnopad } from '@scure/base';
import { strToU8, zlibSync } from 'fflate';
import { decodeText } from '../map/decode';
import { inflate } from '../map/inflate';
import { MAX_FILE_BYTES } from '../map/limits';
import { LINE_END, withoutByteOrderMark } from '../map/text';
import type { Director } from '../replay/intents';
import { holdLine } from '../replay/lines';
import { openReplay, partsOf as roomsAlong } from '../replay/open';
import { parseScript } from '../replay/script';
import { Words } from '../replay/words';
import type { World } from '../world/world';
import { withoutComments, type ShareOptions } from './comments';
import { squeezedForms, unsqueeze } from './squeeze';

export const LINK_VERSION = 1;
export const LINK_PREFIX = `#/v${LINK_VERSION}/`;

/** Chat programs cut links near this length. */
export const LONGEST_SAFE_LINK = 2000;
/** A matrix up to this size takes fewer than so many characters after the `#`. */
const SMALL = { side: 24, characters: 400 };

/** Between the map and the replay. Whatever follows a second one is padding. */
const DIVIDER = '\0';

/** Something that cannot be shared or opened. The message says why, in words for the user. */
export class ShareError extends Error {}

const DAMAGED =
  'This link is cut short or damaged. Copy the whole of it, or ask for the room as a file.';

interface Linked {
  readonly map: string;
  /** It neither names nor carries a map. */
  readonly replay?: string;
}

/**
 * The link to a map at a site's address. `world` is what the map compiles to, or null for a packed game.
 * The replay must pass on it. The layout is given up only where that makes the link short enough.
 */
export async function writeLink(
  base: string,
  world: World | null,
  linked: Linked,
  { comments, direct }: ShareOptions & { readonly direct?: Director } = {},
): Promise<string> {
  const whole = withoutByteOrderMark(linked.map).replace(/\r\n?/g, '\n').replaceAll(DIVIDER, ' ');
  const bare = withoutComments(whole);
  const map = comments ? whole : bare;
  const rest =
    linked.replay === undefined ? '' : DIVIDER + essenceOf(linked.replay, linked.map, direct);
  const isSmall = !rest && world && Math.max(world.width, world.height) <= SMALL.side;
  const longest = LONGEST_SAFE_LINK - base.length;

  // Squeezing would lose the comments that were asked for.
  const forms = world && map === bare ? [map, ...squeezedForms(map)] : [map];
  const hashes = forms.map((form) => hashOf(form + rest));
  const within = (length: number): string | undefined =>
    hashes.find((hash) => hash.length <= length);
  return base + ((isSmall && within(SMALL.characters)) || within(longest) || hashes[0]);
}

/** Reads what follows `#/v1/`. Rejects with a ShareError. The map and replay are not yet checked. */
export async function readLink(payload: string): Promise<Linked> {
  const clean = cleanPayload(payload);
  // Dashes and underscores are both punctuation and base64url.
  const bytes = unpack(clean) ?? unpack(clean.replace(/[-_]{1,3}$/, '')) ?? refuseAsDamaged();
  try {
    const [map, replay] = partsOf(bytes).map(decodeText);
    return { map: unsqueeze(map), ...(replay && { replay }) };
  } catch {
    return refuseAsDamaged();
  }
}

/** The payload, without what chat and mail programs put in and after a link. */
function cleanPayload(payload: string): string {
  const decoded = payload.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  // Mail wraps lines, and Markdown escapes underscores.
  return /[\w-]+/.exec(decoded.replace(/[^!-~]|\\/g, ''))?.[0] ?? '';
}

/** Reads what follows `#/v`, which begins with the link's version. */
export function payloadAfterVersion(path: string): string {
  const [start, version] = /^(\d+)\//.exec(path) ?? [''];
  if (Number(version) === LINK_VERSION) return cleanPayload(path.slice(start.length));
  if (Number(version) > LINK_VERSION) {
    throw new ShareError('A newer Roomcast made this link. Reload the page, or update Roomcast.');
  }
  return refuseAsDamaged();
}

/** Null if the payload is cut short or damaged. */
function unpack(payload: string): Uint8Array | null {
  try {
    const packed = base64urlnopad.decode(payload);
    const bytes = inflate(packed, MAX_FILE_BYTES);
    // fflate writes zlib's checksum but does not check it. Level 0 only copies the bytes.
    if (bytes)
      return checksumOf(zlibSync(bytes, { level: 0 })) === checksumOf(packed) ? bytes : null;
  } catch {
    return null;
  }
  throw new ShareError('This link unpacks to more than the limit of 32 MB.');
}

function checksumOf(zlib: Uint8Array): string {
  return zlib.subarray(-4).join();
}

/** The map and the replay, which is empty if there is none. */
function partsOf(bytes: Uint8Array): Uint8Array[] {
  const untilDivider = (rest: Uint8Array): Uint8Array => {
    const end = rest.indexOf(DIVIDER.charCodeAt(0));
    return end < 0 ? rest : rest.subarray(0, end);
  };
  const map = untilDivider(bytes);
  return [map, untilDivider(bytes.subarray(map.length + 1))];
}

function refuseAsDamaged(): never {
  throw new ShareError(DAMAGED);
}

function hashOf(text: string): string {
  const bytes = strToU8(text);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new ShareError('With its pictures and replay, the map is over the limit of 32 MB.');
  }
  const payload = base64urlnopad.encode(zlibSync(bytes));
  // Chat programs take a last "-" or "_" for punctuation, and leave it out of the link.
  if (/[-_]$/.test(payload))
    return hashOf(text + DIVIDER + (text.includes(DIVIDER) ? '' : DIVIDER));
  return LINK_PREFIX + payload;
}

/**
 * Only the start, moves and checks. The link's checksum does the work of the checkpoints. Steps by
 * intent become their moves, so that the link stays a proof whatever a later pilot does.
 */
function essenceOf(text: string, mapText: string, direct?: Director): string {
  const script = parseScript(text);
  const { rules, room, start } = script;
  const unfolded = script.intents > 0 ? openReplay(text, { mapText, direct }).replay : null;
  const commands = unfolded
    ? roomsAlong(unfolded).flatMap((part) => part.commands)
    : script.commands;
  const steps = new Set(
    script.commands.flatMap(({ type, line }) => (type === 'intent' ? line : [])),
  );
  const lines = text.split(LINE_END);
  const asTyped = ({ line }: { line: number }): string => Words.of(lines[line - 1]).raw;
  const code = commands.flatMap((command, i) => {
    if (command.type === 'hold' && steps.has(command.line))
      return holdLine(command.input, command.ticks);
    const isKept = command.type === 'hold' || (command.type === 'check' && !command.check.picture);
    return isKept && commands[i - 1]?.line !== command.line ? asTyped(command) : [];
  });
  const settings = [room, start].flatMap((setting) => (setting ? asTyped(setting) : []));
  return [`rules ${rules}`, ...settings, ...code, ''].join('\n');
}
