/**
 * Editing a map whose text is the document.
 *
 *   readDraft(text) -> Draft -> operation(draft) -> Change { changes, draft, note }
 *
 * A `Draft` is a text with as much of its `MapDoc` as can be read, errors or not. Each command, such
 * as `paintCells(cells, { meaning })`, gives an `Operation`: a pure function from a draft to
 * the few text changes that do it. Comments, glyphs and layout stay as the author left them. An
 * operation that cannot be done makes no edits, and its `note` says why. `sequence` joins several,
 * and `mended` keeps one from leaving a new error in the map.
 *
 * Meanings, things and portals are passed as an author writes them in the file. After an error
 * `doc.things` and `doc.portals` may have holes; `thingsOf` lists the faulty things too.
 */
export { clearRegion, moveRegion, pasteClip, type Transform } from './region-edits';
export { buildOf, problemsIn } from './build';
export { changeHeights, floodFill, paintCells, type Paint } from './cells';
export { changedCells } from './changed-cells';
export { copyFigure, copyRegion, copyThing, EMPTY_CLIP, type Clip } from './clip';
export { editDraft, readDraft, type CellRef, type Draft, type Setting } from './draft';
export { setField, setStart } from './fields';
export {
  addFigures,
  boundsOf,
  changeFigure,
  figureAt,
  figuresOf,
  shapeOf,
  type FigurePath,
} from './figures';
export {
  defaultsAt,
  glyphAt,
  heightsOf,
  meaningAt,
  meaningOfGlyph,
  type Figure,
  type Meaning,
} from './meanings';
export { mended } from './mend';
export {
  sequence,
  unchanged,
  type Change,
  type Operation,
  type ThingRef,
  type ThingEntry,
} from './operation';
export { patchWorld } from './patch-world';
export { addPortal, removePortal, type PortalEnd } from './portals';
export { resize, type Margins } from './resize';
export { regionBetween, lineCells, paintRoom, rectangleCells, type Region } from './regions';
export { addStorey, removeStorey, setStoreyHeight } from './storeys';
export {
  applied,
  changesTo,
  difference,
  editsOf,
  inverted,
  trimmed,
  type TextEdit,
} from './changes';
export {
  addThing,
  changeThing,
  isFurniture,
  moveThing,
  removeThing,
  thingOf,
  thingsAt,
  thingsOf,
} from './things';
export { flipClip, turnClip } from './turn-clip';
export { addWire, removeWire, wiresOf, type Wire } from './wires';
