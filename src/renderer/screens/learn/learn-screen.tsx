import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { useBack, useNavigation } from '../navigation.ts';
import { tutorialWon, useStartTutorial } from '../tutorial/use-tutorial.ts';
import './learn.css';

interface WayProps {
  readonly icon: IconName;
  readonly title: string;
  readonly note: string;
  readonly isNext?: boolean;
  readonly onPress: () => void;
  readonly children: string;
}

function Way({ icon, title, note, isNext, onPress, children }: WayProps): ReactElement {
  return (
    <Button className="ui-learn-way ui-panel" data-next={isNext || undefined} onPress={onPress}>
      <Icon name={icon} />
      <strong>{title}</strong>
      <span>{children}</span>
      <small>{note}</small>
    </Button>
  );
}

export function LearnScreen(): ReactElement {
  const { go } = useNavigation();
  const startTutorial = useStartTutorial();
  const isWon = tutorialWon.read() === true;

  return (
    <Page title="Learn" back={useBack()}>
      <div className="ui-learn">
        <Way
          icon="cap"
          title="Tutorial"
          note={isWon ? 'Completed' : 'New here? Start with this'}
          isNext={!isWon}
          onPress={startTutorial}
        >
          Play your first game of Unlimited with a guide, in about ten minutes.
        </Way>
        <Way icon="puzzle" title="Puzzles" note="From easy to hard" onPress={() => go({ to: 'puzzles' })}>
          Find the line that wins this round, whatever your opponent does about it.
        </Way>
        <Way icon="flask" title="Sandbox" note="What happens if…" onPress={() => go({ to: 'sandbox' })}>
          Set up any position with any cards, then play it out on both sides or against the bot.
        </Way>
        <Way icon="book" title="Glossary" note="Unlimited and Legion" onPress={() => go({ to: 'glossary' })}>
          Look up a keyword, or a rule that the log has cited, in plain words.
        </Way>
      </div>
    </Page>
  );
}
