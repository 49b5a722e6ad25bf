import type { JSX } from 'preact';

/** Strokes on a square of 20. */
const PATHS = {
  select: 'M5 3v13l3.6-3.2 2.2 4.7 2.2-1-2.2-4.6H15.5z',
  pan: 'M10 2.5v15M2.5 10h15M7.8 4.7 10 2.5l2.2 2.2M7.8 15.3l2.2 2.2 2.2-2.2M4.7 7.8 2.5 10l2.2 2.2M15.3 7.8l2.2 2.2-2.2 2.2',
  brush: 'M17 3c-3 1-7 5-9 8l1.5 1.5C12 10.5 16 6 17 3zM7 12.5c-2.5 0-2 3-4 4 3 1 6 0 5.5-2.8z',
  eraser: 'M8 16.5 3 12l8.5-8.5 6 5.5-7.5 7.5zM7 8l6 5.5M8 16.5h9',
  line: 'M5.5 14.5l9-9M2.5 14.5h3v3h-3zM14.5 2.5h3v3h-3z',
  rectangle: 'M3 4.5h14v11H3zM3 10l5.5-5.5M3 15.5l11-11M8.5 15.5 17 7M14 15.5l3-3',
  room: 'M2.5 3.5h15v13h-15zM6 7h8v6H6z',
  fill: 'M7 2.5l7.5 7.5-6 6-6-6L8.5 4M2.5 10h12M16.5 13c-2 2.5-1.5 4 0 4s2-1.5 0-4z',
  pick: 'M10 5l5 5M11.5 6.5l3-3a1.5 1.5 0 0 1 2 2l-3 3M11 6l-7 7.5L3 17l3.5-1L14 9',
  floor: 'M2.5 17h15M2.5 13.5h15V17h-15zM10 10.5V3M7 6l3-3 3 3',
  ceiling: 'M2.5 3h15v3.5h-15zM10 17V9.5M7 12.5l3-3 3 3',
  start: 'M10 2.5l6 14.5-6-3.5L4 17z',
  portal: 'M2.5 3v14M17.5 3v14M5.5 10h9M8 7.5 5.5 10 8 12.5M12 7.5l2.5 2.5-2.5 2.5',
  wire: 'M4.5 13.5C4.5 5 15.5 15 15.5 6.5M2.5 15.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M13.5 4.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  shape: 'M3 17 9 3M9 12.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0',
  opening: 'M2.5 17V3h15v14h-4v-7a3.5 3.5 0 0 0-7 0v7z',
  area: 'M3 6V3h3M8.5 3h3M14 3h3v3M17 8.5v3M17 14v3h-3M11.5 17h-3M6 17H3v-3M3 11.5v-3M7.5 13 10 7l2.5 6M8.3 11.2h3.4',
  maximise: 'M11.5 4H16v4.5M16 4l-4.5 4.5M8.5 16H4v-4.5M4 16l4.5-4.5',
  wall: 'M2.5 14.5 15.5 3l2 2.5L4.5 17z',
  ring: 'M2.5 10a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0M5 10a5 5 0 1 0 10 0 5 5 0 1 0-10 0',
  column: 'M5 3h10v2.5H5zM5 14.5h10V17H5zM7 5.5v9M10 5.5v9M13 5.5v9',
  stairs: 'M3 17v-4.5h4.5V8H12V3.5h5V17z',
  railing: 'M2.5 6h15M2.5 15h15M4 6v11M8 6v9M12 6v9M16 6v11',
  diagonal: 'M3 3h14L3 17z',
  prism: 'M4 5l8-2 5 6-3 8-10-2z',
  rafter: 'M2.5 3h15M2.5 6h15v3h-15zM3 14l4-5M17 14l-4-5',
  vault: 'M3 17v-6a7 7 0 0 1 14 0v6',
  gable: 'M2 12l8-8 8 8M4.5 10v7M15.5 10v7',
  doorway: 'M2.5 17V3h15v14h-4V7h-7v10z',
  door: 'M5 17V3h10v14zM12 10.5h.1',
  arch: 'M2.5 17V3h15v14h-4v-7a3.5 3.5 0 0 0-7 0v7z',
  window: 'M4 4h12v12H4zM10 4v12M4 9h12',
  undo: 'M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9',
  redo: 'M13 4l4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11',
  cut: 'M5.5 3l7.5 10.5M14.5 3 7 13.5M3 15a2.2 2.2 0 1 0 4.4 0A2.2 2.2 0 1 0 3 15M12.6 15a2.2 2.2 0 1 0 4.4 0 2.2 2.2 0 1 0-4.4 0',
  copy: 'M7 7h10v10H7zM4.5 13H3V3h10v1.5',
  paste: 'M7 4.5H4v13h12v-13h-3M7 2.5h6v4H7z',
  delete: 'M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5 6 17h8l1-11.5M8.5 9v5M11.5 9v5',
  turn: 'M16 12a6.3 6.3 0 1 1-.5-5.5M16.5 2.5V7H12',
  flipX: 'M10 2.5v15M7 6v8H2.5zM13 6v8h4.5z',
  flipY: 'M2.5 10h15M6 7h8V2.5zM6 13h8v4.5z',
  raiseFloor: 'M3 16.5h14M10 13V4M6.5 7.5 10 4l3.5 3.5',
  lowerFloor: 'M3 16.5h14M10 4v9M6.5 9.5 10 13l3.5-3.5',
  raiseCeiling: 'M3 3.5h14M10 16V7M6.5 10.5 10 7l3.5 3.5',
  lowerCeiling: 'M3 3.5h14M10 7v9M6.5 12.5 10 16l3.5-3.5',
  zoomIn: 'M10 4.5v11M4.5 10h11',
  zoomOut: 'M4.5 10h11',
  fit: 'M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4',
  visit: 'M2 10c4-7 12-7 16 0-4 7-12 7-16 0zM7.8 10a2.2 2.2 0 1 0 4.4 0 2.2 2.2 0 1 0-4.4 0',
  play: 'M6 3.5v13L16.5 10z',
  playHere: 'M9 5v10l8-5zM2.5 10h4M4.5 8v4',
  help: 'M2.5 5h15v10h-15zM5.5 8h.1M8.5 8h.1M11.5 8h.1M14.5 8h.1M6.5 12h7',
  addStorey: 'M2.5 13.5 10 17l7.5-3.5M2.5 10 10 13.5l7.5-3.5M10 2.5v7M6.5 6h7',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="bench-icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
