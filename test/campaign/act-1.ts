import type { Room } from './room';

export const rooms: Room[] = [];
