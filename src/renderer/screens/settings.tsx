import { useState, type ReactElement } from 'react';
import type { Settings } from '../../protocol/settings.ts';
import { chime } from '../session/attention.ts';
import { useSession, useSessionState } from '../session/context.ts';
import { problemOf } from '../session/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { PercentSlider, Segments, TextBox } from '../ui/fields.tsx';
import { count } from './wording.ts';

const SPEEDS = [
  { value: 0.5, label: 'Slow' },
  { value: 1, label: 'Normal' },
  { value: 2, label: 'Fast' },
  { value: 4, label: 'Fastest' },
  { value: 0, label: 'Off' },
];

export function SettingsDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const session = useSession();
  const settings = useSessionState('settings');
  const imageCount = Object.keys(useSessionState('images')).length;
  const [name, setName] = useState(settings.playerName);
  const [folder, setFolder] = useState(settings.imageFolder ?? '');
  const [folderProblem, setFolderProblem] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function change(changes: Partial<Settings>, report = setProblem): Promise<boolean> {
    const failure = await session.changeSettings(changes).then(
      () => null,
      (error: unknown) => problemOf(error).text,
    );
    report(failure);
    return failure === null;
  }

  function saveName(): void {
    const playerName = name.trim();
    if (playerName === '') setName(settings.playerName);
    else if (playerName !== settings.playerName) void change({ playerName });
  }

  async function saveFolder(): Promise<boolean> {
    // "Copy as path" on Windows adds the quotes.
    const imageFolder = folder.trim().replace(/^"(.*)"$/, '$1') || null;
    return imageFolder === settings.imageFolder || change({ imageFolder }, setFolderProblem);
  }

  async function close(): Promise<void> {
    saveName();
    if (folderProblem !== null || (await saveFolder())) onClose();
  }

  return (
    <Dialog title="Settings" onClose={() => void close()}>
      <TextBox label="Your name" value={name} onChange={setName} onBlur={saveName} maxLength={40} />
      <Segments
        label="Animation speed"
        segments={SPEEDS}
        value={settings.animationSpeed}
        onChange={(animationSpeed) => void change({ animationSpeed })}
      />
      <PercentSlider
        label="Volume"
        defaultValue={settings.volume}
        onChangeEnd={(volume) => {
          chime(volume);
          void change({ volume });
        }}
      />
      {session.role === 'owner' && (
        <form
          className="ui-field-row"
          onSubmit={(event) => {
            event.preventDefault();
            void saveFolder();
          }}
        >
          <TextBox
            label="Card image folder"
            placeholder="The path of a folder"
            maxLength={1_000}
            value={folder}
            onChange={(typed) => {
              setFolder(typed);
              setFolderProblem(null);
            }}
            problem={folderProblem}
            hint={
              settings.imageFolder
                ? `Found images for ${count(imageCount, 'card')}.`
                : 'Your own images, named like SOR_010.png, replace the drawn faces.'
            }
          />
          <Button type="submit">Use folder</Button>
        </form>
      )}
      {problem && (
        <p className="ui-problem" role="alert">
          {problem}
        </p>
      )}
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
        Lucasfilm, Disney or Fantasy Flight Games, who own Star Wars and Star Wars: Unlimited.
      </p>
      <p className="ui-hint">
        Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured. Set in
        Barlow, by Jeremy Tribby, under the SIL Open Font License.
      </p>
    </section>
  );
}
