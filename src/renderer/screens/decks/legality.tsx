import type { ReactElement } from 'react';
import { FORMATS, type Format } from '../../../games/unlimited/decks/formats.ts';
import { Verdict } from './verdict.tsx';

interface LegalityProps {
  readonly format: Format;
  readonly problems: readonly string[];
}

export function Legality({ format, problems }: LegalityProps): ReactElement {
  return <Verdict game={FORMATS[format].title} problems={problems} />;
}
