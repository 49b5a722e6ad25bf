// Finds the start that a program or its JSON gives beside a matrix.
import type { Cell } from '../map/problem';
import { START_NAME } from './choose-start';
import { fieldsOf, isList, labelOf, type List } from './code-tree';

const PLACE = /^(start|spawn|pos|position|location|at|cell|tile)$/i;
const OWNED_X = /^(player|hero|start|spawn)(_?start|_?pos)?_?x$/i;

/** `holders` are the lists that hold the matrix, from the nearest outwards. */
export function startAmong(holders: readonly List[]): Cell | undefined {
  for (const holder of holders) {
    const start = cellIn(fieldsOf(holder), OWNED_X) ?? namedStart(holder);
    if (start) return start;
  }
  return undefined;
}

/** A field such as `player_start`, or an entry such as `{ type: "player" }` in a list of entities. */
function namedStart(holder: List): Cell | undefined {
  const children = namedLists(holder);
  const marked = [
    ...children.filter(([name]) => START_NAME.test(name)).map(([, list]) => list),
    ...children
      .flatMap(([, { items }]) => items.filter(isList))
      .filter((entity) => START_NAME.test(labelOf(entity, /^(type|kind|name|id)$/))),
  ];
  return marked.map(pointIn).find(Boolean);
}

function pointIn(list: List): Cell | undefined {
  const inner = namedLists(list).filter(([name]) => PLACE.test(name) || START_NAME.test(name));
  const fields = fieldsOf(list);
  const isPair = list.names.size === 0 && list.items.length === 2;
  return (
    inner.map(([, place]) => pointIn(place)).find(Boolean) ??
    cellIn(fields, OWNED_X) ??
    cellIn(fields, /^x$/i) ??
    cellOf(fields.get('col') ?? fields.get('column'), fields.get('row')) ??
    (isPair ? cellOf(list.items[0], list.items[1]) : undefined)
  );
}

function namedLists({ names, items }: List): [string, List][] {
  return [...names].flatMap(([i, name]) => (isList(items[i]) ? [[name, items[i]]] : []));
}

/** The field whose name ends in x, and its like that ends in y. */
function cellIn(fields: ReadonlyMap<string, string>, pattern: RegExp): Cell | undefined {
  const name = [...fields.keys()].find((one) => pattern.test(one)) ?? '';
  return cellOf(fields.get(name), fields.get(name.replace(/x$/, 'y').replace(/X$/, 'Y')));
}

/** Other programs measure from a cell's corner, so 1.5 is the middle of cell 1. */
function cellOf(...pair: unknown[]): Cell | undefined {
  const [x, y] = pair.map((value) => (typeof value === 'string' ? Math.floor(+value) : NaN));
  return Number.isFinite(x + y) ? [x, y] : undefined;
}
