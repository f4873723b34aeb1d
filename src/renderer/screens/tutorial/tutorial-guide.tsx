import { useState, type ReactElement, type ReactNode } from 'react';
import { isPartOf, nextIn } from '../../../games/unlimited/content/moves.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { useByKeyboard } from '../../ui/modality.ts';
import { Progress } from '../../ui/progress.tsx';
import { Highlight, InSideBar, useLimit, useTable } from '../../unlimited/guide.tsx';
import { LEARNER, OPENING, STEPS, type Lesson } from './steps.ts';
import { landmarksOf, taskFor } from './tasks.ts';
import { TutorialEnd } from './tutorial-end.tsx';
import { useStartTutorial } from './use-tutorial.ts';
import './tutorial.css';

const LESSONS: readonly Lesson[] = [...OPENING, ...STEPS];

/** For a game that something other than this table has moved on. */
const OFF_THE_PATH: Lesson = {
  title: 'On your own',
  text: 'This game has left the lesson’s path. Play on as you like, or *restart*.',
};

const emphasised = (text: string): ReactNode[] =>
  text.split('*').map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part));

/** Leads through the tutorial's game. The table offers only the move that is being taught. */
export function TutorialGuide(): ReactElement {
  const session = useSession();
  const restart = useStartTutorial();
  const byKeyboard = useByKeyboard();
  const { moment } = useTable();
  const { prompt, table } = moment.update.scene;
  const [pagesRead, setPagesRead] = useState(0);

  const step = prompt ? nextIn(STEPS, prompt, table) : undefined;
  const page = step === STEPS[0] ? OPENING[pagesRead] : undefined;
  const isLost = prompt !== null && !step;
  const task = page
    ? 'First read the guide on the right, and press *Next*.'
    : step && taskFor(step.move, byKeyboard);
  const plainTask = task?.replaceAll('*', '');
  useLimit(
    isLost
      ? null
      : {
          step: `${moment.update.decision} ${pagesRead}`,
          allows: (choice, asking) => !page && !!step && isPartOf(step.move, choice, asking, table),
          why: `That can wait. ${plainTask ?? ''}`,
          title: page && 'Before you begin',
          hint: plainTask,
        },
  );

  // The last lesson stays up while its move, and the answer to it, are played out.
  const isAsked = moment.prompt !== null;
  const due = page ?? step ?? OFF_THE_PATH;
  const [lesson, setLesson] = useState(isAsked ? due : OPENING[0]!);
  if (isAsked && lesson !== due) setLesson(due);
  const number = LESSONS.indexOf(lesson) + 1;
  const outcome = moment.activity === 'settled' ? moment.table.outcome : null;

  return (
    <>
      {isAsked && step && (
        <Highlight on={page?.shows ?? landmarksOf(step.move, moment.table, moment.picks.length)} />
      )}
      <InSideBar>
        <section className="ui-tutorial" aria-label="Tutorial" data-asked={isAsked || undefined}>
          {/* At the top, where a click too many on Next cannot land. */}
          <div className="ui-tools">
            <Button tone="quiet" onPress={restart}>
              Restart
            </Button>
            <Button tone="quiet" onPress={() => void session.leave()}>
              Leave
            </Button>
          </div>
          {number > 0 && (
            <header>
              <Progress label="Tutorial so far" share={(number - 1) / LESSONS.length}>
                Step {number} of {LESSONS.length}
              </Progress>
            </header>
          )}
          <div aria-live="polite" aria-atomic="true">
            <h2>{lesson.title}</h2>
            <p>{emphasised(lesson.text)}</p>
            {isAsked && task && !page && <p data-testid="task">{emphasised(task)}</p>}
          </div>
          {page && (
            <Button tone="primary" autoFocus onPress={() => setPagesRead(pagesRead + 1)}>
              Next
            </Button>
          )}
        </section>
      </InSideBar>
      {outcome && <TutorialEnd isWon={outcome.winners.includes(LEARNER)} />}
    </>
  );
}
