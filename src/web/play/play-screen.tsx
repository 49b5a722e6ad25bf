import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import starterRoom from '../../../maps/starter.json?raw';
import { setMuted } from '../audio/sound-bank';
import type { Action } from '../input/bindings';
import { Controls } from '../input/controls';
import { Stage } from '../render/stage';
import { ActionButton } from '../ui/action-button';
import { Hud, Toast } from './hud/hud';
import { Instruments } from './instruments';
import { KeyHelp } from './key-help';
import { Automap } from './plans/automap';
import { Survey } from './plans/survey';
import { changePreference, muted, stageOptions } from './preferences';
import { ReportPanel } from './report-panel';
import { acceptDrops, followServedRoom } from './room-file';
import { RoomPlayer } from './room-player';
import './play.css';

export function PlayScreen(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const player = useSignal<RoomPlayer | null>(null);
  const trouble = useSignal<string | null>(null);
  const showsHelp = useSignal(false);
  const survey = useSignal<Survey | null>(null);

  const perform = (action: Action): void => {
    const game = player.value?.game.value;
    if (action === 'map' && game)
      survey.value = survey.value?.game === game ? null : new Survey(game);
    if (action === 'storeyUp') survey.value?.climb(1);
    if (action === 'storeyDown') survey.value?.climb(-1);
    if (action === 'restart') player.value?.restart();
    if (action === 'help') showsHelp.value = !showsHelp.value;
    if (action === 'download') player.value?.downloadRecording();
    changePreference(action);
  };

  useSignalEffect(() => setMuted(muted.value));

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const controls = new Controls(canvas.current!, perform, signal);
    const begin = (stage: Stage): void => {
      const rooms = (player.value = new RoomPlayer(stage, controls));
      signal.addEventListener(
        'abort',
        stageOptions.subscribe((options) => stage.configure(options)),
      );
      signal.addEventListener('abort', () => rooms.stop());
      stage.onContextLoss = (lost): void => {
        trouble.value = lost ? 'The browser has taken the graphics away. Waiting for them…' : null;
      };
      acceptDrops((file) => void rooms.open(file, false), signal);
      if (followServedRoom((file) => void rooms.open(file, true), signal)) return;
      void rooms.open({ name: 'starter.json', text: starterRoom, locate: () => null }, false);
    };
    Stage.open(canvas.current!, stageOptions.value).then(
      begin,
      (error: Error) => (trouble.value = error.message),
    );
    return (): void => leaving.abort();
  }, []);

  const game = player.value?.game.value;
  const report = player.value?.report;
  const button = (action: Action, label: string): JSX.Element => (
    <ActionButton action={action} label={label} perform={perform} />
  );

  return (
    <main class="play">
      <canvas class="view" ref={canvas} role="img" aria-label="The room, in first person" />
      {game && <Instruments game={game} />}
      {game && (
        <nav class="toolbar" aria-label="Game">
          {button('help', 'Keys')}
          {button('map', 'Map')}
          {button('look', stageOptions.value.look === 'classic' ? 'Textured' : 'Classic')}
          {button('mute', muted.value ? 'Unmute' : 'Mute')}
          {button('download', 'Recording')}
        </nav>
      )}
      {game && <Hud game={game} perform={perform} />}
      {survey.value && survey.value.game === game && (
        <Automap survey={survey.value} perform={perform} />
      )}
      {game && <Toast game={game} />}
      {showsHelp.value && <KeyHelp />}
      {report?.value && <ReportPanel report={report.value} onClose={() => (report.value = null)} />}
      {trouble.value && (
        <p class="panel trouble" role="alert">
          {trouble.value}
        </p>
      )}
    </main>
  );
}
