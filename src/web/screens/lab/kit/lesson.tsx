import type { ComponentChildren, JSX } from 'preact';
import { Shortcuts, type Shortcut } from './shortcuts';
import { cssColor } from '../../../platform/css-color';
import { Slider, type SliderProps } from '../../../ui/fields';
import { formatNumber } from './formula';
import { INK, type Ink } from './inks';

type InkSliderProps = Omit<SliderProps, 'text'> & { readonly text?: string; readonly ink?: Ink };

/** A slider in the colour of its quantity. Unless it is given a text, it shows the number. */
export function InkSlider({ ink = 'plain', step = 1, ...slider }: InkSliderProps): JSX.Element {
  const text = formatNumber(slider.value, step < 1 ? 2 : 0);
  return <Slider text={text} color={cssColor(INK[ink])} step={step} {...slider} />;
}

export function Group(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset>
      <legend>{props.title}</legend>
      {props.children}
    </fieldset>
  );
}

interface Props {
  readonly title: string;
  readonly lead: string;
  readonly figures: ComponentChildren;
  readonly shortcuts: readonly Shortcut[];
  readonly controls: ComponentChildren;
  /** The steps of the working. */
  readonly children: ComponentChildren;
}

/** One page of the lab: the pictures above, and the controls and the working below. */
export function Lesson(props: Props): JSX.Element {
  return (
    <main class="lab-lesson">
      <h1>{props.title}</h1>
      <p class="lab-lead">{props.lead}</p>
      <div class="lab-figures">{props.figures}</div>
      <section class="lab-controls" aria-label="Controls">
        <Shortcuts shortcuts={props.shortcuts} />
        {props.controls}
      </section>
      <div class="lab-working">{props.children}</div>
    </main>
  );
}
