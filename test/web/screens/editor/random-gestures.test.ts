import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  addStorey,
  boundsOf,
  copyRegion,
  figuresOf,
  meaningAt,
  rectangleCells,
  removeStorey,
  setField,
  thingsOf,
  wiresOf,
  type Region,
  type CellRef,
  type Draft,
} from '../../../../src/engine/edit';
import { cellOf } from '../../../../src/engine/edit/draft';
import { traceOf } from '../../../../src/engine/edit/figures';
import { meaningKey } from '../../../../src/engine/edit/meanings';
import { regionBetween, isInside } from '../../../../src/engine/edit/regions';
import { SHAPE_FORMS, type FormName } from '../../../../src/engine/map/shapes';
import { Random } from '../../../../src/engine/math/random';
import { KINDS } from '../../../../src/engine/things/registry';
import { changeCells, removeLegendEntry } from '../../../../src/web/screens/editor/inspector/edits';
import { variantsOf } from '../../../../src/web/screens/editor/inspector/variants';
import { selectedRegions } from '../../../../src/web/screens/editor/selection';
import { clipboard } from '../../../../src/web/screens/editor/selection-edits';
import { resizeGrid } from '../../../../src/web/screens/editor/tools/edges';
import { sampledTest } from '../../../support/sampled';
import { Author, type Cell } from './support';

const SEEDS = Number(process.env.SEEDS ?? 1);
const GESTURES = { few: 70, all: 250 };

const WORKSHOP = {
  start: { at: [1.2, 1], heading: 90 },
  textures: { art: 'art.png' },
  legend: {
    A: { wall: 'art' },
    D: { thing: { kind: 'door', name: 'gate', material: 'art' } },
    s: { thing: [{ kind: 'switch', targets: ['gate', 'lift'] }, { kind: 'gem' }] },
    p: { floorMaterial: 'art', thing: { kind: 'picture', picture: 'art', side: 'north' } },
  },
  grid: ['.p..A..s', '....D...', 's...A...', '##D###.#', '........', '........'],
  things: [
    { kind: 'lift', at: [6, 5], name: 'lift', rise: 0.25 },
    { kind: 'plate', at: [2, 4], targets: 'lamp' },
    { kind: 'lamp', at: [3, 5], name: 'lamp', style: 'sconce', targets: 'gate' },
    { kind: 'pane', at: [6, 3] },
  ],
  portals: [{ from: { at: [7, 4], side: 'east' }, to: { at: [0, 4], side: 'west' }, width: 2 }],
};
const FLAT = {
  style: 'manor',
  bodyWidth: 0.25,
  start: { at: [1, 1] },
  textures: { art: 'art.png' },
  areas: [
    { name: 'hall', from: [0, 0], to: [4, 3], floor: -0.25, ceiling: 2.5, wall: 'art' },
    { name: 'nook', from: [6, 4], to: [5, 5], style: 'crypt' },
  ],
  legend: {
    a: { floor: 0.25, thing: { kind: 'gem' } },
    b: { like: 'a', floorMaterial: 'art' },
    '/': { shape: { form: 'diagonal', corner: 'northwest', material: 'art' } },
    c: { like: '/', ceiling: 2 },
  },
  grid: ['/...#..b', '........', '..a.....', '........', '........', 'c......#'],
  shapes: [
    {
      form: 'wall',
      from: [2.5, 3.5],
      to: [2.5, 5.5],
      openings: [{ form: 'doorway', along: 0.6, door: { name: 'flap', material: 'art' } }],
    },
    { form: 'ring', at: [6, 2], radius: 1, to: 270, openings: [{ form: 'arch', along: 1 }] },
    { form: 'stairs', at: [4, 4], up: 'east', rise: 0.25 },
  ],
  things: [
    { kind: 'plate', at: [1, 4], targets: 'flap' },
    { kind: 'prop', picture: 'chair', at: [3.5, 1.25] },
  ],
};
const example = (name: string) =>
  readFileSync(new URL(`../../../../maps/examples/${name}.json`, import.meta.url), 'utf8');
const MAPS = {
  workshop: WORKSHOP,

  matrix: '[[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 0, 0, 0, 1], [0, 0, 2, 0, 0]]',
  switch: example('switch'),
  storeys: example('portal-storeys'),
  flat: FLAT,
};
const CELLS = [{}, { wall: 'stone' }, { mirror: true }, { floor: 0.6 }, { ceiling: 2.25 }];

