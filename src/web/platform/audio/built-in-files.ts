const FILES = import.meta.glob<string | undefined>('../../../../assets/sounds/*.mp3', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** Undefined for a sound that an exported page has left out. */
export function addressOfSound(name: string): string | undefined {
  return FILES[`../../../../assets/sounds/${name}.mp3`];
}
