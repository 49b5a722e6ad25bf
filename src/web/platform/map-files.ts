import { bytesOfEmbedded } from '../../engine/map/file-contents';
import { isEmbedded } from '../../engine/map/named-files';
import type { FileLocator } from './render/picture-files';

/** The bytes of a file that a map names or embeds. Null if they cannot be had. */
export async function readMapFile(source: string, locate: FileLocator): Promise<Uint8Array | null> {
  try {
    const address = isEmbedded(source) ? source : locate(source);
    // An exported page may fetch nothing, not even a `data:` address.
    if (address !== null && isEmbedded(address)) return bytesOfEmbedded(address);
    const response = address === null ? null : await fetch(address);
    return response?.ok ? new Uint8Array(await response.arrayBuffer()) : null;
  } catch {
    return null;
  }
}
