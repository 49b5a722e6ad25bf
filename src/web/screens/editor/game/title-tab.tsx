import type { JSX } from 'preact';
import { setGameField } from '../../../../engine/edit/game/fields';
import { gameSchema, HUD_PARTS } from '../../../../engine/game/schema';
import type { Path } from '../../../../engine/map/locate';
import { soundNames } from '../../../../engine/map/reader/sounds';
import { FileButton } from '../../../ui/buttons';
import { Checkbox, Select, type Option } from '../../../ui/fields';
import { ColorWell } from '../inspector/controls';
import { fieldsOf } from '../inspector/fields';
import { valuesIn } from '../inspector/values';
import { PictureRow, Row, TextRow, type GameProps } from './controls';
import { shareFile } from './shared-tab';

const FIELDS = Object.fromEntries(fieldsOf(gameSchema).map((field) => [field.name, field]));

/** What the player's own pages have. */
const USUAL_COLORS: Record<string, string> = {
  accent: '--brass',
  background: '--night',
  text: '--paper',
};

/** The fields of the game's title page, its ending and its looks. */
export function TitleTab(props: GameProps): JSX.Element {
  const { game, edit, addFile } = props;
  const values = game.fields.value;
  const set = (path: Path, value: unknown): void =>
    edit((files) => setGameField(files, path, value), path.join());
  const wordsOf = (name: string): { label: string; help: string } => FIELDS[name];
  const text = (name: string): JSX.Element => (
    <TextRow
      label={wordsOf(name).label}
      help={wordsOf(name).help}
      value={values[name]}
      isLong={FIELDS[name].control === 'long text'}
      onChange={(value) => set([name], value)}
    />
  );
  const picture = (name: string): JSX.Element => (
    <PictureRow
      {...props}
      label={wordsOf(name).label}
      help={wordsOf(name).help}
      value={values[name]}
      set={(files, path) => setGameField(files, [name], path)}
    />
  );
  const addMusic = ([file]: readonly File[]): void =>
    void addFile(file, 'sound', (files, path, wish) => {
      const [shared, name] = shareFile(files, 'sounds', wish, path);
      return setGameField(shared, ['music'], name);
    });
  const tunes = soundNames(game.doc.value, 'music').map((name): Option<string> => [name, name]);
  const hud: readonly unknown[] = Array.isArray(values.hud) ? values.hud : HUD_PARTS;
  const showPart = (part: string, isOn: boolean): void => {
    const parts = HUD_PARTS.filter((other) => (other === part ? isOn : hud.includes(other)));
    set(['hud'], parts.length === HUD_PARTS.length ? undefined : parts);
  };

  return (
    <div class="game-title">
      <div>{['title', 'subtitle', 'author', 'intro', 'endingTitle', 'ending'].map(text)}</div>
      <div>
        {text('credits')}
        {['cover', 'icon'].map(picture)}
        <Row label="Music" help={wordsOf('music').help}>
          {(id) => (
            <>
              <Select
                id={id}
                options={[['', '(the default)'], ...tunes]}
                value={String(values.music ?? '')}
                onChange={(name) => set(['music'], name || undefined)}
              />
              <FileButton label="Add…" onFiles={addMusic} />
            </>
          )}
        </Row>
        <fieldset>
          <legend>Colours</legend>
          {FIELDS.colors.members.map(({ name, label }) => {
            const color = valuesIn(values.colors)[name];
            const usual = getComputedStyle(document.body).getPropertyValue(USUAL_COLORS[name]);
            return (
              <div key={name} class="field">
                <ColorWell
                  label={`${label} colour`}
                  value={String(color ?? usual)}
                  onChange={(value) => set(['colors', name], value)}
                />
                {label}
                {color !== undefined && (
                  <button
                    aria-label={`Reset: ${label}`}
                    onClick={() => set(['colors', name], undefined)}
                  >
                    ↺
                  </button>
                )}
              </div>
            );
          })}
        </fieldset>
        <fieldset>
          <legend>Parts of the HUD</legend>
          {HUD_PARTS.map((part) => (
            <Checkbox
              key={part}
              label={part}
              value={hud.includes(part)}
              onChange={(isOn) => showPart(part, isOn)}
            />
          ))}
        </fieldset>
        <Checkbox
          label="Every room can be chosen from the start"
          value={values.unlocked === true}
          onChange={(isOn) => set(['unlocked'], isOn || undefined)}
        />
      </div>
    </div>
  );
}
