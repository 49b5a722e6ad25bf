import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Imported, ImportOptions } from '../../../engine/import/job';
import type { Problem } from '../../../engine/map/problem';
import { openMap, type Source } from '../../../engine/open/open-map';
import { showModal, showRefusal } from '../../ui/modal';
import { ChoiceFields } from './choice-fields';
import { Thumbnail } from './thumbnail';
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

/** The page has a form where the command has options. */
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
  const wanted = useRef(options);
  const choose = async (change: ImportOptions): Promise<void> => {
    wanted.current = { ...wanted.current, ...change };
    const next = await attempt(source, wanted.current);
    // A level that is refused must leave the way back to the others.
    const level = next.choices.level ?? choices.level;
    if (next.options === wanted.current)
      setAttempt({ ...next, choices: { ...next.choices, level } });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text !== null && options === wanted.current) answer({ text, notes });
  };
  return (
    <form onSubmit={submit}>
      <div class="import-columns">
        <Thumbnail text={text} />
        <div>
          <ChoiceFields choices={choices} onChange={(change) => void choose(change)} />
        </div>
      </div>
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