/**
 * Makes one gesture, and gives the regions that it was aimed at. Null if it has no place in the plan
 * as it was. `carries` is for one that only moves what lies in them.
 */
function gesture(author: Author, random: Random): { aim: Region[] | null; carries?: boolean } {
  const { session, board, draft } = author;
  const cell = (): Cell => [
    random.between(0, draft.width - 1),
    random.between(0, draft.height - 1),
  ];
  const somewhere = (): Cell => {
    const thing = random.chance(0.5) && random.pick(thingsOf(draft));
    return thing ? [thing.cell.x, thing.cell.y] : cell();
  };
  const between = (a: Cell, b: Cell) => regionBetween(author.spot(a).cell, author.spot(b).cell);
  const [from, to] = [somewhere(), somewhere()];
  const near: Cell = [from[0] + random.between(-2, 2), from[1] + random.between(-2, 2)];
  const selected = selectedRegions(session);
  const afterwards = () => [...selected, ...selectedRegions(session)];
  const frame = () => {
    session.selection.value = null;
    const { x, y, width, height } = between(from, cell());
    author.frame(x, y, Math.min(width, 4), Math.min(height, 4));
    return { aim: [] };
  };
  const place = () => {
    const { kind, ...fields } = random.pick(
      variantsOf(draft.doc, random.pick([...KINDS.values()])),
    );
    session.brush.value = { type: 'thing', kind, fields };
    author.drag('brush', [from]);
    return { aim: [between(from, from)] };
  };
  const transform = () => {
    author.run(random.pick(['turn', 'turnBack', 'flipX', 'flipY'] as const));
    return { aim: afterwards(), carries: true };
  };
  const wire = () => {
    author.drag('wire', [from, to]);
    board.gestures.cancel();
    return { aim: [between(from, from)] };
  };

  return random.pick([
    ...[frame, frame, place, place, place, place, transform, transform, wire, wire],
    () => {
      const tools = ['brush', 'line', 'rectangle', 'room', 'eraser', 'floor', 'ceiling'] as const;
      if (random.chance(0.8)) session.brush.value = { type: 'cell', meaning: random.pick(CELLS) };
      author.drag(random.pick(tools), [from, near], random.chance(0.3));
      return { aim: [between(from, near)] };
    },
    () => (author.drag('eraser', [from]), { aim: [between(from, from)] }),
    () => {
      session.form.value = random.pick(Object.keys(SHAPE_FORMS) as FormName[]);
      author.drag(random.pick(['shape', 'shape', 'area'] as const), [from, near]);
      return { aim: [] };
    },
    () => {
      const { data } = random.pick(figuresOf(draft)) ?? {};
      const at = data ? (traceOf(data)[0] as Cell) : from;
      session.opening.value = random.pick(['door', 'arch', 'window'] as const);
      author.drag('opening', [at]);
      return { aim: [between(at, at), ...selectedRegions(session)] };
    },
    () => (author.drag('pick', [from]), author.drag('brush', [to]), { aim: [between(to, to)] }),
    () => (author.drag('start', [from, near]), { aim: [] }),
    () => (author.drag('portal', [cell(), cell()]), board.gestures.cancel(), { aim: [] }),
    () => (author.drag('select', [from]), { aim: [] }),
    () => {
      const grip: Cell = selected[0] ? [selected[0].x, selected[0].y] : from;
      author.drag('select', [grip, cell(), to]);
      return { aim: [...afterwards(), between(grip, grip)], carries: true };
    },
    () => (author.run(random.pick(['cut', 'copy', 'delete'] as const)), { aim: selected }),
    () => (author.run(random.pick(['raiseFloor', 'lowerCeiling'] as const)), { aim: selected }),
    () => (author.paste(cell()), { aim: selectedRegions(session), carries: true }),
    () => (board.showStorey(random.between(0, draft.doc.storeys.length - 1)), { aim: [] }),
    () => {
      const edge = random.pick(['north', 'east', 'south', 'west']);
      random.pick<() => unknown>([
        () => resizeGrid(session, board.viewport, { [edge]: random.pick([-1, 1]) }),
        () => author.run('undo'),
        () => author.run('undo', 'undo', 'redo'),
        () => author.drag('fill', [from]),
        () => session.apply(draft.doc.storeys.length < 2 ? addStorey() : removeStorey(1)),
        () => session.apply(changeCells(between(from, from), 'wall', 'moss')),
        () =>
          session.apply(removeLegendEntry(random.pick(['x', ...Object.keys(draft.doc.legend)]))),
        () => session.apply(setField(['textures', 'art'], undefined)),
      ])();
      return { aim: null };
    },
  ])();
}

