import type { ComponentChildren, JSX } from 'preact';
import { Pads, type Pad } from './pads';

interface Props {
  readonly title: string;
  readonly lead: string;
  readonly figures: ComponentChildren;
  readonly pads: readonly Pad[];
  readonly controls: ComponentChildren;
  /** The steps of the working. */
  readonly children: ComponentChildren;
}

/** One page of the lab: the pictures above, and the controls and the working below. */
export function Lesson({ title, lead, figures, pads, controls, children }: Props): JSX.Element {
  return (
    <main class="lab-lesson">
      <h1>{title}</h1>
      <p class="lab-lead">{lead}</p>
      <div class="lab-figures">{figures}</div>
      <section class="lab-controls" aria-label="Controls">
        <Pads pads={pads} />
        {controls}
      </section>
      <div class="lab-working">{children}</div>
    </main>
  );
}
