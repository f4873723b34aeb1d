import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Page, Waiting } from '../../ui/page.tsx';
import { useWayBack, WayBackContext, type OpenedFile } from '../navigation.ts';
import { tutorialWon, useStartTutorial } from '../tutorial/use-tutorial.ts';
import './learn.css';

const Sandbox = lazy(async () => ({
  default: (await import('../sandbox/sandbox-screen.tsx')).SandboxScreen,
}));
const Puzzles = lazy(async () => ({
  default: (await import('../puzzles/puzzles-screen.tsx')).PuzzlesScreen,
}));
const Glossary = lazy(async () => ({ default: (await import('../glossary/glossary.tsx')).Glossary }));

type Part = 'puzzles' | 'sandbox' | 'glossary';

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

interface LearnProps {
  readonly onBack: () => void;
  /** Opens the sandbox with this file. */
  readonly position?: OpenedFile | undefined;
}

export function LearnScreen({ onBack, position }: LearnProps): ReactElement {
  const wayBack = useWayBack();
  const startTutorial = useStartTutorial();
  const [part, setPart] = useState<Part | null>(position ? 'sandbox' : null);
  const [file, setFile] = useState(position);
  const close = (): void => {
    setPart(null);
    setFile(undefined);
  };
  const isWon = tutorialWon.read() === true;

  if (part) {
    return (
      <WayBackContext value="Learn">
        <Suspense fallback={<Waiting>Loading</Waiting>}>
          {part === 'puzzles' && <Puzzles onBack={close} />}
          {part === 'sandbox' && <Sandbox file={file} onBack={close} />}
          {part === 'glossary' && (
            <Page title="Glossary" back={{ label: 'Learn', go: close }}>
              <Glossary />
            </Page>
          )}
        </Suspense>
      </WayBackContext>
    );
  }
  return (
    <Page title="Learn" back={{ label: wayBack, go: onBack }}>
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
        <Way icon="puzzle" title="Puzzles" note="From easy to hard" onPress={() => setPart('puzzles')}>
          Find the line that wins this round, whatever your opponent does about it.
        </Way>
        <Way icon="flask" title="Sandbox" note="What happens if…" onPress={() => setPart('sandbox')}>
          Set up any position with any cards, then play it out on both sides or against the bot.
        </Way>
        <Way icon="book" title="Glossary" note="Unlimited and Legion" onPress={() => setPart('glossary')}>
          Look up a keyword, or a rule that the log has cited, in plain words.
        </Way>
      </div>
    </Page>
  );
}