/** All that a map holds in some of its cells, each as a line of text. */
function contents(draft: Draft, counts: (cell: CellRef) => boolean) {
  const { doc, width, height } = draft;
  const place = ({ x, y, storey }: CellRef) => `${x},${y},${storey}`;
  const cells = doc.storeys.flatMap((_, storey) =>
    rectangleCells({ x: 0, y: 0, storey, width, height }).filter(counts),
  );
  return [
    ...cells.map(
      (cell) =>
        `${place(cell)} ${meaningKey({ ...doc, areas: [] }, { ...meaningAt(draft, cell), thing: [] })}`,
    ),
    ...thingsOf(draft)
      .filter(({ cell }) => counts(cell))
      .map(({ cell, data }) => `${place(cell)} ${data.kind}`),
    ...wiresOf(draft)
      .filter(({ from, to }) => counts(from.cell) && counts(to.cell))
      .map(({ from, to }) => `${place(from.cell)} wired to ${place(to.cell)}`),
    ...doc.portals
      .filter(({ from, to }) => counts(cellOf(from.at)) && counts(cellOf(to.at)))
      .map(({ from, to }) => JSON.stringify([from, to])),
    ...figuresOf(draft)
      .filter(({ data }) => rectangleCells(boundsOf(data)).every(counts))
      .map(({ data }) =>
        JSON.stringify(data, (key, value) => (key === 'door' ? undefined : value)),
      ),
    ...(doc.start?.at && counts(cellOf(doc.start.at)) ? ['the start'] : []),
  ];
}

const census = (draft: Draft) => [
  thingsOf(draft).length,
  wiresOf(draft).length,
  draft.doc.portals.length,
  draft.doc.shapes.length,
  new Set(draft.doc.areas.map(({ name }) => name)).size,
];

const runs = Object.keys(MAPS).flatMap((name, i) =>
  Array.from({ length: SEEDS }, (_, seed) => [name as keyof typeof MAPS, seed * 10 + i] as const),
);

for (const [name, seed] of runs) {
  sampledTest(
    `random gestures keep ${name} whole, and tell each loss (seed ${seed})`,
    GESTURES,
    (gestures) => {
      const random = new Random(seed);
      const author = new Author(MAPS[name]);
      const { session } = author;
      const first = author.text;
      let changes = 0;
      clipboard.value = copyRegion(
        new Author(WORKSHOP).draft,
        regionBetween(cellOf([1, 0]), cellOf([4, 2])),
      );

      for (let step = 0; step < gestures; step++) {
        const [before, piece] = [author.draft, session.piece];
        session.message.value = null;
        const { aim, carries } = gesture(author, random);
        const after = author.draft;
        if (after.text === before.text) continue;
        changes++;
        const story = `Step ${step} aimed at ${JSON.stringify(aim)}:\n${before.text}\n${after.text}`;
        expect(author.errors, story).toEqual([]);
        if (!aim || author.message.includes('Removed')) continue;

        // A piece that is moved again answers for the map as it was before its first move.
        const isLoose = session.piece !== piece && session.piece?.beneath === piece?.beneath;
        const base = isLoose ? piece!.beneath : before;
        if (isLoose && !('cells' in piece!.source)) aim.push(piece!.source);
        const isOutside = (cell: CellRef) => !aim.some((region) => isInside(region, cell));
        const left = new Set(contents(after, isOutside));
        const gone = contents(base, isOutside).filter((line) => !left.has(line));
        expect(
          gone.filter((line) => line !== 'the start' || !after.doc.start?.at),
          story,
        ).toEqual([]);
        if (!carries) continue;
        census(after).forEach((count, i) =>
          expect(count, story).toBeGreaterThanOrEqual(census(base)[i]),
        );
      }
      expect(changes).toBeGreaterThan(gestures / 5);
      while (session.document.canUndo.value) author.run('undo');
      expect(author.text).toBe(first);
    },
  );
}
