import { smooth, TAU, type Random } from '../numbers';
import { bandPass, lowPass } from '../synth/filters';
import { chime, echoed, phrase, pitch, woodBar } from '../synth/instruments';
import { mixDown, oneShot, render, type Layer, type Signal, type Sound } from '../synth/signal';
import { crackle, glide, hiss, ring } from '../synth/voices';

/** Small metal parts meeting. */
export const click = (hertz: number, random: Random): Signal =>
  ring(
    [
      [hertz, 0.014, 1],
      [hertz * 1.62, 0.009, 0.6],
      [hertz * 2.71, 0.005, 0.4],
      [hertz * 4.3, 0.003, 0.3],
      [hertz * 5.9, 0.002, 0.2],
    ],
    random,
  );

const thud = (hertz: number, random: Random): Signal =>
  mixDown([
    [glide(hertz * 1.7, hertz, 0.05), 1],
    [hiss(hertz * 4, { attack: 0.002, decay: 0.025 }, random), 0.6],
  ]);

/** Something heavy sliding, with a judder `bumps` times a second. */
function slide(seconds: number, hertz: number, bumps: number, random: Random): Signal {
  const rough = render(seconds, (time) => {
    const swell = smooth(0, seconds * 0.25, time) * smooth(seconds, seconds * 0.6, time);
    const judder = 1 + 0.5 * Math.sin(TAU * bumps * time + 2 * Math.sin(time * 17));
    return (random() * 2 - 1) * swell * judder;
  });
  return lowPass(bandPass(rough, hertz, hertz), hertz * 3);
}

function motor(seconds: number, fromStep: number, toStep: number): Signal {
  const [from, to] = [pitch(fromStep), pitch(toStep)];
  return render(seconds, (time) => {
    const turn = TAU * (from * time + ((to - from) * time * time) / (2 * seconds));
    const swell = smooth(0, 0.1, time) * smooth(seconds, seconds * 0.6, time);
    return swell * Math.sin(turn + 1.4 * Math.sin(turn));
  });
}

const effect =
  (seconds: number, peak: number, layers: (random: Random) => Layer[]): Sound =>
  (random) =>
    oneShot(echoed(mixDown(layers(random)), 0.021), seconds, peak);

export const MECHANISMS: Record<string, Sound> = {
  'door-open': effect(0.85, 0.45, (random) => [
    [click(1100, random), 0.7],
    [click(800, random), 0.9, 0.07],
    [slide(0.7, 260, 19, random), 0.8, 0.08],
    [motor(0.6, -10, -7), 0.12, 0.1],
  ]),
  'door-close': effect(0.8, 0.55, (random) => [
    [slide(0.42, 230, 22, random), 0.4],
    [thud(pitch(-14), random), 1, 0.36],
    [click(950, random), 0.4, 0.43],
  ]),
  'door-locked': effect(0.55, 0.45, (random) => [
    ...[0, 0.06, 0.17, 0.22].map((start): Layer => [click(760, random), 0.6, start]),
    [phrase(woodBar, [-3, -5], 0.17, 0.06), 1],
  ]),
  'door-tick': effect(0.14, 0.3, (random) => [
    [click(1700, random), 0.7],
    [woodBar(11, 0.018), 1],
  ]),
  'switch-on': effect(0.55, 0.45, (random) => [
    [click(900, random), 0.5],
    [click(1400, random), 1, 0.07],
    [phrase(woodBar, [4, 7], 0.08, 0.08), 0.6, 0.07],
  ]),
  'switch-off': effect(0.5, 0.4, (random) => [
    [click(1300, random), 0.5],
    [click(750, random), 1, 0.07],
    [phrase(woodBar, [4, 0], 0.08, 0.06), 0.6, 0.07],
  ]),
  'plate-down': effect(0.5, 0.5, (random) => [
    [slide(0.14, 520, 40, random), 0.4],
    [thud(pitch(-10), random), 1, 0.1],
    [woodBar(0, 0.08), 0.5, 0.1],
  ]),
  'plate-up': effect(0.42, 0.35, (random) => [
    [slide(0.2, 700, 34, random), 0.6],
    [click(620, random), 0.7, 0.15],
    [woodBar(-3, 0.05), 0.7, 0.15],
  ]),
  'lift-start': effect(1, 0.42, (random) => [
    [thud(pitch(-10), random), 0.8],
    [motor(0.95, -14, -7), 0.6, 0.04],
    ...[0.2, 0.38, 0.52, 0.63, 0.72].map((start): Layer => [click(1000, random), 0.2, start]),
  ]),
  'lift-stop': effect(1.2, 0.45, (random) => [
    [motor(0.35, -7, -14), 0.5],
    [thud(pitch(-14), random), 1, 0.26],
    [chime(11, 0.22), 0.4, 0.32],
  ]),
  secret: effect(2.4, 0.55, (random) => [
    [slide(1.3, 130, 11, random), 1],
    [slide(1.2, 560, 27, random), 0.35],
    [crackle(1500, 220, { attack: 0.5, decay: 0.2 }, random), 0.2],
    [phrase(chime, [9, 12, 11, 15], 0.12, 0.26), 0.6, 1.15],
  ]),
  'crate-push': effect(0.55, 0.5, (random) => [
    [thud(pitch(-12), random), 0.5],
    [slide(0.34, 190, 31, random), 1, 0.02],
    [slide(0.3, 720, 47, random), 0.3, 0.02],
  ]),
  'crate-stuck': effect(0.35, 0.4, (random) => [
    [thud(pitch(-12), random), 1],
    [woodBar(-7, 0.04), 0.6],
  ]),
  'crate-land': effect(0.6, 0.58, (random) => [
    [thud(pitch(-16), random), 1],
    [woodBar(-10, 0.07), 0.7],
    [thud(pitch(-11), random), 0.3, 0.11],
  ]),
  dial: effect(0.25, 0.36, (random) => [
    ...[0, 0.035, 0.08].map((start): Layer => [click(1500 + 3000 * start, random), 0.7, start]),
    [woodBar(9, 0.025), 0.6, 0.08],
  ]),
  reflector: effect(0.7, 0.4, (random) => [
    [slide(0.16, 900, 60, random), 0.6],
    [click(1250, random), 1, 0.14],
    [chime(16, 0.12), 0.25, 0.14],
  ]),
  'beam-on': effect(0.7, 0.32, (random) => [
    [click(1900, random), 0.4],
    [motor(0.6, 0, 14), 1],
  ]),
  'beam-off': effect(0.55, 0.28, () => [[motor(0.45, 14, -3), 1]]),
  'receiver-on': effect(1.2, 0.42, () => [[phrase(chime, [11, 14, 18], 0.05, 0.25), 1]]),
  'receiver-off': effect(0.6, 0.28, () => [[phrase(chime, [14, 9], 0.07, 0.1), 1]]),
  'lamp-on': effect(0.65, 0.35, (random) => [
    [crackle(2600, 1760, { attack: 0.02, decay: 0.025 }, random), 0.6],
    [hiss(380, { attack: 0.1, decay: 0.11 }, random), 1, 0.06],
    [chime(9, 0.12), 0.2, 0.14],
  ]),
  'lamp-off': effect(0.35, 0.28, (random) => [
    [hiss(850, { attack: 0.025, decay: 0.05 }, random), 1],
    [glide(pitch(0), pitch(-7), 0.04), 0.35],
  ]),
};
