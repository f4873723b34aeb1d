import type { ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { cardByCode, fullName } from '../../../games/unlimited/decks/codes.ts';
import { FORMATS } from '../../../games/unlimited/decks/formats.ts';
import { dateInWords } from '../../../games/unlimited/decks/sentences.ts';
import { MAX_POOLS_TEXT, type PoolsInUse } from '../../../protocol/decks.ts';
import { useAttempt, useSession } from '../../session/context.ts';
import { downloadText } from '../../session/download.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { readFiles } from '../transfer/incoming.ts';

const DATED_FORMATS = ['premier', 'eternal', 'twin-suns'] as const;

interface PoolsProps {
  readonly inUse: PoolsInUse;
  readonly onChanged: () => Promise<void>;
  readonly onClose: () => void;
}

function nameOf({ card: written }: { readonly card: string }): string {
  const card = cardByCode(written);
  return card ? fullName(card) : written;
}

/** The rotation and suspensions in use, and a way to bring them up to date. */
export function PoolsDialog({
  inUse: { pools, replaced, problem },
  onChanged,
  onClose,
}: PoolsProps): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const put = (text: string | null): Promise<void> =>
    session.request('setCardPools', { text }).then(onChanged);
  const trouble = attempt.problem?.text ?? problem;

  async function open(files: FileList): Promise<void> {
    const incoming = await readFiles(files, MAX_POOLS_TEXT);
    if ('problem' in incoming) throw new Error(incoming.problem);
    await put(incoming.text);
  }

  return (
    <Dialog title="Rotation and suspensions" onClose={onClose}>
      <p className="ui-dim" role="status">
        As of {dateInWords(pools.asOf)}, from{' '}
        {replaced ? 'your own file' : 'the file that came with Holotable'}. When they change, save the file,
        edit it, and load it here.
      </p>
      {DATED_FORMATS.map((format) => {
        const pool = pools[format];
        return (
          pool && (
            <div key={format}>
              <h3 className="ui-label">{FORMATS[format].title}</h3>
              <p>{pool.sets ? `${pool.sets.join(', ')}, reprints included.` : 'Every set.'}</p>
              <p className="ui-hint">Suspended: {pool.suspended.map(nameOf).join('; ') || 'none'}.</p>
            </div>
          )
        );
      })}
      <Alert>{trouble}</Alert>
      <footer className="ui-actions ui-tools">
        {(replaced || problem) && (
          <Button onPress={() => attempt.run(() => put(null))}>Use Holotable’s</Button>
        )}
        <Button
          icon="download"
          onPress={() => downloadText('formats.json', `${JSON.stringify(pools, null, 2)}\n`)}
        >
          Save file
        </Button>
        <FileTrigger onSelect={(files) => files?.length && attempt.run(() => open(files))}>
          <Button icon="file">Load a file</Button>
        </FileTrigger>
      </footer>
    </Dialog>
  );
}
