import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isGame } from '../../../engine/game/read';
import type { Choices, Imported, ImportOptions } from '../../../engine/import/job';
import { STYLE_NAMES } from '../../../engine/map/styles';
import { StylePicker } from '../../ui/style-picker';
import type { Problem } from '../../../engine/map/problem';
import { openMap, type Source } from '../../../engine/open/open-map';
import { Checkbox, Choice } from '../../ui/fields';
import { showModal, showRefusal } from '../../ui/modal';
import { Thumbnail } from './thumbnail';
import { withStyle } from './with-style';
import './import.css';

interface Accepted {
  readonly text: string;
  readonly notes: readonly string[];
}

interface Props {
  readonly source: Source;
  readonly first: Attempt;
  readonly answer: (value: Accepted | null) => void;
}

interface Attempt extends Imported {
  readonly options: ImportOptions;
}

/** Imports a map, and asks the author only if there is a choice to make. */
export async function importWithAuthor(
  source: Source,
  options: ImportOptions,
): Promise<Accepted | null> {
  const name = options.fileName ?? 'The map';
  const first = await attempt(source, options);
  const { text, notes, choices, problems } = first;
  if (text !== null && isGame(text)) return { text, notes };
  if (Object.keys(choices).length > 0) {
    return showModal<Accepted>(`Import ${name}`, (answer) => (
      <ImportForm source={source} first={first} answer={answer} />
    ));
  }
  return text === null ? showRefusal(name, describe(problems[0])) : { text, notes };
}

async function attempt(source: Source, options: ImportOptions): Promise<Attempt> {
  const imported = await openMap(source, options);
  return { ...imported, notes: imported.notes.map(withoutOptions), options };
}

/** Takes mentions of command-line options out of a message, since the page has a form instead. */
function withoutOptions(message: string): string {
  return message
    .replace(/(:| )[ ]?[Cc]hoose (another|others) with --\w+\.$/, (_, mark) =>
      mark === ':' ? '.' : '',
    )
    .replace(/ with --\w+/, '')
    .replace('--width', 'width');
}

function describe({ line, column, message }: Problem): string {
  const place = line > 1 || column > 1 ? `Line ${line}, column ${column}: ` : '';
  return place + withoutOptions(message);
}

function ImportForm({ source, first, answer }: Props): JSX.Element {
  const [{ text, notes, choices, problems, options }, setAttempt] = useState(first);
  const [style, setStyle] = useState<string>();
  const wanted = useRef(options);
  const choose = async (change: ImportOptions): Promise<void> => {
    wanted.current = { ...wanted.current, ...change };
    const next = await attempt(source, wanted.current);
    // If this level is refused, keep the list of levels so that another can be chosen.
    const level = next.choices.level ?? choices.level;
    if (next.options === wanted.current)
      setAttempt({ ...next, choices: { ...next.choices, level } });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text === null || options !== wanted.current) return;
    answer({ text: style ? withStyle(text, style) : text, notes });
  };
  return (
    <form onSubmit={submit}>
      <div class="import-columns">
        <Thumbnail text={text} />
        <div>
          <ChoiceFields choices={choices} onChange={(change) => void choose(change)} />
        </div>
      </div>
      <StylePicker names={STYLE_NAMES} value={style} onChange={setStyle} />
      <ul aria-live="polite">
        {problems.map((problem) => (
          <li class="error">{describe(problem)}</li>
        ))}
        {notes.map((note) => (
          <li>{note}</li>
        ))}
      </ul>
      <footer>
        <button type="button" onClick={() => answer(null)}>
          Cancel
        </button>
        <button type="submit" disabled={text === null}>
          Import
        </button>
      </footer>
    </form>
  );
}

interface ChoiceFieldsProps {
  readonly choices: Choices;
  readonly onChange: (change: ImportOptions) => void;
}

const MOST_VALUES = 300;
/** Another level or layer has other values, and perhaps another size. */
const FRESH_CELLS = { open: undefined, width: undefined };

function ChoiceFields({ choices, onChange }: ChoiceFieldsProps): JSX.Element {
  const { level, layer, width, open } = choices;
  const setOpen = (value: string, isOpen: boolean): void => {
    const others = open!.chosen.filter((other) => other !== value);
    onChange({ open: isOpen ? [...others, value] : others });
  };
  return (
    <>
      {level && (
        <Choice
          label="Level"
          options={level.among.map((title, i) => [i + 1, title])}
          value={level.chosen}
          onChange={(level) => onChange({ level, layer: undefined, ...FRESH_CELLS })}
        />
      )}
      {layer && (
        <Choice
          label="Walls from"
          options={layer.among.map((name) => [name, name])}
          value={layer.chosen}
          onChange={(layer) => onChange({ layer, ...FRESH_CELLS })}
        />
      )}
      {width && (
        <Choice
          label="Cells in a row"
          options={width.among.map((cells) => [cells, `${cells}`])}
          value={width.chosen}
          onChange={(width) => onChange({ width })}
        />
      )}
      {open && (
        <fieldset>
          <legend>Open values</legend>
          {open.among.slice(0, MOST_VALUES).map((value) => (
            <Checkbox
              key={value}
              label={value === ' ' ? 'space' : value || 'blank'}
              value={open.chosen.includes(value)}
              onChange={(isOpen) => setOpen(value, isOpen)}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
