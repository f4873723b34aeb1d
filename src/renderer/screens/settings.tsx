import { useState, type ReactElement } from 'react';
import type { Settings } from '../../protocol/settings.ts';
import { chime } from '../session/attention.ts';
import { useSession, useSessionState } from '../session/context.ts';
import { problemOf } from '../session/session.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { PercentSlider, Segments, TextBox } from '../ui/fields.tsx';
import { DataFolder } from './system/data-folder.tsx';
import { count } from './wording.ts';

const SPEEDS = [
  { value: 0.5, label: 'Slow' },
  { value: 1, label: 'Normal' },
  { value: 2, label: 'Fast' },
  { value: 4, label: 'Fastest' },
  { value: 0, label: 'Off' },
];

const TEXT_SIZES = [1, 1.15, 1.3, 1.5].map((value) => ({ value, label: `${Math.round(100 * value)}%` }));

export function SettingsDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const session = useSession();
  const settings = useSessionState('settings');
  const imageCount = new Set(Object.keys(useSessionState('images')).map((key) => key.replace(/\/back$/, '')))
    .size;
  const [name, setName] = useState(settings.playerName);
  const [folder, setFolder] = useState(settings.imageFolder ?? '');
  const [problem, setProblem] = useState<string | null>(null);
  const [refused, setRefused] = useState<{ folder: string | null; why: string }>();
  // "Copy as path" on Windows adds the quotes.
  const imageFolder = folder.trim().replace(/^"(.*)"$/, '$1') || null;

  function change(changes: Partial<Settings>): void {
    // The host says so again if it still holds.
    session.dismissNotice('settings');
    setProblem(null);
    session.changeSettings(changes).catch((error: unknown) => setProblem(problemOf(error).text));
  }

  function saveName(): void {
    const playerName = name.trim();
    if (playerName === '') setName(settings.playerName);
    else if (playerName !== settings.playerName) change({ playerName });
  }

  /** A folder that cannot be read gives way to the one before it. Resolves to whether this one was taken. */
  async function tryFolder(): Promise<boolean> {
    setRefused(undefined);
    session.dismissNotice('settings');
    try {
      await session.changeSettings({ imageFolder });
      const { notices, images } = session.getState();
      const notice = notices.find(({ kind }) => kind === 'settings');
      if (!notice || imageFolder === null || Object.keys(images).length > 0) return true;
      setRefused({ folder: imageFolder, why: notice.text });
      change({ imageFolder: settings.imageFolder });
    } catch (error) {
      setRefused({ folder: imageFolder, why: problemOf(error).text });
    }
    return false;
  }

  /** It stays open once, to say why a folder was not taken. */
  async function close(): Promise<void> {
    saveName();
    const isUntried = imageFolder !== settings.imageFolder && imageFolder !== refused?.folder;
    if (!isUntried || (await tryFolder())) onClose();
  }

  return (
    <Dialog title="Settings" onClose={() => void close()}>
      <TextBox label="Your name" value={name} onChange={setName} onBlur={saveName} maxLength={40} />
      <Segments
        label="Animation speed"
        segments={SPEEDS}
        value={settings.animationSpeed}
        onChange={(animationSpeed) => change({ animationSpeed })}
      />
      <Segments
        label="Text size"
        segments={TEXT_SIZES}
        value={settings.textScale ?? 1}
        onChange={(textScale) => change({ textScale })}
      />
      <PercentSlider
        label="Volume"
        defaultValue={settings.volume}
        onChangeEnd={(volume) => {
          chime(volume);
          change({ volume });
        }}
      />
      {session.role === 'owner' && (
        <form
          className="ui-field-row"
          onSubmit={(event) => {
            event.preventDefault();
            void tryFolder();
          }}
        >
          <TextBox
            label="Card image folder"
            placeholder="The path of a folder"
            maxLength={1_000}
            value={folder}
            onChange={setFolder}
            hint={
              settings.imageFolder
                ? `Found images for ${count(imageCount, 'card')}.`
                : 'Your own images, named like SOR_010.png, replace the drawn faces.'
            }
          />
          <Button type="submit">Use folder</Button>
        </form>
      )}
      <Alert>{problem ?? (refused?.folder === imageFolder && refused.why)}</Alert>
      <DataFolder />
      <Credits />
    </Dialog>
  );
}

function Credits(): ReactElement {
  return (
    <section className="ui-field ui-ruled">
      <h3 className="ui-label">Credits</h3>
      <p className="ui-hint">
        Holotable is an unofficial fan project under the MIT licence. It is not affiliated with or endorsed by
        Lucasfilm, Disney, Asmodee, Fantasy Flight Games or Atomic Mass Games, who own Star Wars and these
        games.
      </p>
      <p className="ui-hint">
        Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured. Set in
        Barlow, by Jeremy Tribby, under the SIL Open Font License.
      </p>
    </section>
  );
}
