import type { Choice } from '../../games/unlimited/contract/prompt.ts';
import type { Draft } from '../../games/unlimited/contract/table.ts';
import type { Hint } from '../../protocol/practice.ts';
import type { TableUpdate } from '../../protocol/table.ts';
import type { TableLink } from '../unlimited/table-props.ts';
import { UpdateFeed } from './update-feed.ts';

/** The link of Unlimited's table. */
export class TableFeed extends UpdateFeed<TableUpdate> implements TableLink {
  async draft(decision: number, choices: readonly Choice[]): Promise<Draft | null> {
    const answer = this.answer(decision, choices);
    const result = answer && (await this.host.request('draft', answer).catch(() => null));
    return result?.draft ?? null;
  }

  choose(decision: number, choices: readonly Choice[]): void {
    const answer = this.answer(decision, choices);
    if (answer) void this.follow(this.host.send('choose', answer));
  }

  async hint(decision: number): Promise<readonly Hint[]> {
    const answer = this.answer(decision, []);
    const result = answer && (await this.host.send('hint', { gameId: answer.gameId, decision }));
    return result?.hints ?? [];
  }
}
