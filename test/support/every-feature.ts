/** A small room with one of each later kind of thing, shapes, an area and a style, all in sight of the start. */
export const EVERY_FEATURE = {
  start: { at: [0, 3], heading: 50 },
  style: 'mine',
  styles: { mine: { like: 'crypt', ambient: 0.5 } },
  showWires: true,
  bodyWidth: 0.3,
  inventory: { coin: { count: 1 } },
  grid: ['.....', '.....', '.....', '.....'],
  areas: [{ label: 'Nook', from: [4, 0], to: [4, 1], ceiling: 1.5 }],
  shapes: [
    { form: 'wall', from: [3.6, 2], to: [4.4, 3.4], openings: [{ form: 'window', along: 0.8 }] },
    { form: 'diagonal', at: [2, 3], corner: 'northeast', top: 0.2, material: 'water' },
  ],
  things: [
    { kind: 'beam', at: [0, 1], toward: 'east', color: '#f40' },
    { kind: 'reflector', at: [3, 1], slant: '/' },
    { kind: 'receiver', at: [3, 0], targets: 'both' },
    { kind: 'dial', at: [1, 0], side: 'north', symbols: 'AB', answer: 'B', targets: 'both' },
    { kind: 'logic', at: [2, 0], name: 'both', rule: 'count', count: 2, targets: 'light' },
    { kind: 'lamp', at: [4, 0], name: 'light', style: 'globe' },
    { kind: 'crate', at: [3, 2], height: 0.3 },
    { kind: 'item', at: [1, 2], name: 'cog', picture: 'cog' },
    { kind: 'person', at: [2, 1], says: [{ needs: 'cog', text: ['Thanks.'], gives: 'coin' }] },
  ],
};
