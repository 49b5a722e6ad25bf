import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CommandButton, ToolRail } from './chrome/buttons';
import { KeyList } from './chrome/key-list';
import { Message } from './chrome/message';
import { PaneFrame, paneSizes, Splitter } from './chrome/panes';
import { GamePlaytest, Playtest } from './chrome/playtest';
import type { EditorDocument } from './document';
import { DrawingBoard } from './drawing-board';
import { FileBar } from './files/file-bar';
import type { Workspace } from './files/workspace';
import { Inspector } from './inspector/inspector';
import { Palette } from './inspector/palette';
import { listenToKeys } from './keys';
import { Plan } from './plan/plan';
import { Preview } from './preview/preview';
import { Problems } from './problems/problems';
import { Verdict } from './problems/verdict';
import { EditorSession, PANES } from './session';
import { TextView } from './text/text-view';
import './chrome/chrome.css';
import './workbench.css';

interface Props {
  readonly workspace: Workspace;
  readonly document: EditorDocument;
}

/** Lays out the views of one document. */
export function Workbench({ workspace, document }: Props): JSX.Element {
  const game = workspace.project.peek().game.peek();
  const [board] = useState(
    () => new DrawingBoard(new EditorSession(document, workspace.locate, game)),
  );
  const { session, showsKeys } = board;
  const { tab } = session;
  const plan = useRef<HTMLDivElement>(null);
  const playing = session.playing.value;
  const Tryout = playing?.isWholeGame ? GamePlaytest : Playtest;
  const sizes = useComputed(paneSizes);
  const focusPlan = (): void => {
    if (session.maximised.peek() !== 'Plan') session.maximised.value = null;
    plan.current?.focus();
  };

  useSignalEffect(() => {
    if (!session.revealedLine.value) return;
    tab.value = 'Text';
    session.maximised.value = null;
  });

  useSignalEffect(() => {
    const options = workspace.wantsPlay.value;
    if (!options) return;
    workspace.wantsPlay.value = null;
    session.play(options);
  });

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const stop = board.keepInStep();
    listenToKeys(board, focusPlan, leaving.signal);
    return (): void => {
      leaving.abort();
      stop();
    };
  }, []);

  return (
    <>
      <main class="bench" data-tab={tab} style={sizes} inert={playing !== null}>
        <header class="bench-top">
          <h1>
            <a href="#">Roomcast</a>
          </h1>
          <div class="bench-files">
            <FileBar workspace={workspace} session={session} />
          </div>
          <CommandButton board={board} name="undo" />
          <CommandButton board={board} name="redo" />
          <CommandButton board={board} name="playHere" />
          <CommandButton board={board} name="play">
            Play
          </CommandButton>
        </header>
        <ToolRail board={board} />
        <PaneFrame session={session} pane="Plan">
          <Plan board={board} surface={plan} />
        </PaneFrame>
        <div class="bench-column bench-left">
          <PaneFrame session={session} pane="Palette">
            <div class="bench-palette">
              <Palette session={session} />
            </div>
          </PaneFrame>
          <Splitter name="palette" />
          <PaneFrame session={session} pane="Details">
            <div class="bench-details">
              <Inspector session={session} />
            </div>
          </PaneFrame>
          <Splitter name="left" />
        </div>
        <div class="bench-checks">
          <Verdict session={session} />
          <div class="bench-problems">
            <Problems session={session} />
          </div>
        </div>
        <div class="bench-column bench-right">
          <Splitter name="right" />
          <PaneFrame session={session} pane="View">
            <Preview board={board} />
          </PaneFrame>
          <Splitter name="view" />
          <PaneFrame session={session} pane="Text">
            <div class="bench-text">
              <TextView session={session} />
            </div>
          </PaneFrame>
        </div>
        <nav class="bench-tabs" aria-label="Panes">
          {PANES.map((pane) => (
            <button aria-pressed={tab.value === pane} onClick={() => (tab.value = pane)}>
              {pane}
            </button>
          ))}
        </nav>
        <Message session={session} />
      </main>
      {showsKeys.value && <KeyList onClose={() => (showsKeys.value = false)} />}
      {playing && <Tryout session={session} options={playing} />}
    </>
  );
}
