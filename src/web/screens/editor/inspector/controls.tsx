import type { JSX } from 'preact';
import { SKY, type MapDoc } from '../../../../engine/map/doc';
import { colorValue, isColor } from '../../../../engine/model/fields';
import { BUILT_IN_MATERIALS } from '../../../../engine/world/built-in-materials';
import { cssColor } from '../../../platform/css-color';
import type { EditorSession } from '../session';
import { textOf, type Field } from './fields';
import { MaterialPicture, Picture } from './pictures';
import { Swatch } from './swatch';
import { allowsSky, pictureNames } from './values';

interface WellProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (color: string) => void;
}

export function ColorWell({ label, value, onChange }: WellProps): JSX.Element {
  return (
    <input
      type="color"
      class="color-well"
      title={label}
      aria-label={label}
      value={cssColor(isColor(value) ? colorValue(value) : 0x808080)}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

interface ChoiceProps {
  readonly id: string;
  readonly field: Field;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

export function Choice({ id, field, value, onChange }: ChoiceProps): JSX.Element {
  const { options, isRequired, placeholder } = field;
  const shown = options.includes(value) || value === undefined ? options : [...options, value];
  const worded = (text: string): string =>
    text === 'true' ? 'yes' : text === 'false' ? 'no' : text;
  return (
    <select
      id={id}
      aria-describedby={`${id}-help`}
      class={value === undefined ? 'is-default' : ''}
      value={textOf(value)}
      onChange={({ currentTarget }) =>
        onChange(shown.find((one) => textOf(one) === currentTarget.value))
      }
    >
      {(!isRequired || value === undefined) && (
        <option value="">({worded(placeholder) || 'choose'})</option>
      )}
      {shown.map(textOf).map((text) => (
        <option key={text} value={text}>
          {worded(text)}
        </option>
      ))}
    </select>
  );
}

interface PictureProps {
  readonly session: EditorSession;
  readonly field: Field;
  readonly name: string;
}

export function FieldPicture({ session, field, name }: PictureProps): JSX.Element {
  if (field.control === 'material') return <MaterialPicture session={session} name={name} />;
  const { textures } = session.document.doc.value!;
  const builtIn = !Object.hasOwn(textures, name) && Object.hasOwn(field.pictures!, name);
  return (
    <Picture session={session} folder="sprites" picture={builtIn ? field.pictures![name] : name} />
  );
}

function namesFor(doc: MapDoc, field: Field): string[] {
  if (field.control === 'picture') return pictureNames(doc, field.pictures);
  const names = [...Object.keys(doc.textures), ...Object.keys(BUILT_IN_MATERIALS)];
  return [...new Set([...(allowsSky(field) ? [SKY] : []), ...names])];
}

/** Every material or picture that a field can name. */
export function Picker({
  session,
  field,
  name,
  onChange,
}: PictureProps & Pick<WellProps, 'onChange'>): JSX.Element {
  return (
    <div class="swatches picker">
      {namesFor(session.document.doc.value!, field).map((other) => (
        <Swatch
          key={other}
          label={other}
          isChosen={other === name}
          onChoose={() => onChange(other)}
        >
          <FieldPicture session={session} field={field} name={other} />
        </Swatch>
      ))}
      {field.control === 'material' && (
        <ColorWell label="Paint of any colour" value={name} onChange={onChange} />
      )}
    </div>
  );
}
