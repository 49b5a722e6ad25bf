import type { JSX } from 'preact';
import type { EditorSession } from '../session';
import { FieldRow } from './field-row';
import type { Field } from './fields';
import { valuesIn, withMember, type Values } from './values';

interface FormProps {
  readonly session: EditorSession;
  readonly fields: readonly Field[];
  /** As written. */
  readonly values: Values;
  /** `undefined` is the way back to the default. */
  readonly onChange: (name: string, value: unknown) => void;
}

/** A control for each field of a schema. */
export function Form({ session, fields, values, onChange }: FormProps): JSX.Element {
  return (
    <>
      {fields.map((field) => {
        const { name } = field;
        const value = values[name];
        return field.control === 'group' ? (
          <fieldset key={name} data-field={name}>
            <legend title={field.help}>{field.label}</legend>
            <Form
              session={session}
              fields={field.members}
              values={valuesIn(value)}
              onChange={(member, inner) => onChange(name, withMember(value, member, inner))}
            />
          </fieldset>
        ) : (
          <FieldRow
            key={name}
            session={session}
            field={field}
            value={value}
            onChange={(next) => onChange(name, next)}
          />
        );
      })}
    </>
  );
}
