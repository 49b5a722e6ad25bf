import type { ComponentChildren, JSX } from 'preact';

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
