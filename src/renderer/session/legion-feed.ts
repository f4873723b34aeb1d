import type { Choice } from '../../games/legion/contract/choice.ts';
import type { LegionUpdate } from '../../protocol/legion.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { Drafted, LegionLink } from '../legion/link.ts';
import { UpdateFeed } from './update-feed.ts';

const UNANSWERED = 'The host gave no answer.';

/** The link of Legion's table. */
export class LegionFeed extends UpdateFeed<LegionUpdate> implements LegionLink<LegionUpdate> {
  async draft(decision: number, choices: readonly Choice[]): Promise<Drafted> {
    const answer = this.answer(decision, choices);
    try {
      const result = answer && (await this.host.request('legionDraft', answer));
      return result?.draft ? { draft: result.draft } : { refused: result?.refusal ?? UNANSWERED };
    } catch (error) {
      return { refused: error instanceof Refusal ? error.message : UNANSWERED };
    }
  }

  choose(decision: number, choices: readonly Choice[]): void {
    const answer = this.answer(decision, choices);
    if (answer) void this.follow(this.host.send('legionChoose', answer));
  }
}
