/** The `#` part of the page's address. Some chat programs percent-encode a link's slashes. */
export function currentAddress(): string {
  return location.hash.replace(/%(25)*2F/gi, '/');
}
