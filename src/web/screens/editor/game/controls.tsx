import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { GameFiles } from '../../../../engine/edit/game/files';
import type { Medium } from '../../../../engine/map/file-formats';
import { isEmbedded } from '../../../../engine/map/named-files';
import type { FileLocator } from '../../../platform/render/picture-files';
import { FileButton } from '../../../ui/buttons';
import type { GameDocument } from './game-document';

/** What the parts of the game's dialog share. */
export interface GameProps {
  readonly game: GameDocument;
  readonly locate: FileLocator;
  /** Makes a change, or says why it is refused. Keystrokes in one `field` are one undo step. */
  readonly edit: (change: (files: GameFiles) => GameFiles, field?: string) => void;
  /** Puts a picked file in the game, and lets `use` name it. */
  readonly addFile: (
    file: File,
    medium: Medium,
    use: (files: GameFiles, path: string, name: string) => GameFiles,
  ) => Promise<void>;
  readonly say: (message: string) => void;
}

interface RowProps {
  readonly label: string;
  readonly help?: string;
  readonly children: (id: string) => ComponentChildren;
}

export function Row({ label, help, children }: RowProps): JSX.Element {
  const id = useId();
  return (
    <div class="field game-row">
      <label for={id}>{label}</label>
      <div class="field-control">{children(id)}</div>
      {help && <small>{help}</small>}
    </div>
  );
}

interface TextProps extends Omit<RowProps, 'children'> {
  readonly value: unknown;
  readonly placeholder?: string;
  /** It holds paragraphs, which empty lines part. */
  readonly isLong?: boolean;
  /** Called at each key, with `undefined` for no text. */
  readonly onChange: (value: string | string[] | undefined) => void;
}

const LONGEST_LINE = 200;

export function TextRow({ value, placeholder, isLong, onChange, ...row }: TextProps): JSX.Element {
  /** As it was typed, with the blanks that the game does not keep. */
  const [typed, setTyped] = useState<string | null>(null);
  const typing = {
    value: typed ?? [value ?? []].flat().join('\n\n'),
    placeholder,
    onBlur: (): void => setTyped(null),
    onInput: ({ target }: Event): void => {
      const text = (target as HTMLInputElement).value;
      const paragraphs = text.split(/\n\s*\n/).flatMap((part) => part.trim() || []);
      setTyped(text);
      onChange(paragraphs.length > 1 ? paragraphs : paragraphs.at(0));
    },
  };
  return (
    <Row {...row}>
      {(id) =>
        isLong ? (
          <textarea id={id} rows={3} {...typing} />
        ) : (
          <input id={id} type="text" maxLength={LONGEST_LINE} autocomplete="off" {...typing} />
        )
      }
    </Row>
  );
}

interface PictureProps extends GameProps, Omit<RowProps, 'children'> {
  readonly value: unknown;
  readonly set: (files: GameFiles, path: string | undefined) => GameFiles;
}

export function PictureRow(props: PictureProps): JSX.Element {
  const { label, help, value, set, edit, addFile, locate } = props;
  const source = typeof value === 'string' ? value : null;
  const address = source !== null && (isEmbedded(source) ? source : locate(source));
  return (
    <div class="field game-row" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="field-control">
        {address && <img src={address} alt="" />}
        {source !== null && <span>{isEmbedded(source) ? 'Embedded' : source}</span>}
        <FileButton label="Choose…" onFiles={([file]) => void addFile(file, 'picture', set)} />
        {value !== undefined && (
          <button onClick={() => edit((files) => set(files, undefined))}>Clear</button>
        )}
      </div>
      {help && <small>{help}</small>}
    </div>
  );
}
