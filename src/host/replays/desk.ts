import { decodeText } from '../../protocol/decode-text.ts';
import { Refusal, type Params } from '../../protocol/messages.ts';
import { SCENES_PER_REQUEST, type REPLAY_REQUESTS, type Replay } from '../../protocol/replays.ts';
import { botName } from '../bots.ts';
import type { GameName } from '../game-types.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';
import type { AnyGame } from '../play/live-game.ts';
import { LocalTable } from '../play/local-table.ts';
import { refusing } from '../refusing.ts';
import type { Save } from '../saves/read.ts';
import { SAVE_EXTENSION } from '../saves/save-folder.ts';
import { anySummaryOf } from '../saves/summary.ts';
import type { Handlers, Screen } from '../screen.ts';
import { Chronicle } from './chronicle.ts';
import { entryOf } from './entries.ts';
import { checkSize } from './limits.ts';
import { Recording } from './recording.ts';
import { decodeReplay, encodeReplay } from './replay-file.ts';
import { aboutGame, findGame, folderOf, locate, shelve } from './shelf.ts';

type Requests = keyof typeof REPLAY_REQUESTS;

export function replayDesk(parts: OwnerParts): Desk<Requests> {
  const chronicle = new Chronicle(parts);
  return { handlersFor: (screen) => handlersFor(parts, chronicle, screen) };
}

function handlersFor(parts: OwnerParts, chronicle: Chronicle, screen: Screen): Handlers<Requests> {
  /** The game as this screen last opened it, so that its moments stay the same while the game goes on. */
  let watched: { readonly gameId: string; readonly recording: Recording } | null = null;
  let arriving: Buffer[] = [];

  function read(gameId: string): Recording {
    const { save, access } = findGame(parts, gameId);
    return aboutGame(parts, gameId, 'opened', () => new Recording<GameName>(save, access));
  }

  const recordingOf = (gameId: string): Recording =>
    watched?.gameId === gameId ? watched.recording : read(gameId);

  function receive({ size, offset, part }: Params<'importReplay'>): string | null {
    checkSize(size);
    if (offset === 0) arriving = [];
    const before = arriving.reduce((sum, { length }) => sum + length, 0);
    if (offset !== before) throw new Error('A part of it was lost on the way. Open it again.');
    const bytes = Buffer.from(part, 'base64');
    arriving.push(bytes);
    if (before + bytes.length < size) return null;
    return shelve(parts, decodeReplay(decodeText(Buffer.concat(arriving.splice(0)))));
  }

  return {
    listHistory: ({ offset = 0, rescan = false, ...filter }) => chronicle.page(filter, offset, rescan),

    openReplay({ gameId, viewer: asked }) {
      const recording = read(gameId);
      const { save, viewers, reel, access, ownViewer } = recording;
      const viewer = asked ?? ownViewer;
      watched = { gameId, recording };
      const entry = {
        ...entryOf(anySummaryOf(gameId, save.header, save.status, () => save as Save)),
        oneSided: access === 'oneSided',
      };
      return {
        game: save.game,
        entry,
        viewer,
        viewers,
        bots: [...reel.bots],
        ...recording.story(viewer),
      } as Replay;
    },

    replayScenes({ gameId, viewer, from }) {
      const recording = recordingOf(gameId);
      recording.requireOpenTo(viewer);
      const moments = [...recording.rests.keys()].slice(from, from + SCENES_PER_REQUEST);
      return {
        scenes: aboutGame(parts, gameId, 'shown', () => moments.map((each) => recording.scene(each, viewer))),
      };
    },

    playFrom: (params) =>
      LocalTable.open(screen, parts.games, beginAt(parts, recordingOf(params.gameId), params)),

    exportReplay: ({ gameId }) => ({
      fileName: `replay-${gameId.replace(/^(imported|joined)-/, '')}${SAVE_EXTENSION}`,
      text: aboutGame(parts, gameId, 'exported', () => encodeReplay(read(gameId))),
    }),

    importReplay: (params) => ({
      gameId: refusing('save', `${params.name} cannot be opened.`, () => receive(params)),
    }),

    deleteReplay({ gameId }) {
      const { shelf } = locate(parts, gameId);
      if (shelf !== 'imported' && shelf !== 'oneSided')
        throw new Refusal('request', 'That is no imported replay.');
      aboutGame(parts, gameId, 'deleted', () => folderOf(parts, shelf).delete(gameId));
    },
  };
}

function beginAt(parts: OwnerParts, recording: Recording, params: Params<'playFrom'>): AnyGame {
  const { gameId, moment, seat, bot } = params;
  const { game, header } = recording.save;
  const status = recording.rests[moment]?.step.status;
  if (!status) throw new Refusal('request', 'The game has no such moment.');
  if (status.outcome) throw new Refusal('request', 'The game is over at that moment. Step back first.');
  if (seat >= header.players.length || status.eliminated?.includes(seat))
    throw new Refusal('request', 'That player is not in the game at that moment.');
  if (!recording.reel.bots.includes(bot)) throw new Refusal('request', `There is no bot "${bot}".`);
  if (recording.ownViewer !== 'spectator') recording.requireOpenTo(seat);

  const state = aboutGame(parts, gameId, 'played on from there', () => recording.state(moment));
  if (state === null)
    throw new Refusal('request', 'The replay holds nothing to play on from at that moment.');
  const wasOwn =
    seat === header.seat && header.players[seat]!.bot === null && !gameId.startsWith('imported-');
  const name = wasOwn ? header.players[seat]!.name : parts.settings.nameOr('You');
  const players = recording.players.map((player, each) =>
    each === seat ? { ...player, name, bot: null } : { ...player, name: botName(bot), bot },
  );
  const origin = { kind: 'replay', id: gameId } as const;
  return parts.games.startAt(game, { from: { state }, players, origin, openLists: header.openLists });
}
