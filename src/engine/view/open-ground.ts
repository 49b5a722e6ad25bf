import type { World } from '../world/world';

/** The side of a block, in cells. */
export const BLOCK = 16;

const UNKNOWN = 0;
const UNIFORM = 1;
const MIXED = 2;

/** Knows the square blocks in which every cell is alike, so that a ray can leap across them. */
export class OpenGround {
  private readonly blocksAcross: number;
  private readonly blocks: Uint8Array;

  constructor(readonly world: World) {
    this.blocksAcross = Math.ceil(world.width / BLOCK);
    this.blocks = new Uint8Array(this.blocksAcross * Math.ceil(world.height / BLOCK));
  }

  /** Of the block that holds a cell. Each is looked over when it is first asked about. */
  isUniformAround(x: number, y: number): boolean {
    const block = ((y / BLOCK) | 0) * this.blocksAcross + ((x / BLOCK) | 0);
    if (this.blocks[block] === UNKNOWN) {
      this.blocks[block] = this.isUniform(x - (x % BLOCK), y - (y % BLOCK)) ? UNIFORM : MIXED;
    }
    return this.blocks[block] === UNIFORM;
  }

  private isUniform(left: number, top: number): boolean {
    const { cells, width, height } = this.world;
    if (left + BLOCK > width || top + BLOCK > height) return false;
    for (let y = top; y < top + BLOCK; y++) {
      for (let x = left; x < left + BLOCK; x++) {
        if (cells[y * width + x] !== cells[top * width + left]) return false;
      }
    }
    return true;
  }
}
