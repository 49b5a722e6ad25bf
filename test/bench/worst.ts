import { readFileSync } from 'node:fs';
import { worldOf } from '../engine/sim/walker';
import { frameWork } from '../support/frame-work';
import { WORST_MAPS } from '../support/worst-maps';
import { figure, type Findings } from './harness/report';
import { timeInTurns } from './harness/timing';

const WIDTH = 1920;
const SCHEDULE = { warmUp: 10, rounds: 20 };

export default function suite(): Findings {
  const starter = frameWork(worldOf(readFileSync('maps/starter.json', 'utf8')), WIDTH);
  const rows = Object.entries(WORST_MAPS).map(([name, map]) => {
    const { parts, frame } = frameWork(worldOf(map()), WIDTH);
    const whole = timeInTurns({ worst: frame, starter: starter.frame }, SCHEDULE);
    const medians = Object.entries(timeInTurns(parts, SCHEDULE))
      .map(([part, time]) => `${part} ${figure(time)}`)
      .join(', ');
    return { name, medians: `${medians} ms`, value: whole.worst / whole.starter, unit: '×' };
  });
  return {
    rows,
    notes: [
      `A frame's script at ${WIDTH} columns and medium quality, against that of the starter room.`,
      `The player walks in circles. Medians of ${SCHEDULE.rounds} frames, taken in turns.`,
    ],
  };
}
