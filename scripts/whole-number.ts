import { InvalidArgumentError } from 'commander';

/** Reads the value of a script's option. */
export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`It takes a whole number, ${least} or more.`);
    return Number(text);
  };
