import type { ComponentChildren, JSX } from 'preact';
import { cssColor } from '../../../platform/css-color';
import { INK, type Ink } from './inks';

/** With a true minus sign, and never a minus zero. */
export function formatNumber(value: number, digits = 1): string {
  return value
    .toFixed(digits)
    .replace(/^-(?=[0.]*$)/, '')
    .replace('-', '−');
}

/** A number that a formula goes on to use: closely enough that working it by hand gives the result. */
export function inFull(value: number): string {
  return formatNumber(value, 4).replace(/\.?0+$/, '');
}

type Inked = (value: string | number, digits?: number) => JSX.Element;

function inked(name: Ink, unit = ''): Inked {
  return (value, digits) => (
    <span class="lab-quantity" style={{ color: cssColor(INK[name]) }}>
      {typeof value === 'string' ? value : formatNumber(value, digits) + unit}
    </span>
  );
}

/** Each writes a quantity's name, or its number, in its colour. */
export const ink = {
  x: inked('x'),
  y: inked('y'),
  z: inked('z'),
  angle: inked('angle', '°'),
  distance: inked('distance'),
  screen: inked('screen'),
};

function inkedInFull(name: Ink, unit = ''): (value: number) => JSX.Element {
  return (value) => inked(name)(inFull(value) + unit);
}

/** Each writes a number that a formula uses, in its colour. */
export const given = {
  x: inkedInFull('x'),
  y: inkedInFull('y'),
  z: inkedInFull('z'),
  angle: inkedInFull('angle', '°'),
  distance: inkedInFull('distance'),
  screen: inkedInFull('screen'),
};

/** A template whose holes take coloured quantities. */
export function math(texts: TemplateStringsArray, ...holes: ComponentChildren[]): JSX.Element {
  return <>{texts.flatMap((text, i) => [text, holes[i]])}</>;
}

interface FormulaProps {
  readonly name: ComponentChildren;
  /** The rule in words, then with the present numbers in it, and then what that comes to. */
  readonly rule?: ComponentChildren;
  readonly now?: ComponentChildren;
  readonly is: ComponentChildren;
}

export function Formula({ name, rule, now, is }: FormulaProps): JSX.Element {
  return (
    <p class="lab-formula">
      <span>{name} </span>
      <span>
        {rule && <span class="lab-rule">= {rule} </span>}
        {now && <span>= {now} </span>}
        <strong>= {is}</strong>
      </span>
    </p>
  );
}

interface StepProps {
  readonly title: string;
  readonly says: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** One step of the working: a few plain sentences, and their formulas. */
export function Step({ title, says, children }: StepProps): JSX.Element {
  return (
    <section class="lab-step" aria-label={title}>
      <h2>{title}</h2>
      <p>{says}</p>
      {children}
    </section>
  );
}
