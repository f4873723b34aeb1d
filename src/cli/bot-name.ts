import { BOT_NAMES, type BotName } from '../games/unlimited/bot/bots.ts';

export function botNamed(typed: string): BotName {
  const name = BOT_NAMES.find((known) => known === typed.trim().toLowerCase());
  if (!name) throw new Error(`There is no bot "${typed}". The bots are ${BOT_NAMES.join(', ')}.`);
  return name;
}
