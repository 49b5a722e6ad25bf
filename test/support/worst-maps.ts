// The hardest maps that the limits allow. Each starts where its view is at its worst.

type Cells = (x: number, y: number) => string;

export function rows(width: number, height: number, cell: Cells) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cell(x, y)).join(''),
  );
}

export function times<Item>(count: number, make: (index: number) => Item) {
  return Array.from({ length: count }, (_, index) => make(index));
}

const mirrored = (width: number, height: number, inside: Cells = () => '.') =>
  rows(width, height, (x, y) => (x % (width - 1) && y % (height - 1) ? inside(x, y) : 'M'));

/** Each wall of a square room leads in through the opposite one. */
const ring = (side: number) => [
  { from: { at: [side - 1, 0], side: 'east' }, to: { at: [0, 0], side: 'west' }, width: side },
  {
    from: { at: [0, 0], side: 'north' },
    to: { at: [0, side - 1], side: 'south' },
    width: side,
  },
];

const M = { mirror: true };
const spread = (count: number, side: number, margin: number, thing: object) =>
  times(count, (i) => ({
    ...thing,
    at: [margin + (i % side), margin + (Math.floor(i / side) % side)],
  }));

export const WORST_MAPS: Record<string, () => object> = {
  'every wall a mirror': () => ({
    legend: { M },
    grid: mirrored(41, 41, (x, y) => (x % 2 || y % 2 ? '.' : 'M')),
    start: { at: [21, 21] },
  }),
  'portals in a ring': () => ({
    grid: rows(3, 3, () => '.'),
    portals: ring(3),
    things: [{ kind: 'lamp', at: [0, 0] }],
  }),
  '16 open storeys with gaps': () => ({
    legend: { o: { ceiling: 1.25 } },
    storeys: times(16, (z) => ({
      grid: rows(128, 128, (x, y) => ((x * 7 + y * 13 + z * 5 + x * y) % 3 ? 'o' : '.')),
    })),
    start: { at: [64, 64, 8] },
  }),
  '200 panes in a row': () => ({
    legend: {
      P: { thing: { kind: 'pane', axis: 'x' } },
      Q: { thing: { kind: 'pane', axis: 'y' } },
    },
    grid: rows(201, 41, (x, y) => (x === 0 ? '.' : y % 20 === 5 ? 'P' : 'Q')),
    start: { at: [0, 20], heading: 90 },
  }),
  'a loop of switches': () => ({
    grid: rows(100, 200, (_, y) => (y % 2 ? '#' : '.')),
    things: times(10_000, (i) => ({
      kind: 'switch',
      at: [i % 100, 2 * Math.floor(i / 100)],
      name: `s${i}`,
      targets: [`s${(i + 1) % 10_000}`],
    })),
  }),
  'a million wires': () => ({
    legend: {
      s: { thing: { kind: 'plate', targets: ['all'] } },
      D: { thing: { kind: 'door', name: 'all', axis: 'x' } },
    },
    grid: rows(100, 20, (_, y) => (y < 10 ? 's' : 'D')),
  }),
  '5,000 sprites between mirrors': () => ({
    legend: { M },
    grid: mirrored(7, 7),
    things: spread(5000, 5, 1, { kind: 'dot', size: 0.3 }),
  }),
  '20,000 dots of size 4': () => ({
    grid: rows(40, 40, () => '.'),
    ceiling: 4,
    things: spread(20_000, 40, 0, { kind: 'dot', size: 4 }),
    start: { at: [20, 20] },
  }),
  '20,000 lamps among portals': () => ({
    grid: rows(5, 5, () => '.'),
    portals: ring(5),
    things: spread(20_000, 5, 0, { kind: 'lamp' }),
  }),
  '10,000 columns between mirrors': () => ({
    legend: { M, '.': { shape: { form: 'column', at: [0.35, 0.35], radius: 0.05 } } },
    grid: mirrored(102, 102),
    things: spread(100, 10, 46, { kind: 'lamp' }),
    start: { at: [50, 50], heading: 20 },
  }),
  'railings among portals': () => ({
    grid: rows(5, 5, () => '.'),
    portals: ring(5),
    shapes: times(20, (i) => ({
      form: 'railing',
      from: [-0.5, 1 + i / 8],
      to: [4.5, 1.1 + i / 8],
    })),
    things: [{ kind: 'lamp', at: [2, 0] }],
    start: { at: [0, 0], heading: 150 },
  }),
  '5,000 crates between mirrors': () => ({
    legend: { M, C: { thing: { kind: 'crate', height: 0.2 } } },
    grid: mirrored(102, 102, (x, y) => ((x + y) % 2 ? 'C' : '.')),
    start: { at: [50, 50], heading: 20 },
  }),
  '500 beams among reflectors and people': () => ({
    legend: {
      B: { thing: { kind: 'beam', toward: 'east' } },
      '/': { thing: { kind: 'reflector', slant: '/' } },
      P: { thing: { kind: 'person', says: [{ text: 'Mind the beams.' }] } },
    },
    grid: rows(100, 100, (x, y) => {
      if (x % 20 === y % 20) return 'B';
      return (x * 7 + y * 3) % 10 === 5 ? '/' : (x + y * 3) % 10 === 1 ? 'P' : '.';
    }),
    portals: ring(100),
    start: { at: [50, 52], heading: 20 },
  }),
  '20,000 sounds among portals': () => ({
    grid: rows(5, 5, () => '.'),
    portals: ring(5),
    things: spread(20_000, 5, 0, { kind: 'sound', sound: 'drip' }),
  }),
};
