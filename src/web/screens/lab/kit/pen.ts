import { GlProgram, Shader } from 'pixi.js';
import type { Pixel } from '../../../../engine/math/perspective';
import { PolygonMesh } from '../../../platform/render/polygon-mesh';
import { INK, type Ink } from './inks';

const LAYOUT = { aPosition: 2, aEdge: 3, aColor: 4 } as const;

const vertex = `#version 300 es
in vec2 aPosition;
in vec3 aEdge;
in vec4 aColor;
out vec3 vEdge;
out vec4 vColor;
void main() {
  vEdge = aEdge;
  vColor = aColor;
  gl_Position = vec4(aPosition, 0.0, 1.0);
}`;

// vEdge holds the way from the middle of a disc or a line, and its radius, in device pixels.
const fragment = `#version 300 es
in vec3 vEdge;
in vec4 vColor;
out vec4 color;
void main() {
  color = vec4(vColor.rgb, 1.0) * vColor.a * clamp(vEdge.z - length(vEdge.xy) + 0.5, 0.0, 1.0);
}`;

/** `left` and `top` are CSS percentages of the figure. */
export interface Label {
  readonly left: string;
  readonly top: string;
  readonly text: string;
  readonly ink: Ink;
}

/** Draws flat shapes into one mesh, in a figure's own units, with y growing down. */
export class Pen {
  readonly polygons = new PolygonMesh(LAYOUT, true);
  readonly shader = new Shader({
    glProgram: GlProgram.from({ vertex, fragment, preferredFragmentPrecision: 'highp' }),
  });
  labels: Label[] = [];
  /** Device pixels for each unit. */
  private density = 1;
  private cursor = 0;
  private color = 0;
  private alpha = 1;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  begin(density: number): void {
    this.density = density;
    this.labels = [];
    this.polygons.clear();
  }

  rectangle(x: number, y: number, width: number, height: number, color: number, alpha = 1): void {
    this.beginQuad(color, alpha);
    this.corner(x, y, 0, 0, Infinity);
    this.corner(x + width, y, 0, 0, Infinity);
    this.corner(x + width, y + height, 0, 0, Infinity);
    this.corner(x, y + height, 0, 0, Infinity);
  }

  disc({ x, y }: Pixel, radius: number, color: number, alpha = 1): void {
    const reach = radius + 1 / this.density;
    this.beginQuad(color, alpha);
    this.corner(x, y, -reach, -reach, radius);
    this.corner(x, y, reach, -reach, radius);
    this.corner(x, y, reach, reach, radius);
    this.corner(x, y, -reach, reach, radius);
  }

  line(from: Pixel, to: Pixel, color: number, width = 2, alpha = 1): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length === 0) return;
    const radius = width / 2;
    const reach = (radius + 1 / this.density) / length;
    const [dx, dy] = [(from.y - to.y) * reach, (to.x - from.x) * reach];
    this.beginQuad(color, alpha);
    this.corner(from.x, from.y, dx, dy, radius);
    this.corner(to.x, to.y, dx, dy, radius);
    this.corner(to.x, to.y, -dx, -dy, radius);
    this.corner(from.x, from.y, -dx, -dy, radius);
  }

  outline(corners: readonly Pixel[], color: number, width = 2, alpha = 1): void {
    corners.forEach((corner, i) => this.line(corners.at(i - 1)!, corner, color, width, alpha));
  }

  /** Its ends are in radians, clockwise from up. By default it is a whole ring. */
  arc(centre: Pixel, radius: number, color: number, from = 0, to = 2 * Math.PI): void {
    const pieces = 32;
    const at = (i: number): Pixel => toward(centre, from + ((to - from) * i) / pieces, radius);
    for (let i = 0; i < pieces; i++) this.line(at(i), at(i + 1), color, 2.5);
  }

  /** An eye seen from above, with the edges of its view. Angles are in radians. */
  eye(at: Pixel, heading: number, fov: number, reach: number): void {
    for (const side of [-1, 1]) {
      this.line(at, toward(at, heading + (side * fov) / 2, reach), INK.plain, 1.5, 0.5);
    }
    this.disc(at, 9, INK.plain);
    this.disc(toward(at, heading, 4), 4, INK.board);
  }

  /** Lines across the whole figure, one of each direction through `origin`. */
  graphPaper(origin: Pixel, spacing: number, color: number): void {
    const { width, height } = this;
    for (let x = origin.x % spacing; x < width; x += spacing) {
      this.line({ x, y: 0 }, { x, y: height }, color, x === origin.x ? 3 : 1);
    }
    for (let y = origin.y % spacing; y < height; y += spacing) {
      this.line({ x: 0, y }, { x: width, y }, color, y === origin.y ? 3 : 1);
    }
  }

  /** Page text, centred a little way from a place. It is left out if that is off the figure. */
  label(at: Pixel, text: string, ink: Ink, dx = 0, dy = 0): void {
    const [x, y] = [(100 * (at.x + dx)) / this.width, (100 * (at.y + dy)) / this.height];
    const isInside = x > 0 && y > 0 && x < 100 && y < 100;
    if (isInside) this.labels.push({ left: `${x}%`, top: `${y}%`, text, ink });
  }

  private beginQuad(color: number, alpha: number): void {
    this.cursor = this.polygons.addPolygon(4);
    this.color = color;
    this.alpha = alpha;
  }

  private corner(x: number, y: number, dx: number, dy: number, radius: number): void {
    const { color, density } = this;
    const { vertices } = this.polygons;
    vertices[this.cursor++] = (2 * (x + dx)) / this.width - 1;
    vertices[this.cursor++] = 1 - (2 * (y + dy)) / this.height;
    vertices[this.cursor++] = dx * density;
    vertices[this.cursor++] = dy * density;
    vertices[this.cursor++] = radius === Infinity ? 1 : radius * density;
    vertices[this.cursor++] = (color >> 16) / 255;
    vertices[this.cursor++] = ((color >> 8) & 255) / 255;
    vertices[this.cursor++] = (color & 255) / 255;
    vertices[this.cursor++] = this.alpha;
  }
}

/** The place some way off on a bearing, in radians clockwise from up. */
export function toward({ x, y }: Pixel, bearing: number, distance: number): Pixel {
  return { x: x + Math.sin(bearing) * distance, y: y - Math.cos(bearing) * distance };
}

export function between(a: Pixel, b: Pixel): Pixel {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
