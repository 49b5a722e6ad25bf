import { GlProgram } from 'pixi.js';

/** A shader's source, with some names defined at the top. */
export function program(vertex: string, fragment: string, switches: readonly string[]): GlProgram {
  const header = ['#version 300 es', ...switches.map((name) => `#define ${name}`)].join('\n');
  return GlProgram.from({
    vertex: header + vertex,
    fragment: header + fragment,
    preferredFragmentPrecision: 'highp',
  });
}
