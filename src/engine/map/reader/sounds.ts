import { BUILT_IN_SOUNDS, type SoundField } from '../../world/built-in-sounds';
import type { MapDoc } from '../doc';
import type { Path } from '../locate';
import { quote } from '../problem';
import type { Report } from '../report';
import { suggestion } from '../suggest';

type Sounding = Pick<MapDoc, 'sounds'>;

export const SOUND_FIELDS = Object.keys(BUILT_IN_SOUNDS) as SoundField[];

export function soundNames({ sounds }: Sounding, field: SoundField): string[] {
  return [...new Set([...Object.keys(sounds), ...BUILT_IN_SOUNDS[field]])];
}

/** Why a field cannot name that sound, or null if it can. */
export function soundFault(doc: Sounding, field: SoundField, name: string): string | null {
  const names = soundNames(doc, field);
  if (names.includes(name)) return null;
  return `Unknown ${field} ${quote(name)}. ${suggestion(name, names)} Name your own in "sounds".`;
}

/** Checks whichever fields of sound a part of a map has. */
export function checkSounds(
  doc: Sounding,
  fields: Partial<Record<SoundField, unknown>>,
  pathOf: (field: SoundField) => Path,
  report: Report,
): void {
  for (const field of SOUND_FIELDS) {
    const name = fields[field];
    const fault = typeof name === 'string' && soundFault(doc, field, name);
    if (fault) report.error(pathOf(field), fault);
  }
}
