import { existsSync, readFileSync } from 'node:fs';

/** The build puts the command and the library in folders next to the site's. */
export const SITE = new URL('../site/', import.meta.url);

/** In the source and in the build, this file lies two folders down from the package's. */
export const MAPS = new URL('../../maps/', import.meta.url);

let siteFiles: Record<string, { file: string } | undefined> | undefined;

/** A picture or a sound, by its path under `assets/`. Null if there is none. */
export function readBuiltInFile(path: string): Uint8Array | null {
  if (!import.meta.env?.PROD) {
    const source = new URL(`../../assets/${path}`, import.meta.url);
    return existsSync(source) ? readFileSync(source) : null;
  }
  // The build adds a hash to each name, and lists them.
  siteFiles ??= JSON.parse(readFileSync(new URL('files.json', SITE), 'utf8'));
  const built = siteFiles![`assets/${path}`];
  return built ? readFileSync(new URL(built.file, SITE)) : null;
}
