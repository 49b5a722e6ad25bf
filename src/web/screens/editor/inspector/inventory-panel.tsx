import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { setField } from '../../../../engine/edit';
import { writtenAt } from '../../../../engine/edit/draft';
import { Form, type PanelProps } from './form';
import { HELD_ITEM_FIELDS } from './map-fields';
import { valuesIn, withMember } from './values';

/** The items that the player starts with. */
export function InventoryPanel({ session, draft }: PanelProps): JSX.Element {
  const [newName, setNewName] = useState('');
  const held = valuesIn(writtenAt(draft, ['inventory']));
  const write = (name: string, item: object | undefined): void =>
    void session.apply(setField(['inventory'], withMember(held, name, item)));
  const add = (): void => {
    write(newName.trim(), {});
    setNewName('');
  };
  return (
    <>
      {Object.entries(held).map(([name, item]) => (
        <fieldset key={name}>
          <legend>{name}</legend>
          <Form
            session={session}
            fields={HELD_ITEM_FIELDS}
            values={valuesIn(item)}
            onChange={(field, value) => write(name, withMember(valuesIn(item), field, value) ?? {})}
          />
          <button type="button" onClick={() => write(name, undefined)}>
            Remove item
          </button>
        </fieldset>
      ))}
      <p class="field-control">
        <input
          aria-label="New item"
          placeholder="lens"
          value={newName}
          onInput={({ currentTarget }) => setNewName(currentTarget.value)}
        />
        <button
          type="button"
          disabled={newName.trim() === '' || newName.trim() in held}
          onClick={add}
        >
          Add an item
        </button>
      </p>
    </>
  );
}
