import { useEffect, type ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';

type Step = (step: 'undo' | 'redo') => void;

/** Keys that are pressed in a dialog, or in the name's field, are not the builder's. */
export const isForBuilder = ({ target }: KeyboardEvent): boolean =>
  !(target as Element).closest('[role=dialog], [role=alertdialog], .ui-builder-name');

export function useUndoKeys(step: Step): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || !isForBuilder(event)) return;
      step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [step]);
}

export interface UndoProps {
  readonly step: Step;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export function UndoButtons({ step, canUndo, canRedo }: UndoProps): ReactElement {
  return (
    <>
      <Button tone="quiet" icon="undo" aria-label="Undo" isDisabled={!canUndo} onPress={() => step('undo')} />
      <Button tone="quiet" icon="redo" aria-label="Redo" isDisabled={!canRedo} onPress={() => step('redo')} />
    </>
  );
}
