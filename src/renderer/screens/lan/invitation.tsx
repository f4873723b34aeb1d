import { useMemo, useState, type ReactElement } from 'react';
import { encode } from 'uqr';
import type { Room } from '../../../protocol/lan.ts';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/clipboard.ts';
import './invitation.css';

export function Invitation({ code, addresses, urls }: NonNullable<Room['invitation']>): ReactElement {
  const [address, ...others] = addresses;
  return (
    <div className="ui-invitation">
      {urls[0] && <QrCode text={urls[0]} />}
      <div>
        <dl>
          <dt className="ui-label">Join code</dt>
          <dd className="ui-invitation-code">{code}</dd>
          <dt className="ui-label">Address</dt>
          <dd className="ui-invitation-address">{address ?? 'No network found'}</dd>
          {others.length > 0 && <dd className="ui-hint">or {others.join(', ')}</dd>}
        </dl>
        {urls[0] && <CopyLink url={urls[0]} />}
      </div>
    </div>
  );
}

function CopyLink({ url }: { readonly url: string }): ReactElement {
  const [worked, setWorked] = useState<boolean>();
  return (
    <div className="ui-tools">
      <Button
        icon={worked ? 'check' : 'copy'}
        onPress={() => setWorked(copyText(url))}
        onBlur={() => worked && setWorked(undefined)}
      >
        {worked ? 'Copied' : 'Copy link'}
      </Button>
      {worked === false && <p className="ui-hint">{url}</p>}
    </div>
  );
}

function QrCode({ text }: { readonly text: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="ui-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${text}`}>
      <path d={squares.join('')} />
    </svg>
  );
}
