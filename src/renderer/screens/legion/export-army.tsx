import type { ReactElement } from 'react';
import { armyAsJson, armyAsText, armyFileName } from '../../../games/legion/armies/export.ts';
import type { Army } from '../../../games/legion/content/types.ts';
import { ListDialog } from '../transfer/list-dialog.tsx';

const LAYOUTS = [
  { value: 'txt', label: 'Text', hint: 'For people to read. Holotable imports it again.' },
  { value: 'json', label: 'JSON', hint: 'In the layout that list builders write for Tabletop Simulator.' },
] as const;

export function ExportArmy({
  army,
  onClose,
}: {
  readonly army: Army;
  readonly onClose: () => void;
}): ReactElement {
  return (
    <ListDialog
      layouts={LAYOUTS}
      textAs={(layout) => (layout === 'json' ? armyAsJson(army) : armyAsText(army))}
      fileNameAs={(layout) => armyFileName(army, layout)}
      onClose={onClose}
    />
  );
}
