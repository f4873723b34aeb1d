import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { useIsAtSharedPlace } from '../navigation.ts';

interface RetryButtonProps {
  readonly isPrimary: boolean;
  readonly onPress: () => void;
}

export function RetryButton({ isPrimary, onPress }: RetryButtonProps): ReactElement {
  const isHeld = useIsAtSharedPlace();
  return (
    <>
      {isHeld && <span className="ui-hint">Leave your table or your event first.</span>}
      <Button tone={isPrimary ? 'primary' : 'plain'} icon="undo" isDisabled={isHeld} onPress={onPress}>
        Try again
      </Button>
    </>
  );
}
