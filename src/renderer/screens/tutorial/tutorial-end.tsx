import { useEffect, type ReactElement } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useWayBack } from '../navigation.ts';
import { tutorialWon, useStartTutorial } from './use-tutorial.ts';

export function TutorialEnd({ isWon }: { readonly isWon: boolean }): ReactElement {
  const session = useSession();
  const { playerName } = useSessionState('settings');
  const wayBack = useWayBack();
  const restart = useStartTutorial();
  useEffect(() => {
    if (isWon) tutorialWon.write(true);
  }, [isWon]);

  const playEasyBot = (): void =>
    void session.send('newGame', {
      players: [
        { kind: 'person', name: playerName, deck: { kind: 'builtIn', id: 'luke-sor' } },
        { kind: 'bot', bot: 'easy', deck: { kind: 'builtIn', id: 'vader-sor' } },
      ],
      first: 0,
      edition: 'current',
    });

  return (
    <Dialog title={isWon ? 'You won your first game' : 'The tutorial ended early'}>
      {isWon && (
        <ul className="ui-tutorial-recap">
          <li>
            <b>On your turn, do one thing:</b> play a card, attack, use an ability, take the initiative or
            pass.
          </li>
          <li>
            <b>In each regroup,</b> draw two cards, add a resource and ready everything.
          </li>
          <li>
            <b>Deploy your leader</b> when you have the resources, and bring their base down first.
          </li>
        </ul>
      )}
      <p className="ui-dim">
        Next, try a whole game: Luke’s starter deck against Vader’s. Whatever you can use glows, <b>Hint</b>{' '}
        suggests a move, and <b>Undo</b> takes one back.
      </p>
      <footer className="ui-actions">
        <Button tone="quiet" onPress={() => void session.leave()}>
          Back to {wayBack}
        </Button>
        <Button onPress={restart}>Start again</Button>
        <Button tone="primary" autoFocus onPress={playEasyBot}>
          Play the easy bot
        </Button>
      </footer>
    </Dialog>
  );
}
