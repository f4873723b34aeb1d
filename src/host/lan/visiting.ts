import { z } from 'zod';
import { ticketSchema, type Ticket } from '../../protocol/lan.ts';
import { Refusal, type Params } from '../../protocol/messages.ts';
import { idSchema } from '../../protocol/shapes.ts';
import { newTicket, type LinkTimes } from '../../protocol/socket-link.ts';
import type { SaveFolder } from '../saves/save-folder.ts';
import type { Screen } from '../screen.ts';
import { readRecord, writeRecord } from '../text-file.ts';
import { readAddress, type Address } from './address.ts';
import { RETURN_WITHIN_MS } from './hosting.ts';
import { bareCode } from './invitation.ts';
import { Visit } from './visit.ts';

const visitFileSchema = z.object({
  version: z.literal(1),
  /** False once the guest has left or been sent away. The ticket still gets the seat of a continued game. */
  open: z.boolean(),
  savedAt: z.number(),
  address: z.object({ host: z.string(), port: z.int().min(1).max(65_535) }),
  ticket: ticketSchema,
  /** The deck of the library that is being played there. */
  libraryId: idSchema.optional(),
});
type VisitFile = z.infer<typeof visitFileSchema>;

/** The owner's place at another machine's table, which outlasts a reload and a restart. */
export class Visiting {
  readonly #path: string;
  readonly #saves: SaveFolder;
  readonly #times: LinkTimes | undefined;
  #kept: VisitFile | null;
  #visit: Visit | null = null;

  constructor(path: string, saves: SaveFolder, times: LinkTimes | undefined) {
    this.#path = path;
    this.#saves = saves;
    this.#times = times;
    const kept = readRecord(path, visitFileSchema);
    this.#kept = kept && { ...kept, open: kept.open && Date.now() - kept.savedAt < RETURN_WITHIN_MS };
  }

  get isAway(): boolean {
    return this.#kept?.open ?? false;
  }

  /** `beforeDialling` runs once the request is known to be well-formed. */
  join(screen: Screen, params: Params<'join'>, beforeDialling: () => void): Promise<void> {
    const { code: pasted, ...address } = readAddress(params.address);
    const code = bareCode(pasted || params.code);
    if (code === '') throw new Refusal('code', 'The join code is missing. It is on the host’s screen.');
    beforeDialling();
    const fresh = newTicket(code, params.name, params.spectate);
    const kept = this.#kept?.ticket;
    const wasThere = kept?.code === code && kept.spectate === params.spectate;
    return this.#visitWith(screen, address, wasThere ? { ...fresh, token: kept.token } : fresh).admitted;
  }

  goBack(screen: Screen): void {
    if (!this.#kept) return;
    this.#visit?.dismiss({ cause: 'ended', text: 'You have come to this table from another window.' });
    this.#visitWith(screen, this.#kept.address, this.#kept.ticket);
  }

  /** For when the owner, in any window, goes to another LAN table. */
  giveUp(): void {
    this.#visit?.dismiss({ cause: 'ended', text: 'You have gone to another table in another window.' });
    this.#markLeft();
  }

  close(): void {
    this.#visit?.disconnect();
  }

  #visitWith(screen: Screen, address: Address, ticket: Ticket): Visit {
    screen.moveTo(null);
    this.#visit = new Visit(screen, {
      address,
      ticket,
      saves: this.#saves,
      times: this.#times,
      onAdmitted: (admitted) => {
        const libraryId = this.#kept?.ticket.token === admitted.token ? this.#kept.libraryId : undefined;
        this.#keep({ version: 1, open: true, savedAt: Date.now(), address, ticket: admitted, libraryId });
      },
      onDeck: (libraryId) => this.#kept && this.#keep({ ...this.#kept, libraryId }),
      libraryId: () => this.#kept?.libraryId,
      onOver: () => this.#markLeft(),
    });
    screen.moveTo(this.#visit);
    return this.#visit;
  }

  #markLeft(): void {
    if (this.#kept?.open) this.#keep({ ...this.#kept, open: false });
  }

  #keep(file: VisitFile): void {
    this.#kept = file;
    writeRecord(this.#path, file);
  }
}
