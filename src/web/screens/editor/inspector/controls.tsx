import type { JSX, ComponentChildren } from 'preact';
import { SKY, type MapDoc } from '../../../../engine/map/doc';
import { colorValue, isColor } from '../../../../engine/model/fields';
import { BUILT_IN_MATERIALS } from '../../../../engine/world/built-in-materials';
import { cssColor } from '../../../platform/css-color';
import { Select, type Option, type ValueProps } from '../../../ui/fields';
import type { EditorSession } from '../session';
import { textOf, type Field } from './fields';
import { MaterialPicture, Picture, ThingPicture } from './pictures';
import { allowsSky, pictureNames } from './values';

interface SwatchProps {
  readonly label: string;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
  readonly caption?: string;
  readonly hint?: string;
  readonly children: ComponentChildren;
}

export function Swatch({
  label,
  isChosen,
  onChoose,
  caption,
  hint,
  children,
}: SwatchProps): JSX.Element {
  const title = hint ? `${label}. ${hint}` : label;
  return (
    <button
      type="button"
      class="swatch"
      aria-label={label}
      title={title}
      aria-pressed={isChosen}
      onClick={onChoose}
    >
      {children}
      {caption && <small>{caption}</small>}
    </button>
  );
}

export function ColorWell({
  label,
  value,
  onChange,
}: ValueProps<string> & { readonly label: string }): JSX.Element {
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

interface FieldSelectProps extends ValueProps<unknown> {
  readonly id: string;
  readonly field: Field;
}

const yesOrNo = (text: string): string =>
  text === 'true' ? 'yes' : text === 'false' ? 'no' : text;

/** Lists the default, the values that the schema allows, and any other that the map holds. */
export function FieldSelect({ id, field, value, onChange }: FieldSelectProps): JSX.Element {
  const { options, isRequired, placeholder } = field;
  const values = options.includes(value) || value === undefined ? options : [...options, value];
  const listed = values.map(textOf).map((text): Option<string> => [text, yesOrNo(text)]);
  if (!isRequired || value === undefined)
    listed.unshift(['', `(${yesOrNo(placeholder) || 'choose'})`]);
  return (
    <Select
      id={id}
      aria-describedby={`${id}-help`}
      class={value === undefined ? 'is-default' : ''}
      options={listed}
      value={textOf(value)}
      onChange={(text) => onChange(values.find((one) => textOf(one) === text))}
    />
  );
}

interface FieldPictureProps {
  readonly session: EditorSession;
  readonly field: Field;
  readonly name: string;
}

export function FieldPicture({ session, field, name }: FieldPictureProps): JSX.Element {
  if (field.control === 'material') return <MaterialPicture session={session} name={name} />;
  const { textures } = session.document.doc.value!;
  if (!Object.hasOwn(textures, name) && field.models?.includes(name))
    return <ThingPicture session={session} data={{ kind: 'prop', picture: name }} />;
  const builtIn = !Object.hasOwn(textures, name) && Object.hasOwn(field.pictures ?? {}, name);
  return (
    <Picture session={session} folder="sprites" picture={builtIn ? field.pictures![name] : name} />
  );
}

function namesFor(doc: MapDoc, field: Field): string[] {
  if (field.control === 'picture') return pictureNames(doc, field);
  const names = [...Object.keys(doc.textures), ...Object.keys(BUILT_IN_MATERIALS)];
  return [...new Set([...(allowsSky(field) ? [SKY] : []), ...names])];
}

/** Every material or picture that a field can name. */
export function Picker({
  session,
  field,
  name,
  onChange,
}: FieldPictureProps & Pick<ValueProps<string>, 'onChange'>): JSX.Element {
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
