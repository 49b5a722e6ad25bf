const NOTCHES = 'stroke="#4a3414" stroke-width="9" stroke-dasharray="3 9.2"';

/** The address of a picture of a dial that shows one character, which is written as its number and so stays text. */
export function dialFaceAddress(codePoint: number): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-64 -64 128 128">
<linearGradient id="b" x2="0.6" y2="1"><stop stop-color="#ffe2a0"/><stop offset="0.5" stop-color="#c08c3c"/><stop offset="1" stop-color="#6c4618"/></linearGradient>
<radialGradient id="f" cy="0.6"><stop offset="0.7" stop-color="#f6edd6"/><stop offset="1" stop-color="#b8a684"/></radialGradient>
<circle r="60" fill="url(#b)"/><circle r="54.4" fill="none" ${NOTCHES} opacity="0.55"/>
<circle r="47" fill="#1f3538"/><circle r="41" fill="url(#f)" stroke="url(#b)" stroke-width="3"/>
<text y="21" font-family="Georgia, serif" font-size="60" font-weight="bold" text-anchor="middle" fill="#2c2018">&#${codePoint};</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
