import type { ComponentChildren, JSX } from 'preact';
import { cssColor } from '../../../platform/css-color';
import { INK } from './inks';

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

const QUANTITIES = ['x', 'y', 'z', 'angle', 'distance', 'screen'] as const;
type Quantity = (typeof QUANTITIES)[number];

function byQuantity<T>(make: (name: Quantity, unit: string) => T): Record<Quantity, T> {
  const entries = QUANTITIES.map((name) => [name, make(name, name === 'angle' ? '°' : '')]);
  return Object.fromEntries(entries);
}

/** Each writes a quantity's name, or its number, in its colour. */
export const ink = byQuantity((name, unit) => (value: string | number, digits?: number) => (
  <span class="lab-quantity" style={{ color: cssColor(INK[name]) }}>
    {typeof value === 'string' ? value : formatNumber(value, digits) + unit}
  </span>
));

/** Each writes a number that a formula uses, in its colour. */
export const given = byQuantity((name, unit) => (value: number) => ink[name](inFull(value) + unit));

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

type Row = readonly ComponentChildren[];

/** The first cell of each row names it. */
export function Table({ head, rows }: { head?: Row; rows: readonly Row[] }): JSX.Element {
  const headings = head?.map((name) => <th scope="col">{name}</th>);
  return (
    <table>
      <tbody>
        {headings && <tr>{headings}</tr>}
        {rows.map((row) => (
          <tr>{row.map((cell, i) => (i === 0 ? <th scope="row">{cell}</th> : <td>{cell}</td>))}</tr>
        ))}
      </tbody>
    </table>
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
