import type { JSX } from 'preact';
import {
  boundsOf,
  figuresOf,
  setField,
  type Figure,
  type FigurePath,
} from '../../../../engine/edit';
import { hungDoors } from '../../../../engine/edit/hung-doors';
import type { Path } from '../../../../engine/map/locate';
import { capitalized, textOf } from './fields';
import { Form, type PanelProps } from './form';
import { AREA_FIELDS, OPENING_FIELDS, shapeFields } from './map-fields';
import { CappedList, ThingLink } from './thing-list';
import { valuesIn } from './values';

interface Props extends PanelProps {
  readonly path: FigurePath;
  readonly figure: Figure;
}

export function figureTitle({ form = 'area', label, name = label }: Figure): string {
  return [capitalized(textOf(form)), textOf(name)].filter(Boolean).join(': ');
}

/** The fields of an area, or of a shape and its openings. */
export function FigurePanel({ session, draft, path, figure }: Props): JSX.Element {
  const setterAt =
    (owner: Path) =>
    (name: string, value: unknown): void =>
      void session.applyAsTyped(setField([...owner, name], value));
  const openings = Array.isArray(figure.openings) ? figure.openings.map(valuesIn) : [];
  return (
    <>
      <Form
        session={session}
        fields={path[0] === 'areas' ? AREA_FIELDS : shapeFields(String(figure.form))}
        values={figure}
        onChange={setterAt(path)}
      />
      {openings.map((opening, index) => {
        const own = [...path, 'openings', index];
        const door = hungDoors(draft).find(
          ({ ref }) => 'door' in ref && `${ref.door}` === `${own},door`,
        );
        return (
          <fieldset key={index}>
            <legend>Opening {index + 1}</legend>
            <Form
              session={session}
              fields={OPENING_FIELDS}
              values={opening}
              onChange={setterAt(own)}
            />
            {door && <ThingLink session={session} thing={door} />}
            <div class="buttons field-control">
              {opening.form === 'doorway' && !door && (
                <button type="button" onClick={() => session.apply(setField([...own, 'door'], {}))}>
                  Hang a door
                </button>
              )}
              <button type="button" onClick={() => session.apply(setField(own, undefined))}>
                Remove opening
              </button>
            </div>
          </fieldset>
        );
      })}
    </>
  );
}

export function FigureList({ session, draft }: PanelProps): JSX.Element {
  return (
    <CappedList items={figuresOf(draft)} none="None. The area and shape tools draw them.">
      {({ path, data }) => {
        const { x, y, storey } = boundsOf(data);
        const show = (): void =>
          session.show(
            { x, y, storey: storey in draft.doc.storeys ? storey : 0 },
            { type: 'figure', path },
          );
        return (
          <button type="button" key={`${path}`} class="entry" onClick={show}>
            <span>{figureTitle(data)}</span>
            <small>{textOf([x, y])}</small>
          </button>
        );
      }}
    </CappedList>
  );
}
