import { memo, type ReactElement } from 'react';
import type { Moment } from '../../../protocol/replays.ts';
import { Button } from '../../ui/button.tsx';
import type { IconName } from '../../ui/icon.tsx';
import { progressOf } from '../wording.ts';
import type { Playhead } from './use-playhead.ts';

interface KeyProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut: string;
  readonly leads?: boolean;
  readonly onPress: () => void;
}

function Key({ icon, label, shortcut, leads, onPress }: KeyProps): ReactElement {
  return (
    <span title={`${label} (${shortcut})`}>
      <Button tone={leads ? 'primary' : 'quiet'} icon={icon} aria-label={label} onPress={onPress} />
    </span>
  );
}

const Keys = memo(function Keys({ last, isPlaying, controls }: Omit<Playhead, 'at'>): ReactElement {
  const { seek, step, toggle } = controls;
  return (
    <>
      <Key icon="first" label="To the start" shortcut="Home" onPress={() => seek(0)} />
      <Key icon="back" label="Previous action" shortcut="←" onPress={() => step(-1)} />
      <Key
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        shortcut="Space"
        leads
        onPress={toggle}
      />
      <Key icon="next" label="Next action" shortcut="→" onPress={() => step(1)} />
      <Key icon="last" label="To the end" shortcut="End" onPress={() => seek(last)} />
    </>
  );
});

interface TransportProps {
  readonly moments: readonly Moment[];
  readonly playhead: Playhead;
}

/** The buttons and the scrubber of a replay. */
export function Transport({ moments, playhead }: TransportProps): ReactElement {
  const { at, last, isPlaying, controls } = playhead;
  const moment = moments[at]!;
  const share = (index: number): string => `${(100 * index) / Math.max(1, last)}%`;
  const where = `${moment.isOver ? 'The end' : progressOf(moment)} · ${at} of ${last}`;

  return (
    <div className="ui-transport">
      <Keys last={last} isPlaying={isPlaying} controls={controls} />
      <div className="ui-scrubber">
        <div className="ui-scrubber-rounds" aria-hidden="true">
          <i style={{ width: share(at) }} />
          {moments.map(
            ({ round }, index) =>
              round > (moments[index - 1]?.round ?? round) && (
                <span key={index} style={{ left: share(index) }} data-round={round} />
              ),
          )}
        </div>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={where}
          max={last}
          value={at}
          autoFocus
          onChange={({ target }) => controls.seek(target.valueAsNumber)}
        />
      </div>
      <span className="ui-transport-where">{where}</span>
    </div>
  );
}
